import { toCanvas } from '../../picture/canvas';
import { sampled, type AnimationFrame } from '../../picture/illustration';
import type { Scene } from '../../picture/scene';
import { toSvg } from '../../picture/svg';
import { download } from '../controls/download';
import type { GifRequest } from './gifWorker';

/** In pixels: enough for a slide, and for a page at 240 dots an inch. */
const PNG_WIDTH = 1800;

export const pngOf = (scene: Scene): Promise<Blob> =>
  toCanvas(scene, PNG_WIDTH / scene.box.width).canvas.convertToBlob();

export const svgOf = (scene: Scene): Blob => new Blob([toSvg(scene)], { type: 'image/svg+xml' });

export const textOf = (text: string): Blob => new Blob([text], { type: 'text/plain' });

/** Hands a file to the system's share sheet where there is one, and downloads it otherwise. */
export async function shareFile(content: Blob, name: string): Promise<void> {
  const data = { files: [new File([content], name, { type: content.type })] };
  if (!navigator.canShare?.(data)) return download(content, name);
  try {
    await navigator.share(data);
  } catch (error) {
    // Closing the sheet is a choice. A browser may also refuse it, if the click was too long ago.
    const isClosed = error instanceof DOMException && error.name === 'AbortError';
    if (!isClosed) download(content, name);
  }
}

/** The file's colours are chosen from this many frames, and the last. */
const SAMPLES = 4;

/** Frames are made and sent one at a time, so the page is never busy for long. */
export async function toGif(
  frames: readonly AnimationFrame[],
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  const worker = new Worker(new URL('./gifWorker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(new Error('The GIF’s worker failed')));
    signal.addEventListener('abort', () => reject(signal.reason));
  });
  function ask(request: GifRequest) {
    const reply = new Promise<Uint8Array<ArrayBuffer> | null>((resolve) =>
      worker.addEventListener('message', ({ data }) => resolve(data), { once: true }),
    );
    worker.postMessage(request);
    return Promise.race([failure, reply]);
  }

  try {
    const samples = [...sampled(frames, SAMPLES), ...frames.slice(-1)];
    await ask({ kind: 'palette', samples: samples.map((frame) => frame.scene()) });
    for (const [at, frame] of frames.entries()) {
      await ask({ kind: 'frame', scene: frame.scene(), duration: frame.duration });
      onProgress((at + 1) / frames.length);
    }
    return new Blob([(await ask({ kind: 'finish' })) ?? ''], { type: 'image/gif' });
  } finally {
    worker.terminate();
  }
}

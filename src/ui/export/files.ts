import { toCanvas } from '../../picture/canvas';
import { sampled, type AnimationFrame } from '../../picture/illustration';
import type { Scene } from '../../picture/scene';
import { download, fileOf } from '../controls/download';
import type { GifRequest } from './gifWorker';

/** In pixels: enough for a slide, and for a page at 240 dots an inch. */
const PNG_WIDTH = 1800;

export const pngOf = (scene: Scene): Promise<Blob> =>
  toCanvas(scene, PNG_WIDTH / scene.box.width).canvas.convertToBlob();

/** Opens the system's share sheet. Closing it is the person's choice, and no failure. */
export async function share(data: ShareData): Promise<'done' | 'refused'> {
  try {
    await navigator.share(data);
    return 'done';
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? 'done' : 'refused';
  }
}

/**
 * A phone gets its share sheet, which is its way to the photos. A desktop's sheet may have no way
 * to the disk, so there the file is downloaded, as it is when the sheet is refused.
 */
export async function saveFile(content: BlobPart, name: string): Promise<'done' | 'refused'> {
  const data = { files: [fileOf(content, name)] };
  const hasSheet = matchMedia('(pointer: coarse)').matches && navigator.canShare?.(data);
  const outcome = hasSheet ? await share(data) : 'done';
  if (!hasSheet || outcome === 'refused') download(content, name);
  return outcome;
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

import { sampled, type AnimationFrame } from '../../picture/illustration';
import type { GifRequest } from './gifWorker';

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

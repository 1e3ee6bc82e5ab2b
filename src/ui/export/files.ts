import { toCanvas } from '../../picture/canvas';
import type { Scene } from '../../picture/scene';
import { toSvg } from '../../picture/svg';
import { download } from '../controls/download';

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

/** What the benchmark runs inside the page. It is bundled into one script that defines `probes`. */
import type { Position } from '../../../src/core/wheels/position';
import { createClient } from '../../../src/worker/client';
import type { JobName, RequestOf, ResultOf } from '../../../src/worker/protocol';

const nextFrame = () => new Promise<number>(requestAnimationFrame);

function find<Found extends Element = HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

/** What the hand does before each frame. For drawing, the mouse button is already down. */
const HANDS = {
  idle() {},
  scrub(frame: number) {
    const scrubber = find<HTMLInputElement>('input[type=range]');
    scrubber.valueAsNumber = (frame * 7) % Number(scrubber.max);
    scrubber.dispatchEvent(new Event('input', { bubbles: true }));
  },
  draw(frame: number) {
    const surface = find('.surface');
    const { left, top, width, height } = surface.getBoundingClientRect();
    const clientX = left + width / 2 + 0.35 * height * Math.sin(frame / 7);
    const clientY = top + height / 2 + 0.35 * height * Math.sin(frame / 11);
    const move = { bubbles: true, pointerId: 1, clientX, clientY };
    surface.dispatchEvent(new PointerEvent('pointermove', move));
  },
};

async function frames(hand: keyof typeof HANDS, milliseconds: number) {
  const times = [await nextFrame()];
  while (times[times.length - 1] - times[0] < milliseconds) {
    HANDS[hand](times.length);
    times.push(await nextFrame());
  }
  const gaps = times.slice(1).map((time, at) => time - times[at]);
  const rate = (1000 * gaps.length) / (times[gaps.length] - times[0]);
  return { rate, longest: Math.max(...gaps) };
}

/** From the paste to the frame after the one in which the status has this text. */
async function paste(text: string, answer: string) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  const started = performance.now();
  let [last, longest, shown] = [started, 0, false];
  document.body.dispatchEvent(new ClipboardEvent('paste', { bubbles: true, clipboardData }));
  for (let after = 0; after < 2; after += Number(shown)) {
    await nextFrame();
    shown = find('[role=status]').textContent.includes(answer);
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }
  return { time: last - started, longest };
}

/** Times a worker of its own, made from the built file, from each question to its answer. */
async function worker(url: string, positions: readonly Position[]) {
  const client = createClient(() => new Worker(url, { type: 'module' }), console.error);
  const ask = <Name extends JobName>(name: Name, request: RequestOf<Name>) =>
    new Promise<{ time: number; result: ResultOf<Name> }>((resolve) => {
      const started = performance.now();
      client.ask('open', name, request, {
        end: (result) => resolve({ time: performance.now() - started, result }),
      });
    });
  const nothing = () => ask('solveList', { toy: 'classic', pieces: new Uint8Array() });

  // In one lane each question cancels the last, here a table that is being built.
  const cancels = [];
  await nothing();
  for (let round = 0; round < 9; round++) {
    void ask('warmUp', 'classic');
    await new Promise((resolve) => setTimeout(resolve, 20 + round));
    cancels.push((await nothing()).time);
  }
  await ask('warmUp', 'classic');
  const answers = [];
  for (const position of positions) {
    const { time, result } = await ask('solveWheels', { toy: 'classic', position });
    answers.push({ time, length: result.moves.length });
  }
  return { cancels, answers };
}

const all = { frames, paste, worker };

declare global {
  var probes: typeof all;
}

globalThis.probes = all;

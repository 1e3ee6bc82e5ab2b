/** What the benchmark runs inside the page. It is bundled into one script that defines `probes`. */
import type { Position } from '../../../src/core/wheels/position';
import { createClient } from '../../../src/worker/client';
import type { JobName, RequestOf, ResultOf } from '../../../src/worker/protocol';
import { HANDS, type Hand } from './hands';

const nextFrame = () => new Promise<number>(requestAnimationFrame);

/** When the first frame in which this holds has been painted, from the start of the navigation. */
async function painted(holds: () => boolean): Promise<number> {
  while (!holds()) await nextFrame();
  // A message that is posted as a frame begins arrives after its painting.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.addEventListener('message', resolve);
    port1.start();
    port2.postMessage(null);
  });
  return performance.now();
}

async function timeOpening() {
  const headline = () => document.querySelector('main .headline')?.textContent;
  const answer = await painted(() => /^\d/.test(headline() ?? ''));
  // The browser's own record. The first thing that it paints is the HTML's header and outline.
  const paint = await new Promise<number>((resolve) => {
    new PerformanceObserver((entries) => {
      const [entry] = entries.getEntriesByName('first-contentful-paint');
      if (entry) resolve(entry.startTime);
    }).observe({ type: 'paint', buffered: true });
  });
  return { paint, answer };
}

async function frames(hand: Hand, milliseconds: number) {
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
    // There is no status while the other puzzle's page is fetched.
    shown = document.querySelector('main [role=status]')?.textContent.includes(answer) ?? false;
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
    void ask('warmUp', { toy: 'classic' });
    await new Promise((resolve) => setTimeout(resolve, 20 + round));
    cancels.push((await nothing()).time);
  }
  await ask('warmUp', { toy: 'classic' });
  const answers = [];
  for (const position of positions) {
    const { time, result } = await ask('solveWheels', { toy: 'classic', position });
    answers.push({ time, length: result.moves.length });
  }
  return { cancels, answers };
}

const all = { opening: timeOpening(), frames, paste, worker };

declare global {
  var probes: typeof all;
}

globalThis.probes = all;

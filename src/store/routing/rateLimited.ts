/** Beyond the rate, calls are merged into one this often. */
const SLOW_MS = 500;

/** Runs the action at once while it keeps within the rate. A call that returns false is not counted. */
export function rateLimited(
  action: () => boolean,
  rate: { calls: number; milliseconds: number },
  signal: AbortSignal,
): () => void {
  let times: number[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  signal.addEventListener('abort', () => clearTimeout(timer));

  function run(): void {
    timer = undefined;
    if (action()) times.push(Date.now());
  }

  return () => {
    times = times.filter((time) => Math.abs(Date.now() - time) < rate.milliseconds);
    if (timer !== undefined) return;
    if (times.length < rate.calls) run();
    else timer = setTimeout(run, SLOW_MS);
  };
}

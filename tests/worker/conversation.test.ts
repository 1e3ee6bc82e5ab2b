import { afterEach, describe, expect, it, vi } from 'vitest';
import { numbersIn, SIXTEEN, WHEELS_CASES } from '../harness/fixtures';
import { connect, recorder } from '../harness/worker';

const CASES = WHEELS_CASES.filter(({ solution }) => solution.length <= 16);
const BATCH = Uint8Array.from(CASES.flatMap(({ position }) => position));
const SOLUTIONS = CASES.map(({ solution }) => solution);

const ONE = Uint8Array.from(numbersIn(SIXTEEN));
const ONE_SOLUTION = ['1434332334332323'];

function solve(client, lane, pieces) {
  const [heard, listener] = recorder();
  client.ask(lane, 'solveList', { toy: 'classic', pieces }, listener);
  return heard;
}

/** A client whose worker has sent some, but not all, of a batch's answers. */
function midway() {
  const client = connect();
  const batch = solve(client, 'batch', BATCH);
  const [worker] = client.workers;
  worker.runUntil(() => batch.answers.length > 1);
  expect(batch.answers.length).toBeLessThan(SOLUTIONS.length);
  return { client, worker, batch };
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

describe('a job', () => {
  it('starts the worker only when it is first needed, and then keeps it', () => {
    const client = connect();
    client.cancel('idle');
    expect(client.workers).toHaveLength(0);
    solve(client, 'a', ONE);
    solve(client, 'b', ONE);
    expect(client.workers).toHaveLength(1);
  });

  it('streams progress, then answers in order, and ends once', () => {
    const { worker, batch } = midway();
    worker.runUntil();
    expect(batch.events.join(' ')).toMatch(/^(progress (answers )?)+end$/);
    expect(batch.answers).toEqual(SOLUTIONS);
    expect(batch.fractions.filter((fraction) => !(fraction >= 0 && fraction <= 1))).toEqual([]);
    expect(batch.fractions.at(-1)).toBe(1);
  });

  it('in another lane overtakes a batch, which then goes on', () => {
    const { client, worker, batch } = midway();
    const hint = solve(client, 'hint', ONE);
    worker.runUntil(() => hint.events.includes('end'));
    expect(hint.answers).toEqual(ONE_SOLUTION);
    expect(batch.events).not.toContain('end');
    worker.runUntil();
    expect(batch.answers).toEqual(SOLUTIONS);
  });

  it('is not held up by a later warm-up', () => {
    const { client, worker, batch } = midway();
    const [warmUp, listener] = recorder();
    client.ask('warm-up', 'warmUp', { toy: 'classic' }, listener);
    worker.runUntil(() => batch.events.includes('end'));
    expect([batch.answers, warmUp.events]).toEqual([SOLUTIONS, []]);
  });

  it('that throws is reported, and the worker goes on', () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const client = connect();
    const good = solve(client, 'good', ONE);
    const bad = solve(client, 'bad', null);
    client.workers[0].runUntil();
    expect([bad.events, client.troubles]).toEqual([['failed'], ['failed', 'recovered']]);
    expect(logged).toHaveBeenCalledOnce();
    expect(good.answers).toEqual(ONE_SOLUTION);
  });
});

describe('cancelling', () => {
  it('comes of a newer request in the same lane', () => {
    const { client, worker, batch } = midway();
    const before = structuredClone(batch);
    const newer = solve(client, 'batch', ONE);
    worker.runUntil(() => newer.events.includes('end'));
    expect(newer.answers).toEqual(ONE_SOLUTION);
    expect(batch).toEqual(before);
    expect(worker.slices).toEqual([]);
  });

  it('stops the work itself before its next slice', () => {
    const { client, worker } = midway();
    client.cancel('batch');
    worker.work();
    expect([worker.replies, worker.slices]).toEqual([[], []]);
  });

  it('reaches a job whose code is still being fetched', async () => {
    const client = connect();
    client.ask('samples', 'samples', { puzzle: 'courtyard', seed: 'a' });
    const [worker] = client.workers;
    worker.work();
    client.cancel('samples');
    worker.work();
    await vi.dynamicImportSettled();
    expect([worker.replies, worker.slices]).toEqual([[], []]);
  });

  it('hides a reply that was already on its way', () => {
    const client = connect();
    const older = solve(client, 'hint', BATCH);
    const [worker] = client.workers;
    while (worker.replies.at(-1)?.type !== 'end') worker.work();
    const newer = solve(client, 'hint', ONE);
    worker.runUntil();
    expect(older.events).toEqual([]);
    expect(newer.answers).toEqual(ONE_SOLUTION);
  });
});

describe('a dead worker', () => {
  it.each(['error', 'messageerror'])('is replaced after an %s, and no job is lost', (event) => {
    const { client, worker, batch } = midway();
    const hint = solve(client, 'hint', ONE);
    worker.die(event);
    expect([worker.terminated, client.troubles]).toEqual([true, ['restarted']]);
    client.workers[1].runUntil();
    expect([batch.answers, hint.answers]).toEqual([SOLUTIONS, ONE_SOLUTION]);
  });

  it('is heard no more', () => {
    const { client, worker, batch } = midway();
    worker.die();
    const before = structuredClone(batch);
    worker.runUntil();
    worker.die();
    expect(batch).toEqual(before);
    expect(client.workers).toHaveLength(2);
  });

  it('is not given a job that was cancelled', () => {
    const { client, worker } = midway();
    client.cancel('batch');
    worker.die();
    expect(client.workers).toHaveLength(1);
  });

  it('fails a job that keeps killing it, and is replaced for the next', () => {
    const client = connect();
    const fatal = solve(client, 'hint', ONE);
    for (const index of [0, 1, 2]) client.workers[index].die();
    expect(fatal.events).toEqual(['failed']);
    expect(client.troubles.at(-1)).toBe('failed');
    expect(client.workers).toHaveLength(3);

    const next = solve(client, 'hint', ONE);
    client.workers[3].runUntil();
    expect(next.answers).toEqual(ONE_SOLUTION);
    expect(client.troubles.at(-1)).toBe('recovered');
  });
});

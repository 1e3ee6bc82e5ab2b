import { describe, expect, it } from 'vitest';
import { exportAll, importFile } from '../../src/store/app/backup';
import { isDone, isNewcomer } from '../../src/store/controller/learn';
import { resultsIn } from '../../src/store/model/results';
import { linkTo } from '../../src/store/controller/link';
import {
  adviceIn,
  gameIn,
  hintDegreeIn,
  isGameOver,
  lessonIn,
} from '../../src/store/controller/state';
import { createBrowser, openTab } from '../harness/tab';

const lessonOf = ({ store }) => lessonIn(store.getState());
const placeOf = (workspace) => `${lessonOf(workspace).id} ${lessonOf(workspace).part}`;
const adviceOf = ({ store }) => adviceIn(store.getState());

async function followAdvice(tab, workspace, until = () => isGameOver(workspace.store.getState())) {
  while (!until()) {
    workspace.playback.move(adviceOf(workspace).rest[0]);
    await tab.settle();
  }
}

async function open(tab, workspace, id, part) {
  workspace.lessons.open({ id, part });
  await tab.settle();
}

describe.each([
  ['courtyard', 'all-ready', 'impossible', { level: 'medium' }],
  ['wheels', 'turning', 'pairs', { level: 'random', way: 'method' }],
])('the course of the %s', (puzzle, first, later, game) => {
  it('begins with a demonstration that takes no moves of the player', async () => {
    const tab = await openTab(`#/${puzzle}`);
    const workspace = tab[puzzle];
    workspace.setMode('learn');
    await tab.settle();
    expect(placeOf(workspace)).toBe(`${first} 0`);
    const { moves } = workspace.playback.timeline();
    workspace.playback.move(moves.at(-1));
    expect(workspace.playback.timeline()).toMatchObject({ moves, cursor: 0 });
    workspace.playback.seek(Infinity);
    await tab.settle();
    expect(isNewcomer(tab.records.store.getState(), puzzle)).toBe(true);
  });

  it('keeps an exercise through a reload, and takes no move after its end', async () => {
    let tab = await openTab(`#/${puzzle}`);
    await open(tab, tab[puzzle], later, 1);
    tab[puzzle].playback.move(adviceOf(tab[puzzle]).rest[0]);
    await tab.settle();
    const before = tab[puzzle].playback.timeline();
    tab = await tab.reload();
    const { playback } = tab[puzzle];
    expect(playback.timeline()).toEqual(before);

    playback.toggle();
    expect(playback.timeline().moves).toHaveLength(1);
    await followAdvice(tab, tab[puzzle]);
    const finished = playback.timeline();
    playback.move(finished.moves[0]);
    expect(playback.timeline()).toBe(finished);
    expect(isDone(tab.records.store.getState(), puzzle, { id: later, part: 1 })).toBe(true);
    expect(tab.documents()).toEqual([]);
  });

  it('shares an exercise without its answer, and leads to a game at the end', async () => {
    const tab = await openTab(`#/${puzzle}`);
    const { id, part } = tab[puzzle].lessons.parts.at(-1);
    await open(tab, tab[puzzle], id, part);
    expect((await linkTo(tab[puzzle])).hash).toMatch(/&mode=play$/);
    tab[puzzle].lessons.next();
    await tab.settle();
    expect(gameIn(tab[puzzle].store.getState())).toMatchObject(game);
  });
});

it('merges the progress of two tabs, exports it, and goes on from the first gap', async () => {
  const browser = createBrowser();
  const [one, other] = [await browser.openTab(), await browser.openTab()];
  await open(one, one.wheels, 'turning', 1);
  await open(other, other.wheels, 'turning', 2);
  await followAdvice(one, one.wheels);
  await followAdvice(other, other.wheels);
  const file = new Blob([await exportAll(one.app)]);
  await browser.close();

  const elsewhere = await openTab();
  await importFile(elsewhere.app, file);
  elsewhere.wheels.setMode('learn');
  await elsewhere.settle();
  expect(placeOf(elsewhere.wheels)).toBe('turning 3');
});

describe('an unaided exercise', () => {
  const counts = (tab, id, part) => isDone(tab.records.store.getState(), 'wheels', { id, part });

  async function finishAndGoOn(tab) {
    await followAdvice(tab, tab.wheels);
    tab.wheels.lessons.next();
    await tab.settle();
    return placeOf(tab.wheels);
  }

  it('does not count after a hint, even through a reload, and comes again', async () => {
    let tab = await openTab();
    await open(tab, tab.wheels, 'carrying', 5);
    tab.wheels.hint();
    tab = await tab.reload();
    expect(lessonOf(tab.wheels)).toMatchObject({ isMissed: true, exercise: { aid: 'none' } });
    expect(await finishAndGoOn(tab)).toBe('carrying 5');
    expect(counts(tab, 'carrying', 5)).toBe(false);
    expect(await finishAndGoOn(tab)).toBe('pairs 0');
    expect(counts(tab, 'carrying', 5)).toBe(true);
  });

  it('does not count after a wrong move that was taken back', async () => {
    const tab = await openTab();
    await open(tab, tab.wheels, 'trick', 5);
    tab.wheels.playback.move(2);
    await tab.settle();
    tab.wheels.playback.step(-1);
    await tab.settle();
    expect(await finishAndGoOn(tab)).toBe('trick 5');
  });

  it('comes back in the review after the others, and only if it was missed', async () => {
    const tab = await openTab();
    await open(tab, tab.wheels, 'review', 8);
    tab.wheels.hint();
    const order = [];
    for (let done = 0; done < 4; done++) order.push(await finishAndGoOn(tab));
    expect(order).toEqual(['review 9', 'review 10', 'review 8', 'shuffle 0']);
  });
});

it('counts an aided exercise whatever hints it had', async () => {
  const tab = await openTab();
  await open(tab, tab.wheels, 'trick', 4);
  tab.wheels.hint();
  await followAdvice(tab, tab.wheels);
  expect(isDone(tab.records.store.getState(), 'wheels', { id: 'trick', part: 4 })).toBe(true);
});

describe('a game by the method', () => {
  async function dealt(level) {
    const tab = await openTab();
    tab.settings.set('byMethod', true);
    tab.wheels.games.deal(level, 'method');
    await tab.settle();
    return tab;
  }

  it('keeps a hint for one step, and no longer', async () => {
    const tab = await dealt('random');
    const { wheels } = tab;
    await followAdvice(tab, wheels, () => adviceOf(wheels).coaching.phase === 'set-up');
    const { back, left } = adviceOf(wheels).coaching;
    wheels.hint();
    wheels.hint();
    const degrees = [];
    for (const move of [...back, ...left.setUp, ...left.trick, ...left.undo]) {
      degrees.push(hintDegreeIn(wheels.store.getState()));
      wheels.playback.move(move);
      await tab.settle();
      expect(adviceOf(wheels).backTo).toBeNull();
    }
    expect(new Set(degrees)).toEqual(new Set([2]));
    expect(hintDegreeIn(wheels.store.getState())).toBe(0);
  });

  it('keeps its result apart from those of the shortest way', async () => {
    const tab = await dealt('novice/6');
    await followAdvice(tab, tab.wheels);
    expect(resultsIn(tab.records.store.getState(), 'wheels')).toMatchObject([{ way: 'method' }]);
  });

  it('is finished by the method when it is given up', async () => {
    const tab = await dealt('avenger/random');
    const { playback, store, games } = tab.wheels;
    games.giveUp();
    playback.seek(Infinity);
    expect(gameIn(store.getState())).toMatchObject({ won: true, bySolver: true });
    expect(playback.timeline().moves.length).toBeGreaterThan(26);
  });
});

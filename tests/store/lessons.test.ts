import { describe, expect, it } from 'vitest';
import { exportAll, importFile } from '../../src/store/app/backup';
import { isDone, isNewcomer } from '../../src/store/controller/learn';
import { resultsIn } from '../../src/store/model/results';
import { linkTo } from '../../src/store/controller/link';
import { adviceIn, hintDegreeIn, isGameOver } from '../../src/store/controller/state';
import { createBrowser, openTab } from '../harness/tab';

const placeOf = ({ store }) => `${store.getState().lesson.id} ${store.getState().lesson.part}`;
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
  ['courtyard', 'all-ready', 'impossible', 'medium'],
  ['wheels', 'turning', 'shuffle', 'random'],
])('the course of the %s', (puzzle, first, last, level) => {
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
    await open(tab, tab[puzzle], last, 1);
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
    expect(isDone(tab.records.store.getState(), puzzle, { id: last, part: 1 })).toBe(true);
    expect(tab.documents()).toEqual([]);
  });

  it('shares an exercise without its answer, and leads to a game at the end', async () => {
    const tab = await openTab(`#/${puzzle}`);
    await open(tab, tab[puzzle], last, 2);
    expect((await linkTo(tab[puzzle])).hash).toMatch(/&mode=play$/);
    tab[puzzle].lessons.next();
    await tab.settle();
    expect(tab[puzzle].store.getState()).toMatchObject({ mode: 'play', game: { level } });
    expect(tab.settings.get('byMethod')).toBe(puzzle === 'wheels');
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

  it('has a result beside that of the shortest way, and not in its place', async () => {
    const tab = await dealt('novice/6');
    await followAdvice(tab, tab.wheels);
    tab.settings.set('byMethod', false);
    tab.wheels.games.deal('novice/6', 'shortest');
    await tab.settle();
    await followAdvice(tab, tab.wheels);
    expect(resultsIn(tab.records.store.getState(), 'wheels')).toMatchObject([
      { byMethod: true, help: 'coach' },
      { byMethod: false, help: 'coach', moves: 6 },
    ]);
  });

  it('stays one after a change of way, unless it is won in the fewest moves', async () => {
    const tab = await dealt('6');
    const winAfter = async (moves) => {
      tab.settings.set('byMethod', true);
      tab.wheels.playback.seek(0);
      for (const move of moves) tab.wheels.playback.move(move);
      tab.settings.set('byMethod', false);
      await tab.settle();
      await followAdvice(tab, tab.wheels);
      return tab.wheels.store.getState().game;
    };
    const { byMethod, timeline } = await winAfter([1, 3]);
    expect(byMethod).toBe(true);
    expect((await winAfter(timeline.moves.slice(2, 4))).byMethod).toBe(false);
  });

  it('is finished by the method when it is given up', async () => {
    const tab = await dealt('avenger/random');
    const { playback, store } = tab.wheels;
    games.giveUp();
    playback.seek(Infinity);
    expect(store.getState().game).toMatchObject({ won: true, bySolver: true });
    expect(playback.timeline().moves.length).toBeGreaterThan(26);
  });
});

import { describe, expect, it, vi } from 'vitest';
import { timePlayed } from '../../src/store/controller/state';
import { isPerfect } from '../../src/store/model/results';
import { classic, deal, exportOf, kindsIn, openGame, openRecent } from '../harness/actions';
import { paste, resultsOf, SOLUTION, stateOf, turn, wait } from '../harness/actions';
import { EIGHTEEN } from '../harness/fixtures';
import { openTab } from '../harness/tab';

const gameIn = (tab) => stateOf(tab.wheels).game;
const movesIn = (tab) => gameIn(tab).timeline.moves.join('');
const timeIn = (tab) => timePlayed(tab.wheels.store.getState());

describe('a game', () => {
  it('keeps its result when it is finished, and leaves Watch alone', async () => {
    const tab = await openGame();
    const { watched } = stateOf(tab.wheels);
    turn(tab, `13${SOLUTION.slice(0, -1)}`);
    expect(resultsOf(tab)).toEqual([]);
    turn(tab, SOLUTION.at(-1));
    expect(gameIn(tab).won).toBe(true);
    expect(resultsOf(tab)).toMatchObject([{ level: '6', help: 'none', moves: 8, par: 6 }]);
    expect(stateOf(tab.wheels).watched).toBe(watched);
  });

  it('is saved by its first move, and not by being dealt', async () => {
    const tab = await openGame();
    expect(kindsIn(tab)).toEqual([]);
    turn(tab, '1');
    expect(kindsIn(tab)).toEqual(['game']);
  });

  it('takes no more moves once it is won', async () => {
    const tab = await openGame();
    turn(tab, `${SOLUTION}1`);
    paste(tab, '22');
    wait(tab);
    expect([gameIn(tab).won, movesIn(tab)]).toEqual([true, SOLUTION]);
  });

  it('is neither rewound nor given up by Play', async () => {
    const tab = await openGame();
    turn(tab, '11');
    tab.wheels.playback.toggle();
    wait(tab);
    expect(gameIn(tab).timeline).toMatchObject({ moves: [1, 1], cursor: 2 });
  });

  it('ends where typed moves first reach the goal', async () => {
    const tab = await openGame();
    paste(tab, `${SOLUTION}22`);
    wait(tab);
    expect([gameIn(tab).won, movesIn(tab)]).toEqual([true, SOLUTION]);
    expect(stateOf(tab.wheels).playingTo).toBeNull();
  });

  it('stays in Recent when others are begun, and is new when it is dealt again', async () => {
    const tab = await openGame();
    turn(tab, '11');
    deal(tab, '10');
    turn(tab, '2');
    expect(tab.documents().map(({ level }) => level)).toEqual(['10', '6']);
    deal(tab);
    expect(movesIn(tab)).toBe('');
    openRecent(tab, 'game');
    expect([gameIn(tab).level, movesIn(tab)]).toEqual(['10', '2']);
  });

  it('that is dealt at random is new, and differs from the last ten', async () => {
    const tab = await openTab();
    const starts = [];
    for (let round = 0; round < 25; round++) {
      tab.wheels.games.deal('novice/3');
      tab.work();
      const { timeline, help, takeBacks } = gameIn(tab);
      expect([timeline.moves, help, takeBacks]).toEqual([[], 'none', 0]);
      expect(starts.slice(-10)).not.toContainEqual(timeline.start);
      starts.push(timeline.start);
      tab.wheels.hint();
      turn(tab, '13');
    }
  });

  it('counts each move that is taken back, by Undo or by Restart, through a reload', async () => {
    const first = await openGame();
    turn(first, '233');
    first.wheels.playback.step(-1);
    const tab = await first.reload();
    tab.wheels.playback.seek(0);
    turn(tab, SOLUTION);
    expect(resultsOf(tab)).toMatchObject([{ moves: 6, takeBacks: 3 }]);
  });

  it('is not perfect after trying each move and undoing it until the count falls', async () => {
    const tab = await openGame({ coach: true });
    let wrong = 0;
    for (const right of SOLUTION) {
      for (const tried of '1234'.slice(0, right - 1)) {
        turn(tab, tried);
        tab.wheels.playback.step(-1);
        wrong++;
      }
      turn(tab, right);
    }
    expect(resultsOf(tab)).toMatchObject([{ moves: 6, par: 6, help: 'none', takeBacks: wrong }]);
    expect(isPerfect(resultsOf(tab)[0])).toBe(false);
  });

  it('stays in Recent as it was won, after a look back and another try', async () => {
    const tab = await openGame();
    turn(tab, `13${SOLUTION}`);
    const [won] = tab.documents();
    tab.wheels.playback.seek(0);
    turn(tab, '1');
    expect(tab.documents()).toMatchObject([{ won: false, timeline: { moves: [1] } }, won]);
  });

  it('is untouched by a puzzle that is loaded meanwhile', async () => {
    const tab = await openGame();
    turn(tab, '4');
    paste(tab, EIGHTEEN);
    turn(tab, '2');
    tab.wheels.setMode('play');
    expect(movesIn(tab)).toBe('4');
  });

  it('keeps a result for “Try it by hand”', async () => {
    const tab = await openTab();
    tab.wheels.games.playOwn(classic(EIGHTEEN));
    tab.work();
    turn(tab, '322143414322123441');
    expect(resultsOf(tab)).toMatchObject([{ level: 'own', moves: 18, par: 18 }]);
  });
});

describe('a stroke in a game', () => {
  async function openYard() {
    const tab = await openTab('#/courtyard');
    deal(tab, 'easy');
    return tab.courtyard;
  }

  it('is spent once by a double tap', async () => {
    const courtyard = await openYard();
    for (let tap = 0; tap < 2; tap++) courtyard.tryLine({ axis: 'row', index: 1 });
    expect(courtyard.playback.timeline().moves).toEqual([{ axis: 'row', index: 1, colour: 1 }]);
  });

  it('is refused if its line has too few tiles of the colour', async () => {
    const courtyard = await openYard();
    courtyard.board.chooseBrush(3);
    courtyard.tryLine({ axis: 'row', index: 1 });
    expect(courtyard.playback.timeline().moves).toEqual([]);
    expect(courtyard.board.store.getState().refused).toEqual({ axis: 'row', index: 1, colour: 3 });
  });
});

describe('the clock', () => {
  it('runs from the first move to the last', async () => {
    const tab = await openGame();
    wait(tab);
    turn(tab, SOLUTION[0]);
    wait(tab, 2000);
    turn(tab, SOLUTION.slice(1));
    wait(tab);
    expect([timeIn(tab), resultsOf(tab)[0].milliseconds]).toEqual([2000, 2000]);
  });

  it.each([
    ['the tab is hidden', (tab, away) => tab.setHidden(away)],
    ['Watch is on show', (tab, away) => tab.wheels.setMode(away ? 'watch' : 'play')],
    ['the courtyard is on show', (tab, away) => tab.follow(away ? '#/courtyard' : '#/wheels')],
  ])('stands while %s', async (_, setAway) => {
    const tab = await openGame();
    turn(tab, '1');
    wait(tab, 1500);
    await setAway(tab, true);
    wait(tab);
    await setAway(tab, false);
    wait(tab, 500);
    expect(timeIn(tab)).toBe(2000);
  });

  it('keeps the time since the last move in an export, and through a reload', async () => {
    const tab = await openGame();
    turn(tab, '1');
    wait(tab, 700);
    const records = Object.values(JSON.parse(await exportOf(tab)).records);
    expect(records.find(({ data }) => data.kind === 'game').data.milliseconds).toBe(700);
    wait(tab, 300);
    expect(timeIn(await tab.reload())).toBe(1000);
  });

  it('does not run backwards with the computer’s own', async () => {
    const tab = await openGame();
    turn(tab, '1');
    vi.setSystemTime(Date.now() - 60_000);
    expect(timeIn(tab)).toBe(0);
  });

  it('starts afresh for a new game, and comes back with the old one', async () => {
    const tab = await openGame();
    turn(tab, '1');
    wait(tab, 3000);
    deal(tab, '10');
    wait(tab, 9000);
    expect(timeIn(tab)).toBe(0);
    openRecent(tab, 'game');
    expect(timeIn(tab)).toBe(3000);
  });
});

import { describe, expect, it, vi } from 'vitest';
import { timePlayed } from '../../src/store/workspace/state';
import { dailySeed, gameOf, OWN_LEVEL } from '../../src/store/game/game';
import { useNotices } from '../../src/store/app/notices';
import { useResults } from '../../src/store/game/results';
import { useSettings } from '../../src/store/app/settings';
import { timelineOf } from '../../src/store/workspace/timeline';
import { countingDesk } from '../reference/desk';

const deal = (start, level = 'easy') => gameOf(start, { level, seed: 'seed', par: start });
const gameOn = (desk) => desk.use.getState().game;
const timeOn = (desk) => timePlayed(desk.use.getState());

function inGame(settings = {}, level = 'easy') {
  const desk = countingDesk(settings);
  desk.startGame(deal(2, level));
  return desk;
}

function play(desk, ...moves) {
  for (const move of moves) desk.move(move);
}

describe('a game', () => {
  it('keeps its result when it is finished, and leaves the watched board alone', () => {
    const desk = inGame();
    play(desk, 1, -1, -1);
    expect(useResults.getState()).toEqual([]);
    play(desk, -1);
    expect(gameOn(desk).won).toBe(true);
    expect(useResults.getState()).toEqual([
      { puzzle: 'wheels', level: 'easy', help: 'none', moves: 4, par: 2, milliseconds: 0 },
    ]);
    expect(desk.use.getState().board).toEqual(timelineOf(3, [-1, -1, -1]));
  });

  it('takes no more moves once it is won', () => {
    const desk = inGame();
    play(desk, -1, -1, 1);
    desk.playOn([1]);
    expect(gameOn(desk)).toMatchObject({ won: true, timeline: { moves: [-1, -1] } });
  });

  it('is never rewound by Play', () => {
    const desk = inGame();
    play(desk, 1, 1);
    desk.play();
    expect(desk.timeline().cursor).toBe(2);
  });

  it('takes turns with older games that are under way', () => {
    const desk = inGame();
    for (const level of ['medium', 'hard']) {
      play(desk, 1);
      desk.startGame(deal(5, level));
    }
    play(desk, -1);
    for (const level of ['medium', 'easy', 'hard', 'medium']) {
      desk.bringBack();
      expect(gameOn(desk)).toMatchObject({ level, timeline: { cursor: 1 } });
    }
  });

  it('can be had back as it was won, after another try', () => {
    const desk = inGame();
    play(desk, 1, -1, -1, -1);
    desk.seek(0);
    play(desk, -1);
    useNotices.getState()[0].action.run();
    expect(gameOn(desk)).toMatchObject({ won: true, timeline: { moves: [1, -1, -1, -1] } });
  });

  it('ends where a sequence first reaches the goal', () => {
    const desk = inGame();
    desk.playOn([-1, -1, 5, 5]);
    vi.runAllTimers();
    expect(gameOn(desk)).toMatchObject({ won: true, timeline: { moves: [-1, -1], cursor: 2 } });
    expect(desk.use.getState().playing).toBe(false);
  });

  it('keeps no result for the player’s own puzzle', () => {
    const desk = inGame({}, OWN_LEVEL);
    play(desk, -1, -1);
    expect([gameOn(desk).won, useResults.getState()]).toEqual([true, []]);
  });

  it('can be brought back after a new one, if it was under way', () => {
    const desk = inGame();
    desk.startGame(deal(5));
    expect(useNotices.getState()).toEqual([]);
    play(desk, -1);
    desk.startGame(deal(7));
    useNotices.getState()[0].action.run();
    expect(desk.timeline()).toEqual({ start: 5, moves: [-1], cursor: 1 });
  });

  it('is untouched by a board that is loaded and then taken back', () => {
    const desk = inGame();
    desk.replace({ mode: 'watch', board: timelineOf(9) });
    desk.put({ mode: 'play' });
    play(desk, 4);
    desk.bringBack();
    expect(gameOn(desk).timeline.moves).toEqual([4]);
  });

  it('takes the seed of the day from the player’s own calendar', () => {
    expect(dailySeed(new Date(2030, 0, 5, 0, 1))).toBe('2030-01-05');
    expect(dailySeed(new Date(2030, 11, 31, 23, 59))).toBe('2030-12-31');
  });
});

describe('the mark for help', () => {
  const marks = () => useResults.getState().map(({ help }) => help);

  it('stays once a move is made with the coach', () => {
    const desk = inGame({ coach: true });
    play(desk, -1);
    useSettings.setState({ coach: false });
    play(desk, -1);
    expect(marks()).toEqual(['coach']);
  });

  it('is not given for a coach that is switched off before the first move', () => {
    const desk = inGame({ coach: true });
    useSettings.setState({ coach: false });
    play(desk, -1, -1);
    expect(marks()).toEqual(['none']);
  });

  it('names hints above the coach, even after a restart', () => {
    const desk = inGame({ coach: true });
    play(desk, 1);
    desk.hint();
    desk.seek(0);
    play(desk, -1, -1);
    expect(marks()).toEqual(['hints']);
  });

  it('rules out a result once the solver has played, even if the player takes over', () => {
    const desk = inGame();
    desk.solveWith([-1, -1]);
    play(desk, -1);
    expect(gameOn(desk)).toMatchObject({ won: true, help: 'solved' });
    expect(marks()).toEqual([]);
  });

  it('is not given for solving the watched board', () => {
    const desk = inGame();
    desk.put({ mode: 'watch' });
    desk.solveWith([-3]);
    expect(gameOn(desk).help).toBe('none');
  });

  it('is not given for another try without a review', () => {
    const desk = inGame();
    play(desk, 1, -1, -1, -1);
    desk.seek(0);
    play(desk, -1, -1);
    expect(useResults.getState()).toMatchObject([{ help: 'none', moves: 2 }]);
  });

  it('rules out a result for the solver in a game that was won before', () => {
    const desk = inGame();
    play(desk, 1, -1, -1, -1);
    desk.seek(0);
    desk.solveWith([-1, -1]);
    vi.runAllTimers();
    expect(gameOn(desk)).toMatchObject({ won: true, help: 'solved' });
    expect(useResults.getState()).toMatchObject([{ moves: 4 }]);
  });

  it('stays when the same game is dealt again', () => {
    const desk = inGame();
    desk.solveWith([-1, -1]);
    desk.startGame(deal(2));
    expect(gameOn(desk).help).toBe('hints');
    desk.startGame(deal(2, 'hard'));
    expect(gameOn(desk).help).toBe('none');
  });

  it('is not given for a review, but is for a better try after it', () => {
    const desk = inGame();
    play(desk, 1, -1, -1, -1);
    desk.seek(0);
    desk.hint();
    desk.seek(Infinity);
    expect(gameOn(desk)).toMatchObject({ won: true, help: 'none' });
    desk.seek(0);
    play(desk, -1, -1);
    expect(useResults.getState()).toMatchObject([
      { help: 'hints', moves: 2 },
      { help: 'none', moves: 4 },
    ]);
  });
});

describe('the clock', () => {
  it('counts only while it runs, and stops at the last move', () => {
    const desk = inGame();
    vi.advanceTimersByTime(60_000);
    desk.runClock(true);
    vi.advanceTimersByTime(1500);
    desk.runClock(false);
    vi.advanceTimersByTime(60_000);
    desk.runClock(true);
    play(desk, -1);
    vi.advanceTimersByTime(500);
    play(desk, -1);
    vi.advanceTimersByTime(60_000);
    expect([timeOn(desk), useResults.getState()[0].milliseconds]).toEqual([2000, 2000]);
  });

  it('writes the time into the game at each move, so that it is saved', () => {
    const desk = inGame();
    desk.runClock(true);
    vi.advanceTimersByTime(700);
    play(desk, 1);
    expect([gameOn(desk).milliseconds, timeOn(desk)]).toEqual([700, 700]);
  });

  it('does not run backwards with the computer’s own', () => {
    const desk = inGame();
    desk.runClock(true);
    vi.setSystemTime(Date.now() - 60_000);
    expect(timeOn(desk)).toBe(0);
  });

  it('starts afresh for a new game, and comes back with the old one', () => {
    const desk = inGame();
    play(desk, 1);
    desk.runClock(true);
    vi.advanceTimersByTime(3000);
    desk.startGame(deal(5));
    vi.advanceTimersByTime(9000);
    expect(timeOn(desk)).toBe(0);
    desk.bringBack();
    expect(timeOn(desk)).toBe(3000);
  });
});

import { describe, expect, it } from 'vitest';
import { challengeTo } from '../../src/store/controller/link';
import { adviceIn, boardIn, modeIn } from '../../src/store/controller/state';
import { deal, kindsIn, openGame, SOLUTION, stateOf, turn, wait } from '../harness/actions';
import { openTab } from '../harness/tab';

const gameIn = (tab) => stateOf(tab.wheels).game;
const linkFrom = (workspace) => challengeTo(workspace.definition, stateOf(workspace).game);

/** A win in eight moves and 42 seconds, with one take-back. */
async function sender() {
  const tab = await openGame();
  turn(tab, '2');
  tab.wheels.playback.step(-1);
  wait(tab, 42_000);
  turn(tab, `13${SOLUTION}`);
  return { tab, link: await linkFrom(tab.wheels) };
}

function changed(link, change) {
  const [route, packed] = link.split('=');
  const query = new URLSearchParams(Buffer.from(packed, 'base64url').toString());
  for (const [name, value] of Object.entries(change)) query.set(name, value);
  return `${route}=${Buffer.from(String(query)).toString('base64url')}`;
}

describe('a challenge', () => {
  it('opens unplayed with the result to beat, saves nothing, and outlasts a reload', async () => {
    const { link } = await sender();
    expect(link).not.toContain(SOLUTION);
    const friend = await (await openTab(link)).reload();
    expect(gameIn(friend)).toMatchObject({
      level: '6',
      timeline: { moves: [] },
      challenge: { moves: [1, 3, 4, 1, 2, 2, 1, 1], milliseconds: 42_000, takeBacks: 1 },
    });
    expect(kindsIn(friend)).toEqual([]);
  });

  it('that comes back finds the game that sent it', async () => {
    const { tab, link } = await sender();
    const { id } = gameIn(tab);
    deal(tab, '3');
    await tab.follow(changed(link, { moves: SOLUTION, time: '9000' }));
    const reloaded = await tab.reload();
    expect(gameIn(reloaded)).toMatchObject({ id, won: true, challenge: { milliseconds: 9000 } });
  });

  it('is not answered by a game that another seed dealt of the same position', async () => {
    const { tab, link } = await sender();
    tab.records.put({ ...gameIn(tab), seed: 'another' });
    await tab.follow(link);
    expect(gameIn(tab)).toMatchObject({ won: false, challenge: { milliseconds: 42_000 } });
  });

  it('is played in the sender’s way, whatever the friend has chosen', async () => {
    const { link } = await sender();
    const friend = await openTab();
    friend.settings.set('byMethod', true);
    await friend.follow(link);
    expect(gameIn(friend).way).toBe('shortest');
    await friend.follow(changed(link, { way: 'method' }));
    expect(gameIn(friend).way).toBe('method');
  });

  it.each([
    ['whose moves do not solve it', (link) => changed(link, { moves: '41221' })],
    ['with no moves', (link) => changed(link, { moves: '' })],
    ['with a time that is no number', (link) => changed(link, { time: '<b>1</b>' })],
    ['with an unknown way', (link) => changed(link, { way: 'magic' })],
    ['that was cut short', (link) => link.slice(0, -4)],
    ['that is not base 64', (link) => `${link}%25`],
  ])('%s is refused', async (_, spoil) => {
    const friend = await openTab(spoil((await sender()).link));
    expect(friend.noticeTexts()).toEqual([expect.stringContaining('This challenge is cut short')]);
    expect(modeIn(friend.wheels.store.getState())).toBe('watch');
  });

  it('earns no level that does not deal its puzzle', async () => {
    const friend = await openTab(changed((await sender()).link, { level: '26' }));
    expect(gameIn(friend)).toMatchObject({ level: 'own', par: 6, challenge: { takeBacks: 1 } });
  });

  it('carries a yard and its strokes', async () => {
    const tab = await openTab('#/courtyard');
    deal(tab, 'easy', 'семя & <i>');
    const { rest } = adviceIn(tab.courtyard.store.getState());
    for (const stroke of rest) tab.courtyard.playback.move(stroke);
    const friend = await openTab(await linkFrom(tab.courtyard));
    expect(stateOf(friend.courtyard).game).toMatchObject({
      level: 'easy',
      seed: 'семя & <i>',
      challenge: { moves: rest },
    });
  });
});

describe('a replay', () => {
  it('plays on the board, takes no moves, and leaves the game as it was', async () => {
    const { tab } = await sender();
    const game = gameIn(tab);
    const timeline = { ...game.timeline, moves: Array.from(SOLUTION, Number), cursor: 0 };
    tab.wheels.games.replay({ of: 'shortest', timeline });
    wait(tab);
    expect(boardIn(tab.wheels.store.getState()).cursor).toBe(6);
    tab.wheels.playback.seek(1);
    turn(tab, '3');
    expect(boardIn(tab.wheels.store.getState())).toEqual({ ...timeline, cursor: 1 });
    tab.wheels.games.replay();
    expect([boardIn(tab.wheels.store.getState()), ...tab.documents()]).toEqual([
      game.timeline,
      game,
    ]);
  });
});

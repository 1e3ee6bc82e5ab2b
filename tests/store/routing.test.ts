import { describe, expect, it, vi } from 'vitest';
import { MAX_MOVES } from '../../src/core/wheels/notation';
import { linkTo } from '../../src/store/controller/link';
import { classic, deal, openEditor, openGame, paint, paste } from '../harness/actions';
import { resultsOf, SOLUTION, stateOf, turn, wait, wheelsLink, yardIn } from '../harness/actions';
import { EIGHTEEN, SIXTEEN, SOLVED, UNREAL } from '../harness/fixtures';
import { createBrowser, openTab } from '../harness/tab';

const hashOf = async (workspace) => (await linkTo(workspace)).hash;

describe('a link from Watch', () => {
  it.each(['courtyard', 'wheels'])('opens the %s at the same move', async (puzzle) => {
    const here = (await openTab(`#/${puzzle}`)).workspaces[puzzle];
    here.playback.seek(3);
    const there = (await openTab(await hashOf(here))).workspaces[puzzle];
    expect(there.playback.timeline()).toEqual(here.playback.timeline());
    expect(there.playback.timeline().cursor).toBe(3);
  });

  it('keeps a stray cursor within the moves', async () => {
    const tab = await openTab();
    const cursors = [];
    for (const at of ['99', '-1', '1.5', 'end', '']) {
      await tab.follow(wheelsLink(SIXTEEN, `&moves=14&at=${at}`));
      cursors.push(tab.wheels.playback.timeline().cursor);
    }
    expect(cursors).toEqual([2, 0, 0, 0, 0]);
  });

  it('holds the puzzle alone, and says so, if there are too many moves', async () => {
    const { wheels } = await openTab();
    wheels.editor.openUnsaved(classic(SOLVED), { moves: Array(MAX_MOVES + 1).fill(1) });
    expect(await linkTo(wheels)).toEqual({ hash: wheelsLink(SOLVED), lacksMoves: true });
  });

  it('opens a position that is not real in the editor, even as a game', async () => {
    const { wheels } = await openTab(wheelsLink(UNREAL, '&mode=play'));
    expect(stateOf(wheels).mode).toBe('edit');
  });

  it.each([
    ['#/nowhere', 'no page', '#/courtyard'],
    ['#/wheels?position=1', '24 numbers', '#/wheels'],
    ['#/courtyard?v=1&yard=abc', 'cut short', '#/courtyard'],
  ])('says what is wrong with %s', async (hash, words, shown) => {
    const tab = await openTab(hash);
    expect(tab.noticeTexts()).toEqual([expect.stringContaining(words)]);
    expect(tab.window.location.hash).toBe(shown);
  });
});

describe('a link from Play', () => {
  it('opens the same game unplayed, which earns a result of its level with no help', async () => {
    const here = await openGame();
    turn(here, '11');
    const hash = await hashOf(here.wheels);
    expect(hash).not.toContain('moves');
    const there = await openTab(hash);
    there.settings.set('coach', false);
    expect(stateOf(there.wheels)).toMatchObject({
      mode: 'play',
      game: { timeline: { moves: [] } },
    });
    turn(there, SOLUTION);
    expect(resultsOf(there)).toMatchObject([{ level: '6', help: 'none', moves: 6, par: 6 }]);
  });

  it('opens a courtyard game too', async () => {
    const here = await openTab('#/courtyard');
    deal(here, 'medium');
    const there = await openTab(await hashOf(here.courtyard));
    const { timeline, level, seed, par } = stateOf(here.courtyard).game;
    expect(stateOf(there.courtyard)).toMatchObject({
      mode: 'play',
      game: { timeline, level, seed, par },
    });
  });

  it('keeps its game through a reload', async () => {
    const first = await openTab(wheelsLink(EIGHTEEN, '&mode=play'));
    turn(first, '12');
    const { wheels } = await first.reload();
    expect(stateOf(wheels)).toMatchObject({ mode: 'play', game: { timeline: { moves: [1, 2] } } });
  });

  it.each(['level=daily&seed=2030-01-31', 'level=other', 'level=99'])(
    'is one’s own puzzle if %s does not deal it',
    async (claim) => {
      const { wheels } = await openTab(wheelsLink(EIGHTEEN, `&mode=play&${claim}`));
      expect(stateOf(wheels).game).toMatchObject({ level: 'own', seed: '', par: 18 });
    },
  );

  it('opens in Watch if there is nothing to play', async () => {
    const { wheels } = await openTab(wheelsLink(SOLVED, '&mode=play'));
    expect(stateOf(wheels)).toMatchObject({ mode: 'watch', watched: { start: classic(SOLVED) } });
  });
});

describe('the address', () => {
  it('keeps a link while it is watched, and drops it for another puzzle', async () => {
    const tab = await openTab(wheelsLink(EIGHTEEN));
    tab.wheels.playback.step(1);
    expect(tab.window.location.hash).toBe(wheelsLink(EIGHTEEN));
    paste(tab, SOLVED);
    expect(tab.window.location.hash).toBe('#/wheels');
    await tab.go(-1);
    expect(stateOf(tab.wheels).watched).toMatchObject({ start: classic(EIGHTEEN), cursor: 1 });
  });

  it('goes back to the drawing that a link replaced, and forward again', async () => {
    const tab = await openEditor(createBrowser());
    const link = await hashOf(tab.courtyard);
    paint(tab, 0, 0, 2);
    await tab.follow(link);
    expect(yardIn(tab)).toBe('111 111 111');
    await tab.go(-1);
    expect([stateOf(tab.courtyard).mode, yardIn(tab)]).toEqual(['edit', '211 111 111']);
    await tab.go(1);
    expect([stateOf(tab.courtyard).mode, yardIn(tab)]).toEqual(['watch', '111 111 111']);
  });

  it('goes back past a link to a game that had nothing to play', async () => {
    const tab = await openTab(wheelsLink(EIGHTEEN));
    await tab.follow(wheelsLink(SOLVED, '&mode=play'));
    await tab.go(-1);
    expect(stateOf(tab.wheels).watched.start).toEqual(classic(EIGHTEEN));
  });

  it('goes back from the solution to the editor', async () => {
    const tab = await openEditor(createBrowser());
    paint(tab, 0, 0, 2);
    tab.courtyard.setMode('watch');
    await tab.go(-1);
    expect([stateOf(tab.courtyard).mode, yardIn(tab)]).toEqual(['edit', '211 111 111']);
  });

  it('gives each tab its own view after a reload, and a new tab the latest', async () => {
    const browser = createBrowser();
    const [first, second] = [await browser.openTab(), await browser.openTab()];
    paste(first, EIGHTEEN);
    wait(first, 1000);
    paste(second, SOLVED);
    await browser.settle();
    const tabs = [await browser.openTab(), await first.reload()];
    const starts = tabs.map(({ wheels }) => stateOf(wheels).watched.start);
    expect(starts).toEqual([SOLVED, EIGHTEEN].map(classic));
  });

  it('stays within Safari’s limit on changes, and still keeps the last one', async () => {
    const tab = await openTab();
    const replaceState = vi.spyOn(tab.window.history, 'replaceState');
    for (let step = 0; step <= 300; step++) {
      tab.wheels.playback.seek(1 + (step % 7));
      wait(tab, 30);
    }
    expect(replaceState.mock.calls.length).toBeLessThan(100);
    expect((await tab.reload()).wheels.playback.timeline().cursor).toBe(7);
  });
});

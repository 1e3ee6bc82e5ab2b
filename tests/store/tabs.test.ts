import { describe, expect, it } from 'vitest';
import { visibleYard } from '../../src/core/courtyard/draft';
import { deal, digitsOf, kindsIn, openEditor, openGame, paint } from '../harness/actions';
import { resultsOf, SOLUTION, stateOf, turn, wait, wheelsLink, yardIn } from '../harness/actions';
import { EIGHTEEN } from '../harness/fixtures';
import { createBrowser } from '../harness/tab';

const yardsIn = (tab) =>
  tab
    .documents()
    .map(({ draft }) => digitsOf(visibleYard(draft)))
    .toSorted((a, b) => a.localeCompare(b));

describe('a tab that only watches', () => {
  it.each([
    ['has heard', (browser) => browser.settle()],
    ['has not heard', (browser) => browser.saved()],
  ])('costs another tab nothing, when it %s of that tab’s work', async (_, pass) => {
    const browser = createBrowser();
    const watcher = await browser.openTab(wheelsLink(EIGHTEEN));
    const maker = await openEditor(browser);
    paint(maker, 0, 0, 2);
    maker.settings.set('theme', 'dark');
    maker.showPuzzle('wheels');
    deal(maker);
    turn(maker, '41');
    await pass(browser);
    maker.close();
    await pass(browser);

    watcher.wheels.playback.step(1);
    watcher.showPuzzle('courtyard');
    watcher.close();
    const tab = await browser.openTab();
    const [game, { draft }] = tab.documents();
    expect(game.timeline.moves).toEqual([4, 1]);
    expect([digitsOf(draft.sheet), tab.settings.get('theme')]).toEqual(['211 111 111', 'dark']);
  });
});

it('opens Play on the unfinished game, though an older tab was closed later', async () => {
  const browser = createBrowser();
  const [older, player] = [await browser.openTab(), await browser.openTab()];
  deal(player);
  turn(player, '41');
  player.close();
  await browser.settle();
  wait(older, 1000);
  older.wheels.playback.step(1);
  older.close();
  const tab = await browser.openTab();
  tab.wheels.setMode('play');
  tab.work();
  expect(stateOf(tab.wheels).game.timeline.moves).toEqual([4, 1]);
});

describe('settings', () => {
  it('merge one by one, and the later choice wins', async () => {
    const browser = createBrowser();
    const [first, second] = [await browser.openTab(), await browser.openTab()];
    first.settings.set('theme', 'dark');
    second.settings.set('speed', 2);
    second.settings.set('language', 'ru');
    wait(first, 10);
    first.settings.set('speed', 4);
    await browser.settle();
    for (const { settings } of [first, second, await browser.openTab()]) {
      expect(['theme', 'language', 'speed'].map(settings.get)).toEqual(['dark', 'ru', 4]);
    }
  });
});

describe('results', () => {
  it('keep the better one of two that were earned at once', async () => {
    const first = await openGame();
    const second = await first.browser.openTab();
    deal(second);
    await first.settle();
    turn(first, SOLUTION);
    wait(second, 10);
    turn(second, `13${SOLUTION}`);
    await first.settle();
    for (const tab of [first, second, await first.browser.openTab()]) {
      expect(resultsOf(tab)).toMatchObject([{ moves: 6 }]);
    }
  });
});

describe('one document in two tabs', () => {
  async function inTwoTabs() {
    const browser = createBrowser();
    const first = await openEditor(browser);
    paint(first, 0, 0, 2);
    await browser.settle();
    return { browser, first, second: await browser.openTab('#/courtyard') };
  }

  it('is followed by each, with one history', async () => {
    const { browser, first, second } = await inTwoTabs();
    paint(second, 1, 1, 3);
    await browser.settle();
    expect(yardIn(first)).toBe('211 131 111');
    first.courtyard.editor.step(-1);
    await browser.settle();
    expect([yardIn(second), yardsIn(second)]).toEqual(['211 111 111', ['211 111 111']]);
  });

  it('is followed by a tab that was frozen, once it is shown', async () => {
    const { browser, first, second } = await inTwoTabs();
    first.setHidden(true);
    paint(second, 1, 1, 3);
    await browser.saved();
    expect(yardIn(first)).toBe('211 111 111');
    first.setHidden(false);
    await browser.saved();
    expect(yardIn(first)).toBe('211 131 111');
  });

  it('becomes two if both change it at once, and each goes on with its own', async () => {
    const { browser, first, second } = await inTwoTabs();
    paint(first, 1, 1, 2);
    paint(second, 1, 1, 3);
    await browser.settle();
    paint(first, 2, 2, 2);
    await browser.settle();
    const both = ['211 121 112', '211 131 111'];
    expect([first, second].map(yardIn)).toEqual(both);
    expect([first, second, await browser.openTab()].map(yardsIn)).toEqual([both, both, both]);
  });

  it.each([true, false])('is each tab’s own after both reload at once or later', async (atOnce) => {
    const { browser, first, second } = await inTwoTabs();
    paint(first, 1, 1, 2);
    wait(second, 10);
    paint(second, 1, 1, 3);
    if (!atOnce) await browser.settle();
    for (const tab of [first, second]) tab.close();
    const tabs = [await browser.load(first.session), await browser.load(second.session)];
    await browser.settle();
    expect(tabs.map(yardIn)).toEqual(['211 121 111', '211 131 111']);

    tabs[0].records.remove(stateOf(tabs[0].courtyard).draft.id);
    paint(tabs[1], 2, 2, 3);
    await browser.settle();
    expect([yardIn(tabs[0]), yardsIn(tabs[0])]).toEqual(['211 121 111', ['211 131 113']]);
  });

  it('becomes two if the other tab’s change comes in mid-drag', async () => {
    const { browser, first, second } = await inTwoTabs();
    first.courtyard.drawing.beginGesture('tile').paint([{ row: 2, column: 2 }]);
    paint(second, 1, 1, 3);
    await browser.settle();
    expect([first, second].map(yardIn)).toEqual(['211 111 112', '211 131 111']);
    expect(yardsIn(first)).toHaveLength(2);
  });

  it('stays one game if both clocks stop at once and one tab plays on', async () => {
    const first = await openGame();
    turn(first, '1');
    await first.settle();
    const second = await first.browser.openTab();
    wait(first, 3000);
    for (const tab of [first, second]) tab.setHidden(true);
    second.setHidden(false);
    turn(second, '2');
    await first.settle();
    const tab = await first.reload();
    expect([kindsIn(tab), stateOf(tab.wheels).game.timeline.moves]).toEqual([['game'], [1, 2]]);
  });

  it('goes on playing when the other window’s clock is saved', async () => {
    const first = await openGame();
    turn(first, '1');
    await first.settle();
    const second = await first.browser.openTab();
    wait(second, 3000);
    first.wheels.gesture.begin();
    second.setHidden(true);
    await first.settle();
    first.wheels.gesture.end([2]);
    expect(stateOf(first.wheels).game.timeline.moves).toEqual([1, 2]);
  });

  it('stays one if both make the same change', async () => {
    const { browser, first, second } = await inTwoTabs();
    for (const tab of [first, second]) paint(tab, 1, 1, 2);
    await browser.settle();
    expect(yardsIn(await browser.openTab())).toEqual(['211 121 111']);
  });

  it('survives if one deletes it while the other changes it', async () => {
    const { browser, first, second } = await inTwoTabs();
    first.records.remove(first.documents()[0].id);
    paint(second, 1, 1, 3);
    await browser.settle();
    expect(yardsIn(first)).toEqual(['211 131 111']);
  });

  it('goes from both when one deletes it', async () => {
    const { browser, first, second } = await inTwoTabs();
    first.records.remove(first.documents()[0].id);
    await browser.settle();
    expect(kindsIn(second)).toEqual([]);
  });

  it('is played on in either, if it is a game', async () => {
    const first = await openGame();
    turn(first, SOLUTION.slice(0, 3));
    await first.settle();
    const second = await first.browser.openTab();
    turn(second, SOLUTION.slice(3));
    await first.settle();
    expect([stateOf(first.wheels).game.won, kindsIn(first)]).toEqual([true, ['game']]);
  });
});

/** What must hold when a person moves on before the worker has answered. */
import { expect, it } from 'vitest';
import { linkTo } from '../../src/store/controller/link';
import { kindsIn, openEditor, openGame } from '../harness/actions';
import { stateOf, yardIn } from '../harness/actions';
import { createBrowser, openTab } from '../harness/tab';

it('keeps a typed yard when the editor is left at once', async () => {
  const tab = await openEditor(createBrowser());
  tab.loading.type('2 2 1 2 2 1');
  tab.courtyard.setMode('watch');
  tab.work();
  expect(yardIn(tab)).toBe('12 21');
  expect(kindsIn(tab)).toEqual(['draft']);
});

it.each([
  ['play', 'game'],
  ['learn', 'lesson'],
])('deals in %s after bad text has taken the deal’s place', async (mode, dealt) => {
  const tab = await openTab();
  tab.wheels.setMode(mode);
  tab.loading.paste('no puzzle');
  await tab.settle();
  expect(stateOf(tab.wheels)[dealt]).not.toBeNull();
});

async function followGameLinkUndealt() {
  const sender = await openGame();
  const { hash } = await linkTo(sender.wheels);
  const { start } = sender.wheels.playback.timeline();
  await sender.browser.close();
  const tab = await openTab();
  await tab.router.open(hash);
  expect(stateOf(tab.wheels)).toMatchObject({ mode: 'play', game: null });
  return { tab, start };
}

it('opens a link’s game after a reload that came before it was dealt', async () => {
  const { tab, start } = await followGameLinkUndealt();
  const reloaded = await tab.reload();
  expect(stateOf(reloaded.wheels).game).toMatchObject({ level: '6', timeline: { start } });
});

it('stays where Back has led, though a link’s game was still being dealt', async () => {
  const { tab } = await followGameLinkUndealt();
  await tab.go(-1);
  expect(stateOf(tab.wheels)).toMatchObject({ mode: 'watch', game: null });
});

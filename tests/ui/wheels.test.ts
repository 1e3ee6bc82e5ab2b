// @vitest-environment happy-dom
import { act, screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { adviceIn } from '../../src/store/controller/state';
import { classic, SOLUTION } from '../harness/actions';
import { EIGHTEEN, SIXTEEN, SOLVED, UNREAL } from '../harness/fixtures';
import { button, openPage, status, wait } from '../harness/page';

const score = () => screen.getByText(/ made · /);
const field = () => screen.getByLabelText('Puzzle input');

describe('watching the wheels', () => {
  it('shows no answer but “Solving…” until the worker has one', async () => {
    const page = await openPage();
    act(() => page.wheels.editor.openUnsaved(classic(EIGHTEEN)));
    expect(status()).toHaveTextContent(/^Solving…$/);
    expect(screen.queryByText(/^Contest output/)).toBeNull();
    await page.settle();
    expect(status()).toHaveTextContent('18 moves');
    expect(screen.getByText('Contest output (limit: 16 moves)')).toBeInTheDocument();
  });

  it('answers for the position shown after a move off the plan', async () => {
    const page = await openPage();
    await page.paste(SOLVED);
    await page.press('12');
    expect(status()).toHaveTextContent('2 moves The shortest way from here.');
    expect(screen.getByText('43', { selector: 'code' })).toBeInTheDocument();
  });

  it('takes pasted moves, and lists them in either notation', async () => {
    const page = await openPage(['own-moves']);
    await page.paste('R2 L’');
    const own = () =>
      screen.getAllByRole('button', { name: /your own\)$/ }).map((chip) => chip.textContent);
    expect(own()).toEqual(['R2', "L'"]);
    await page.click('1 4', 'radio');
    expect(own()).toEqual(['22', '3']);
  });

  it('makes none of a sequence with a typo in it, and keeps the text', async () => {
    const page = await openPage(['own-moves']);
    await page.click('Moves to make', 'textbox');
    await page.press('L X{Enter}');
    expect(screen.getByRole('alert')).toHaveTextContent(/column 3: .*“X”/);
    expect(screen.getByRole('textbox', { name: 'Moves to make' })).toHaveValue('L X');
    expect(page.wheels.playback.timeline().cursor).toBe(0);
  });

  it('brings back a closed list of positions with its answers', async () => {
    const page = await openPage();
    await page.paste(`${SIXTEEN}\n${EIGHTEEN}`);
    await page.click('Close the list');
    expect(screen.queryByRole('group', { name: 'Positions' })).toBeNull();
    await page.change(() => page.page.setState({ dialog: 'recent' }));
    await page.click(/^2 positions/);
    await page.click(/^2 NO SOLUTION .* 18 moves/);
    expect(field()).toHaveValue(EIGHTEEN);
  });
});

describe('playing the wheels', () => {
  async function openGame({ coach }) {
    const page = await openPage(['help']);
    await page.change(() => {
      page.settings.set('coach', coach);
      page.wheels.games.deal('6', 'frozen');
    });
    return page;
  }

  it('starts a newcomer on an easy game, with the solution hidden', async () => {
    const page = await openPage();
    await page.click('Play', 'radio');
    expect(status()).toHaveTextContent('3 from solved');
    expect(screen.queryByRole('list', { name: 'Moves' })).toBeNull();
    expect(screen.queryByText(/^Contest output/)).toBeNull();
  });

  it('never shows the last position’s count for the new one, and offers to take a bad move back', async () => {
    const page = await openGame({ coach: true });
    await page.user.keyboard('2');
    expect(status()).toHaveTextContent('Counting…');
    await page.settle();
    expect(status()).toHaveTextContent('7 from solved');
    await page.click('Take it back');
    expect(status()).toHaveTextContent('6 from solved');
  });

  it('tells only the fewest moves without the coach, but for the move after a hint', async () => {
    const page = await openGame({ coach: false });
    await page.press('4');
    expect(status()).toHaveTextContent('Fewest: 6 moves');
    await page.click('Hint');
    expect(status()).toHaveTextContent('5 from solved');
    expect(screen.getByText('Turn the left wheel clockwise.')).toBeInTheDocument();
    await page.press('1');
    expect(status()).toHaveTextContent('Fewest: 6 moves');
    await page.press('2211');
    expect(status()).toHaveTextContent('The fewest possible (with hints)');
  });

  it('does not take the coach for help', async () => {
    const page = await openGame({ coach: false });
    await page.press('4');
    await page.click('Coach', 'switch');
    await page.click('Coach', 'switch');
    await page.press('12211');
    expect(status()).toHaveTextContent(/Perfect: the fewest possible!$/);
    await page.click('Next puzzle');
    expect(status()).toHaveTextContent('Fewest: 6 moves');
  });

  it('gives the solver’s finish no result, and a win by hand after it a true one', async () => {
    const page = await openGame({ coach: false });
    await page.click('Give up and show the solution');
    wait(60_000);
    expect(status()).toHaveTextContent('The solver finished this one');
    expect(screen.queryByRole('button', { name: 'Challenge' })).toBeNull();
    await page.click('Restart');
    await page.press(SOLUTION);
    expect(status()).toHaveTextContent('(after seeing the solution)');
  });

  it('reviews a win by the method, and finds the turn that strayed', async () => {
    const page = await openGame({ coach: false });
    await page.click('By the method', 'radio');
    const { rest } = adviceIn(page.wheels.store.getState());
    const stray = rest[0] % 2 === 1 ? [2, 4] : [1, 3];
    await page.change(() => [...stray, ...rest].forEach(page.wheels.playback.move));
    expect(status()).toHaveTextContent('You solved it by the method!');
    await page.click('Review');
    // The worker is asked about one move after another.
    while (screen.queryByRole('progressbar')) await page.settle();
    expect(screen.getByText(/lost ground/).textContent).toBe('Move 1 lost ground (1 of 1).');
    expect(screen.getByText(/^You: .* The method: /)).toBeInTheDocument();
  });

  it('times the game from the first move, and only while it is in sight', async () => {
    const page = await openGame({ coach: false });
    const setHidden = (hidden) => act(() => page.setHidden(hidden));
    wait(30_000);
    await page.press(SOLUTION[0]);
    wait(2000);
    expect(score()).toHaveTextContent('0:02');

    await page.click('Watch', 'radio');
    wait(30_000);
    await page.click('Play', 'radio');
    setHidden(true);
    wait(30_000);
    setHidden(false);

    wait(63_000);
    await page.press(SOLUTION.slice(1));
    wait(30_000);
    expect(screen.getByText('1:05 · fewest 6 · 0 take-backs · your best!')).toBeInTheDocument();
  });
});

describe('editing the wheels', () => {
  const slot = (number) => new RegExp(`^Slot ${number}:`);

  async function openEditor() {
    const page = await openPage();
    await page.click('Edit', 'radio');
    await page.click('Start from the goal');
    return page;
  }

  it('swaps two pieces only if they are of one kind', async () => {
    const page = await openEditor();
    await page.click(slot(2));
    await page.click(slot(3));
    expect(field()).toHaveValue(SOLVED);
    await page.click(slot(5));
    expect(field()).toHaveValue(SIXTEEN);
    expect(status()).toHaveTextContent('16 moves');
  });

  it('paints a shared piece on both wheels', async () => {
    const page = await openEditor();
    await page.click('red');
    await page.click(slot(10));
    const pieces = field().value.split(' ');
    expect([pieces[10], pieces[22]]).toEqual(['10', '10']);
  });

  it('says that no triangle is grey', async () => {
    const page = await openEditor();
    await page.click('grey');
    await page.click(slot(1));
    expect(screen.getByText('This toy has no grey triangle.')).toBeInTheDocument();
    expect(field()).toHaveValue(SOLVED);
  });

  it('opens a position that is not real, says why, and does not offer to solve it', async () => {
    const page = await openPage();
    await page.paste(UNREAL);
    expect(status()).toHaveTextContent('Not a real position Too many: violet triangle');
    expect(button('Solve')).toHaveAttribute('aria-disabled', 'true');
    await page.click('Watch', 'radio');
    expect(status()).toHaveTextContent('Unfinished');
    await page.click('Edit', 'radio');
    expect(field()).toHaveValue(UNREAL);
  });
});

// @vitest-environment happy-dom
import { cleanup, render as renderIn, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { motionValue } from 'framer-motion';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { range } from '../../src/core/lists';
import { applyMoves } from '../../src/core/wheels/moves';
import { GOALS, PAINT_PRESETS } from '../../src/core/wheels/toys';
import { en } from '../../src/messages/en';
import { CatalogueContext } from '../../src/ui/language';
import { pointIn, WheelsFigure } from '../../src/ui/wheels/WheelsFigure';

const position = applyMoves(GOALS.classic, [1, 2, 2, 3, 4]);
const view = { toy: 'classic', position, paints: PAINT_PRESETS.classic[0] };
const wheel = (name) => screen.getByRole('group', { name: `${name} wheel` });

const english = { language: 'en', messages: en };
const render = (figure) => renderIn(<CatalogueContext value={english}>{figure}</CatalogueContext>);

afterEach(cleanup);

describe('the figure of the wheels', () => {
  it('has the pieces in slot order, with the shared ones on the wheel that turns', () => {
    render(<WheelsFigure view={{ ...view, turning: 'right' }} theme="light" pieceName={String} />);
    const pieces = (name) =>
      within(wheel(name))
        .getAllByRole('img')
        .map((piece) => Number(piece.dataset.piece));
    expect(pieces('Left')).toEqual(position.slice(0, 9));
    expect(pieces('Right')).toEqual(position.slice(12));
  });

  it('turns one wheel without rendering again', () => {
    const [angle, pieceName] = [motionValue(0), vi.fn<(slot: number) => string>(String)];
    render(<WheelsFigure view={view} theme="light" angle={angle} pieceName={pieceName} />);
    pieceName.mockClear();
    angle.set(25);
    expect(wheel('Left').style.transform).toBe('rotate(25deg)');
    expect(wheel('Right').style.transform).toBe('rotate(0deg)');
    expect(pieceName).not.toHaveBeenCalled();
  });

  it('lets the keyboard tap each of the 21 pieces', async () => {
    const tapped = [];
    render(
      <WheelsFigure
        view={view}
        theme="dark"
        pieceName={String}
        onTap={(slot) => tapped.push(slot)}
      />,
    );
    for (const slot of range(21)) {
      await userEvent.tab();
      await userEvent.keyboard(slot % 2 ? '{Enter}' : ' ');
    }
    expect(tapped).toEqual(range(21));
  });

  it('finds a point in a box of other proportions', () => {
    const figure = { getBoundingClientRect: () => new DOMRect(10, 20, 768, 1000) };
    expect(pointIn(figure, { clientX: 10 + 244, clientY: 520 })).toEqual({ x: 0, y: 0 });
    expect(pointIn(figure, { clientX: 10 + 524, clientY: 720 })).toEqual({ x: 140, y: 100 });
  });
});

/** Puts scenes and words on white paper. */
import { clamp, range } from '../core/lists';
import { fitted, grown, path, rect, text } from './scene';
import type { Box, Font, Scene, Shape } from './scene';
import { INKS } from './colour';

const { ground, strong, soft, line } = INKS.light;

const WIDTH = 780;
const MAX_HEIGHT = 1100;
const MARGIN = 24;
const INNER = WIDTH - 2 * MARGIN;
const MIN_PICTURE = 60;

/** Of the panels' words, in one column, in two, and so on. */
const FONT_SIZES = [16, 14, 12.5, 10, 9.5, 9];
const LEADING = 1.3;

/** There is nothing to measure text with, so a letter is taken to be as wide as in a wide font. */
const LETTER = 0.58;

export interface Panel {
  /** The step's number, or numbers. */
  readonly number?: string;
  readonly caption: string;
  /** Lines under the picture. */
  readonly details?: readonly string[];
  readonly scene: Scene;
}

export interface Storyboard {
  readonly title: string;
  readonly summary: string;
  /** Their scenes all have the same proportions. */
  readonly panels: readonly Panel[];
  /** How to read the pictures. */
  readonly key?: string;
}

interface Block {
  readonly height: number;
  draw(x: number, y: number): Shape[];
}

function paragraphs(texts: readonly string[], width: number, font: Font): Block {
  const most = width / (LETTER * font.size);
  const lines = texts.flatMap((content) => {
    const wrapped: string[] = [];
    for (const word of content.split(' ')) {
      const longer = `${wrapped.at(-1)} ${word}`;
      if (wrapped.length > 0 && longer.length <= most) wrapped[wrapped.length - 1] = longer;
      else wrapped.push(word);
    }
    return wrapped;
  });
  const step = LEADING * font.size;
  return {
    height: lines.length * step,
    draw: (x, y) =>
      lines.map((words, at) => text(words, x, y + (at + 0.5) * step, { ...font, align: 'start' })),
  };
}

function captionOf({ number, caption }: Panel, width: number, size: number): Block {
  const height = 1.7 * size;
  const badge = number ? Math.max(height, (number.length * 0.66 + 0.6) * size) : 0;
  const indent = number ? badge + size / 2 : 0;
  const words = paragraphs([caption], width - indent, { size, fill: strong, weight: 600 });
  const drop = words.height < height ? (height - words.height) / 2 : 0;
  return {
    height: Math.max(height, words.height),
    draw(x, y) {
      const shapes = words.draw(x + indent, y + drop);
      if (!number) return shapes;
      return [
        rect({ x, y, width: badge, height }, { fill: strong }, height / 2),
        text(number, x + badge / 2, y + height / 2, { size, fill: ground, weight: 700 }),
        ...shapes,
      ];
    },
  };
}

const tallest = (blocks: readonly Block[]) => Math.max(...blocks.map(({ height }) => height));
const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** The panels in this many columns, at most `widest` wide, and as large as the room allows. */
function gridOf(panels: readonly Panel[], columns: number, room: number, widest = INNER) {
  const gap = columns > 3 ? 12 : 22;
  const size = FONT_SIZES[columns - 1];
  const pitch = (INNER + gap) / columns;
  const textWidth = Math.min(widest, pitch - gap);
  const rows = range(Math.ceil(panels.length / columns)).map((row) => {
    const own = panels.slice(row * columns, (row + 1) * columns);
    const captions = own.map((panel) => captionOf(panel, textWidth, size));
    const details = own.map((panel) =>
      paragraphs(panel.details ?? [], textWidth, { size, fill: strong }),
    );
    const above = tallest(captions) + 2;
    return { own, captions, details, above, words: above + tallest(details) + gap };
  });
  const ratio = panels[0].scene.box.width / panels[0].scene.box.height;
  const words = sum(rows.map((row) => row.words));
  const width = clamp((ratio * (room - words)) / rows.length, MIN_PICTURE, textWidth);
  const height = width / ratio;

  const draw = (left: number, top: number) =>
    rows.flatMap(({ own, captions, details, above }, row) => {
      const y = top + row * height + sum(rows.slice(0, row).map((earlier) => earlier.words));
      return own.flatMap(({ scene }, column) => {
        const x = left + column * pitch + (pitch - gap - textWidth) / 2;
        return [
          ...captions[column].draw(x, y),
          fitted(scene, { x, y: y + above, width, height }),
          ...details[column].draw(x, y + above + height + 2),
        ];
      });
    });
  // Large pictures are best, but not at the price of a half-empty page.
  const merit = width * Math.sqrt(width / pitch);
  return { columns, width, merit, height: words + rows.length * height, draw };
}

const onPaper = (box: Box, shapes: readonly Shape[], title: string): Scene => ({
  box,
  title,
  shapes: [rect(box, { fill: ground }), ...shapes],
});

export function storyboardScene({ title, summary, panels, key }: Storyboard): Scene {
  const heading = paragraphs([title], INNER, { size: 24, weight: 700, fill: strong });
  const lead = paragraphs([summary], INNER, { size: 14, fill: strong });
  const foot = paragraphs(key ? [key] : [], INNER, { size: 11.5, fill: soft });
  const rule = Math.round(MARGIN + heading.height + lead.height + 10);
  const top = rule + 14;
  const room = MAX_HEIGHT - top - foot.height - MARGIN;
  const best = FONT_SIZES.map((_, at) => gridOf(panels, at + 1, room)).reduce((a, b) =>
    b.merit > a.merit ? b : a,
  );
  // Laid out again, so that the words are no wider than their pictures.
  const grid = gridOf(panels, best.columns, room, best.width);
  const height = Math.round(top + grid.height + foot.height + MARGIN);
  const shapes = [
    ...heading.draw(MARGIN, MARGIN - 2),
    ...lead.draw(MARGIN, MARGIN + heading.height),
    path(`M${MARGIN} ${rule}h${INNER}`, { stroke: line }),
    ...grid.draw(MARGIN, top),
    ...foot.draw(MARGIN, top + grid.height),
  ];
  return onPaper({ x: 0, y: 0, width: WIDTH, height }, shapes, title);
}

export const paperScene = ({ box, shapes }: Scene, title: string): Scene =>
  onPaper(grown(box, 8), shapes, title);

/** A frame of an animation: the scene over a line of words and a bar that is `done` full. */
export function captionedScene({ box, shapes }: Scene, caption: string, done: number): Scene {
  const size = Math.min(box.width / 26, box.width / (LETTER * caption.length));
  const bottom = box.y + box.height;
  const bar = { x: box.x, y: bottom + 38, width: box.width, height: 4 };
  const additions = [
    text(caption, box.x + box.width / 2, bottom + 17, { size, weight: 600, fill: strong }),
    rect(bar, { fill: INKS.light.neutral }, 2),
    rect({ ...bar, width: done * box.width }, { fill: INKS.light.accent }, 2),
  ];
  const whole = { ...box, height: box.height + 42 };
  return paperScene({ box: whole, shapes: [...shapes, ...additions] }, caption);
}

import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { en } from '../../src/messages/en';
import { ru } from '../../src/messages/ru';
import { EXPLORING } from '../../src/messages/exploring';
import { PLAY } from '../../src/messages/play';
import { TEACHING } from '../../src/messages/teaching';
import { messageCalls } from '../harness/messageCalls';

const leaves = (part, path = []) =>
  typeof part === 'object'
    ? Object.entries(part).flatMap(([key, value]) => leaves(value, [...path, key]))
    : [[path.join('.'), part]];

const FILES = {
  en: { ...en, teaching: TEACHING.en, exploring: EXPLORING.en, play: PLAY.en },
  ru: { ...ru, teaching: TEACHING.ru, exploring: EXPLORING.ru, play: PLAY.ru },
};

const [ENGLISH, RUSSIAN] = [FILES.en, FILES.ru].map((files) => new Map(leaves(files)));

const CALLS = messageCalls(FILES.en);

/** One number for each plural form. The text is in neither language, so it hides no fault. */
const FILLERS = [1, 2, 5].map((number) => ({ number, text: '§' }));
const EMPTY = { number: 0, text: '' };

/** Each different text that the catalogue gives, as its path and the text. */
const wordings = (catalogue, fillers) =>
  [...catalogue].flatMap(([path, message]) => {
    if (typeof message === 'string') return [{ path, text: message }];
    const calls = fillers.flatMap((filler) =>
      fc.sample(CALLS.get(path)(filler), { seed: 1, numRuns: 150 }),
    );
    const texts = calls.flatMap((call) => leaves(message(...call)).map(([, text]) => text));
    return [...new Set(texts)].map((text) => ({ path, text }));
  });

describe('the Russian catalogue', () => {
  it('has every English message, down to the items of lists', () => {
    expect(new Set(RUSSIAN.keys())).toEqual(new Set(ENGLISH.keys()));
  });

  it('has no English word in any wording', () => {
    const untranslated = wordings(RUSSIAN, [...FILLERS, EMPTY]).filter(({ text }) =>
      /[a-z]{2}/i.test(text.replaceAll(/Fewest|Safari|CSV|Ctrl/g, '')),
    );
    expect(untranslated).toEqual([]);
  });
});

describe('each catalogue', () => {
  it.each([
    ['English', ENGLISH],
    ['Russian', RUSSIAN],
  ])('leaves no hole in a sentence in %s', (_, catalogue) => {
    const broken = wordings(catalogue, FILLERS).filter(
      ({ text }) => !text || /undefined|null|NaN|\[object| {2}/.test(text),
    );
    expect(broken).toEqual([]);
  });

  it('has no message whose name appears nowhere else in the source', () => {
    const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.tsx?$/.test(file) && !file.startsWith('messages'))
      .map((file) => readFileSync(`src/${file}`, 'utf8'))
      .join('\n');
    const words = new Set(source.split(/\W+/));
    const unused = [...ENGLISH.keys()].filter((path) =>
      path.split(/\W/).some((word) => !words.has(word)),
    );
    expect(unused).toEqual([]);
  });
});

/** The note is made from the text itself, so that no step can drop a word or a number in silence. */
import { excerpt, placeFinder, type Remark } from './problem';
import type { Row } from './row';
import { endOfMatch, isSeparator, RULE } from './tokens';

const PARTS_NAMED = 5;

/** Names all that lies outside the block's cells, but for separators, brackets and rules. */
export function leftOutOf({ cells, first, length }: Row): Remark[] {
  const { text, starts, ends } = cells;
  const placeOf = placeFinder(text);
  const parts = [];
  let more = 0;
  for (let cell = first, at = 0; cell <= first + length; at = ends[cell++]) {
    for (const next = cell < first + length ? starts[cell] : text.length; at < next; at++) {
      if (isSeparator(text, at)) continue;
      const start = at;
      at = endOfMatch(RULE, text, start);
      if (at > 0) continue;
      for (at = start; at < next && text[at] !== '\n';) at++;
      if (parts.length === PARTS_NAMED) more++;
      else parts.push({ line: placeOf(start).line, text: quote(text.slice(start, at)) });
    }
  }
  return parts.length > 0 ? [{ kind: 'left-out', parts, more }] : [];
}

/** Without the quotes, marks and brackets that only join it to the data. */
function quote(part: string): string {
  const words = part.slice(0, 200).replaceAll('"', '').replaceAll(/\s+/g, ' ');
  return excerpt(words.replace(/(?:[ :：=,;|'`(){}[]|(?<!\[\w*)\])+$/, ''));
}

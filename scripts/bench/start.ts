/** A first visit: what it downloads, and when the board's outline and the first answer show. */
import { join } from 'node:path';
import { range } from '../../src/core/lists';
import { FIRST_SCREEN_BYTES, firstScreen, scriptBytes } from '../first-screen';
import { median, ms, report } from './measure';
import { DESKTOP, SLOW_PHONE, type Site } from './site';

const VISITS = 9;

export async function benchStart(site: Site, earlier?: string): Promise<void> {
  for (const locale of ['en', 'ru']) {
    const sizes = [];
    for (const puzzle of ['courtyard', 'wheels']) {
      sizes.push(scriptBytes(await firstScreen(site.browser, puzzle, locale)));
    }
    const bytes = Math.max(...sizes);
    const work = `First screen (${locale}), against ${FIRST_SCREEN_BYTES / 1000} kB`;
    report(work, `${(bytes / 1000).toFixed(1)} kB`, bytes / FIRST_SCREEN_BYTES, { atMost: 1 });
  }

  for (const [name, device] of Object.entries({ desktop: DESKTOP, 'slow phone': SLOW_PHONE })) {
    for (const puzzle of ['courtyard', 'wheels']) {
      const open = (folder?: string) =>
        site.visit(device, puzzle, (page) => page.evaluate(() => probes.opening), folder);
      const [visits, earlierVisits] = [[], []] as Awaited<typeof probes.opening>[][];
      for (const _ of range(VISITS)) {
        visits.push(await open());
        if (earlier) earlierVisits.push(await open(join(earlier, 'app')));
      }
      const paint = median(visits.map((visit) => visit.paint));
      const answer = median(visits.map((visit) => visit.answer));
      const figures = `${ms(paint)}, first answer ${ms(answer)}`;
      report(`Outline, ${puzzle}, ${name}`, figures, paint / answer, { atMost: 0.5 });
      if (earlier) {
        const before = median(earlierVisits.map((visit) => visit.answer));
        const both = `${ms(answer)}, earlier ${ms(before)}`;
        report(`First answer, ${puzzle}, ${name}`, both, answer / before, { atMost: 1 });
      }
    }
  }
}

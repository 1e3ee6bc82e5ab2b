/** A first visit: what it downloads, and how long after the first paint the answer comes. */
import { range } from '../../src/core/lists';
import { FIRST_SCREEN_BYTES, firstScreen, scriptBytes } from '../first-screen';
import { median, ms, report } from './measure';
import { DESKTOP, SLOW_PHONE, type Site } from './site';

const VISITS = 9;

export async function benchStart(site: Site): Promise<void> {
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
      const visits = [];
      for (const _ of range(VISITS)) {
        visits.push(
          await site.visit(device, puzzle, (page) => page.evaluate(() => probes.opening)),
        );
      }
      const paint = median(visits.map((visit) => visit.paint));
      const answer = median(visits.map((visit) => visit.answer));
      const ratio = median(visits.map((visit) => visit.answer / visit.paint));
      const figures = `${ms(answer)}, first paint ${ms(paint)}`;
      report(`First answer, ${puzzle}, ${name}`, figures, ratio, { atMost: 1.2 });
    }
  }
}

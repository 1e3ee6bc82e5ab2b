import { checkCourtyard } from '../core/courtyard/check';
import { costsOf, formatAnswer, solveYard } from '../core/courtyard/solve';
import { verdicts } from '../messages/en/verdicts';
import type { CourtyardCall } from './arguments';
import { EXIT, readOutput, readPuzzle, wrongCall, type Terminal } from './terminal';

export async function courtyard(terminal: Terminal, call: CourtyardCall): Promise<number> {
  const { colour } = call;
  const { yard } = await readPuzzle(terminal, call.file, 'courtyard');
  if (colour !== undefined && colour > yard.colours) {
    throw wrongCall(`--colour is ${colour}, but this yard has the colours 1 to ${yard.colours}.`);
  }

  if (call.check !== undefined) {
    const verdict = checkCourtyard(costsOf(yard), await readOutput(terminal, call.check));
    const message = verdicts.courtyard(verdict);
    const json = { verdict: verdict.kind, expected: formatAnswer(verdict.best), message };
    terminal.print(`${call.json ? JSON.stringify(json) : message}\n`);
    return verdict.kind === 'right' ? EXIT.answered : EXIT.wrongAnswer;
  }

  const solution = solveYard(yard, colour);
  if (call.svg) {
    const { courtyardSvg } = await import('./storyboards');
    terminal.print(courtyardSvg(yard, solution.plan, colour));
    return EXIT.answered;
  }

  const { strokes, costs } = solution;
  const plan = solution.plan.map((stroke) => ({ ...stroke, index: stroke.index + 1 }));
  const json = { strokes, colour: solution.colour, plan, costs };
  terminal.print(`${call.json ? JSON.stringify(json) : formatAnswer(solution)}\n`);
  return EXIT.answered;
}

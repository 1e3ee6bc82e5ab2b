/** A test input for other people's programs, with a right output. */
export interface Sample {
  readonly name: string;
  readonly input: string;
  readonly output: string;
}

export const DEFAULT_SEED = '1';

/** The numbered set as a judge expects it: 01.in, 01.ans, 02.in, … */
export const filesOf = (samples: readonly Sample[]): [name: string, text: string][] =>
  samples.flatMap(({ input, output }, index): [string, string][] => {
    const number = String(index + 1).padStart(2, '0');
    return [
      [`${number}.in`, input],
      [`${number}.ans`, output],
    ];
  });

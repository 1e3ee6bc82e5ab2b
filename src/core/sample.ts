/** A test input for other people's programs, with a right output. */
export interface Sample {
  readonly name: string;
  readonly input: string;
  readonly output: string;
}

/** What the build and the launcher agree on. Parsing the program takes a tenth of a short run. */

/** The bundle of `main.ts`, as one function expression. */
export const PROGRAM_FILE = 'program.js';

export type Program = (require: NodeJS.Require, dirname: string) => void;

export const asProgram = (bundle: string): string =>
  `(function (require, __dirname) {${bundle}\n})`;

/** V8's own check of saved bytecode is coarse, so the name keeps other versions of Node from it. */
export const BYTECODE_FILE = `program-${process.version}-${process.platform}-${process.arch}.cache`;

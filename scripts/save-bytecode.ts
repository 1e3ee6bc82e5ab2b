/** A Vite plugin that puts the command's bundle in the form that `src/cli/launch.ts` starts. */
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import type { Plugin } from 'vite';
import { asProgram, BYTECODE_FILE, PROGRAM_FILE } from '../src/cli/bytecode.ts';

/** V8 would compile a function only once it is called, and it saves only what it has compiled. */
function compileWhole(source: string): Script {
  setFlagsFromString('--no-lazy');
  try {
    return new Script(source);
  } finally {
    // Bytecode records the flags it was saved under, and is refused under any others.
    setFlagsFromString('--lazy');
  }
}

export const saveBytecode = (): Plugin => ({
  name: 'save-bytecode',
  generateBundle(_options, bundle) {
    const program = bundle[PROGRAM_FILE];
    if (program.type !== 'chunk') return this.error(`${PROGRAM_FILE} is not a bundle of code.`);
    program.code = asProgram(program.code);
    const source = compileWhole(program.code).createCachedData();
    this.emitFile({ type: 'asset', fileName: BYTECODE_FILE, source });
  },
});

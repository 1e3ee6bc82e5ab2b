import { defineConfig } from 'vite';
import { saveBytecode } from './scripts/save-bytecode.ts';
import { PROGRAM_FILE } from './src/cli/bytecode.ts';

// CommonJS, because starting Node's ES module loader takes longer than a contest input does.
export default defineConfig({
  publicDir: false,
  plugins: [saveBytecode()],
  build: {
    ssr: true,
    ssrEmitAssets: true,
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: {
      input: ['src/cli/launch.ts', 'src/cli/main.ts'],
      output: {
        format: 'cjs',
        strict: true,
        dynamicImportInCjs: false,
        entryFileNames: ({ name }) => (name === 'launch' ? 'fewest.cjs' : PROGRAM_FILE),
        // The solver's hot loops are faster when its tables are known to be constant.
        topLevelVar: false,
      },
    },
  },
});

import { defineConfig } from 'vite';

// CommonJS, because starting Node's ES module loader takes longer than a contest input does.
export default defineConfig({
  publicDir: false,
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: {
      output: {
        format: 'cjs',
        entryFileNames: 'fewest.cjs',
        chunkFileNames: '[name].cjs',
        // The solver's hot loops are faster when its tables are known to be constant.
        topLevelVar: false,
      },
    },
  },
});

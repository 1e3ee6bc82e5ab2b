import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: {
      output: {
        format: 'cjs',
        strict: true,
        dynamicImportInCjs: false,
        entryFileNames: 'fewest.cjs',
        chunkFileNames: '[name]-[hash].cjs',
        // The solver's hot loops are faster when its tables are known to be constant.
        topLevelVar: false,
      },
    },
  },
});

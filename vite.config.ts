import react from '@vitejs/plugin-react';
import { createHash } from 'node:crypto';
import { runnerImport, type Plugin, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'";

/** Writes the header and the board's outline into the page. */
const outline: Plugin = {
  name: 'outline',
  async transformIndexHtml(html) {
    const { module } = await runnerImport<{ outlineTemplates(): string }>(
      './src/ui/shell/outline.tsx',
    );
    return html.replace('<!-- outline templates -->', () => module.outlineTemplates());
  },
};

/** Puts the page's style sheet inside it, so that the outline waits for no second request. */
const inlineStyles: Plugin = {
  name: 'inline-styles',
  apply: 'build',
  transformIndexHtml: (html, { bundle = {}, chunk }) =>
    html.replace(/<link rel="stylesheet" crossorigin href="\.\/(.*?)">/, (_link, name: string) => {
      const sheet = bundle[name];
      if (sheet.type !== 'asset') throw new Error(`${name} is no style sheet.`);
      delete bundle[name];
      chunk?.viteMetadata?.importedCss.delete(name);
      return `<style>${String(sheet.source)}</style>`;
    }),
};

/** The policy's names for the page's inline scripts or styles, which are the only ones allowed. */
const hashesOf = (tag: 'script' | 'style', html: string): string =>
  Array.from(
    html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs')),
    ([, code]) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  ).join(' ');

/** In the page itself, so that it holds on any host. The development server needs inline code. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) => [
    {
      tag: 'meta',
      attrs: {
        'http-equiv': 'Content-Security-Policy',
        content: `${POLICY}; script-src 'self' ${hashesOf('script', html)}; style-src 'self' ${hashesOf('style', html)}`,
      },
      injectTo: 'head-prepend',
    },
  ],
};

/** Tags that download a module, with its imports and styles, before the script that imports it runs. */
function preloadsOf(source: string, bundle: Rolldown.OutputBundle): string {
  const chunk = Object.values(bundle).find(
    (file) => file.type === 'chunk' && file.moduleIds.some((id) => id.endsWith(source)),
  );
  if (chunk?.type !== 'chunk') throw new Error(`The build has no chunk for ${source}.`);
  const scripts = [chunk.fileName, ...chunk.imports];
  const styles = [...(chunk.viteMetadata?.importedCss ?? [])];
  return [
    ...scripts.map((file) => `<link rel="modulepreload" crossorigin href="./${file}">`),
    ...styles.map((file) => `<link rel="preload" as="style" crossorigin href="./${file}">`),
  ].join('');
}

/** A template's tags count only once it is shown, so each fetches its own language and puzzle. */
const preloadPage: Plugin = {
  name: 'preload-page',
  apply: 'build',
  transformIndexHtml: (html, { bundle = {} }) =>
    html
      .replace('</title>', (tag) => tag + preloadsOf('ui/mountApp.tsx', bundle))
      .replace(/<template id="outline-(\w+)-(\w+)">/g, (tag, language: string, puzzle: string) => {
        const sources = [`ui/${puzzle}/puzzleView.ts`, `messages/${language}/index.ts`];
        return tag + sources.map((source) => preloadsOf(source, bundle)).join('');
      }),
};

/** The tests of released formats are never edited, so one file stands for all that they import. */
const releasedNames: Plugin = {
  name: 'released-names',
  enforce: 'pre',
  resolveId(source, importer) {
    const isFrozen = importer?.includes('/tests/store/version-') && source.startsWith('../');
    return isFrozen ? this.resolve('/tests/harness/released.ts') : null;
  },
};

const CORE_TESTS = 'tests/{core,cli,picture}/**/*.test.ts';
const STORE_TESTS = 'tests/{store,worker,messages}/**/*.test.ts';
/** It watches what happens at import, so it needs fresh modules. */
const START_TEST = 'tests/store/start.test.ts';

export default defineConfig({
  base: './',
  build: { outDir: 'dist/app', assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  worker: { format: 'es', rolldownOptions: { output: { topLevelVar: false } } },
  plugins: [
    react(),
    outline,
    inlineStyles,
    contentSecurityPolicy,
    preloadPage,
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{js,css,html,svg,png}'],
        clientsClaim: true,
        importScripts: ['drop-broken-copy.js'],
        // Routes are in the fragment, so any other path in this folder is somebody else's page.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: 'Fewest',
        short_name: 'Fewest',
        description: 'The shortest way through two olympiad puzzles',
        theme_color: '#f6f4ef',
        background_color: '#f6f4ef',
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
        })),
      },
    }),
  ],
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    // Files that share modules also share built tables and compiled code.
    projects: [
      { extends: true, test: { name: 'core', include: [CORE_TESTS], isolate: false } },
      {
        extends: true,
        plugins: [releasedNames],
        test: { name: 'store', include: [STORE_TESTS], exclude: [START_TEST], isolate: false },
      },
      {
        extends: true,
        test: {
          name: 'ui',
          include: ['tests/ui/**/*.test.ts', 'tests/**/*.test.tsx'],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'start', include: [START_TEST] } },
    ],
  },
});

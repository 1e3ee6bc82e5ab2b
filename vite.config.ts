import react from '@vitejs/plugin-react';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'";

/** In the page itself, so that it holds on any host. The development server needs inline code. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY },
      injectTo: 'head-prepend',
    },
  ],
};

export default defineConfig({
  base: './',
  build: { outDir: 'dist/app', assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  worker: { format: 'es', rolldownOptions: { output: { topLevelVar: false } } },
  plugins: [
    react(),
    contentSecurityPolicy,
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      workbox: { globPatterns: ['**/*.{js,css,html,svg,png}'], clientsClaim: true },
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
  test: { include: ['tests/**/*.test.{ts,tsx}'], testTimeout: 60_000 },
});

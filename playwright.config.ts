import { defineConfig } from '@playwright/test';
import { CHROMIUM, FIREFOX } from './scripts/browsers';

const WEBKIT_TESTS = 'webkit.spec.ts';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // On two busy cores a browser can miss a deadline. A test that needs its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { viewport: { width: 1280, height: 720 } },
  projects: [
    {
      name: 'chromium',
      testIgnore: WEBKIT_TESTS,
      use: { browserName: 'chromium', launchOptions: { executablePath: CHROMIUM } },
    },
    {
      name: 'firefox',
      grep: /@main/,
      use: {
        browserName: 'firefox',
        channel: FIREFOX && 'moz-firefox',
        launchOptions: { executablePath: FIREFOX },
      },
    },
    { name: 'webkit', testMatch: WEBKIT_TESTS, fullyParallel: false },
  ],
});

/** Where the browsers are: named by a setting, found on the PATH, or else Playwright's own. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (name: string): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file));

export const CHROMIUM = process.env.CHROMIUM_PATH ?? onPath('chromium');
export const FIREFOX = process.env.FIREFOX_PATH ?? onPath('firefox-esr');

/** Playwright's own WebKit cannot stand in for this one, which is driven through WebDriver. */
export const WEBKIT_DRIVER = process.env.WEBKIT_DRIVER_PATH ?? onPath('WebKitWebDriver');

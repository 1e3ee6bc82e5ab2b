/** The built command, for tests of what only a real process shows. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll } from 'vitest';

/** Builds it in a new folder, which lasts as long as the tests of the calling file. */
export function builtCommand() {
  const folder = mkdtempSync(join(tmpdir(), 'fewest-'));
  const outDir = join(folder, 'cli');
  const program = join(outDir, 'fewest.cjs');
  beforeAll(
    () => build({ configFile: 'vite.cli.config.ts', logLevel: 'silent', build: { outDir } }),
    60_000,
  );
  afterAll(() => rmSync(folder, { recursive: true }));
  return { folder, program };
}

export function outcomeOf([file, ...args], options) {
  const { status, stdout, stderr } = spawnSync(file, args, { encoding: 'utf8', ...options });
  return { code: status, out: stdout, err: stderr };
}

#!/usr/bin/env node
import { join } from 'node:path';
import { run } from './run';
import { createTerminal } from './streams';

void run(process.argv.slice(2), createTerminal(), join(__dirname, '../app')).then((exitCode) => {
  process.exitCode = exitCode;
});

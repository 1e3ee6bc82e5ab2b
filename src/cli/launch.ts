#!/usr/bin/env node
/**
 * Starts the program from the bytecode that the build saved, or else from its source. V8 matches the
 * two by length alone, so delete the bytecode before editing the built program by hand.
 */
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { BYTECODE_FILE, PROGRAM_FILE, type Program } from './bytecode';

// The installed command is a link, which Node can be told not to follow.
const folder = dirname(realpathSync.native(__filename));
const filename = join(folder, PROGRAM_FILE);
const bytecode = join(folder, BYTECODE_FILE);
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;

const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
(script.runInThisContext() as Program)(require, folder);

#!/usr/bin/env node
/** Starts the program from the bytecode that the build saved, if this Node is the one that built it. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { BYTECODE_FILE, PROGRAM_FILE, type Program } from './bytecode';

const filename = join(__dirname, PROGRAM_FILE);
const bytecode = join(__dirname, BYTECODE_FILE);
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;

const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
(script.runInThisContext() as Program)(require, __dirname);

/** Students' programs in four languages, called in the usual ways. A missing compiler skips its tests. */
import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { builtCommand, outcomeOf } from '../harness/command';
import { COURTYARD_INPUT } from '../harness/fixtures';

const { folder, program } = builtCommand();

const CPP = { source: 'yard.cpp', tool: 'g++', flags: '-g -w', call: './a.out' };
const SANITIZED = { ...CPP, flags: '-g -w -fsanitize=address,undefined' };
const PYTHON = { source: 'yard.py', tool: 'python3', call: 'python3 yard.py' };
const JAVA = { source: 'Main.java', tool: 'javac', flags: '-g', call: 'java Main' };
const PASCAL = { source: 'yard.pas', tool: 'fpc', flags: '-gl -Cr', call: './yard' };

const has = ({ tool }) => outcomeOf([tool, '-h']).code !== null;

/** Compiles the right program with these first statements, in a folder of its own. */
function compiled({ source, tool, flags, call }, setup = '') {
  const cwd = mkdtempSync(join(folder, 'student '));
  const right = readFileSync(`tests/fixtures/programs/${source}`, 'utf8');
  writeFileSync(join(cwd, source), right.replace(/(\/\/|#) SETUP/, setup));
  if (flags) execSync(`${tool} ${flags} ${source}`, { cwd, stdio: 'pipe' });
  function stress(options = '', command = call) {
    const args = `stress courtyard --seconds 0.1 --timeout 30 ${options} ${command}`.split(/ +/);
    return outcomeOf([process.execPath, program, ...args], { cwd });
  }
  return { cwd, stress };
}

const PASSED = { code: 0, out: '', err: expect.stringContaining('no failure found in 33 tests') };
const advised = (line) => ({ code: 2, out: '', err: expect.stringContaining(line) });
const FILES = '--files input.txt output.txt';

for (const [language, setup] of [
  [CPP, 'freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);'],
  [PYTHON, 'sys.stdin, sys.stdout = open("input.txt"), open("output.txt", "w")'],
  [
    JAVA,
    'System.setIn(new FileInputStream("input.txt")); System.setOut(new PrintStream("output.txt"));',
  ],
  [
    PASCAL,
    "assign(input, 'input.txt'); reset(input); assign(output, 'output.txt'); rewrite(output);",
  ],
]) {
  it.runIf(has(language))(
    `${language.call} with files is told their names, and then passes`,
    () => {
      const { cwd, stress } = compiled(language, setup);
      expect(stress()).toEqual(advised(FILES));
      // Where names ignore case, as on macOS, the capitals work as they are.
      const capitals = stress('--files INPUT.TXT OUTPUT.TXT');
      expect(capitals).toEqual(process.platform === 'linux' ? advised(FILES) : PASSED);
      writeFileSync(join(cwd, 'input.txt'), COURTYARD_INPUT);
      expect(stress()).toEqual(advised(FILES));
      expect(stress(FILES)).toEqual(PASSED);
    },
    180_000,
  );
}

describe.runIf(has(CPP))('a program in C++', () => {
  it('is told to leave out --files, or to read a file and print', () => {
    expect(compiled(CPP).stress(FILES)).toEqual(advised('Leave out --files'));
    const { cwd, stress } = compiled(CPP, 'freopen("b.in", "r", stdin);');
    // With the example lying there, it passes the first test.
    writeFileSync(join(cwd, 'b.in'), COURTYARD_INPUT);
    expect(stress()).toEqual(advised('“--files b.in -”'));
    expect(stress('--files b.in -')).toEqual(PASSED);
  });

  it('gets its true verdict if it only uses a file that happens to be there', () => {
    const setup =
      'if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin); tiles[0][0][1] = 2;';
    expect(compiled(CPP, setup).stress()).toMatchObject({
      code: 1,
      err: expect.stringContaining('Wrong answer'),
    });
  });

  it('has the cause and the place of an overrun quoted, and not the legend', () => {
    const { err } = compiled(SANITIZED, 'int *few = new int[3]; few[3] = 1;').stress();
    expect(err).toMatch(/SUMMARY: AddressSanitizer: heap-buffer-overflow .*yard\.cpp:5/);
    expect(err).not.toContain('Shadow');
  });

  it('passes with a leak, and with a warning if the sanitizer reports but does not stop it', () => {
    const result = compiled(SANITIZED, 'new int[9]; int most = 2147483647; most++;').stress();
    expect(result).toEqual(PASSED);
    expect(result.err).toMatch(/warning: .*\n.*\n.*yard\.cpp:5:\d+: runtime error: signed integer/);
  });
});

describe.runIf(has(JAVA))('a program in Java', () => {
  it('has the top of a long stack trace quoted, though its thread leaves the exit code 0', () => {
    const setup =
      'if (args != null) { new Thread() { public void run() { run(); } }.start(); return; }';
    const { code, out, err } = compiled(JAVA, setup).stress();
    expect([code, out]).toEqual([1, COURTYARD_INPUT]);
    expect(err).toMatch(/fails alike.*StackOverflowError\n[^\n]*Main\.java:11/s);
  });

  it('finds its classes by a list of folders, and is told how to run a class file', () => {
    const { stress } = compiled(JAVA, 'System.out.print("started ");');
    expect(stress('--files - b.out', `java -cp ..${delimiter}. Main`).err).toContain(
      'wrote to standard output',
    );
    expect(stress('', 'Main.class')).toEqual(advised('“java -cp . Main”'));
  });
});

it.runIf(has(PASCAL))('a crash in Pascal is quoted from standard output', () => {
  const { err } = compiled(PASCAL, 'row := 201; inc(tiles[0, row, 1]);').stress();
  expect(err).toMatch(/exit code 201.*Runtime error 201.*line 6 of yard\.pas/s);
});

describe.runIf(has(PYTHON))('a program in Python', () => {
  it('that is wrong and opens files is pointed to --files, or to the file that it wrote', () => {
    const reads = compiled(PYTHON, 'open("b.in"); sys.exit(print("9 9"))');
    expect(reads.stress().err).toMatch(/fails alike.*FileNotFoundError.*mentions b\.in.*--files/s);
    const writes = compiled(PYTHON, 'sys.exit(print("9 9", file=open("output.txt", "w")))');
    expect(writes.stress('--files INPUT.TXT b.out', 'python3 -m yard').err).toContain(
      'wrote output.txt, but --files names b.out',
    );
  });

  it.each([
    ['#!/usr/bin/env python3\r\n', 0o755, 'CRLF'],
    ['#!/bin/sh\r\n', 0o755, 'CRLF'],
    ['#!/usr/bin/python9\n', 0o755, 'names /usr/bin/python9, which is not installed'],
    ['#!/usr/bin/env python9\n', 0o755, 'names python9, which is not installed'],
    ['#!/usr/bin/env python3\n', 0o644, 'chmod +x ./b.py'],
    ['', 0o755, '“python3 ./b.py”'],
    ['', 0o644, '“python3 ./b.py”'],
  ])('that begins with %j in mode %i is told why it does not start', (line, mode, cause) => {
    const { cwd, stress } = compiled(PYTHON);
    writeFileSync(join(cwd, 'b.py'), `${line}print(4, 1)\n`, { mode });
    expect(stress('', './b.py')).toEqual(advised(cause));
  });
});

it.each([
  ['run.bat', 'a batch file, which runs only on Windows'],
  ['b.cpp', 'Compile it'],
])('%s is told why it does not start', (file, cause) => {
  const { cwd, stress } = compiled(PYTHON);
  writeFileSync(join(cwd, file), '@echo off\r\n');
  expect(stress('', file)).toEqual(advised(cause));
});

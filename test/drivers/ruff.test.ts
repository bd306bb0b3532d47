// Python's output is held to its usual formatter and linter.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transpile, TranspileError } from '../../src';
import { findTool } from '../../src/toolchains';
import { withImports } from './adapter';
import { flowCases } from './cases/flow';
import { chosenQueries } from './cases/queries';
import { runnable } from './cases/scripts';
import { runState } from './harness/run-state';
import type { Case } from './harness/trial';
import { inCoroutine } from './languages/python';

const RULES = 'E4,E7,E9,F,I,B,UP,SIM,ASYNC,C4,PIE,RET';

/** These find the input's own way of writing: a handler that takes any error, and an `if` that assigns. */
const INPUTS_OWN = 'BLE001,S110,SIM105,SIM108';

/** A snippet has the application's `db` and `client`, which also reads its results and sorts its imports. */
const OF_THE_APPLICATION = 'F821,F841,I001';

/** Ruff breaks this one's long test elsewhere, as docs/languages/python.md says. */
const LAID_OUT_OTHERWISE = /rereading: the first of a list/;

const CASES: Case[] = [...flowCases, ...runnable, ...chosenQueries];

const ruff = findTool('ruff');

/** Each case that Python can express, as the files of a new folder. Without `isPlaced`, a snippet is only its code. */
function written(cases: Case[], to: string, program: boolean, isPlaced = true): string {
  const folder = mkdtempSync(join(runState().folder, 'ruff-'));
  let count = 0;
  for (const { name, text, from, db, entry } of cases) {
    try {
      const { code, imports } = transpile(text, { from, to, db, entry, program });
      const placed = to.endsWith('async') && !program && isPlaced ? inCoroutine(code) : code;
      const source = withImports({ code, imports: program || !isPlaced ? [] : imports }, placed);
      writeFileSync(join(folder, `${count++}_${name.replace(/\W+/g, '_')}.py`), source);
    } catch (error) {
      if (!(error instanceof TranspileError)) throw error;
    }
  }
  expect(count).toBeGreaterThan(cases.length * 0.95);
  return folder;
}

function expectNothingFrom(command: string, ...args: string[]): void {
  const options = ['--isolated', '--no-cache', '--quiet', '--target-version', 'py310'];
  const { status, stdout, stderr } = spawnSync(ruff!, [command, ...options, ...args], { encoding: 'utf8' });
  expect({ status, found: stdout + stderr }).toEqual({ status: 0, found: '' });
}

const check = (folder: string, ...ignored: string[]): void =>
  expectNothingFrom('check', '--extend-select', RULES, '--ignore', ignored.join(), folder);

const TARGETS = ['python', 'python:async'].filter((name) => name in runState().languages);

for (const to of TARGETS)
  (ruff ? describe : describe.skip)(`${to} under Ruff${ruff ? '' : ' (it is not installed)'}`, () => {
    const formatted = CASES.filter(({ name }) => !LAID_OUT_OTHERWISE.test(name));

    test('programs pass its checks', () => check(written(CASES, to, true), INPUTS_OWN));

    test('snippets pass its checks', () => check(written(CASES, to, false), INPUTS_OWN, OF_THE_APPLICATION));

    test.each([
      ['programs', true],
      ['snippets', false],
    ])('its formatter leaves %s alone', (_, program) =>
      expectNothingFrom('format', '--diff', written(formatted, to, program, false)),
    );
  });

if (!TARGETS.length) test.skip('Ruff: Python is not selected', () => {});

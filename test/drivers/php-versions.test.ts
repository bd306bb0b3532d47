// A program says which extension it needs, and does not die with a missing class.
import { spawnSync } from 'node:child_process';
import { transpile } from '../../src';
import { findTool } from '../../src/toolchains';
import { runState } from './harness/run-state';

const php = 'php' in runState().languages ? findTool('php') : undefined;

const run = (code: string, ...options: string[]) =>
  spawnSync(php!, options, { input: code, encoding: 'utf8' });

const STOPPED = {
  status: 1,
  stdout: '',
  stderr: 'This program needs the mongodb extension, 1.16 or later\n',
};

(php ? describe : describe.skip)(
  `a PHP program${php ? '' : ' (PHP is not selected, or not installed)'}`,
  () => {
    const { code } = transpile('{ n: NumberLong("5") }', { from: 'shell', to: 'php', program: true });

    test('stops without the extension', () => expect(run(code, '-n')).toMatchObject(STOPPED));

    test('runs if the installed extension has its classes, and otherwise stops', () => {
      const hasClasses =
        run('<?php exit(class_exists(MongoDB\\BSON\\Document::class) ? 0 : 1);').status === 0;
      const printed = { status: 0, stdout: expect.stringContaining('"$numberLong" : "5"') };
      expect(run(code)).toMatchObject(hasClasses ? printed : STOPPED);
    });
  },
);

// The package as a user installs it, outside the checkout. It needs the npm registry.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolders } from '../cli/command';

const ROOT = resolve(__dirname, '../..');
const TIMEOUT = 600_000;
const folderWith = scratchFolders();
const sh = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

const USE = `console.log(transpile('{ a: 1 }', { to: 'python' }).code, compat.shell.python.compile('[1]'), typeof detectChanges, typeof workloads);
console.log(createTranspiler({ inputs: [shell], outputs: [ejsonRelaxed, python] }).transpile('null', { to: 'py' }).code);`;
const ESM = `import { transpile } from 'bson-transpile';
import compat from 'bson-transpile/compat';
import { createTranspiler } from 'bson-transpile/core';
import shell from 'bson-transpile/from/shell';
import { ejsonRelaxed } from 'bson-transpile/to/ejson-relaxed';
import python from 'bson-transpile/to/python';
import { detectChanges } from 'bson-transpile/perf';
import * as workloads from 'bson-transpile/workloads';
${USE}`;
const COMMON_JS = `const { transpile } = require('bson-transpile');
const compat = require('bson-transpile/compat');
const { createTranspiler } = require('bson-transpile/core');
const { shell } = require('bson-transpile/from/shell');
const { ejsonRelaxed } = require('bson-transpile/to/ejson-relaxed');
const python = require('bson-transpile/to/python').default;
const { detectChanges } = require('bson-transpile/perf');
const workloads = require('bson-transpile/workloads');
${USE}`;

const SOURCES = {
  'a tarball': () => {
    const folder = folderWith();
    return join(
      folder,
      sh(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder).split('\n').at(-1)!,
    );
  },
  'a git URL': () => `git+${pathToFileURL(ROOT)}`,
};

test.each(Object.keys(SOURCES))(
  'installed from %s, the command, import, require and the types all work',
  (source) => {
    const project = folderWith({ 'package.json': '{}', 'use.mjs': ESM, 'use.cjs': COMMON_JS });
    sh(project, 'npm', 'install', '--prefer-offline', SOURCES[source]());

    const command = join(project, 'node_modules/.bin/bson-transpile');
    expect(sh(project, command, '--to', 'python', '-e', 'NumberDecimal("1.10")')).toBe('Decimal128("1.10")');
    expect(sh(project, command, 'workload', 'list')).toContain('ycsb-a');
    writeFileSync(join(project, 'app.py'), 'db.orders.find_one({"paid": True})');
    expect(sh(project, command, 'scan')).toContain('db.orders.findOne({ paid: true })');
    for (const file of ['use.mjs', 'use.cjs'])
      expect(sh(project, process.execPath, file)).toBe('{"a": 1} [1] function object\nNone');

    const typed = `${ESM}
// @ts-expect-error: the output language is required
transpile('1', {});
// @ts-expect-error: an output is not an input
createTranspiler({ inputs: [python], outputs: [] });
// @ts-expect-error: a language is opaque
python.definition;`;
    for (const file of ['typed.mts', 'typed.cts']) writeFileSync(join(project, file), typed);
    const types = ['--types', 'node', '--typeRoots', join(ROOT, 'node_modules/@types')];
    expect(
      sh(
        project,
        join(ROOT, 'node_modules/.bin/tsc'),
        '--noEmit',
        '--strict',
        '--module',
        'nodenext',
        ...types,
        'typed.mts',
        'typed.cts',
      ),
    ).toBe('');
  },
  TIMEOUT,
);

// The built entry points, each loaded by the package's own name in a process of its own.
import { execFileSync } from 'node:child_process';
import { languages, transpile } from '../../src';
import { packagePath } from '../../src/package-path';
import { INPUTS, OUTPUTS } from '../../src/registry';

const LOADERS = {
  import: '(name) => import(name)',
  require: "(await import('node:module')).createRequire(`${process.cwd()}/`)",
};
const [FROM, TO] = [INPUTS, OUTPUTS].map((registry) => registry.map(({ definition }) => definition.name));

function resultOf(body) {
  const script = `const loaders = { import: ${LOADERS.import}, require: ${LOADERS.require} };
    const failure = (step) => { try { step(); } catch (error) { return error; } };
    console.log(JSON.stringify(await (async () => { ${body} })()));`;
  const args = ['--input-type=module', '-e', script];
  return JSON.parse(execFileSync(process.execPath, args, { cwd: packagePath(), encoding: 'utf8' }));
}

describe.each(Object.keys(LOADERS))('by %s', (format) => {
  const loading = (body) =>
    resultOf(`const load = (name) => loaders.${format}('bson-transpile' + name); ${body}`);

  test('each language is a default and a named export, and together they are the main entry point', () => {
    const result = loading(`
      const loadAll = (folder, names) => Promise.all(names.map((name) => load('/' + folder + '/' + name)));
      const [from, to] = [await loadAll('from', ${JSON.stringify(FROM)}), await loadAll('to', ${JSON.stringify(TO)})];
      const [inputs, outputs] = [from, to].map((modules) => modules.map((module) => module.default));
      const { languages, transpile } = (await load('/core')).createTranspiler({ inputs, outputs });
      return {
        names: [...from, ...to].map((module) => Object.keys(module).filter((name) => module[name] === module.default).sort()),
        languages,
        code: ${JSON.stringify(TO)}.map((to) => transpile('db.a.find({ n: 1 })', { to }).code),
      };`);
    expect(result).toEqual({
      names: [...FROM, ...TO].map((name) => ['default', name.replace('-relaxed', 'Relaxed')].sort()),
      languages,
      code: TO.map((to) => transpile('db.a.find({ n: 1 })', { to }).code),
    });
  });

  test("a reader's refusal and a generator's are of the one TranspileError", () => {
    const result = loading(`
      const [main, core, from, to] = await Promise.all(['', '/core', '/from/shell', '/to/ejson'].map(load));
      const { transpile, transpileQuery } = core.createTranspiler({ inputs: [from.shell], outputs: [to.ejson] });
      return [
        () => transpile('{ a: }', { to: 'ejson' }),
        () => transpile('{ a: b }', { to: 'ejson' }),
        () => transpileQuery({ filter: '{ a: }' }, { to: 'ejson' }),
        () => main.parse('{ a: }'),
      ].map(failure).map((error) =>
        [error.code, error instanceof main.TranspileError, error instanceof core.TranspileError, error instanceof main.QueryError]);`);
    expect(result).toEqual([
      ['syntax', true, true, false],
      ['free-variable', true, true, false],
      ['syntax', true, true, true],
      ['syntax', true, true, false],
    ]);
  });

  test('the suite finds the files of its package', () => {
    expect(loading(`return (await load('/workloads')).listWorkloads().map(({ name }) => name);`)).toContain(
      'ycsb-a',
    );
  });
});

test('a language of the other module format is refused', () => {
  const message = resultOf(`
    const { createTranspiler } = await loaders.import('bson-transpile/core');
    const { shell } = loaders.require('bson-transpile/from/shell');
    return failure(() => createTranspiler({ inputs: [shell], outputs: [] })).message;`);
  expect(message).toContain('by import or by require');
});

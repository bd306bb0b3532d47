// Holds Rust output to rustfmt and Clippy. docs/languages/rust.md says where they still differ from it.
import { basename } from 'node:path';
import { transpile } from '../../src';
import { execute, start } from '../../src/toolchains';
import { filePer, withImports } from './adapter';
import { flowCases } from './cases/flow';
import { runnable } from './cases/scripts';
import { testEachLanguage } from './harness/trial';
import { embedded } from './languages/rust';

/** The cases with an expression that rustfmt lays out otherwise. */
const REFORMATTED = RegExp(
  [
    'only the condition makes safe',
    'ids from a map .Node',
    'type of its result .PyMongo',
    'text and comprehensions',
    'no number stops the script .PyMongo',
    'a type that a test has shown',
    'found again .Node',
    'until it is deleted',
  ].join('|'),
);

/** These would rewrite the input's own conditions, loops and order of statements. */
const OF_THE_INPUT =
  'nonminimal_bool manual_range_contains manual_clamp explicit_counter_loop needless_late_init';

const cases = [...runnable.map((item) => ({ ...item, isSnippetToo: false })), ...flowCases];

testEachLanguage('style', cases, { languages: ['rust'] }, async (trial, cases) => {
  const programs = trial.translate(cases, { program: true });
  const snippets = programs
    .filter(({ isSnippetToo }) => isSnippetToo)
    .map(({ text, from }) => transpile(text, { from, to: 'rust' }));
  const modules = [
    ...programs.map(({ code }) => `${code}\n`),
    ...snippets.map((snippet) => withImports(snippet, embedded(snippet.code))),
  ];
  const path = (index: number) => `examples/sample/case${index}.rs`;
  const { folder: cwd, env } = await trial.build({
    'src/main.rs': 'fn main() {}\n',
    ...filePer(modules, (text, index) => [path(index), text]),
    'examples/sample/main.rs': `#![allow(dead_code, ${OF_THE_INPUT.replace(/\w+/g, 'clippy::$&,')})]
${modules.map((_, index) => `mod case${index};`).join('\n')}
fn main() {}
`,
  });

  // `cargo clippy` would check every dependency again, while this uses those that are built. Projects share one
  // target folder, where the metadata keeps one from passing for another.
  const options = ['--deny', 'warnings', `-Cmetadata=${basename(cwd)}`];
  await execute(['cargo', 'rustc', '--quiet', '--offline', '--example', 'sample', '--', ...options], {
    cwd,
    env: { ...env, RUSTC_WORKSPACE_WRAPPER: 'clippy-driver' },
  });

  const files = programs.map((_, index) => path(index));
  const { stdout, stderr } = await start(['rustfmt', '--check', '--edition', '2024', ...files], { cwd, env })
    .exited;
  expect(stderr).toBe('');
  const differences = stdout.split(/^(?=Diff in )/m);
  for (const [index, item] of programs.entries()) {
    const difference = differences.filter((each) => each.includes(path(index))).join('');
    const isKnown = REFORMATTED.test(item.name);
    await trial.judge(isKnown ? { ...item, caveat: 'rustfmt lays out an expression otherwise' } : item, () =>
      isKnown ? expect(difference).not.toBe('') : expect(difference).toBe(''),
    );
  }
});

import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { commandFacts, exportFacts, nameFacts } from './runtime-facts';
import { typeFacts } from './type-facts';

const ROOT = resolve(__dirname, '../..');
const ENTRY_POINTS = {
  index: 'bson-transpile',
  compat: 'bson-transpile/compat',
  workloads: 'bson-transpile/workloads',
  perf: 'bson-transpile/perf',
};

const released = (file: string) =>
  readFileSync(join(__dirname, 'fixtures', file), 'utf8')
    .trimEnd()
    .split('\n');

/** Additions pass, so only what is gone is listed. */
function lost(file: string, facts: string[]): string[] {
  const current = new Set(facts);
  return released(file).filter((fact) => !current.has(fact));
}

describe('a program written against the release still has', () => {
  test('the exports of each entry point, by import and by require', () => {
    expect(lost('exports.txt', exportFacts(ROOT, Object.values(ENTRY_POINTS)))).toEqual([]);
  });

  test('their types, with the error and warning codes', () => {
    const sources = Object.keys(ENTRY_POINTS).map((name) => [name, join(ROOT, 'src', `${name}.ts`)]);
    const known = new Set(released('types.txt'));
    const facts = typeFacts(Object.fromEntries(sources), (name) => known.has(`type ${name}`));
    expect(lost('types.txt', facts)).toEqual([]);
  });

  test('the subcommands and their flags', () => expect(lost('commands.txt', commandFacts(ROOT))).toEqual([]));

  test('the languages, their aliases and the shipped workloads', () => {
    expect(lost('names.txt', nameFacts(ROOT))).toEqual([]);
  });
});

import type { ValueGenerator } from '../generators/generator';
import { GENERATORS } from '../generators/registry';
import type { InputReader } from '../ir/meaning';
import { didYouMean } from '../ir/suggestions';
import { TranspileError } from './diagnostics';
import { INPUTS } from './inputs';

export interface Language {
  readonly name: string;
  readonly title: string;
  readonly aliases: readonly string[];
  /** Whether it can be `from`. */
  readonly input: boolean;
  /** Whether it can be `to`. */
  readonly output: boolean;
}

type Registry<T> = Readonly<Record<string, readonly [() => T, ...string[]]>>;

function byEveryName<T>(registry: Registry<T>): Map<string, () => T> {
  return new Map(
    Object.entries(registry).flatMap(([name, [item, ...aliases]]) =>
      [name, ...aliases].map((each) => [each, item] as const),
    ),
  );
}

const readers = byEveryName(INPUTS);
const generators = byEveryName(GENERATORS);

/** The titles of languages that have no generator to give one. */
const INPUT_TITLES: Readonly<Record<string, string>> = { log: 'Logs and commands' };

export const languages: readonly Language[] = [
  ...new Set([...Object.keys(INPUTS), ...Object.keys(GENERATORS)]),
].map((name) => {
  const [generator, ...aliases] = GENERATORS[name] ?? [];
  return Object.freeze({
    name,
    get title() {
      return generator?.().title ?? INPUT_TITLES[name] ?? name;
    },
    aliases: Object.freeze(aliases),
    input: readers.has(name),
    output: generators.has(name),
  });
});

function find<T>(name: string, known: Map<string, () => T>, direction: 'input' | 'output'): T {
  const found = known.get(String(name).toLowerCase());
  if (found) return found();
  const names = languages.filter((language) => language[direction]).map((language) => language.name);
  const hint = didYouMean(String(name), known.keys()) || `; choose from ${names.join(', ')}`;
  throw new TranspileError(
    'unknown-language',
    `${JSON.stringify(name)} is not an ${direction} language${hint}`,
  );
}

/** @internal */
export const readerFor = (name: string): InputReader => find(name, readers, 'input');
/** @internal */
export const generatorFor = (name: string): ValueGenerator => find(name, generators, 'output');

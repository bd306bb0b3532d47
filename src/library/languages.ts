import type { ValueGenerator } from '../generators/generator';
import type { InputReader } from '../ir/meaning';
import { didYouMean } from '../ir/suggestions';
import { TranspileError } from './diagnostics';
import type { InputLanguage } from './input-language';
import type { OutputLanguage } from './output-language';

export interface Language {
  readonly name: string;
  readonly title: string;
  readonly aliases: readonly string[];
  /** Whether it can be `from`. */
  readonly input: boolean;
  /** Whether it can be `to`. */
  readonly output: boolean;
}

interface Named {
  readonly name: string;
  readonly aliases?: readonly string[];
}

function byEveryName<T extends Named>(definitions: readonly T[]): Map<string, T> {
  return new Map(
    definitions.flatMap((definition) =>
      [definition.name, ...(definition.aliases ?? [])].map((name) => [name, definition] as const),
    ),
  );
}

/** @internal The languages of one transpiler, by any of their names. */
export class LanguageSet {
  readonly inputs: readonly InputLanguage['definition'][];
  readonly list: readonly Language[];
  private readonly inputsByName: Map<string, InputLanguage['definition']>;
  private readonly outputsByName: Map<string, OutputLanguage['definition']>;

  constructor(inputs: readonly InputLanguage[], outputs: readonly OutputLanguage[]) {
    this.inputs = inputs.map(({ definition }) => definition);
    this.inputsByName = byEveryName(this.inputs);
    this.outputsByName = byEveryName(outputs.map(({ definition }) => definition));
    const names = new Set([...inputs, ...outputs].map(({ definition }) => definition.name));
    this.list = [...names].map((name) => this.describe(name));
  }

  hasInput(name: string): boolean {
    return this.inputsByName.has(name);
  }

  readerFor(name: string): InputReader {
    return this.find(name, this.inputsByName, 'input').reader;
  }

  generatorFor(name: string): ValueGenerator {
    return this.find(name, this.outputsByName, 'output').generator;
  }

  private describe(name: string): Language {
    const [input, output] = [this.inputsByName.get(name), this.outputsByName.get(name)];
    return Object.freeze({
      name,
      title: (output?.generator ?? input!).title,
      aliases: Object.freeze([...((output ?? input!).aliases ?? [])]),
      input: input !== undefined,
      output: output !== undefined,
    });
  }

  private find<T>(name: string, known: Map<string, T>, direction: 'input' | 'output'): T {
    const found = known.get(String(name).toLowerCase());
    if (found) return found;
    const names = this.list.filter((language) => language[direction]).map((language) => language.name);
    const choices = names.length ? `choose from ${names.join(', ')}` : 'this transpiler has none';
    const hint = didYouMean(String(name), known.keys()) || `; ${choices}`;
    throw new TranspileError(
      'unknown-language',
      `${JSON.stringify(name)} is not an ${direction} language${hint}`,
    );
  }
}

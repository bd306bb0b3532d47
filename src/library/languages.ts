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
  /** What `style` can be when it is the output. */
  readonly styles: readonly string[];
}

/** @internal An output language, and its style if it has one. */
export interface Target {
  readonly language: string;
  readonly style?: string;
  readonly generator: ValueGenerator;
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

  /** The style may also follow the language's name, as in `python:async`. */
  target({ to, style: given }: { readonly to: string; readonly style?: string }): Target {
    const [name, named] = String(to).split(/:(.+)/s);
    const { name: language, generator, styles = {} } = this.find(name!, this.outputsByName, 'output');
    const [style, other] = new Set(
      [named, given].flatMap((each) => (each ? String(each).toLowerCase() : [])),
    );
    if (style === undefined) return { language, generator };
    if (other !== undefined)
      throw new TranspileError('invalid-argument', `the style is given both as ${style} and as ${other}`);
    if (Object.hasOwn(styles, style)) return { language, style, generator: styles[style]! };
    const names = Object.keys(styles);
    const hint =
      didYouMean(style, names) || `; ${names.length ? `choose from ${names.join(', ')}` : 'it has none'}`;
    throw new TranspileError(
      'unknown-language',
      `${JSON.stringify(style)} is not a style of ${language}${hint}`,
    );
  }

  private describe(name: string): Language {
    const [input, output] = [this.inputsByName.get(name), this.outputsByName.get(name)];
    return Object.freeze({
      name,
      title: (output?.generator ?? input!).title,
      aliases: Object.freeze([...((output ?? input!).aliases ?? [])]),
      input: input !== undefined,
      output: output !== undefined,
      styles: Object.freeze(Object.keys(output?.styles ?? {})),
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

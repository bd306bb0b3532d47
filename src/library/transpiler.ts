import type { InputReader } from '../ir/meaning';
import { readDetected } from './detection';
import { InputLanguage } from './input-language';
import { readWith } from './interpretation';
import { LanguageSet } from './languages';
import type { Language } from './languages';
import { OutputLanguage } from './output-language';
import { transpileForm } from './query';
import type { QueryFields, QueryOptions, QueryResult } from './query';
import { asParsed, composeTranspiler, contentsOf, read, write } from './transpile';
import type {
  EmitOptions,
  Parsed,
  ParseOptions,
  TextReader,
  TranspileOptions,
  TranspileResult,
} from './transpile';

export interface TranspilerOptions {
  /** The languages to read, from `bson-transpile/from/…`. Detection chooses among these. */
  readonly inputs: readonly InputLanguage[];
  /** The languages to write, from `bson-transpile/to/…`. */
  readonly outputs: readonly OutputLanguage[];
}

export interface Transpiler {
  readonly languages: readonly Language[];
  /** Translates a value, a statement or a script. Throws a `TranspileError` for what it cannot. */
  transpile(this: void, text: string, options: TranspileOptions): TranspileResult;
  /** Reads the text once, for any number of calls to `emit`. */
  parse(this: void, text: string, options?: ParseOptions): Parsed;
  /** Writes what `parse` read. The warnings are those of both steps. */
  emit(this: void, parsed: Parsed, options: EmitOptions): TranspileResult;
  /** Translates the separate fields of a query form into one statement. Throws a `QueryError` for a bad field. */
  transpileQuery(this: void, fields: QueryFields, options: QueryOptions): QueryResult;
}

/** A language of the other module format is refused too, as its refusals would be of another class. */
function checkLanguages(given: unknown, kind: new (...args: never[]) => unknown, message: string): void {
  if (!Array.isArray(given) || !given.every((language) => language instanceof kind))
    throw new TypeError(`${message}, loaded as createTranspiler is, by import or by require`);
}

/** A transpiler of just these languages, so that a bundle holds no other. */
export function createTranspiler({ inputs, outputs }: TranspilerOptions): Transpiler {
  checkLanguages(inputs, InputLanguage, 'inputs must list languages of bson-transpile/from/');
  checkLanguages(outputs, OutputLanguage, 'outputs must list languages of bson-transpile/to/');
  const languages = new LanguageSet(inputs, outputs);

  const detecting: TextReader = (text, { filename, entry }) =>
    readDetected(languages, text, filename, { entry });
  const naming =
    (reader: InputReader): TextReader =>
    (text, { entry }) =>
      readWith(reader, text, { entry });
  const readerOf = ({ from }: ParseOptions): TextReader =>
    from === undefined ? detecting : naming(languages.readerFor(from));

  return {
    languages: languages.list,
    transpile: (text, options) =>
      composeTranspiler(readerOf(options), languages.target(options).generator)(text, options),
    parse: (text, options = {}) => asParsed(read(text, readerOf(options), options)),
    emit: (parsed, options) => write(contentsOf(parsed), languages.target(options).generator, options),
    transpileQuery: (fields, options) => {
      const reader = readerOf(options);
      return transpileForm(fields, (text) => reader(text, {}), languages.target(options).generator, options);
    },
  };
}

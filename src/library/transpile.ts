import { generate } from '../generators/generate';
import type { ValueGenerator } from '../generators/generator';
import { withNamespaces } from '../generators/namespaces';
import { Notices } from '../ir/diagnostics';
import { located, TranspileError, warningsOf } from './diagnostics';
import type { Warning } from './diagnostics';
import type { Interpretation } from './interpretation';

export interface ParseOptions {
  /** The input language. Without it, the language is detected. */
  readonly from?: string;
  /** The name of the file that the text came from, whose extension helps detection. */
  readonly filename?: string;
  /** The function to translate, where the text defines several and calls none. */
  readonly entry?: string;
}

export interface EmitOptions {
  /** The output language. */
  readonly to: string;
  /** One of the language's `styles`, such as `async`. The default is its plain driver. */
  readonly style?: string;
  /** Write a complete program that compiles and runs as it is. */
  readonly program?: boolean;
  /** Use the driver's own builders where they mean the same. */
  readonly builders?: boolean;
  /** The database of a program. The default is `test`. A snippet needs it only to rename a collection. */
  readonly db?: string;
  /** The line width. The default is the output language's usual one. */
  readonly width?: number;
}

export interface TranspileOptions extends ParseOptions, EmitOptions {}

export interface TranspileResult {
  code: string;
  /** Whole lines of the output language. A program's code already holds them. */
  imports: string[];
  warnings: Warning[];
}

declare const opaque: unique symbol;

/** What `parse` gives and `emit` takes. Its contents are not part of the interface. */
export interface Parsed {
  readonly [opaque]: true;
}

/** @internal */
export interface ParsedText extends Interpretation {
  readonly text: string;
}

/** @internal */
export function contentsOf(parsed: Parsed): ParsedText {
  const contents = parsed as unknown as ParsedText | undefined;
  if (!contents?.source) throw new TypeError('expected what parse returns');
  return contents;
}

/** @internal */
export const asParsed = (contents: ParsedText): Parsed => contents as unknown as Parsed;

/** @internal Reads one language, or whichever it detects. */
export type TextReader = (text: string, options: ParseOptions) => Interpretation;

/** @internal */
export function read(text: string, reader: TextReader, options: ParseOptions): ParsedText {
  const { entry } = options;
  if (typeof text !== 'string') throw new TypeError('the text to transpile must be a string');
  if (entry !== undefined && (typeof entry !== 'string' || !entry))
    throw new TranspileError('invalid-argument', "the entry must be a function's name");
  const { source, hasVariables, notices, flattened } = located(text, () => reader(text, options));
  return { text, source, hasVariables, notices, flattened };
}

/** @internal The reading in which each call is replaced by what its function does. It refuses a text that has none. */
export function flatOf(parsed: ParsedText): ParsedText {
  const { text, flattened } = parsed;
  return flattened ? { ...located(text, flattened), text } : parsed;
}

/** What `second` gives where `first` is refused. Where both are, the refusal is that of `first`. */
function either(first: () => TranspileResult, second: () => TranspileResult): TranspileResult {
  try {
    return first();
  } catch (error) {
    if (!(error instanceof TranspileError) || error.code === 'no-entry') throw error;
    try {
      return second();
    } catch (other) {
      throw other instanceof TranspileError ? error : other;
    }
  }
}

/** @internal What a target cannot say of a function, it may be able to say of what each call does. */
export function write(parsed: ParsedText, generator: ValueGenerator, options: EmitOptions): TranspileResult {
  const asRead = (): TranspileResult => writeAsRead(parsed, generator, options);
  const flat = (): TranspileResult => writeAsRead(flatOf(parsed), generator, options);
  if (!parsed.flattened) return asRead();
  return 'statements' in generator ? either(asRead, flat) : flat();
}

function writeAsRead(
  { text, source, hasVariables, notices }: ParsedText,
  generator: ValueGenerator,
  options: EmitOptions,
): TranspileResult {
  const { program = false, builders = false, db = 'test', width } = options;
  if (width !== undefined && !(width >= 1))
    throw new TranspileError('invalid-argument', 'the width must be a number above 0');
  if (!db || db.includes('\0') || !db.isWellFormed())
    throw new TranspileError('invalid-argument', 'this is not a database name');
  const more = new Notices();
  const settings = {
    program,
    builders,
    db,
    width: width && Math.min(width, 1_000_000),
    text,
    hasVariables,
    warn: more.warn,
  };
  const { code, imports } = located(text, () =>
    generate(withNamespaces(source, program ? db : options.db), generator, settings),
  );
  return { code, imports, warnings: warningsOf([...notices, ...more.all], text) };
}

/** @internal Pairs any visitor with any generator. They meet only in the IR. */
export function composeTranspiler(
  reader: TextReader,
  generator: ValueGenerator,
): (text: string, options: TranspileOptions) => TranspileResult {
  return (text, options) => write(read(text, reader, options), generator, options);
}

/** @internal The elements of a parsed array, as values in a row. */
export function elementsOf(parsed: Parsed): Parsed {
  const contents = flatOf(contentsOf(parsed));
  const [array, extra] = contents.source.kind === 'values' ? contents.source.values : [];
  if (array?.kind !== 'array' || extra)
    throw new TranspileError('invalid-argument', '--each needs the input to be one array');
  return asParsed({ ...contents, flattened: undefined, source: { kind: 'values', values: array.elements } });
}

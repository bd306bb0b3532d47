import { Refusal } from '../ir/diagnostics';
import { checkSize } from '../ir/limits';
import { NOWHERE } from '../ir/node';
import { OPERATIONS } from '../ir/operations';
import { lookUp } from '../ir/tables';
import { countUses } from '../ir/uses';
import { resolved } from '../ir/values';
import type { Value } from '../ir/values';
import { QueryFinder } from '../sites';
import type { Found } from '../sites';
import { languageOfFile } from '../sites/files';
import { SITE_RULES } from '../sites/languages';
import type { Reading } from '../sites/reading';
import { located, locator, TranspileError } from './diagnostics';
import type { Position } from './diagnostics';
import { asParsed } from './transpile';
import type { Parsed } from './transpile';

export interface FindOptions {
  /** The file's language. Without it, the extension of `filename` says which it is. */
  readonly from?: string;
  readonly filename?: string;
}

export interface QueryParameter {
  /** The variable that stands for it in the converted code. */
  readonly name: string;
  /** The expression in the file that gives its value. */
  readonly source: string;
}

/** It has either `parsed`, which `emit` takes, or an `error`. */
export type FoundQuery = Position & {
  readonly language: string;
  readonly operation: string;
  /** Null where the file does not show it. */
  readonly collection: string | null;
  /** What the method is called on, as it is written. */
  readonly receiver: string;
  readonly parameters: readonly QueryParameter[];
  /** Whether its whole filter or pipeline is a parameter. */
  readonly hasUnknownFilter: boolean;
} & (
    | { readonly parsed: Parsed; readonly error?: undefined }
    | { readonly parsed?: undefined; readonly error: TranspileError }
  );

const ALIASES: Readonly<Record<string, string>> = {
  js: 'javascript',
  node: 'javascript',
  ts: 'typescript',
  py: 'python',
  cs: 'csharp',
  'c#': 'csharp',
  golang: 'go',
};

/** The operations of the methods that have other names. */
const OPERATION_OF: Readonly<Record<string, string>> = {
  findById: 'findOne',
  findByIdAndUpdate: 'findOneAndUpdate',
  findByIdAndDelete: 'findOneAndDelete',
  findAndModify: 'findOneAndUpdate',
  findAll: 'find',
  findSync: 'find',
  updateById: 'updateOne',
  updateFirst: 'updateOne',
  updateMulti: 'updateMany',
  createOne: 'createIndex',
  createMany: 'createIndexes',
  command: 'runCommand',
};

function operationOf(method: string): string {
  const name = method
    .replace(/Async$/, '')
    .replace(/ID$/, 'Id')
    .replace(/^.|_(.)/g, (first, letter?: string) => letter?.toUpperCase() ?? first.toLowerCase());
  return lookUp(OPERATION_OF, name) ?? name;
}

function languageOf({ from, filename = '' }: FindOptions): string {
  const name = from === undefined ? languageOfFile(filename) : String(from).toLowerCase();
  const language = name && (lookUp(ALIASES, name) ?? name);
  if (language && lookUp(SITE_RULES, language)) return language;
  const choices = `choose from ${Object.keys(SITE_RULES).join(', ')}`;
  const problem =
    from === undefined
      ? "nothing shows the file's language"
      : `queries cannot be found in ${JSON.stringify(from)}`;
  throw new TranspileError('unknown-language', `${problem}; ${choices}`);
}

function isParameter(written: Value | undefined): boolean {
  const value = written && resolved(written);
  if (value?.kind === 'computed')
    return (
      /^(as|merge)$/.test(value.operator) && value.operands.length === 1 && isParameter(value.operands[0])
    );
  return value?.kind === 'variable' && value.variable.origin === 'free';
}

/** Only those that the output has, which may also be a part of one, such as a page's size. */
function parametersOf({ statements, parameters }: Reading): QueryParameter[] {
  return [...countUses(statements).keys()].flatMap(({ origin, type, name, written }) => {
    if (origin !== 'free' || /^(client|database|collection)$/.test(type)) return [];
    const [root, ...members] = written?.path ?? [name];
    const source = parameters.find((each) => each.name === root)?.source ?? root!;
    return { name, source: [source, ...members].join('.') };
  });
}

function described(
  reading: Reading,
  text: string,
): Omit<FoundQuery & { parsed: Parsed }, keyof Position | 'language' | 'receiver' | 'collection'> {
  const { source, hasVariables, hasStructure, notices, call, flat } = reading;
  const { operation } = call;
  const filter = OPERATIONS[operation].parameters.findIndex(
    ({ role }) => role === 'filter' || role === 'pipeline',
  );
  return {
    operation,
    parameters: parametersOf(reading),
    hasUnknownFilter: isParameter(call.arguments[filter]),
    parsed: asParsed({ text, source, hasVariables, notices, flattened: hasStructure ? flat : undefined }),
  };
}

const finders = new Map<string, QueryFinder>();

/** Lists the queries in one file of an application. A query that cannot be read has an error, and hides no other. */
export function findQueries(text: string, options: FindOptions = {}): FoundQuery[] {
  if (typeof text !== 'string') throw new TypeError('the text to search must be a string');
  const language = languageOf(options);
  if (!finders.has(language)) finders.set(language, new QueryFinder(SITE_RULES[language]!));
  const found = located(text, (): Found[] => {
    checkSize(text.length, 'the input', NOWHERE);
    return finders.get(language)!.find(text);
  });
  const locate = locator(text);
  return found.map(({ span, method, receiver, collection = null, reading }) => {
    const place = { ...locate(span), language, receiver };
    if (!(reading instanceof Refusal))
      return { ...place, collection: reading.collection ?? collection, ...described(reading, text) };
    const error = new TranspileError(reading.code, reading.message, locate(reading.at));
    return {
      ...place,
      operation: operationOf(method),
      collection,
      parameters: [],
      hasUnknownFilter: false,
      error,
    };
  });
}

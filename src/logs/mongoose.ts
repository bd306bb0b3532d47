// Mongoose's debug lines: the Node driver's calls, with each argument printed by util.inspect.
import { subHandle } from '../evaluator/driver/handles';
import { arityOf } from '../evaluator/driver/methods';
import type { Evaluation } from '../evaluator/vocabulary';
import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import type { Warn } from '../ir/diagnostics';
import { OPERATIONS } from '../ir/operations';
import type { OperationName } from '../ir/operations';
import { lookUp } from '../ir/tables';
import { childrenOf, fieldOf } from '../ir/values';
import type { DocumentValue, Value } from '../ir/values';
import { blank, bracketBalance, outline } from '../pasted/outline';
import { base64Bytes } from '../values/bson-types';
import { databaseHandle } from './commands';
import { isOn, withoutKeys } from './fields';
import { Fragment } from './fragment';
import { MONGOOSE_CALL, withoutColours } from './records';
import type { LogRecord } from './records';

/** The session, and Mongoose's own options, which it hands on and the driver ignores. */
const NOT_SENT =
  /^(session|returnOriginal|new|lean|strict|strictQuery|runValidators|setDefaultsOnInsert|timestamps|context|overwrite\w*|sanitize\w+|translateAliases|updatePipeline|validateBeforeSave)$/;
/** Mongoose's own spellings: a session, and an ISODate that holds what only `new Date` reads. */
const OWN_CALLS = /ClientSession(?=\()| ISODate(?=\("\w{3}, )/g;
const BINARY = /^BinData\((\d{1,3}), "([\w+/=]*)"\)$/;

/** Mongoose prints a Binary as a string, and most dates without their milliseconds. */
function restored(value: Value, textOf: (value: Value) => string, warn: Warn): Value {
  const inner = (child: Value): Value => restored(child, textOf, warn);
  if (value.kind === 'array') return { ...value, elements: value.elements.map(inner) };
  if (value.kind === 'document')
    return { ...value, entries: value.entries.map((entry) => ({ ...entry, value: inner(entry.value) })) };
  if (value.kind === 'date' && textOf(value).includes('GMT'))
    warn('incomplete-log', 'Mongoose logs a date without its milliseconds', value);
  const binary = value.kind === 'string' && BINARY.exec(value.value);
  return binary && Number(binary[1]) < 256
    ? build.binary(Number(binary[1]), base64Bytes(binary[2]!, value), value)
    : value;
}

function driverOptions(options: DocumentValue): Value {
  const original = fieldOf(options, 'returnOriginal');
  const isAfter = original && !isOn(original) && !fieldOf(options, 'returnDocument');
  const kept = withoutKeys(
    options,
    ({ key, value }) => NOT_SENT.test(key) || value.kind === 'null',
  ).entries.map((entry) =>
    entry.key === 'readPreference' && entry.value.kind === 'document'
      ? { ...entry, value: withoutKeys(entry.value, ({ value }) => value.kind === 'null') }
      : entry,
  );
  return build.document(
    [...kept, ...build.record({ returnDocument: isAfter ? 'after' : undefined }, options).entries],
    options,
  );
}

export function readMongoose({ text, offset }: LogRecord, evaluation: Evaluation): void {
  const line = withoutColours(text).trimEnd();
  const { 0: head, 1: collection, 2: name, index } = MONGOOSE_CALL.exec(line)!;
  const open = index + head.length;
  const at = { start: offset + open - `${collection}.${name}(`.length, end: offset + line.length };
  if (bracketBalance(outline(line.slice(open - 1)).code) > 0)
    refuse('truncated-query', 'the line was cut short: this call is never closed', at);
  if (!line.endsWith(')')) refuse('syntax', 'a Mongoose line ends with its call', at);
  const method =
    lookUp(evaluation.rules.driver.collection, name!) ??
    refuse('unsupported-operation', `the driver's ${name} cannot be translated`, at);

  const list = `[${line.slice(open, -1)}]`;
  const { code } = outline(list);
  const respelled = list.replace(OWN_CALLS, (call, start: number) =>
    !code.startsWith(call, start) ? call : call === ' ISODate' ? 'new Date' : blank(call),
  );
  const fragment = new Fragment(respelled, offset + open - 1, 'inspected');
  fragment.check(at, evaluation.warn);
  const textOf = ({ start, end }: Value): string => line.slice(start - offset, end - offset);
  const arity = Object.hasOwn(OPERATIONS, name!) ? arityOf(name as OperationName) : undefined;
  const positional = childrenOf(restored(fragment.value, textOf, evaluation.warn)).map(
    (argument, position) =>
      position === arity && argument.kind === 'document' ? driverOptions(argument) : argument,
  );
  const handle = subHandle(
    databaseHandle(undefined, at, evaluation),
    build.string(collection!, at),
    at,
    evaluation,
  );
  method(handle, { positional, keywords: [] }, { name: name!, evaluation, ...at });
}

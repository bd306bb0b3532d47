import { resultOf } from '../../../ir/calls';
import type { Call } from '../../../ir/calls';
import type { ResultShape } from '../../../ir/operations';
import { eachOwnUse } from '../../../ir/statements';
import { isFree, someValue } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import { block, code, list, pair, verbatim } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { fieldsOf } from '../../conventions/results';
import type { ResultField } from '../../conventions/results';
import { aboutScript } from '../dynamic/outermost';
import { inspectsValues, readsErrorCodes, writesStoredValues } from './flow/inspection';
import { call, object, OBJECT, property } from './literals';
import { isMap } from './options';
import type { Typing } from './typing';

/** What a language's programs print and parse with. */
export interface Runtime {
  readonly ejson: Doc;
  readonly print: string;
  /** The field of an update's result that holds the upserted `_id`. */
  readonly upsertedId: string;
  readonly typing?: Typing;
}

export const annotated = (text: string, type: string, { typing }: Runtime): Doc =>
  pair(text, typing?.annotation(type) ?? '');

const HOLDS_STORED_VALUES: readonly ResultShape[] = [
  'cursor',
  'changeStream',
  'optionalDocument',
  'reply',
  'values',
];

const readsStoredValues = (node: Call): boolean =>
  !node.explain && HOLDS_STORED_VALUES.includes(resultOf(node));

/** The calls whose results are printed and not otherwise used. */
const onlyPrinted = aboutScript((statements) => {
  const used = new Set<Variable>();
  for (const statement of statements)
    if (statement.kind !== 'printResult') eachOwnUse(statement, (variable) => used.add(variable));
  return new Set(
    statements.flatMap((each) => (each.kind === 'call' && !used.has(each.variable!) ? each.call.start : [])),
  );
});

/** Whether the numbers that the call reads must be the language's own, as operators do not work on the driver's. An error's code is read in the same way. */
export const needsPlainNumbers = (node: Call, context: Context): boolean =>
  readsStoredValues(node) &&
  (readsErrorCodes(context) || (inspectsValues(context) && !onlyPrinted(context).has(node.start)));

/**
 * The options without which the driver reads the double 1.0 and the int32 1 as the same number. They are set
 * for each read, since on a client they make bulkWrite count no modified documents.
 */
export function keepingTypes(node: Call, context: Context): string[] {
  if (!context.program || !readsStoredValues(node)) return [];
  if (!needsPlainNumbers(node, context)) return ['promoteValues: false', 'bsonRegExp: true'];
  if (context.dialect !== 'javascript' && writesStoredValues(context)) {
    const message =
      'the script looks at stored numbers, so they are read as plain ones; a whole double or a small int64 that it copies becomes an int32';
    context.warn('lossy-output', message, node);
  }
  return [];
}

export function show(runtime: Runtime, context: Context): string {
  const { ejson, print } = runtime;
  return context.define(
    'show',
    block(
      code`function show(${annotated('document', 'Document', runtime)}${annotated(')', 'void', runtime)} {`,
      [code`${print}(${ejson}.stringify(document, { relaxed: false }));`],
      '}',
    ),
  );
}

/** Whether keys may be in an order that a plain object cannot hold, as a parameter's may. */
const holdsOrderedKeys = (value: Value): boolean => someValue(value, (each) => isMap(each) || isFree(each));

function stringify(runtime: Runtime, context: Context): string {
  return context.define(
    'stringify',
    block(
      code`function stringify(${annotated('value', 'unknown', runtime)}${annotated(')', 'string', runtime)} {`,
      [
        verbatim(`// EJSON.stringify would move a Map's integer keys to the front.
if (Array.isArray(value)) return \`[\${value.map(stringify)}]\`;
const isPlain = value && Object.getPrototypeOf(value) === Object.prototype;
if (isPlain || value instanceof Map) {
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return \`{\${entries.map(([key, item]) => \`\${JSON.stringify(key)}:\${stringify(item)}\`)}}\`;
}
const { _bsontype: type, code: $code, scope: $scope } = Object(value);
if (type === "Code" && $scope) return stringify({ $code, $scope });`),
        code`return ${runtime.ejson}.stringify(value, { relaxed: false });`,
      ],
      '}',
    ),
  );
}

export function showValue(value: Value, runtime: Runtime, context: Context): Doc {
  const doc = context.value(value);
  return holdsOrderedKeys(value)
    ? code`${call(runtime.print, [call(stringify(runtime, context), [doc])])};`
    : code`${call(show(runtime, context), [doc])};`;
}

function resultEntry(field: ResultField, name: string, { upsertedId }: Runtime): Doc {
  return field === 'upsertedId'
    ? code`...(${name}.upsertedCount > 0 && ${object({ upsertedId: `${name}.${upsertedId}` })})`
    : property(field, `${name}.${field}`);
}

/** Prints a result that is not a series of documents. */
export function showResult(result: Variable, runtime: Runtime, context: Context): Doc {
  const name = context.name(result);
  const printer = show(runtime, context);
  if (result.type === 'reply') return `${printer}(${name});`;
  if (result.type === 'optionalDocument') return `${printer}(${name} ?? { value: null });`;
  const entries = fieldsOf(result)?.map((field) => resultEntry(field, name, runtime));
  return code`${printer}(${list(OBJECT, entries ?? [`value: ${name}`])});`;
}

import { toBase64, uuidOf } from '../../../ir/bytes';
import { durationOf, isoText } from '../../../ir/dates';
import { pascalCase } from '../../../ir/text';
import { childrenOf, INT32_MAX } from '../../../ir/values';
import type { ArrayValue, DocumentValue, Value, ValueOf } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import { chain, code, pair, widthOf } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import { isNumberList } from '../../conventions/lists';
import { hexByte, spellDouble } from '../../conventions/literals';
import { shiftText } from '../../conventions/times';
import { usualValues } from '../../conventions/values';
import type { ValueEmitters } from '../../generator';
import { use } from './classes';
import { noteKey } from './operands';
import { create, entryArguments, keyed } from './syntax';
import type { JvmSyntax } from './syntax';
import { typed } from './types';
import { insertedId } from './unwrapping';

const NOT_FINITE = ['Double.NaN', 'Double.POSITIVE_INFINITY', 'Double.NEGATIVE_INFINITY'] as const;

/** Of the 64 KB of bytecode that a method may have, what is left for values. */
const MAX_BYTECODE = 60_000;
const LITERALS = new Set(['string', 'int32', 'int64', 'double', 'boolean', 'null', 'variable']);
/** The compilers recurse once for each call in a chain. */
const MAX_ENTRIES = 400;
/** Past this width, a first entry may break, and would then look like a sibling of the entries after it. */
const WIDE_ENTRY = 44;

const bytecodeWritten = new WeakMap<Context, number>();

/** An estimate: a literal in a document or a list takes up to 12 bytes, and anything constructed twice that. */
function countBytecode(node: Value, context: Context): void {
  const before = bytecodeWritten.get(context) ?? 0;
  const after = childrenOf(node).reduce((bytes, { kind }) => bytes + (LITERALS.has(kind) ? 12 : 24), before);
  bytecodeWritten.set(context, after);
  if (before <= MAX_BYTECODE && after > MAX_BYTECODE)
    context.warn('target-limit', 'this may not fit the 64 KB that the JVM allows one method', node);
}

/** Whether the value's code has a place to break that keeps its start on the line. */
export function opensBlock(value: Value): boolean {
  if (value.kind === 'array') return value.elements.length > 0;
  return value.kind === 'document' && (value.entries.length > 1 || Boolean(value.entries[0]?.comments));
}

function document(syntax: JvmSyntax, node: DocumentValue, context: Context): Doc {
  const { entries } = node;
  countBytecode(node, context);
  if (entries.length > MAX_ENTRIES)
    context.warn('target-limit', 'so long a chain of calls may overflow the stack of the compiler', node);
  const start = syntax.constructorOf('Document');
  const args = entries.map(({ key, value }, index) => {
    noteKey(value, key);
    const isHead = index === 0 && entries.length > 1 && childrenOf(value).length === 0;
    const doc = context.value(value);
    return isHead
      ? keyed(syntax.string(key), doc, true)
      : entryArguments(syntax, key, doc, opensBlock(value));
  });
  const links = args.map((doc, index) => context.commented(entries[index]!, pair('.append', doc)));
  const [first] = entries;
  const startsEmpty =
    !first ||
    first.comments ||
    (entries.length > 1 && childrenOf(first.value).length > 0 && widthOf(args[0]!) > WIDE_ENTRY);
  return startsEmpty ? chain(pair(start, '()'), links) : chain(pair(start, args[0]!), links.slice(1));
}

function holds(value: Value, type: string): boolean {
  if (value.kind === 'array') return value.elements.some((element) => holds(element, type));
  return (isOperator(value, 'storeInt64') ? 'int64' : heldType(value)) === type;
}

/** Inference would turn an int beside a long into a long, take a lone null for the varargs, or crawl over many lists. */
function needsWidening(node: ArrayValue): boolean {
  const { elements } = node;
  if (elements.length === 1 && elements[0]!.kind === 'null') return true;
  if (holds(node, 'int64') && holds(node, 'int32')) return true;
  return elements.length > 16 && elements.some(({ kind }) => kind === 'array');
}

function array(syntax: JvmSyntax, node: ArrayValue, context: Context): Doc {
  countBytecode(node, context);
  return syntax.list(context.elements(node), { fill: isNumberList(node), widened: needsWidening(node) });
}

function binary(syntax: JvmSyntax, node: ValueOf<'binary'>): Doc {
  const uuid = uuidOf(node);
  if (uuid) return create(syntax, 'BsonBinary', [use('UUID', `.fromString("${uuid}")`)]);
  const bytes = use('Base64', code`.getDecoder().decode(${syntax.string(toBase64(node.bytes))})`);
  const subtype = syntax.narrowed(hexByte(node.subtype), 'byte');
  return create(syntax, 'BsonBinary', node.subtype ? [subtype, bytes] : [bytes]);
}

function shiftedDate(instant: Doc, offset: number): Doc {
  const { sign, amount, unit } = durationOf(offset);
  const factory = unit === 'milliseconds' ? 'Millis' : pascalCase(unit);
  const duration = use('Duration', `.of${factory}(${amount}${amount > INT32_MAX ? 'L' : ''})`);
  return use('Date', code`.from(${instant}.${sign === '+' ? 'plus' : 'minus'}(${duration}))`);
}

export function jvmValues(syntax: JvmSyntax): ValueEmitters {
  const make = (name: string, ...args: Doc[]): Doc => create(syntax, name, args);
  const objectId = (hex: Doc): Doc => code`${syntax.constructorOf('ObjectId')}(${hex})`;
  const unsigned = (value: number): string =>
    value > INT32_MAX ? syntax.narrowed(`${value}L`, 'int') : `${value}`;
  const shiftedDouble = (milliseconds: string, offset: number): Doc =>
    syntax.convertNumber(offset ? `(${milliseconds}${shiftText(offset)}L)` : milliseconds, 'double');
  return {
    ...usualValues(syntax.string),
    document: (node, context) => document(syntax, node, context),
    array: (node, context) => array(syntax, node, context),
    int32: syntax.integer,
    int64: syntax.integer,
    double: ({ value }) => spellDouble(value, NOT_FINITE),
    decimal128: ({ text }) => use('Decimal128', `.parse("${text}")`),
    date: (node) => {
      const text = isoText(node.milliseconds);
      if (text) return use('Date', code`.from(${use('Instant', `.parse("${text}")`)})`);
      return make('Date', syntax.integer({ ...node, kind: 'int64', value: node.milliseconds }));
    },
    objectId: ({ hex }) => objectId(`"${hex}"`),
    binary: (node) => binary(syntax, node),
    // A Pattern would refuse what only the server's syntax allows, and turn an inline (?i) into a flag.
    regex: ({ pattern, flags }) =>
      make('BsonRegularExpression', syntax.pattern(pattern), ...(flags ? [`"${flags}"`] : [])),
    timestamp: ({ seconds, increment }) => make('BsonTimestamp', unsigned(seconds), unsigned(increment)),
    code: ({ source, scope }, context) =>
      scope
        ? make('CodeWithScope', syntax.string(source), context.value(scope))
        : make('Code', syntax.string(source)),
    minKey: () => make('MinKey'),
    maxKey: () => make('MaxKey'),
    symbol: ({ value }) => make('Symbol', syntax.string(value)),
    undefined: () => make('BsonUndefined'),
    dbPointer: ({ namespace, hex }) => make('BsonDbPointer', syntax.string(namespace), objectId(`"${hex}"`)),

    now: ({ offset }) => (offset ? shiftedDate(use('Instant', '.now()'), offset) : make('Date')),
    nowMilliseconds: ({ offset }) => shiftedDouble('System.currentTimeMillis()', offset),
    dateFrom: ({ variable, offset }, context) =>
      offset ? shiftedDate(`${context.name(variable)}.toInstant()`, offset) : context.name(variable),
    millisecondsFrom: ({ variable, offset }, context) =>
      shiftedDouble(context.name(variable) + syntax.getter('time'), offset),
    newObjectId: () => make('ObjectId'),
    // The driver refuses a bare UUID unless the client is told a representation.
    newUuid: () => make('BsonBinary', use('UUID', '.randomUUID()')),
    objectIdFrom: (node, context) =>
      objectId(typed({ ...node, kind: 'variable' }, 'string', { ...syntax, context })),
    field: syntax.field,
    insertedId: ({ variable }, context) => insertedId(variable, { ...syntax, context }),
  };
}

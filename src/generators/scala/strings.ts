import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, pair, sequence, verbatim } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { use } from '../families/jvm/classes';
import { mayPrintAsInteger, unwidened } from '../families/jvm/numbers';
import { joinedParts } from '../families/jvm/operators';
import { RANK } from '../flow-generator';
import type { OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { held, onOneLine } from './conversions';
import { callDefined } from './definitions';
import { call, member, quote } from './literals';
import { ANY, isNumeric, seqOf, shapeOf } from './shapes';

/** The value as something whose `toString` is its text. That of a `BsonValue` names its class. */
export function shown(value: Value, context: Context): Doc {
  if (value.kind === 'null') return '"null"';
  if (mayPrintAsInteger(value, context)) return callDefined('digitsOf', context, context.operand(value));
  const shape = shapeOf(value, context);
  if (shape === 'Document') return member(context.expression(value), '.toJson()');
  if (isNumeric(shape) || /^(String|Boolean|ObjectId|Date)$/.test(shape))
    return context.operand(unwidened(value));
  return callDefined('textOf', context, held(value, ANY, context));
}

/** Scala 2 lets a string's hole take several lines, but no reader would. */
function hole(value: Value, next: Value | undefined, context: Context): Doc {
  const doc = shown(value, context);
  const { text, needed } = onOneLine(doc);
  if (text.includes('\n') && !context.isConditional) {
    const name = context.fresh('text');
    context.setUp(code`val ${name} = ${doc}`);
    return `\${${name}}`;
  }
  const runsOn = next?.kind === 'string' && /^(\w|[^ -~]|$)/.test(next.value);
  const isName = value.kind === 'variable' && /^[a-z]\w*$/i.test(text) && !runsOn;
  return verbatim(isName ? `$${text}` : `\${${text}}`, needed);
}

export function interpolated(values: readonly Value[], context: Context): Doc {
  const parts = joinedParts(values);
  if (parts.every((part) => part.kind === 'string')) return quote(parts.map(({ value }) => value).join(''));
  const pieces = parts.map((part, index) =>
    part.kind === 'string'
      ? quote(part.value).slice(1, -1).replaceAll('$', '$$$$')
      : hole(part, parts[index + 1], context),
  );
  return sequence(['s"', ...pieces, '"']);
}

const textOf = (value: Value, context: Context, rank = 0): Doc => held(value, 'String', context, rank);

const property =
  (rest: Doc): OperatorEmitter =>
  ({ operands: [text] }, context) =>
    pair(textOf(text!, context, RANK.atom), rest);

const method =
  (name: string): OperatorEmitter =>
  ({ operands: [text, other] }, context) =>
    call(pair(textOf(text!, context, RANK.atom), `.${name}`), textOf(other!, context));

const ROOT = use('Locale', '.ROOT');

export const strings = {
  concat: ({ operands }, context) => interpolated(operands, context),
  text: ({ operands: [value] }, context) => {
    const shape = shapeOf(value!, context);
    if (shape === 'String' || !/^(Int|Long|Double|Boolean|ObjectId|Date)$/.test(shape))
      return shown(value!, context);
    return member(
      context.expression(unwidened(value!)),
      heldType(value!) === 'objectId' ? '.toHexString' : '.toString',
    );
  },
  lower: property(code`.toLowerCase(${ROOT})`),
  upper: property(code`.toUpperCase(${ROOT})`),
  trim: property('.strip'),
  unitCount: property('.length'),
  codePointCount: property('.codePoints.count.toInt'),
  startsWith: method('startsWith'),
  endsWith: method('endsWith'),
  includes: method('contains'),
  // It takes a pattern, and drops empty parts at the end unless it is given a negative limit.
  split: ({ operands: [text, separator] }, context) => {
    const own = textOf(separator!, context);
    const isLiteral = separator!.kind === 'string' && !/[\\^$.*+?()[\]{}|]/.test(separator!.value);
    const pattern = isLiteral ? own : call(use('Pattern', '.quote'), own);
    return code`${textOf(text!, context, RANK.atom)}.split(${pattern}, -1).toSeq`;
  },
  join: ({ operands: [texts, separator] }, context) =>
    call(pair(held(texts!, seqOf('String'), context, RANK.atom), '.mkString'), textOf(separator!, context)),
  environment: ({ operands: [name] }, context) => call('sys.env.get', context.operand(name!)),
  environmentOr: ({ operands: [name, fallback] }, context) =>
    call(
      'sys.env.getOrElse',
      context.operand(name!),
      context.conditionally(() => textOf(fallback!, context)),
    ),
  environmentOrIfEmpty: ({ operands: [name, fallback] }, context) =>
    call(
      code`sys.env.get(${context.operand(name!)}).filter(_.nonEmpty).getOrElse`,
      context.conditionally(() => textOf(fallback!, context)),
    ),
} satisfies Partial<OperatorEmitters>;

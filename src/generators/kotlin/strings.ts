import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, pair, print, sequence, verbatim } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { mayPrintAsInteger, unwidened } from '../families/jvm/numbers';
import { repeatable } from '../families/jvm/operands';
import { joinedParts } from '../families/jvm/operators';
import { invoke } from '../families/jvm/syntax';
import { RANK } from '../flow-generator';
import type { OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { elvis } from './casts';
import { quote, syntax } from './literals';
import { mayBeKnownNotNull, sureClass } from './smart-casts';

/** The JSON of a document that may be null. */
export function jsonOf(value: Value, holder: Doc, context: Context): Doc {
  if (heldType(value) === 'document' || sureClass(value, context)) return pair(holder, '.toJson()');
  return mayBeKnownNotNull(value, context)
    ? code`listOfNotNull(${holder}).firstOrNull()?.toJson()`
    : pair(holder, '?.toJson()');
}

export function shown(value: Value, context: Context): Doc {
  if (mayPrintAsInteger(value, context)) {
    const number = context.operand(repeatable(value, 'number', context), RANK.atom);
    return syntax.choice(code`${number} == ${number}.toLong().toDouble()`, code`${number}.toLong()`, number)
      .code;
  }
  const isDocument = /^(document|optionalDocument)$/.test(heldType(value));
  return isDocument
    ? jsonOf(value, context.operand(value, RANK.atom), context)
    : context.operand(unwidened(value));
}

const WIDE_PAGE = { width: 100_000, indent: '    ' };

function hole(value: Value, next: Value | undefined, context: Context): Doc {
  const doc = shown(value, context);
  const { text, needed } = print(doc, WIDE_PAGE);
  if (text.includes('\n') && !context.isConditional) {
    const name = context.fresh('text');
    context.setUp(code`val ${name} = ${doc}`);
    return `\${${name}}`;
  }
  const runsOn = next?.kind === 'string' && /^([\p{L}\p{N}_]|$)/u.test(next.value);
  const isName = value.kind === 'variable' && /^\w+$/.test(text) && !runsOn;
  return verbatim(isName ? `$${text}` : `\${${text}}`, needed);
}

export function template(values: readonly Value[], context: Context): Doc {
  const parts = joinedParts(values);
  // Only a name may be smart cast, after which toString would be redundant.
  if (parts.length === 1 && parts[0]!.kind === 'field') return pair(context.value(parts[0]!), '.toString()');
  const pieces = parts.map((part, index) =>
    part.kind === 'string' ? quote(part.value).slice(1, -1) : hole(part, parts[index + 1], context),
  );
  return sequence(['"', ...pieces, '"']);
}

const method =
  (name: string): OperatorEmitter =>
  ({ operands: [text, ...rest] }, context) =>
    invoke(
      syntax,
      pair(context.operand(text!, RANK.atom), `.${name}`),
      rest.map((each) => context.operand(each)),
    );

const environmentOr: OperatorEmitter = ({ operator, operands: [name, fallback] }, context) => {
  const own = code`System.getenv(${context.operand(name!)})`;
  const other = context.conditionally(() => context.expression(fallback!));
  return operator === 'environmentOr'
    ? elvis(own, other)
    : code`${own}.orEmpty().ifEmpty { ${enclosed(other, 0)} }`;
};

export const strings = {
  concat: ({ operands }, context) => template(operands, context),
  text: ({ operands: [value] }, context) =>
    heldType(value!) === 'any'
      ? template([value!], context)
      : pair(
          context.operand(unwidened(value!), RANK.atom),
          heldType(value!) === 'objectId' ? '.toHexString()' : '.toString()',
        ),
  lower: method('lowercase'),
  upper: method('uppercase'),
  trim: method('trim'),
  unitCount: ({ operands: [text] }, context) => pair(context.operand(text!, RANK.atom), '.length'),
  codePointCount: method('codePoints().count().toInt'),
  startsWith: method('startsWith'),
  endsWith: method('endsWith'),
  includes: method('contains'),
  split: method('split'),
  join: method('joinToString'),
  environmentOr,
  environmentOrIfEmpty: environmentOr,
} satisfies Partial<OperatorEmitters>;

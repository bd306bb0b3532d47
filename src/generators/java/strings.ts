import { resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { chain, code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { stringOf } from '../conventions/options';
import { enclosed } from '../expressions';
import { use } from '../families/jvm/classes';
import { compared, continued } from '../families/jvm/forms';
import { mayPrintAsInteger, unwidened } from '../families/jvm/numbers';
import { isConstant, repeatable } from '../families/jvm/operands';
import { joinedParts } from '../families/jvm/operators';
import { invoke } from '../families/jvm/syntax';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { receiver } from './casts';
import { syntax } from './literals';

const REGEX_SYNTAX = /[\\^$.*+?()[\]{}|]/;

const isText = (value: Value): boolean => /^(string|document)$/.test(heldType(value));

function shown(value: Value, context: Context): Expression {
  const type = heldType(value);
  if (type === 'document') return pair(receiver(value, context), '.toJson()');
  if (mayPrintAsInteger(value, context)) {
    const number = context.operand(repeatable(value, 'number', context), RANK.prefix);
    return syntax.choice(
      compared(number, '==', code`(long) ${number}`),
      code`(Object) (long) ${number}`,
      number,
    );
  }
  if (type !== 'optionalDocument')
    return value.kind === 'null' ? '"null"' : context.expression(unwidened(value));
  const name = context.operand(repeatable(value, 'found', context), RANK.atom);
  return syntax.choice(compared(name, '==', 'null'), '"null"', code`${name}.toJson()`);
}

const valueOf = (expression: Expression): Doc => invoke(syntax, 'String.valueOf', [enclosed(expression, 0)]);

/** The parts joined. Without `asString`, a lone part keeps its own type. */
export function joinedText(values: readonly Value[], context: Context, asString = true): Expression {
  const parts = joinedParts(values);
  const [first, ...rest] = parts.map((part) => shown(part, context));
  if (first === undefined) return '""';
  // Two numbers at the start would be added.
  const hasText = parts.slice(0, 2).some(isText) || (!asString && !rest.length);
  const head = hasText ? first : valueOf(first);
  if (!rest.length) return head;
  const others = rest.map((part) => code`+ ${enclosed(part, RANK.product)}`);
  return ranked(RANK.sum, flowing(enclosed(head, RANK.product), others));
}

/** A line takes as many of the parts as fit. */
const flowing = (first: Doc, rest: readonly Doc[]): Doc =>
  rest.reduce((doc, part) => continued(doc, part), first);

const method =
  (name: string, ...fixed: Doc[]): OperatorEmitter =>
  ({ operands: [text, ...rest] }, context) =>
    invoke(syntax, pair(receiver(text!, context), `.${name}`), [
      ...rest.map((each) => receiver(each, context, 0)),
      ...fixed,
    ]);

/** `String.split` takes a pattern, and drops empty parts at the end unless it is given a negative limit. */
const split: OperatorEmitter = ({ operands: [text, separator] }, context) => {
  const subject = receiver(text!, context);
  const plain = context.operand(separator!);
  const pattern = REGEX_SYNTAX.test(stringOf(resolved(separator!)))
    ? use('Pattern', code`.quote(${plain})`)
    : plain;
  return invoke(syntax, use('Arrays', '.asList'), [code`${subject}.split(${pattern}, -1)`]);
};

const TEXT: Variable = { name: 'text', type: 'string', origin: 'generated' };

const environmentOr: OperatorEmitter = ({ operator, operands: [variable, fallback] }, context) => {
  const name = context.operand(variable!);
  const other = context.conditionally(() => context.expression(fallback!));
  const own = code`System.getenv(${name})`;
  const orDefault = (value: Doc): Doc => invoke(syntax, 'System.getenv().getOrDefault', [name, value]);
  const cannotFail = isConstant(fallback!) || fallback!.kind === 'variable';
  if (operator === 'environmentOr')
    return cannotFail
      ? orDefault(enclosed(other, 0))
      : syntax.choice(compared(own, '==', 'null'), other, own);
  if (!cannotFail) return syntax.choice(code`${orDefault('""')}.isEmpty()`, other, own);
  return chain(use('Optional', code`.ofNullable(${own})`), [
    context.binding([TEXT], (text) => `.filter(${text} -> !${text}.isEmpty())`),
    invoke(syntax, '.orElse', [enclosed(other, 0)]),
  ]);
};

export const strings = {
  concat: ({ operands }, context) => joinedText(operands, context),
  text: ({ operands: [value] }, context) =>
    heldType(value!) === 'objectId'
      ? pair(receiver(value!, context), '.toHexString()')
      : joinedText([value!], context),
  lower: method('toLowerCase', use('Locale', '.ROOT')),
  upper: method('toUpperCase', use('Locale', '.ROOT')),
  trim: method('strip'),
  unitCount: method('length'),
  codePointCount: ({ operands: [text] }, context) =>
    ranked(RANK.prefix, code`(int) ${receiver(text!, context)}.codePoints().count()`),
  startsWith: method('startsWith'),
  endsWith: method('endsWith'),
  includes: method('contains'),
  split,
  join: ({ operands: [parts, separator] }, context) =>
    invoke(syntax, 'String.join', [context.operand(separator!), receiver(parts!, context, 0)]),
  environmentOr,
  environmentOrIfEmpty: environmentOr,
} satisfies Partial<OperatorEmitters>;

import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, verbatim } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { enclosed, once } from '../expressions';
import { first, piecesOf, unchecked } from '../families/dynamic/conversions';
import { oneLine } from '../families/dynamic/checks';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { builtin } from './builtins';
import { doubleQuote, quote } from './literals';
import { between, call, shortCall } from './wrapping';

/** Before Python 3.12, a field of an f-string can hold none of these. */
const UNFIT_FOR_FIELD = /['\\#\n{}]/;

/** What `print` and an f-string take in place of an error's message, since they call `str` themselves. */
export const shown = (value: Value): Value => (isOperator(value, 'errorMessage') ? first(value) : value);

/** The values one after the other, each as `str` gives it. */
export function joinedText(values: readonly Value[], context: Context): Expression {
  const parts = values.flatMap(piecesOf).map(shown);
  if (parts.every((part) => part.kind === 'string')) return quote(parts.map(({ value }) => value).join(''));
  // `+` fails for what is no string, which spares the check.
  const isSum = parts.length > 1 && parts.some((part) => isOperator(part, 'as') && part.type === 'string');
  const written = parts.map((part, index) => {
    const isChecked = !isSum || (index === 0 && isOperator(parts[1]!, 'as'));
    return context.expression(isChecked || heldType(part) !== 'string' ? part : unchecked(part));
  });
  const fields = written.map((each) => oneLine(enclosed(each, 0)));
  const isUnfit = fields.some(
    ({ text }, index) => parts[index]!.kind !== 'string' && UNFIT_FOR_FIELD.test(text),
  );
  if (isSum || isUnfit || parts.length === 1) {
    const terms = written.map((each, index): Expression =>
      heldType(parts[index]!) === 'string' ? each : code`${builtin('str', context)}(${enclosed(each, 0)})`,
    );
    return terms.reduce((sum, term) => between(sum, '+', term, RANK.sum));
  }
  const inside = parts.map((part, index) =>
    part.kind === 'string'
      ? doubleQuote(part.value).slice(1, -1).replace(/[{}]/g, '$&$&')
      : `{${fields[index]!.text.replaceAll('"', "'")}}`,
  );
  return verbatim(
    `f"${inside.join('')}"`,
    fields.flatMap(({ needed }) => [...needed]),
  );
}

/** Only a string has these methods, so the receiver needs no check. */
const method =
  (name: string): OperatorEmitter =>
  ({ operands: [text, ...rest] }, context) => {
    const value = unchecked(text!);
    const receiver =
      isOperator(value, 'choose', 'orElse') && context.dialect !== 'python'
        ? once(value, 'text', context)
        : value;
    return shortCall(
      code`${context.operand(receiver, RANK.atom)}.${name}`,
      rest.map((each) => context.operand(unchecked(each))),
    );
  };

export const lengthOf = (doc: Doc, context: Context): Doc => call(builtin('len', context), [doc]);

export const textOperators = {
  concat: ({ operands }, context) => joinedText(operands, context),
  text: (node, context) => code`${builtin('str', context)}(${context.operand(first(node))})`,
  lower: method('lower'),
  upper: method('upper'),
  trim: method('strip'),
  unitCount: (node, context) => {
    const bytes = code`${context.operand(unchecked(first(node)), RANK.atom)}.encode("utf-16-le")`;
    return ranked(RANK.product, code`${lengthOf(bytes, context)} // 2`);
  },
  codePointCount: (node, context) => lengthOf(context.operand(first(node)), context),
  startsWith: method('startswith'),
  endsWith: method('endswith'),
  split: method('split'),
  join: ({ operands: [items, separator] }, context) =>
    code`${context.operand(separator!, RANK.atom)}.join(${context.operand(items!)})`,
} satisfies Partial<OperatorEmitters>;

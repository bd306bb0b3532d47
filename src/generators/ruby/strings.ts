import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, sequence } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { doubleQuoted, quote } from './literals';
import { receiver, repeating, unchecked } from './operands';

function flattened(parts: readonly Value[]): Value[] {
  return parts.flatMap((part) => (isOperator(part, 'concat', 'text') ? flattened(part.operands) : [part]));
}

/** One string of all the parts. */
export function interpolated(given: readonly Value[], context: Context): Doc {
  const parts = flattened(given);
  if (parts.length === 1 && heldType(parts[0]!) === 'string') return context.operand(parts[0]!, RANK.choice);
  const docs: Doc[] = [];
  // Neighbours are escaped together, since a # at the end of one could start an interpolation with the next.
  let text = '';
  for (const part of parts) {
    if (part.kind === 'string') text += part.value;
    else {
      docs.push(doubleQuoted(text).slice(1, -1), code`#{${context.operand(part)}}`);
      text = '';
    }
  }
  return docs.length ? sequence(['"', ...docs, doubleQuoted(text).slice(1)]) : quote(text);
}

/** A method that only a string has. */
const method =
  (name: string): OperatorEmitter =>
  ({ operands: [text] }, context) =>
    code`${receiver(unchecked(text!), context)}.${name}`;

/** Ruby splits an empty string into no parts, drops empty ones at the end, and takes a space for any white space. */
function split({ operands }: Computed, context: Context): Expression {
  const [text, separator] = operands as [Value, Value];
  const pattern = separator.kind === 'string' && separator.value === ' ' ? '/ /' : context.operand(separator);
  return repeating(text, 'text', context, (name) =>
    ranked(RANK.choice, code`${name}.empty? ? [''] : ${name}.split(${pattern}, -1)`),
  );
}

export const stringOperators = {
  concat: ({ operands }, context) => interpolated(operands, context),
  text: ({ operands: [value] }, context) => code`${receiver(value!, context)}.to_s`,
  lower: method('downcase'),
  upper: method('upcase'),
  // strip knows only ASCII's white space, and also takes NUL for some.
  trim: method(String.raw`gsub(/\A[[:space:]]+|[[:space:]]+\z/, '')`),
  unitCount: ({ operands: [text] }, context) =>
    ranked(RANK.product, code`${receiver(unchecked(text!), context)}.encode('UTF-16LE').bytesize / 2`),
  codePointCount: ({ operands: [text] }, context) => code`${receiver(text!, context)}.length`,
  split,
  join: ({ operands: [list, separator] }, context) =>
    code`${receiver(list!, context)}.join(${context.operand(separator!)})`,
} satisfies Partial<OperatorEmitters>;

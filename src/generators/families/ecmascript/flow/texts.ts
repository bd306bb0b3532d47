import { isListType } from '../../../../ir/operators';
import type { Value } from '../../../../ir/values';
import { heldType } from '../../../../ir/variables';
import { code, verbatim } from '../../../../layout';
import type { Doc } from '../../../../layout';
import type { Context } from '../../../context';
import { quoter } from '../../../conventions/literals';
import { RANK } from '../../../flow-generator';
import type { OperatorEmitter, OperatorEmitters } from '../../../flow-generator';
import { oneLine } from '../../dynamic/checks';
import { first, piecesOf, unchecked } from '../../dynamic/conversions';
import { chained } from '../chains';
import { call, quote } from '../literals';

const inBackticks = quoter({ quote: '`', escapes: { '${': '\\${' } });

const isStructured = (value: Value): boolean =>
  isListType(heldType(value)) || /^(document|optionalDocument|\w+Result)$/.test(heldType(value));

function template(parts: readonly Value[], context: Context): Doc {
  if (parts.every((part) => part.kind === 'string')) return quote(parts.map(({ value }) => value).join(''));
  const needed: string[] = [];
  let text = '';
  let constant = '';
  for (const part of parts) {
    if (part.kind === 'string') {
      constant += part.value;
      continue;
    }
    const value = context.operand(part);
    const hole = oneLine(isStructured(part) ? code`JSON.stringify(${value})` : value);
    needed.push(...hole.needed);
    text += `${inBackticks(constant).slice(1, -1)}\${${hole.text}}`;
    constant = '';
  }
  return verbatim(`\`${text}${inBackticks(constant).slice(1)}`, needed);
}

/** The arguments of a print. A document is an argument of its own where it can be, so that it is shown whole. */
export function printArguments(written: readonly Value[], context: Context): Doc[] {
  const parts = written.flatMap(piecesOf);
  const [label, last] = [parts.slice(0, -1), parts.at(-1)];
  if (!last) return [];
  const isShownWhole = isStructured(last) || /^(error|date)$/.test(heldType(last));
  if (!label.length) return [context.operand(last)];
  const [only, second] = label;
  // In the first of several arguments, console.log takes a percent sign for a format.
  const isLabelled = !second && only?.kind === 'string' && /^[^%]* $/.test(only.value);
  if (isShownWhole && isLabelled) return [quote(only.value.slice(0, -1)), context.operand(last)];
  return [template(parts, context)];
}

/** Only a string has these methods, so the receiver needs no check. */
const method =
  (name: string): OperatorEmitter =>
  ({ operands: [text, ...rest] }, context) =>
    chained(
      context.operand(name === 'includes' ? text! : unchecked(text!), RANK.atom),
      call(
        `.${name}`,
        rest.map((each) => context.operand(each)),
      ),
    );

export const textOperators = {
  concat: (node, context) => template(piecesOf(node), context),
  text: (node, context) => code`String(${context.operand(first(node))})`,
  lower: method('toLowerCase'),
  upper: method('toUpperCase'),
  trim: method('trim'),
  unitCount: (node, context) => code`${context.operand(first(node), RANK.atom)}.length`,
  codePointCount: (node, context) => code`[...${context.operand(first(node))}].length`,
  startsWith: method('startsWith'),
  endsWith: method('endsWith'),
  includes: method('includes'),
  split: method('split'),
  join: ({ operands: [items, separator] }, context) =>
    chained(context.operand(items!, RANK.atom), call('.join', [context.operand(separator!)])),
} satisfies Partial<OperatorEmitters>;

import { string } from '../../../ir/build';
import type { Computed, Value } from '../../../ir/values';
import { block, code } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import type { Numbers } from './arithmetic';

const flattened = (part: Value): Value[] =>
  isOperator(part, 'concat', 'text') ? part.operands.flatMap(flattened) : [part];

/** A loop that adds to `length` what each `byte` of UTF-8 counts for. A character of four bytes is two UTF-16 units. */
export function counting({ operator }: Computed, opening: Doc, byte: string, length: string): Doc {
  const isFirst = `(${byte} & 0xc0) != 0x80`;
  const amount = operator === 'unitCount' ? `(${byte} & 0xf8) == 0xf0 ? 2 : ${isFirst}` : isFirst;
  return block(code`for (${opening}) {`, [`${length} += ${amount};`], '}');
}

/** The lines that read `text`, a `const char *`, as a number. They leave it under the name that is given back. */
export function parsed({ type }: Computed, text: string, numbers: Numbers, context: Context): string {
  const [end, number] = [context.fresh('end'), context.fresh('number')];
  const isWhole = type === 'int64';
  const read = isWhole
    ? code`${numbers.library('stdlib', 'strtoll')}(${text}, &${end}, 10)`
    : code`${numbers.library('stdlib', 'strtod')}(${text}, &${end})`;
  if (isWhole) context.setUp(code`${numbers.library('errno', 'errno')} = 0;`);
  context.setUp(`${numbers.pointer('char')}${end};`, code`${numbers.typeOf(type)} ${number} = ${read};`);
  // strtod would also take hex digits, "inf" and "nan".
  const isOther = isWhole ? 'errno' : code`${numbers.library('string', 'strpbrk')}(${text}, "xXnN")`;
  numbers.stopIf(code`${end} == ${text} || *${end} || ${isOther}`, 'The text is not a number', context);
  return number;
}

/** The parts of a text with nothing nested, and with the constants that stand together made one string. */
export function piecesOf(parts: readonly Value[]): Value[] {
  const pieces: Value[] = [];
  for (const part of parts.flatMap(flattened)) {
    const last = pieces.at(-1);
    const isConstant = part.kind === 'string' || part.kind === 'int32' || part.kind === 'int64';
    if (!isConstant) pieces.push(part);
    else if (last?.kind === 'string') pieces.push(string(last.value + String(part.value), pieces.pop()!));
    else pieces.push(string(String(part.value), part));
  }
  return pieces;
}

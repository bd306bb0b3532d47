import { string } from '../../../ir/build';
import type { Value } from '../../../ir/values';
import { isOperator } from '../../conventions/conditions';

const flattened = (part: Value): Value[] =>
  isOperator(part, 'concat', 'text') ? part.operands.flatMap(flattened) : [part];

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

import { numberIn } from '../evaluator/params';
import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { resolved } from '../ir/values';
import type { Value } from '../ir/values';

const VECTOR = 9;
const HEADERS = { int8: 0x03, float32: 0x27, packedBit: 0x10 };

export type VectorType = keyof typeof HEADERS;

/** Binary subtype 9: a byte for the element type, one for the unused bits, then the elements. */
export function vector(type: VectorType, elements: readonly Value[], padding: number, at: Span): Value {
  const view = new DataView(new ArrayBuffer(2 + elements.length * (type === 'float32' ? 4 : 1)));
  if (padding < 0 || padding > (type === 'packedBit' && elements.length ? 7 : 0))
    refuse('invalid-argument', 'this vector cannot have that padding', at);
  view.setUint8(0, HEADERS[type]);
  view.setUint8(1, padding);
  const least = type === 'int8' ? -128 : 0;
  elements.forEach((element, index) => {
    const value =
      numberIn(resolved(element)) ?? refuse('invalid-argument', 'a vector holds constant numbers', element);
    if (type === 'float32') return view.setFloat32(2 + index * 4, value, true);
    if (!Number.isInteger(value) || value < least || value > least + 255) {
      refuse('invalid-argument', `this vector holds whole numbers from ${least} to ${least + 255}`, element);
    }
    view.setUint8(2 + index, value);
  });
  return build.binary(VECTOR, new Uint8Array(view.buffer), at);
}

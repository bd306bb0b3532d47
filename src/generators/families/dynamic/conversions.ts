// What a language whose values carry their types can leave unsaid.
import type { Computed, Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import { isOperator } from '../../conventions/conditions';

export const first = ({ operands }: Computed): Value => operands[0]!;

/** The value under an `as`, for a consumer that fails by itself where the type is wrong. */
export const unchecked = (value: Value): Value => (isOperator(value, 'as') ? first(value) : value);

/** Whether the reader added the conversion, as opposed to the input having written it. */
export const isImplied = (node: Computed): boolean =>
  node.start === first(node).start && node.end === first(node).end;

export const nativeOf = (value: Value): Value | undefined => (value as { native?: Value }).native;

export const isInteger = (value: Value): boolean => /^int(32|64)$/.test(heldType(value));

/** The number under the conversions that cut nothing off. */
export function unconverted(value: Value): Value {
  const keepsValue = isOperator(value, 'convert') && (!isInteger(value) || isInteger(first(value)));
  return keepsValue ? unconverted(first(value)) : value;
}

export function constantOf(value: Value): number | undefined {
  const { kind } = value;
  return kind === 'int32' || kind === 'int64' || kind === 'double' ? Number(value.value) : undefined;
}

/** Whether it counts documents or items, and so is whole, not negative, and taken to fit in 32 bits. */
export function isCount(value: Value): boolean {
  const number = unconverted(value);
  if (number.kind !== 'variable')
    return isOperator(number, 'countOf', 'length', 'unitCount', 'codePointCount');
  const { type, value: declared } = number.variable;
  return type === 'count' || (declared !== undefined && isCount(declared));
}

/** A name for a value that the code repeats, from the key that it is found under. */
export function nameFor(value: Value, otherwise = 'value'): string {
  const source = unchecked(unconverted(value));
  const key = isOperator(source, 'get', 'require') ? source.operands[1]! : source;
  const name =
    key.kind === 'field' ? key.path.at(-1)! : key !== source && key.kind === 'string' ? key.value : '';
  return /^[a-z]\w{2,30}$/i.test(name) ? name : otherwise;
}

/** How a message about a wrong type names the value. */
export function described(value: Value): string {
  if (value.kind === 'variable') return value.variable.name;
  if (isOperator(value, 'as')) return described(first(value));
  return value.kind === 'field' ? [value.variable.name, ...value.path].join('.') : nameFor(value, 'a value');
}

/** The parts of a text, where each is spelled by the interpolation that holds it. */
export const piecesOf = (value: Value): readonly Value[] =>
  isOperator(value, 'concat', 'text') ? value.operands.flatMap(piecesOf) : [value];

export const TYPE_WORDS: Readonly<Record<string, string>> = {
  boolean: 'a boolean',
  string: 'a string',
  int32: 'an integer',
  int64: 'an integer',
  double: 'a number',
  number: 'a number',
  objectId: 'an ObjectId',
  date: 'a date',
  document: 'a document',
  array: 'a list',
  documents: 'a list of documents',
  strings: 'a list of strings',
};

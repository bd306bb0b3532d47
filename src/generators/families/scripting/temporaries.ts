// The names of the values that the code works out before a statement.
import type { DocumentValue, Value } from '../../../ir/values';
import { isOperator } from '../../conventions/conditions';

const KEYS = new WeakMap<Value, string>();

/** Remembers which key each run-time value of a document stands under, as that says best what it is. */
export function noteKeys({ entries }: DocumentValue): void {
  for (const { key, value } of entries) if (value.kind === 'computed') KEYS.set(value, key);
}

function keyOf(value: Value): string | undefined {
  if (value.kind === 'field') return value.path.at(-1);
  const key = isOperator(value, 'get', 'require') ? value.operands[1] : undefined;
  return key?.kind === 'string' ? key.value : KEYS.get(value);
}

/** The key that a value is read from or stored under, where that makes a name. */
export function baseFor(value: Value, fallback: string): string {
  return /^_?([a-z]\w{0,30})$/i.exec(keyOf(value) ?? '')?.[1] ?? fallback;
}

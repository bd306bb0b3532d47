import * as build from '../ir/build';
import type { Value } from '../ir/values';

/** A literal in a function is made anew at each call, and each copy has an identity of its own. */
export function copyOf(value: Value): Value {
  if (value.kind === 'array') return build.array(value.elements.map(copyOf), value);
  if (value.kind !== 'document') return { ...value };
  return build.document(
    value.entries.map((entry) => build.entry(entry.key, copyOf(entry.value), entry)),
    value,
  );
}

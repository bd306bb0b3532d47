import { toBsonValue } from '../ir/bson-values';
import { refuse } from '../ir/diagnostics';
import type { Source } from '../ir/statements';
import type { Value } from '../ir/values';
import { located } from './diagnostics';
import { contentsOf } from './transpile';
import type { Parsed } from './transpile';

/** Declarations stand for the last value that they declare or show. */
function valueIn(source: Source): Value {
  if (source.kind === 'values') {
    const [value, second] = source.values;
    return second ? refuse('invalid-value', 'toBSON takes one value, and this is a second', second) : value!;
  }
  const values = source.statements.map((statement) =>
    'value' in statement
      ? statement.value
      : refuse('unsupported-operation', 'toBSON takes a value, and this is an operation', statement),
  );
  return values.at(-1)!;
}

/**
 * The value that `parse` read, as objects that the `bson` package serializes to its bytes. A document is a `Map`
 * where an object would reorder its keys. The current time and new ids are taken at each call.
 */
export function toBSON(parsed: Parsed): unknown {
  const { text, source } = contentsOf(parsed);
  return located(text, () => toBsonValue(valueIn(source)));
}

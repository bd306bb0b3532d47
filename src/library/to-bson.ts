import { toBsonValue } from '../ir/bson-values';
import { refuse } from '../ir/diagnostics';
import type { Source, Statement } from '../ir/statements';
import type { Value } from '../ir/values';
import { located } from './diagnostics';
import { contentsOf, flatOf } from './transpile';
import type { Parsed } from './transpile';

function declaredOrShown(statement: Statement): Value {
  if (statement.kind === 'value' || statement.kind === 'printValue') return statement.value;
  if (statement.kind === 'printText' && statement.parts.length) return statement.parts.at(-1)!;
  const what = statement.kind === 'call' ? 'an operation' : 'a statement that has to run';
  return refuse('unsupported-operation', `toBSON takes a value, and this is ${what}`, statement);
}

/** Declarations stand for the last value that they declare or show. */
function valueIn(source: Source): Value {
  if (source.kind === 'values') {
    const [value, second] = source.values;
    return second ? refuse('invalid-value', 'toBSON takes one value, and this is a second', second) : value!;
  }
  return source.statements.map(declaredOrShown).at(-1)!;
}

/**
 * The value that `parse` read, as objects that the `bson` package serializes to its bytes. A document is a `Map`
 * where an object would reorder its keys. The current time and new ids are taken at each call.
 */
export function toBSON(parsed: Parsed): unknown {
  const { text, source } = flatOf(contentsOf(parsed));
  return located(text, () => toBsonValue(valueIn(source)));
}

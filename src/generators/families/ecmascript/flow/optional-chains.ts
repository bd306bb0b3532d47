// The IR has `user?.address?.city` as choices between null and a field. This finds the chain in them again.
import type { Value } from '../../../../ir/values';
import type { Variable } from '../../../../ir/variables';
import { code } from '../../../../layout';
import type { Doc } from '../../../../layout';
import type { Context } from '../../../context';
import { isOperator } from '../../../conventions/conditions';
import { RANK } from '../../../flow-generator';
import { member } from '../literals';

interface Place {
  readonly variable: Variable;
  readonly path: readonly string[];
}

export interface OptionalChain {
  readonly path: readonly string[];
  /** What stands before the first `?.`. */
  readonly holder: Value;
  /** What is read where nothing is absent. */
  readonly field: Value;
  /** The indexes in the path of the keys that follow a `?.`. */
  readonly optional: readonly number[];
}

function placeOf(value: Value): Place | undefined {
  if (value.kind === 'variable') return { variable: value.variable, path: [] };
  if (value.kind === 'field') return value.ifMissing === 'null' ? value : undefined;
  if (!isOperator(value, 'as', 'get')) return undefined;
  const [holder, key] = value.operands as [Value, Value?];
  const place = placeOf(holder);
  if (!key) return value.type === 'document' ? place : undefined;
  return place && key.kind === 'string' ? { ...place, path: [...place.path, key.value] } : undefined;
}

/** Only for input in JavaScript, since another language's meaning needs checks between the links. */
export function optionalChainOf(value: Value): OptionalChain | undefined {
  if (!isOperator(value, 'choose') || value.type !== 'any') return undefined;
  const [test, absent, found] = value.operands as [Value, Value, Value];
  if (!isOperator(test, 'isNull') || absent.kind !== 'null') return undefined;
  // A null that the input writes itself has a place of its own, and must not become `undefined`.
  if (absent.start !== value.start || absent.end !== value.end) return undefined;
  const holder = test.operands[0]!;
  const rest = optionalChainOf(found);
  const [outer, inner] = [holder, rest?.holder ?? found].map(placeOf);
  if (!outer || outer.variable !== inner?.variable || outer.path.length >= inner.path.length)
    return undefined;
  if (outer.path.some((key, index) => key !== inner.path[index])) return undefined;
  const optional = [outer.path.length, ...(rest?.optional ?? [])];
  return { path: (rest ?? inner).path, holder, field: rest?.field ?? found, optional };
}

export function optionalChain({ holder, path, optional }: OptionalChain, context: Context): Doc {
  const members = path.map((key, index) =>
    optional.includes(index) ? member(key).replace(/^\.?/, '?.') : member(key),
  );
  return code`${context.operand(holder, RANK.atom)}${members.slice(optional[0]).join('')}`;
}

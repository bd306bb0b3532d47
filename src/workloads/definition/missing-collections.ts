import { optionOf } from '../../ir/calls';
import type { Call } from '../../ir/calls';
import { didYouMean } from '../../ir/suggestions';
import { resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Problem } from '../problems';
import type { Collection, Operation } from '../workload';
import { destinationsOf } from './confinement';
import { callsIn } from './work';

function textOf(written: Value): string | undefined {
  const value = resolved(written);
  return value.kind === 'string' ? value.value : undefined;
}

/** The names of the collections that the call may make. */
function madeBy(call: Call): readonly Value[] {
  const { operation, target } = call;
  if (operation === 'aggregate') return destinationsOf(call);
  if (target.kind !== 'collection') return operation.startsWith('create') ? call.arguments.slice(0, 1) : [];
  return /^(insert|bulkWrite|create)/.test(operation) || optionOf(call, 'upsert') ? [target.name] : [];
}

/** The server answers quickly and without an error for a collection that is not there, so a typo would look fast. */
export function missingCollections(
  collections: readonly Collection[],
  setup: readonly Call[],
  operations: readonly Operation[],
): Problem[] {
  const timed = operations.flatMap(({ body, place }) =>
    callsIn(body?.statements ?? []).map((call) => ({ call, place })),
  );
  const made = [...setup, ...timed.map(({ call }) => call)]
    .flatMap(madeBy)
    .flatMap((name) => textOf(name) ?? []);
  const known = new Set([...collections.map(({ name }) => name), ...made]);
  return timed.flatMap(({ call, place }) => {
    const name = call.target.kind === 'collection' ? textOf(call.target.name) : undefined;
    if (name === undefined || known.has(name)) return [];
    return place(`${name} is not in collections, and no statement makes it${didYouMean(name, known)}`, call);
  });
}

import type { Variable } from '../../ir/variables';
import type { Context } from '../context';

/** What the code has in place of a result that the driver does not return in the usual shape. */
export type Substitute =
  /** Inserts return nothing: the driver writes each `_id` into the documents that it was given. */
  | { readonly kind: 'inserted'; readonly documents: string }
  /** AggregateToCollection returns nothing. */
  | { readonly kind: 'nothing' }
  /** Without a pipeline, Watch wraps each event in a ChangeStreamDocument. */
  | { readonly kind: 'events' };

const substitutes = new WeakMap<Variable, Substitute>();

export function substitute(result: Variable, replacement: Substitute): void {
  substitutes.set(result, replacement);
}

export function substituteOf(result: Variable): Substitute | undefined {
  return substitutes.get(result);
}

/** The variable that holds what an insert was given. */
export function inserted(result: Variable, context: Context): string {
  const replacement = substitutes.get(result);
  return replacement?.kind === 'inserted' ? replacement.documents : context.name(result);
}

import type { ValueOf } from '../../ir/values';
import type { Doc } from '../../layout';
import type { Context } from '../context';

export type Field = ValueOf<'field'>;

/** The keys that lead to the document which holds the field. */
export const parentsOf = ({ path }: Field): readonly string[] => path.slice(0, -1);

export const lastKeyOf = ({ path }: Field): string => path.at(-1)!;

/** What the output says when it stops at a field that is not there. */
export const noField = ({ variable, path }: Field): string =>
  `${variable.name} has no field ${path.join('.')}`;

/** What the output says when it stops because no document is there to hold the field. */
export function noHolder(node: Field): string {
  const { name } = node.variable;
  const parents = parentsOf(node);
  return parents.length ? `${name} has no document at ${parents.join('.')}` : `${name} holds no document`;
}

/** Adds a check before the statement, unless an earlier one has tested that condition: a result never changes. */
export function guard(condition: string, check: Doc, context: Context): void {
  context.handle(`guard ${condition}`, () => {
    context.setUp(check);
    return condition;
  });
}

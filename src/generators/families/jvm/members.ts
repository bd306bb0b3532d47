// The constants and the functions that stand beside the statements.
import { blocksIn } from '../../../ir/blocks';
import type { StatementOf } from '../../../ir/statements';
import { apart, lines } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { perEmit, topLevel } from './survey';

/** A snippet that has no block may be pasted where nothing can be declared above it. */
export const hasMembers = perEmit(
  (context) => context.program || topLevel(context).some((statement) => blocksIn(statement).length > 0),
);

/** Definitions keep the order in which they were made, so the constants share one with the first function. */
const opening = perEmit((): { constants: Map<string, Doc>; first?: Doc } => ({ constants: new Map() }));

export const constantsOf = (context: Context): Doc[] => [...opening(context).constants.values()];

/** A program places its constants itself. */
function defineOpening(context: Context): void {
  const { constants, first } = opening(context);
  const above = constants.size && !context.program ? [lines(constantsOf(context))] : [];
  if (first || above.length) context.define('opening', apart(first ? [...above, first] : above));
}

export function defineConstant(name: string, declaration: Doc, context: Context): string {
  opening(context).constants.set(name, declaration);
  defineOpening(context);
  return name;
}

export function defineFunction(statement: StatementOf<'function'>, code: Doc, context: Context): void {
  const doc = context.withOwnComments(statement, code);
  if (opening(context).first) context.define(`function ${context.name(statement.routine.variable)}`, doc);
  else {
    opening(context).first = doc;
    defineOpening(context);
  }
}

const closing = perEmit(() => new Map<string, Doc>());

/** Defines a function of our own, which follows those of the input, and gives its name back. */
export function defineLast(name: string, definition: Doc, context: Context): string {
  closing(context).set(name, definition);
  return name;
}

/** Comes after the last statement is written. */
export function finishMembers(context: Context): void {
  for (const [name, definition] of closing(context)) context.define(name, definition);
}

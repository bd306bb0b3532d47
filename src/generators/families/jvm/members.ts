// The constants and the functions that stand beside the statements.
import type { StatementOf } from '../../../ir/statements';
import { apart, lines } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { perEmit } from './survey';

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

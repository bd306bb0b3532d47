// A filter that statements add conditions to, one new field at a time, is a Query that they add criteria to.
import { changedBy } from '../../../ir/blocks';
import * as build from '../../../ir/build';
import type { Statement, StatementOf } from '../../../ir/statements';
import type { DocumentValue } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import { stringOf } from '../../conventions/options';
import { everyStatement, perEmit } from '../../families/jvm/survey';

/** The filter that a statement adds. */
export const additionOf = (statement: StatementOf<'set'>): DocumentValue =>
  build.document([build.entry(stringOf(statement.path[0]), statement.value)], statement);

/** A Query refuses a second criterion for a field, and a second that has no field. */
const addsField = (statement: Statement): statement is StatementOf<'set'> =>
  statement.kind === 'set' &&
  statement.isNew &&
  statement.path.length === 1 &&
  /^[^$]/.test(stringOf(statement.path[0]));

interface Growing {
  /** A filter of all that it may come to hold. */
  readonly whole: DocumentValue;
  readonly additions: number;
}

/** The documents that change in no other way. */
export const growing = perEmit((context) => {
  const found = new Map<Variable, Growing>();
  for (const statement of everyStatement(context)) {
    if (statement.kind === 'value' && statement.variable.isChanged && statement.value.kind === 'document')
      found.set(statement.variable, { whole: statement.value, additions: 0 });
    const variable = changedBy(statement);
    const known = variable && found.get(variable);
    if (!known) continue;
    if (!addsField(statement)) found.delete(variable);
    else {
      const entries = [...known.whole.entries, ...additionOf(statement).entries];
      found.set(variable, { whole: { ...known.whole, entries }, additions: known.additions + 1 });
    }
  }
  return found;
});

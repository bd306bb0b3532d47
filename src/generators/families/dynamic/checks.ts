// Checks that come before a statement, and stop the code where the language would go on with a wrong value.
import type { Value } from '../../../ir/values';
import { partsOf } from '../../../ir/values';
import { print } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { guard } from '../../conventions/fields';
import { once } from '../../expressions';
import { nameFor } from './conversions';

function mayChange(value: Value): boolean {
  if ('variable' in value) return Boolean(value.variable.isAssigned || value.variable.isChanged);
  return partsOf(value).some(mayChange);
}

/** A doc on one line, and the imports that it needs. */
export const oneLine = (doc: Doc): ReturnType<typeof print> => print(doc, { width: 1 << 20, indent: '' });

/** Adds a check of the value, unless it has been made and must still hold. */
export function check(value: Value, statement: Doc, context: Context): void {
  if (mayChange(value)) context.setUp(statement);
  else guard(oneLine(statement).text, statement, context);
}

/** For a value that the code repeats. A field is as short as a name, and one check of it serves every use. */
export const repeatable = (value: Value, context: Context, otherwise?: string): Value =>
  value.kind === 'field' ? value : once(value, nameFor(value, otherwise), context);

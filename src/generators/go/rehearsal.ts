// Whether code can fail decides how the code around it is written, so it is first written aside to find that out.
import type { Block, Routine } from '../../ir/flow';
import type { Context } from '../context';
import { shareKnowledge } from '../families/typed/knowledge';
import { newScope, scopeOf, setScope } from './scope';
import type { Scope } from './scope';
import { declareParameters } from './types';

export type Failures = NonNullable<Scope['failures']>;

function rehearse(context: Context, scope: Scope, write: (aside: Context) => unknown): Failures {
  const aside = context.aside();
  const failures: Failures = { causes: [], declaresErr: false };
  setScope(aside, { ...scope, failures });
  write(aside);
  return failures;
}

/** Rehearsals inside rehearsals would take exponential time, so the inner ones assume the worst. */
export function failuresOf(context: Context, write: (aside: Context) => unknown): Failures {
  const { body, failures, goTypes, origins, cursors, returns } = scopeOf(context);
  if (failures) return { causes: ['own', 'driver'], declaresErr: true };
  const known = { goTypes: new Map(goTypes), origins: new Map(origins), cursors, returns };
  return rehearse(context, { ...newScope(body), ...known }, (aside) => {
    shareKnowledge(context, aside);
    write(aside);
  });
}

export const failuresIn = (block: Block, context: Context): Failures =>
  failuresOf(context, (aside) => aside.statements(block));

const ROUTINES = new WeakMap<Routine, Failures>();

export function failuresOfRoutine(routine: Routine, context: Context): Failures {
  if (!ROUTINES.has(routine)) {
    const scope = { ...newScope(routine.body), returns: routine.returns };
    declareParameters(routine, scope);
    ROUTINES.set(
      routine,
      rehearse(context, scope, (aside) => aside.statements(routine.body)),
    );
  }
  return ROUTINES.get(routine)!;
}

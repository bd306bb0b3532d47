import type { Call, Collection } from '../../../ir/calls';
import type { Routine, RoutineParameter } from '../../../ir/flow';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';

/** What a variable is declared with: its code, and the value that this was written from, if it is one. */
export interface Initial {
  readonly code: Doc;
  readonly value?: Value;
}

/** The places where TypeScript says more than JavaScript. An annotation comes with its colon, and may be empty. */
export interface Typing {
  annotation(type: string): Doc;
  declared(variable: Variable, initial: Initial, context: Context): [annotation: Doc, value: Doc];
  /** The annotation of a variable that has no value yet. */
  undeclared(variable: Variable, context: Context): Doc;
  parameter(parameter: RoutineParameter, context: Context): Doc;
  result(routine: Routine, isAsync: boolean, context: Context): Doc;
  /** What a program has read from its environment, as the variable's type. */
  parsed(variable: Variable, value: Doc, context: Context): Doc;
  /** Type arguments. `call` is what the collection is taken for, unless it gets a name. */
  ofCollection(target: Collection, call: Call | undefined, context: Context): string;
  ofMethod(call: Call, context: Context): Doc;
  /** A write concern's `w` that names a set of tags. */
  tag(name: string): Doc;
  /** A read preference with more than a mode, from the arguments of its class. */
  readPreference(args: readonly Doc[]): Doc;
}

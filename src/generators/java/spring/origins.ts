// What a script shows of the values that its variables hold.
import * as build from '../../../ir/build';
import type { Call } from '../../../ir/calls';
import type { Statement } from '../../../ir/statements';
import { partsOf } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import type { Variable } from '../../../ir/variables';
import type { Context } from '../../context';
import { insertedIdType } from '../../families/jvm/ids';
import { everyStatement, operandsOf, perEmit } from '../../families/jvm/survey';

/** What a statement puts in its variable, in the shape that the variable then has. Undefined where a key is unknown. */
function contributed(statement: Statement & { value: Value }): Value | undefined {
  if (statement.kind !== 'set' && statement.kind !== 'append') return statement.value;
  let value = statement.kind === 'set' ? statement.value : build.array([statement.value], statement);
  for (const key of statement.path.toReversed()) {
    if (key.kind !== 'string') return undefined;
    value = build.document([build.entry(key.value, value)], key);
  }
  return value;
}

export const origins = perEmit((context) => {
  /** All that each variable is ever given, where the script shows all of it. */
  const contents = new Map<Variable, Value[]>();
  const unknown = new Set<Variable>();
  const calls = new Map<Variable, Call>();
  /** The results that are used as a whole, other than by a loop that reads them. */
  const handedOn = new Set<Variable>();
  const handOn = (value: Value): unknown =>
    value.kind === 'variable' ? handedOn.add(value.variable) : partsOf(value).forEach(handOn);
  for (const statement of everyStatement(context)) {
    const { kind } = statement;
    if (kind !== 'forEach' || statement.subject.kind !== 'variable') operandsOf(statement).forEach(handOn);
    if (kind === 'call' && statement.variable) calls.set(statement.variable, statement.call);
    if (kind === 'value' || kind === 'declare')
      contents.set(statement.variable, contents.get(statement.variable) ?? []);
    if (kind === 'value' || kind === 'assign' || kind === 'set' || kind === 'append') {
      const value = contributed(statement);
      if (value && contents.has(statement.variable)) contents.get(statement.variable)!.push(value);
      else unknown.add(statement.variable);
    }
  }
  for (const variable of unknown) contents.delete(variable);
  return { contents, calls, handedOn };
});

/** The values that this one is chosen from or put together of, where the script shows them all. */
export function sourcesOf(value: Value, context: Context): readonly Value[] | undefined {
  if (value.kind === 'variable') return origins(context).contents.get(value.variable);
  if (value.kind !== 'computed') return undefined;
  if (value.operator === 'choose') return value.operands.slice(1);
  return /^(orElse|merge|concatLists)$/.test(value.operator) ? value.operands : undefined;
}

/** Whether a value of unknown type is sure to be a number, a regex or a new ObjectId. */
export function isScalar(value: Value, context: Context): boolean {
  if (value.kind === 'insertedId') {
    const insert = origins(context).calls.get(value.variable);
    return insert !== undefined && insertedIdType(insert) === 'objectId';
  }
  if (value.kind !== 'computed') return false;
  return /^(store|toDecimal|toRegex)/.test(value.operator) && heldType(value.operands[0]!) !== 'any';
}

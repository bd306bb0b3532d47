// Text that is made at run time.
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import { resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Evaluation } from '../vocabulary';
import { compute, isOperator, isRunTime, typeOfHeld } from './types';

const ASSUMPTION =
  'a value that is made text is taken to be a string, an integer or an id; for any other, or a missing one, the output stops or spells it in its own way';

/** A value as a part of a text. Undefined where languages spell it too differently. */
function partOf(value: Value, evaluation: Evaluation): Value | undefined {
  const { operators, runTime } = evaluation.rules;
  const type = typeOfHeld(value);
  const spelled = (truth: boolean): Value =>
    build.string(operators.textOf(build.boolean(truth, value))!, value);
  if (/^(string|int32|int64|objectId)$/.test(type)) return value;
  if (type === 'boolean') return compute('choose', [value, spelled(true), spelled(false)], 'string', value);
  if (type === 'double' && isOperator(value, 'floor', 'ceil', 'round')) return { ...value, type: 'int64' };
  if (type === 'double' && !runTime.hasIntegers) return compute('storeFitted', [value], 'any', value);
  return (type === 'any' || type === 'number') && isRunTime(resolved(value)) ? value : undefined;
}

/** The parts, with constants in a row joined. */
export function joinedParts(parts: readonly Value[]): Value[] {
  const joined: Value[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (part.kind === 'string' && last?.kind === 'string')
      joined.push(build.string(last.value + part.value, joined.pop()!));
    else if (part.kind !== 'string' || part.value) joined.push(part);
  }
  return joined;
}

/** The values as one string, each as the source's language spells it. */
export function concat(values: readonly Value[], at: Span, evaluation: Evaluation): Value | undefined {
  const parts = values.flatMap((value): readonly (Value | undefined)[] =>
    isOperator(value, 'concat', 'text') ? value.operands : [partOf(value, evaluation)],
  );
  if (!parts.every((part) => part !== undefined)) return undefined;
  const operands = joinedParts(parts);
  const [only = build.string('', at), second] = operands;
  if (!second && typeOfHeld(only) === 'string') return only;
  const isAssumed = operands.some(
    (part) => /^(any|number)$/.test(typeOfHeld(part)) && part.kind !== 'insertedId',
  );
  return {
    ...compute(second ? 'concat' : 'text', operands, 'string', at),
    assumption: isAssumed ? ASSUMPTION : undefined,
  };
}

/** The parts of a text for printing, where a value may be shown in the target's own way. */
export function shownParts(value: Value): Value[] {
  if (isOperator(value, 'concat', 'text')) return value.operands.flatMap(shownParts);
  return isOperator(value, 'storeFitted', 'storeInteger', 'storeDouble') ? [value.operands[0]!] : [value];
}

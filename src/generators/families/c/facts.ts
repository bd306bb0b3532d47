// What the code has looked up or checked holds to the end of its block, so it is not done again there.
import type { Computed, Value, ValueOf } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import { factsOf } from './frames';

/** A value, or an environment variable by its name. */
type Subject = Value | string;

/** What tells a subject from all others, if it never changes. */
function identityOf(subject: Subject): [owner: Variable | string, part: string] | undefined {
  if (typeof subject === 'string') return [subject, ''];
  if ((subject.kind !== 'variable' && subject.kind !== 'field') || subject.variable.isAssigned)
    return undefined;
  return [
    subject.variable,
    subject.kind === 'field' ? JSON.stringify([subject.ifMissing, ...subject.path]) : '',
  ];
}

export const isSteady = (value: Value): boolean => Boolean(identityOf(value));

/** The code that stands for an aspect of the subject, where the blocks around have any. */
export function recalled(subject: Subject, aspect: string, context: Context): string | undefined {
  const [owner, part] = identityOf(subject) ?? [];
  if (owner === undefined) return undefined;
  for (const facts of factsOf(context)) {
    const known = facts.get(owner)?.get(aspect + part);
    if (known !== undefined) return known;
  }
  return undefined;
}

export function note(subject: Subject, aspect: string, known: string, context: Context): string {
  const [owner, part] = identityOf(subject) ?? [];
  const facts = factsOf(context).at(-1)!;
  if (owner !== undefined) facts.set(owner, (facts.get(owner) ?? new Map()).set(aspect + part, known));
  return known;
}

/** What `write` gave when the aspect was first asked for. */
export const remembered = (subject: Subject, aspect: string, write: () => string, context: Context): string =>
  recalled(subject, aspect, context) ?? note(subject, aspect, write(), context);

const referenceTo = (variable: Variable): Value => ({ kind: 'variable', variable, start: 0, end: 0 });

export const isFound = (subject: Subject, context: Context): boolean =>
  recalled(subject, 'found', context) !== undefined;

export const mayBeAbsent = (variable: Variable, context: Context): boolean =>
  variable.type === 'optionalDocument' && !isFound(referenceTo(variable), context);

export function noteFound(variable: Variable, context: Context): void {
  note(referenceTo(variable), 'found', '', context);
}

export const settingName = ({ operands: [name] }: Computed): string => (name as ValueOf<'string'>).value;

/** What is not null where the test has this outcome. */
function foundBy(test: Value, outcome: boolean): Subject[] {
  if (test.kind !== 'computed') return [];
  const [first] = test.operands;
  if (test.operator === 'not') return foundBy(first!, !outcome);
  if (test.operator === (outcome ? 'and' : 'or'))
    return test.operands.flatMap((each) => foundBy(each, outcome));
  const shows = outcome ? isOperator(test, 'isTruthy', 'isFilled') : isOperator(test, 'isNull');
  return shows ? [isOperator(first!, 'environment') ? settingName(first) : first!] : [];
}

export function assumeFound(test: Value, outcome: boolean, context: Context): void {
  for (const subject of foundBy(test, outcome)) note(subject, 'found', '', context);
}

// A switch whose cases do not run into each other is a chain of conditions.
import { MAX_DEPTH } from '../ir/limits';
import type { Span } from '../ir/node';
import { block, isRepeatable, name, opaque } from './nodes';
import { possibly, tooDeep } from './opaques';
import type { Expression, Statement } from './tree';

export interface Case extends Span {
  /** `default` has none. */
  readonly test?: Expression;
  readonly statements: readonly Statement[];
}

/** The cases that share one body. */
interface Group extends Span {
  readonly tests: readonly Expression[];
  readonly isDefault: boolean;
  readonly body: Statement;
}

function leaves(statement: Statement | undefined): boolean {
  if (statement?.kind === 'block') return leaves(statement.statements.at(-1));
  if (statement?.kind === 'if') return leaves(statement.whenTrue) && leaves(statement.whenFalse);
  return ['break', 'continue', 'return', 'throw'].includes(statement?.kind ?? '');
}

function withoutLastBreak(statements: readonly Statement[]): readonly Statement[] {
  const last = statements.at(-1);
  if (last?.kind === 'block') return statements.with(-1, block(withoutLastBreak(last.statements), last));
  return last?.kind === 'break' ? statements.slice(0, -1) : statements;
}

/** A `break` in a loop is that loop's own. */
function breaks(statement: Statement | undefined): boolean {
  switch (statement?.kind) {
    case 'block':
      return statement.statements.some(breaks);
    case 'if':
      return breaks(statement.whenTrue) || breaks(statement.whenFalse);
    case 'try':
      return [statement, ...statement.handlers].some(({ body }) => breaks(body)) || breaks(statement.cleanUp);
    default:
      return statement?.kind === 'break';
  }
}

/** Undefined where a case runs into the next, or leaves before its end. */
function groupsOf(cases: readonly Case[]): Group[] | undefined {
  const groups: Group[] = [];
  let from = 0;
  for (const [position, { statements, end }] of cases.entries()) {
    const isLast = position === cases.length - 1;
    if (!statements.length && !isLast) continue;
    const shared = cases.slice(from, position + 1);
    const at = { start: shared[0]!.start, end };
    const body = block(withoutLastBreak(statements), at);
    if (breaks(body) || !(isLast || leaves(statements.at(-1)))) return undefined;
    const tests = shared.flatMap(({ test }) => test ?? []);
    groups.push({ tests, isDefault: tests.length < shared.length, body, ...at });
    from = position + 1;
  }
  return groups;
}

function matches(subject: Expression, tests: readonly Expression[]): Expression {
  return tests
    .map((second): Expression => ({
      kind: 'operator',
      first: subject,
      operator: '===',
      second,
      start: second.start,
      end: second.end,
    }))
    .reduce((first, second) => ({
      kind: 'operator',
      first,
      operator: '||',
      second,
      start: first.start,
      end: second.end,
    }));
}

/** The parts of a switch that is opaque. */
export const branchesOf = (cases: readonly Case[]): Statement[] =>
  cases.map((each) => possibly(each.test ? [each.test] : [], each.statements, each));

export function asConditions(subject: Expression, cases: readonly Case[], at: Span): Statement {
  const parts = (): Statement[] => [subject, ...branchesOf(cases)];
  if (!isRepeatable(subject) || !cases.every(({ test }) => !test || isRepeatable(test)))
    return opaque('a switch on anything but names, members and literals', at, parts());
  const groups = groupsOf(cases);
  if (!groups) return opaque('a switch whose case runs into the next, or breaks before its end', at, parts());
  if (groups.length > MAX_DEPTH) return tooDeep(at, parts());
  const fallback = groups.find(({ isDefault }) => isDefault);
  if (fallback?.tests.length && fallback !== groups.at(-1))
    return opaque('a switch whose default shares a case and is not last', at, parts());
  const chain = groups
    .filter((group) => group !== fallback)
    .reduceRight(
      (whenFalse: Statement | undefined, { tests, body, start }, position): Statement => ({
        kind: 'if',
        test: matches(subject, tests),
        whenTrue: body,
        whenFalse,
        start: position ? start : at.start,
        end: at.end,
      }),
      fallback?.body,
    );
  return chain ?? block([], at);
}

/** A switch that gives a value, where each case is one expression and its `break`, and the last is the default. */
export function asChoices(subject: Expression, cases: readonly Case[], at: Span): Expression {
  const valueOf = (statement: Statement | undefined): Expression => {
    if (statement?.kind === 'if') {
      const { test, start, end } = statement;
      return {
        kind: 'conditional',
        test,
        whenTrue: valueOf(statement.whenTrue),
        whenFalse: valueOf(statement.whenFalse),
        start,
        end,
      };
    }
    if (statement?.kind === 'opaque') return statement;
    const [only, second] = statement?.kind === 'block' ? statement.statements : [];
    return only && !second && (isRepeatable(only as Expression) || 'first' in only)
      ? (only as Expression)
      : opaque(
          'a switch whose cases do more than give a value, or that has no default',
          at,
          statement ? [statement] : [],
        );
  };
  return valueOf(asConditions(subject, cases, at));
}

/** A switch on any expression, which is worked out once. */
export function asConditionsOnValue(subject: Expression, cases: readonly Case[], at: Span): Statement {
  if (isRepeatable(subject)) return asConditions(subject, cases, at);
  // No name of the input's has a space.
  const pattern = name('switch subject', subject);
  const declaration: Statement = {
    kind: 'declaration',
    pattern,
    value: subject,
    reach: 'constant',
    start: at.start,
    end: subject.end,
  };
  return block([declaration, asConditions(pattern, cases, at)], at);
}

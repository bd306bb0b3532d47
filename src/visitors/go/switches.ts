// A switch is a chain of conditions. Go's cases never run into each other unless they say so.
import { MAX_DEPTH } from '../../ir/limits';
import type { Span } from '../../ir/node';
import { block, isRepeatable, name, opaque } from '../../syntax/nodes';
import { possibly, tooDeep } from '../../syntax/opaques';
import { someNode } from '../../syntax/search';
import type { Expression, Statement } from '../../syntax/tree';

export interface Case extends Span {
  /** `default` has none. */
  readonly labels: readonly Expression[];
  readonly statements: readonly Statement[];
}

const joined = (first: Expression, operator: string, second: Expression): Expression => ({
  kind: 'operator',
  first,
  operator,
  second,
  start: second.start,
  end: second.end,
});

const breaks = (statements: readonly Statement[]): boolean =>
  someNode(
    statements,
    ({ kind }) => kind === 'break',
    ({ kind }) => kind === 'for' || kind === 'while' || kind === 'function' || kind === 'opaque',
  );

/** Without a subject, each label is a test. */
export function switchStatements(
  subject: Expression | undefined,
  written: readonly Case[],
  at: Span,
): Statement[] {
  const parts = (): Statement[] => [
    ...(subject ? [subject] : []),
    ...written.map((each) => possibly(each.labels, each.statements, each)),
  ];
  if (written.reduce((count, { labels }) => count + labels.length, 0) > MAX_DEPTH)
    return [tooDeep(at, parts())];
  const cases = written.map((each) =>
    each.statements.at(-1)?.kind === 'break' ? { ...each, statements: each.statements.slice(0, -1) } : each,
  );
  if (cases.some(({ statements }) => breaks(statements)))
    return [opaque('a switch whose case breaks before its end', at, parts())];
  if (subject && !isRepeatable(subject)) {
    // No name of the input's has a space.
    const pattern = name('switch subject', subject);
    return [
      { kind: 'declaration', pattern, value: subject, reach: 'block', start: at.start, end: subject.end },
      ...switchStatements(pattern, cases, at),
    ];
  }
  const fallback = cases.find(({ labels }) => !labels.length);
  const chain = cases
    .filter((each) => each !== fallback)
    .reduceRight(
      (whenFalse: Statement | undefined, each): Statement => {
        const test = each.labels
          .map((label) => (subject ? joined(subject, '==', label) : label))
          .reduce((first, second) => joined(first, '||', second));
        return {
          kind: 'if',
          test,
          whenTrue: block(each.statements, each),
          whenFalse,
          start: each.start,
          end: at.end,
        };
      },
      fallback && block(fallback.statements, fallback),
    );
  return chain ? [chain] : [];
}

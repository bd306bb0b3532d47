// The statements of a language whose errors are values, and which defers its clean-up.
import { applicationLogic } from '../../ir/application-logic';
import { block } from '../../syntax/nodes';
import { nodesIn, someNode } from '../../syntax/search';
import type { Expression, Statement, StatementOf } from '../../syntax/tree';
import type { Statements } from '../statements';
import type { ErrorChecks, Evaluation } from '../vocabulary';
import { Checked } from './checked';
import { Paths } from './paths';
import type { CheckTable } from './table';

/** A deferred call's arguments are worked out at once, and those of a `finally` at the end. */
function checkArguments(call: Expression, rest: readonly Statement[]): void {
  const used = new Set<string>();
  for (const node of nodesIn([call], ({ kind }) => kind === 'function'))
    if (node.kind === 'name') used.add(node.name);
  const changes = (node: Statement): boolean => {
    const target = node.kind === 'assignment' ? node.target : node.kind === 'declaration' && node.pattern;
    return (
      Boolean(target) &&
      (target as Expression).kind === 'name' &&
      used.has((target as Expression & { kind: 'name' }).name)
    );
  };
  if (someNode(rest, changes)) applicationLogic('deferring a call whose arguments are assigned again', call);
}

export function errorChecks(table: CheckTable): ErrorChecks {
  /** The output closes what it opens by itself. */
  const onlyTidies = ({ call }: StatementOf<'defer'>, evaluation: Evaluation): boolean =>
    new Paths(table, evaluation).isQuiet([call]) &&
    someNode([call], (node) => node.kind === 'call' && table.effectOf(node, evaluation) === 'tidies');
  return {
    run(node, walk) {
      if (node.kind === 'checked') return new Checked(node, table, walk as Statements).run();
      const { evaluation } = walk as Statements;
      return onlyTidies(node, evaluation)
        ? undefined
        : applicationLogic('deferring this inside a block', node);
    },
    deferring(statements, place, evaluation) {
      const node = statements[place]!;
      if (node.kind !== 'defer' || onlyTidies(node, evaluation)) return undefined;
      const { call, start } = node;
      const rest = statements.slice(place + 1);
      const at = { start, end: statements.at(-1)!.end };
      checkArguments(call, rest);
      // Each deferred call that follows is in a block now, so it is found here.
      const next = rest.findIndex((each) => each.kind === 'defer' && !onlyTidies(each, evaluation));
      const body = next < 0 ? rest : [...rest.slice(0, next), this.deferring(rest, next, evaluation)!];
      const cleanUp: Statement =
        call.kind === 'call'
          ? { kind: 'checked', error: '', action: [call], call, checks: [], start, end: node.end }
          : call;
      return {
        kind: 'try',
        body: block(body, { start: node.end, end: at.end }),
        handlers: [],
        cleanUp,
        ...at,
      };
    },
  };
}

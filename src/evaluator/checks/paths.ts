// What the checks of an error come to, once it is known what that error is.
import * as build from '../../ir/build';
import { block, opaque } from '../../syntax/nodes';
import { looksAt, someNode } from '../../syntax/search';
import type { Expression, ExpressionOf, Statement, StatementOf } from '../../syntax/tree';
import type { Evaluation } from '../vocabulary';
import type { CheckTable, Effect } from './table';

/** An error that is `absent` says that there is no document. One that has `failed` is another, and `any` may be either. */
export type State = 'none' | 'absent' | 'failed' | 'any';

/** A path that `raises` passes an error on, one that `leaves` returns without any, and one that `jumps` stays in its function. */
export type Ending = 'raises' | 'panic' | 'exit' | 'leaves' | 'jumps' | undefined;

/** Each copy of what follows may be copied again. */
const MAX_COPIED = 3;

export class Paths {
  constructor(
    private readonly table: CheckTable,
    private readonly evaluation: Evaluation,
  ) {}

  /** The test without what the state settles. */
  private settled(test: Expression, error: string, state: State): Expression {
    const isError = (node: Expression): boolean => node.kind === 'name' && node.name === error;
    const question = this.table.questionIn(test);
    if (question && isError(question.error)) {
      const isKnown = state === 'none' || state === 'absent' || (state === 'failed' && question.isOfAbsence);
      return isKnown ? build.boolean(state === 'absent' && question.isOfAbsence, test) : test;
    }
    if (test.kind === 'unary' && test.operator === '!') {
      const first = this.settled(test.first, error, state);
      return first.kind === 'boolean' ? build.boolean(!first.value, test) : { ...test, first };
    }
    if (test.kind !== 'operator' || !looksAt([test], error)) return test;
    const { operator } = test;
    if (operator === '!=') {
      const { start, end } = test;
      const opposite = this.settled({ ...test, operator: '==' }, error, state);
      return opposite.kind === 'boolean' ? build.boolean(!opposite.value, { start, end }) : test;
    }
    const sides = [test.first, test.second];
    if (operator === '==' && sides.some(isError) && sides.some(({ kind }) => kind === 'null'))
      return build.boolean(state === 'none', test);
    if (operator !== '&&' && operator !== '||') return test;
    const [first, second] = sides.map((side) => this.settled(side, error, state)) as [Expression, Expression];
    const decides = operator === '||';
    if (first.kind === 'boolean') return first.value === decides ? first : second;
    return second.kind === 'boolean' && second.value !== decides ? first : { ...test, first, second };
  }

  /** The body of a function such as `check(err)`, which does nothing but look at the error that it is given. */
  private checker(call: ExpressionOf<'call'>, error: string, state: State): Statement[] | undefined {
    const [only, second] = call.arguments;
    const callee = call.first.kind === 'name' && this.evaluation.names.scope.find(call.first.name)?.content;
    if (!callee || callee.kind !== 'function' || second || only?.kind !== 'name' || only.name !== error)
      return undefined;
    const { parameters, body } = callee.node;
    const pattern = parameters[0]?.pattern;
    const returns = someNode(body.statements, ({ kind }) => kind === 'return' || kind === 'throw');
    if (pattern?.kind !== 'name' || pattern.name !== error || returns || !this.isQuiet(body.statements))
      return undefined;
    // It is used, though it is never run as a function.
    callee.source();
    return this.taken(body.statements, error, state);
  }

  /** The statements that run in that state. */
  taken(statements: readonly Statement[], error: string, state: State): Statement[] {
    const path: Statement[] = [];
    for (const [place, statement] of statements.entries()) {
      const rest = (): readonly Statement[] => statements.slice(place + 1);
      const reassigns = (node: Statement): unknown =>
        node.kind === 'checked' && node.error === error && node.isOuter;
      if (reassigns(statement)) {
        const again = statement as StatementOf<'checked'>;
        return [...path, { ...again, checks: [...again.checks, ...rest()] }];
      }
      const own = this.step(statement, error, state);
      if (place < statements.length - 1 && someNode(own, reassigns))
        return [...path, ...this.followed(statement, rest(), error, state)];
      path.push(...own);
      if (this.endingOf(own)) break;
    }
    return path;
  }

  /** What follows a statement that may give the error another value goes into each of that statement's ways. */
  private followed(
    statement: Statement,
    rest: readonly Statement[],
    error: string,
    state: State,
  ): Statement[] {
    const onto = (way: Statement | undefined): Statement =>
      block([...(way?.kind === 'block' ? way.statements : way ? [way] : []), ...rest], way ?? statement);
    if (statement.kind === 'block') return this.step(onto(statement), error, state);
    if (statement.kind === 'if' && rest.length <= MAX_COPIED)
      return this.step(
        { ...statement, whenTrue: onto(statement.whenTrue), whenFalse: onto(statement.whenFalse) },
        error,
        state,
      );
    const later: Statement = {
      kind: 'checked',
      error,
      checks: rest,
      start: statement.end,
      end: statement.end,
    };
    return state === 'none'
      ? [...this.step(statement, error, state), later]
      : [opaque('changing an error in this place', statement)];
  }

  private step(statement: Statement, error: string, state: State): Statement[] {
    const inner = (each: Statement): Statement =>
      block(this.taken(each.kind === 'block' ? each.statements : [each], error, state), each);
    switch (statement.kind) {
      case 'block':
        return [inner(statement)].filter((each) => each.kind !== 'block' || each.statements.length);
      case 'checked':
        if (!statement.action && statement.error === error) return this.taken(statement.checks, error, state);
        return (
          (statement.call && !statement.error && this.checker(statement.call, error, state)) || [statement]
        );
      case 'if': {
        const test = this.settled(statement.test, error, state);
        const { whenTrue, whenFalse } = statement;
        if (test.kind !== 'boolean')
          return [
            { ...statement, test, whenTrue: inner(whenTrue), whenFalse: whenFalse && inner(whenFalse) },
          ];
        const chosen = test.value ? whenTrue : whenFalse;
        return chosen ? this.step(chosen, error, state) : [];
      }
      default:
        return [statement];
    }
  }

  /** How a path is sure to end. */
  endingOf(path: readonly Statement[]): Ending {
    const last = path.at(-1);
    switch (last?.kind) {
      case 'throw':
        return 'raises';
      case 'return':
        return 'leaves';
      case 'break':
      case 'continue':
        return 'jumps';
      case 'block':
        return this.endingOf(last.statements);
      case 'if': {
        const [first, second] = [last.whenTrue, last.whenFalse].map((each) => each && this.endingOf([each]));
        return first === second ? first : first && second && 'jumps';
      }
      case 'checked': {
        if (last.action?.[0]?.kind === 'throw')
          return this.endingOf(this.taken(last.checks, last.error, 'any'));
        const effect = last.call && this.table.effectOf(last.call, this.evaluation);
        return effect === 'panic' || effect === 'exit' ? effect : undefined;
      }
      default:
        return undefined;
    }
  }

  /** Whether the statements send nothing, and change nothing that outlives them. */
  isQuiet(
    statements: readonly Statement[],
    effects: readonly Effect[] = ['tidies', 'reports', 'panic', 'exit'],
  ): boolean {
    const acts = (node: Statement): boolean => {
      if (node.kind !== 'call') return /^(assignment|change|delete|opaque|for|while)$/.test(node.kind);
      return node.first.kind !== 'function' && !effects.includes(this.table.effectOf(node, this.evaluation)!);
    };
    return !someNode(statements, acts, (node) => node.kind === 'throw' && !this.callsOwn(node));
  }

  /** Whatever makes the error that is passed on is taken to do no more, unless the text shows it. */
  private callsOwn(node: Statement): boolean {
    const { scope } = this.evaluation.names;
    return someNode(
      [node],
      (each) => each.kind === 'name' && scope.find(each.name)?.content?.kind === 'function',
    );
  }
}

/** Whether the statements do different things for different errors. */
export const chooses = (path: readonly Statement[]): boolean =>
  someNode(
    path,
    ({ kind }) => kind === 'if',
    ({ kind }) => kind === 'checked' || kind === 'function',
  );

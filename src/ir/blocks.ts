// Walks over statements that hold others.
import type { Block, Routine } from './flow';
import { eachOwnUse } from './statements';
import type { Statement } from './statements';
import type { Variable } from './variables';

const NONE: readonly Block[] = [];

/** The blocks directly inside a statement. */
export function blocksIn(statement: Statement): readonly Block[] {
  switch (statement.kind) {
    case 'if':
      return [statement.whenTrue, statement.whenFalse];
    case 'try':
      return [statement.body, ...statement.handlers.map(({ body }) => body), statement.cleanUp];
    case 'function':
      return [statement.routine.body];
    default:
      return 'body' in statement ? [statement.body] : NONE;
  }
}

/** The statement with each of its blocks replaced. A function's is not, as its calls refer to the routine itself. */
export function withBlocks(statement: Statement, replace: (block: Block) => Block): Statement {
  switch (statement.kind) {
    case 'if':
      return { ...statement, whenTrue: replace(statement.whenTrue), whenFalse: replace(statement.whenFalse) };
    case 'try':
      return {
        ...statement,
        body: replace(statement.body),
        handlers: statement.handlers.map((handler) => ({ ...handler, body: replace(handler.body) })),
        cleanUp: replace(statement.cleanUp),
      };
    default:
      return 'body' in statement ? { ...statement, body: replace(statement.body) } : statement;
  }
}

/** Every statement at any depth, each before those inside it. */
export function allStatements(block: Block, onto: Statement[] = []): Statement[] {
  for (const statement of block) {
    onto.push(statement);
    for (const inner of blocksIn(statement)) allStatements(inner, onto);
  }
  return onto;
}

/** Whether a statement of the block passes the test, at any depth or in a function that it calls. */
export function reaches(
  block: Block,
  test: (statement: Statement) => boolean,
  seen = new Set<Routine>(),
): boolean {
  return block.some((statement) => {
    if (test(statement)) return true;
    if (statement.kind !== 'invoke') return blocksIn(statement).some((inner) => reaches(inner, test, seen));
    const { routine } = statement;
    return !seen.has(routine) && reaches(routine.body, test, seen.add(routine));
  });
}

/** The variable that a statement declares for the rest of its block. */
export function declaredBy(statement: Statement): Variable | undefined {
  switch (statement.kind) {
    case 'value':
    case 'target':
    case 'call':
    case 'collect':
    case 'parameter':
    case 'declare':
    case 'invoke':
      return statement.variable;
    default:
      return statement.kind === 'function' ? statement.routine.variable : undefined;
  }
}

/** The variables that a statement declares for the blocks inside it. */
export function boundBy(statement: Statement): readonly Variable[] {
  switch (statement.kind) {
    case 'forEach':
      return [statement.item];
    case 'count':
      return [statement.counter];
    case 'session':
      return [statement.variable];
    case 'try':
      return statement.handlers.map(({ error }) => error);
    default:
      return statement.kind === 'function'
        ? statement.routine.parameters.map(({ variable }) => variable)
        : [];
  }
}

/** The variable that a statement assigns, or changes in place. */
export function changedBy(statement: Statement): Variable | undefined {
  const { kind } = statement;
  const changes =
    kind === 'assign' || kind === 'set' || kind === 'unset' || kind === 'append' || kind === 'addWrite';
  return changes ? statement.variable : undefined;
}

/** The variables from outside that a block uses or changes, in the order in which it first does. */
export function outerVariables(block: Block): { all: Variable[]; changed: Variable[] } {
  const [own, all, changed] = [new Set<Variable | undefined>(), new Set<Variable>(), new Set<Variable>()];
  for (const statement of allStatements(block)) {
    const variable = changedBy(statement);
    if (variable) changed.add(variable);
    if (variable) all.add(variable);
    eachOwnUse(statement, (used) => used.isItem || all.add(used));
    for (const each of [declaredBy(statement), ...boundBy(statement)]) own.add(each);
  }
  const isOuter = (variable: Variable): boolean => !own.has(variable) && variable.type !== 'function';
  return { all: [...all].filter(isOuter), changed: [...changed].filter(isOuter) };
}

const JUMPS = /^(break|continue|return|throw|rethrow|exit)$/;

/** Whether a `break` in this body belongs to the loop around it. */
export function breaksOut(body: Block, kind: 'break' | 'continue' = 'break'): boolean {
  return body.some(
    (statement) =>
      statement.kind === kind ||
      (!isLoop(statement) && blocksIn(statement).some((inner) => breaksOut(inner, kind))),
  );
}

export const isLoop = ({ kind }: Statement): boolean =>
  kind === 'forEach' || kind === 'count' || kind === 'while';

/** The body with `steps` before each of its own `continue`s. */
export function withSteps(body: Block, steps: Block): Block {
  return body.flatMap((statement) => {
    if (statement.kind === 'continue') return [...steps, statement];
    return isLoop(statement) ? statement : withBlocks(statement, (inner) => withSteps(inner, steps));
  });
}

/** Whether no way through the block comes to its end. */
export function neverEnds(block: Block): boolean {
  const last = block.at(-1);
  switch (last?.kind) {
    case undefined:
      return false;
    case 'if':
      return neverEnds(last.whenTrue) && neverEnds(last.whenFalse);
    case 'try':
      return neverEnds(last.cleanUp) || [last, ...last.handlers].every(({ body }) => neverEnds(body));
    case 'session':
      return neverEnds(last.body);
    case 'while':
      return last.test.kind === 'boolean' && !breaksOut(last.body);
    default:
      return JUMPS.test(last!.kind);
  }
}

/** Whether the block may fail with the error of a bulk, which many drivers give a class of its own. */
export const mayFailInBulk = (block: Block): boolean =>
  reaches(block, (each) => each.kind === 'call' && /^(insertMany|bulkWrite)$/.test(each.call.operation));

// Leaving a block, also out of a function literal that stands for it.
import { allStatements, breaksOut, declaredBy } from '../../ir/blocks';
import type { Block } from '../../ir/flow';
import { commentLines } from '../../ir/node';
import type { Statement } from '../../ir/statements';
import { CLIENT } from '../../ir/variables';
import { block, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { blockOf } from '../families/typed/knowledge';
import { assignWithError, closings, FAILED } from './errors';
import type { Outcome } from './errors';
import { comment } from './literals';
import { innerDepth, scopeOf } from './scope';
import type { Frame, Jump } from './scope';
import { heldTypeName, zeroOf } from './types';

/** Whether Go can tell that nothing comes to the block's end. It cannot for an exit, which is a call like any other. */
export function terminates(body: Block): boolean {
  const last = body.at(-1);
  switch (last?.kind) {
    case 'if':
      return terminates(last.whenTrue) && terminates(last.whenFalse);
    case 'try':
      return terminates(last.cleanUp) || [last, ...last.handlers].every((each) => terminates(each.body));
    case 'session':
      return terminates(last.body);
    case 'while':
      return last.test.kind === 'boolean' && last.test.value && !breaksOut(last.body);
    default:
      return /^(break|continue|return|throw|rethrow)$/.test(last?.kind ?? '');
  }
}

function endsWith(body: Block, statement: Statement): boolean {
  const last = body.at(-1);
  if (last === statement) return true;
  if (last?.kind === 'if') return endsWith(last.whenTrue, statement) || endsWith(last.whenFalse, statement);
  return last?.kind === 'session' && endsWith(last.body, statement);
}

/** Whether the Go function ends with this statement, so that a `defer` in it runs just in time. */
export const isLast = (statement: Statement, context: Context): boolean =>
  endsWith(scopeOf(context).frame.body, statement);

export function jump(kind: Jump, context: Context, value?: Doc): Doc[] {
  const { frame } = scopeOf(context);
  const loop = kind === 'return' ? undefined : frame.loops.at(-1);
  if (loop !== undefined) return [...closings(loop, context), kind];
  return [...closings(frame.depth, context), ...frame.leave(kind, value)];
}

/** The lines of a function literal. `write` must write them as one block. */
export function inFrame(
  own: Omit<Frame, 'depth' | 'loops'>,
  context: Context,
  write = (): Doc[] => blockOf(own.body, context),
): Doc[] {
  const scope = scopeOf(context);
  const { frame } = scope;
  scope.frame = { ...own, depth: innerDepth(context), loops: [] };
  const docs = write();
  scope.frame = frame;
  return docs;
}

function jumpsOut(body: Block): Jump[] {
  const returns = allStatements(body).some(({ kind }) => kind === 'return');
  const others = (['continue', 'break'] as const).filter((kind) => breaksOut(body, kind));
  return returns ? [...others, 'return'] : others;
}

const FLAGS: Record<Jump, string> = { break: 'shouldStop', continue: 'shouldSkip', return: 'shouldReturn' };

export interface Closure extends Outcome {
  readonly call: string;
  /** The variable for what the body returns, where the call itself gives that. */
  readonly result?: string;
  after(): Doc[];
}

/**
 * Declares a function literal for a block, so that a failure anywhere in it comes to one place. A jump out of it is
 * noted in a variable and made after the call, unless it is the only way to get there.
 */
export function closure(base: string, body: Block, context: Context): Closure {
  const { returns, failures } = scopeOf(context);
  const jumps = jumpsOut(body);
  const ends = terminates(body);
  const name = context.fresh(base);
  const flags = new Map(
    (ends ? jumps.slice(0, -1) : jumps).map((kind) => [kind, context.fresh(FLAGS[kind])]),
  );
  const result = jumps.includes('return') && returns !== 'none' ? context.fresh('outcome') : undefined;
  const isReturned = result !== undefined && !flags.size;
  const leave = (kind: Jump, value?: Doc): Doc[] => {
    if (isReturned) return [code`return ${value!}, nil`];
    const flag = flags.get(kind);
    return [
      ...(value ? [code`${result!} = ${value}`] : []),
      ...(flag ? [`${flag} = true`] : []),
      'return nil',
    ];
  };

  // What fails in the literal leaves it only if the caller passes the error on.
  const known = failures?.causes.length;
  const docs = inFrame({ body, zeros: isReturned ? [zeroOf(returns)] : [], leave }, context);
  failures?.causes.splice(known!);

  for (const flag of flags.values()) context.setUp(`${flag} := false`);
  if (result && !isReturned) context.setUp(code`var ${result} ${heldTypeName(returns)}`);
  const results = isReturned ? code`(${heldTypeName(returns)}, error)` : 'error';
  context.setUp(block(code`${name} := func() ${results} {`, [...docs, !ends && 'return nil'], '}'));
  const call = `${name}()`;
  return {
    call,
    result: isReturned ? result : undefined,
    before: isReturned ? [assignWithError(result, call, context)] : [],
    head: isReturned ? undefined : `err := ${call}`,
    failed: FAILED,
    after: () =>
      jumps.flatMap((kind) => {
        const docs = jump(kind, context, kind === 'return' ? result : undefined);
        return flags.has(kind) ? [block(`if ${flags.get(kind)} {`, docs, '}')] : docs;
      }),
  };
}

/** Adds a block's statements before the one being written, in the same Go block. */
export function inPlace(body: Block, context: Context, whole = body): void {
  const { script, next } = context;
  context.reserveNames(whole.flatMap((statement) => declaredBy(statement) ?? []));
  for (const statement of body) {
    Object.assign(context, { script: whole, next: whole[whole.indexOf(statement) + 1] });
    context.setUp(...commentLines(statement).map(comment));
    context.setUpWith([statement], CLIENT);
  }
  Object.assign(context, { script, next });
}

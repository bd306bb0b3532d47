// A block in which only one call can fail needs no async block: that call's own Result is the block's.
import type { Block } from '../../ir/flow';
import type { Statement } from '../../ir/statements';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { invocation } from './functions';
import { bareCodeOf } from './literals';
import { declared, inScope, newExit } from './scopes';
import type { Failure, Scope } from './scopes';
import { resultAlone } from './statements';

export interface Step {
  readonly setUps: readonly Doc[];
  readonly result: Doc;
  readonly failure: Failure;
  /** What stands inside `Ok`, and the lines that then print it. */
  readonly pattern: string;
  readonly prints: readonly Doc[];
}

const isPrint = ({ kind }: Statement): boolean => kind.startsWith('print');

export function singleStep(body: Block, scope: Partial<Scope>, context: Context): Step | undefined {
  const [first, ...rest] = body;
  if (first?.kind !== 'call' && first?.kind !== 'invoke') return undefined;
  if (first.comments || !rest.every(isPrint) || (first.kind === 'call' && first.collect)) return undefined;
  const { variable } = first;
  if (variable && /^(cursor|changeStream)$/.test(variable.type)) return undefined;
  const exit = newExit();
  const step = inScope({ kind: 'branch', exit, ...scope }, context, (): Step => {
    const { result, setUps } = context.apart(() =>
      first.kind === 'invoke' ? invocation(first, context)[0] : resultAlone(first, context),
    );
    const { failure } = exit;
    return context.binding(variable ? [variable] : [], (name) => {
      if (variable) declared(variable, context);
      const isUnit = first.kind === 'invoke' && first.routine.returns === 'none';
      const pattern = variable && context.usesOf(variable) ? name : isUnit ? '()' : '_';
      return { setUps, result, failure, pattern, prints: context.block(rest) };
    });
  });
  const mayStop = [...step.setUps, step.result, ...step.prints].some((doc) => bareCodeOf(doc).includes('?'));
  return mayStop || step.failure === 'none' ? undefined : step;
}

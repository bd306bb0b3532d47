// A loop over a cursor is a lambda, in which `break` and `continue` are labelled returns.
import { breaksOut } from '../../ir/blocks';
import type { Block } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import { block, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { perEmit } from '../families/jvm/survey';
import type { FlowEmitters } from '../flow-generator';
import { scope } from './blocks';

interface Loop {
  /** The function that is given the loop's body. A loop of the language's own has none. */
  readonly method?: string;
  readonly break: string;
  readonly continue: string;
}

/** The loops around the statement being written, the innermost last. */
const loops = perEmit((): Loop[] => []);

function inLoop<T>(loop: Loop, context: Context, write: () => T): T {
  loops(context).push(loop);
  const result = write();
  loops(context).pop();
  return result;
}

/** The body of a `for` or a `while`. */
export const loopBody = (body: Block, context: Context, condition?: Parameters<typeof scope>[2]): Doc[] =>
  inLoop({ break: 'break', continue: 'continue' }, context, () => scope(body, context, condition));

/** A loop's body as the lambda of a method. One that may break answers whether to go on. */
export function loopLambda({ item, body }: StatementOf<'forEach'>, method: string, context: Context): Doc {
  const asks = breaksOut(body);
  const isAmbiguous =
    (asks || breaksOut(body, 'continue')) && loops(context).some((outer) => outer.method === method);
  return context.binding([item], (name) => {
    const leave = `return@${isAmbiguous ? name : method}`;
    const loop = { method, break: `${leave} false`, continue: asks ? `${leave} true` : leave };
    const docs = inLoop(loop, context, () => scope(body, context));
    const last = asks && body.at(-1)!.kind !== 'break' ? ['true'] : [];
    const open = `${isAmbiguous ? `${name}@` : ''}{ ${name} ->`;
    return docs.length ? block(code`.${method} ${open}`, [...docs, ...last], '}') : `.${method} { }`;
  });
}

export const jumps = {
  break: (_, context) => loops(context).at(-1)!.break,
  continue: (_, context) => loops(context).at(-1)!.continue,
} satisfies Partial<FlowEmitters>;

import { allStatements } from '../../../ir/blocks';
import type { Statement } from '../../../ir/statements';
import type { Context } from '../../context';

const scripts = new WeakMap<Context, readonly Statement[]>();

/** Every statement of the script, at any depth. It must first be asked for outside all blocks. */
export function wholeScript(context: Context): readonly Statement[] {
  if (!scripts.has(context)) scripts.set(context, allStatements(context.script));
  return scripts.get(context)!;
}

/** Makes a question about the whole script, which is answered once for each emit. */
export function aboutScript<T>(answer: (statements: readonly Statement[]) => T): (context: Context) => T {
  const answers = new WeakMap<Context, T>();
  return (context) => {
    if (!answers.has(context)) answers.set(context, answer(wholeScript(context)));
    return answers.get(context)!;
  };
}

// The frame of a function that is not the program's own.
import { neverEnds, reaches } from '../../ir/blocks';
import type { Block } from '../../ir/flow';
import { block, label, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { stepsOf, withOwnFrames } from '../families/c/frames';
import { callFilled } from './attempt';
import { declarationsOf, withOwnScope } from './scope';
import type { Callee, Scope } from './scope';

/** A `return` at the function's end only gives its result, and a session that ends the function has no block. */
function endsInReturn(body: Block): boolean {
  const last = body.at(-1);
  return last?.kind === 'session' ? endsInReturn(last.body) : last?.kind === 'return';
}

function ending(body: Block, { jumps, hasReturned }: Scope, { mayFail, frees, success }: Callee): Doc[] {
  if (hasReturned) return [];
  const freed = frees.toReversed();
  if (!mayFail) return neverEnds(body) ? [] : freed;
  // A compiler cannot see that no way leads past the labels of a try.
  const isReached = !neverEnds(body) || endsInReturn(body);
  if (!jumps)
    return isReached || reaches(body, ({ kind }) => kind === 'try') ? [...freed, 'return true;'] : [];
  return [
    ...(isReached ? [`${success} = true;`] : []),
    '',
    label('cleanup:'),
    ...freed,
    `return ${success};`,
  ];
}

export interface Definition {
  readonly head: Doc;
  readonly parameters: readonly Doc[];
  readonly body: Block;
  /** Notes in the scope what the parameters are. */
  enter(scope: Scope): void;
  /** The first declarations and the first statements, which may depend on what the body has needed. */
  opening(): { declarations?: (Doc | false)[]; statements: (Doc | false)[] };
}

export function defineCallee(callee: Callee, definition: Definition, context: Context): Doc {
  const { head, parameters, body } = definition;
  const write = (scope: Scope): Doc => {
    definition.enter(scope);
    const statements = stepsOf(body, context);
    const opening = definition.opening();
    const declarations = [
      ...(opening.declarations ?? []),
      ...declarationsOf(scope),
      scope.jumps && `bool ${callee.success} = false;`,
    ];
    const top = [declarations, opening.statements].flatMap((group) => {
      const written = group.filter((line) => line !== false);
      return written.length ? [...written, ''] : [];
    });
    const inside = [...top, ...statements, ...ending(body, scope, callee)];
    const signature = callFilled(head, parameters.length ? parameters : ['void']);
    return lines([signature, inside.length ? block('{', inside, '}') : lines(['{', '}'])]);
  };
  return withOwnFrames(() => withOwnScope(callee, write, context), context);
}

// A `try`. Its body is an async block, so that a `?` leaves only that, and the code then looks at the block's result.
import { allStatements, breaksOut, neverEnds } from '../../ir/blocks';
import type { Block, Handler } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import { pascalCase } from '../../ir/text';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { caught, guardOf, passOn, resultType } from './errors';
import { returnType } from './functions';
import { jump } from './jumps';
import { braced, call } from './literals';
import { awaits, declared, fails, inScope, isTail, newExit } from './scopes';
import type { Exit, Jump, Scope } from './scopes';

/** How a block's result tells its end from each jump that leaves it. */
interface Endings {
  readonly type: Doc;
  readonly jumps: readonly Jump[];
  readonly spell: (ending: Jump | 'end', value?: Doc) => Doc;
}

function endingsOf(body: Block, context: Context): Endings {
  const jumps = (['break', 'continue', 'return'] as const).filter((kind) =>
    kind === 'return' ? allStatements(body).some((each) => each.kind === kind) : breaksOut(body, kind),
  );
  const value =
    jumps.includes('return') && context.routine!.returns !== 'none' ? returnType(context) : undefined;
  const ends = !neverEnds(body);
  if (jumps.length + Number(ends) <= 1)
    return { type: value ?? '()', jumps, spell: (_, given) => given ?? '()' };
  if (jumps.length === 1 && value)
    return {
      type: code`Option<${value}>`,
      jumps,
      spell: (_, given) => (given ? call('Some', given) : 'None'),
    };
  if (jumps.length === 1) return { type: 'bool', jumps, spell: (ending) => String(ending !== 'end') };
  const type = context.fresh('next').replace(/^./, pascalCase);
  const variant = (ending: string, given?: Doc): Doc =>
    given ? call(pascalCase(ending), given) : pascalCase(ending);
  const variants = [...(ends ? ['end'] : []), ...jumps].map((each) =>
    variant(each, each === 'return' ? value : undefined),
  );
  context.setUp(
    block(
      `enum ${type} {`,
      variants.map((each) => code`${each},`),
      '}',
    ),
  );
  return { type, jumps, spell: (ending, given) => code`${type}::${variant(ending, given)}` };
}

/** The lines of a closure or an async block, which end in its result. */
export function bodyOf(body: Block, scope: Partial<Scope>, end: Doc, context: Context): Doc[] {
  const isTail = neverEnds(body);
  const written = inScope({ kind: 'closure', isTail, ...scope }, context, () => context.block(body));
  return isTail ? written : [...written, code`Ok(${end})`];
}

export const outcomeOf = (name: string, type: Doc, { failure }: Exit, body: readonly Doc[]): Doc =>
  lines([block(code`let ${name}: ${resultType(type, failure)} = async {`, body, '}'), '.await;']);

function handlerArm(
  handler: Handler,
  tail: boolean,
  context: Context,
): { pattern: Doc; isLast: boolean; body: Doc[] } {
  const { error } = handler;
  return inScope({ kind: 'branch', isTail: tail }, context, () =>
    context.binding([error], (name) => {
      declared(error, context);
      const guard = guardOf(handler, context);
      const pattern = guard ? code`Err(${name}) if ${guard}` : `Err(${context.usesOf(error) ? name : '_'})`;
      return { pattern, isLast: !guard, body: context.block(handler.body) };
    }),
  );
}

export function tryStatement(statement: StatementOf<'try'>, context: Context): Doc {
  const { cleanUp } = statement;
  // The clean-up must also follow a handler that fails.
  const isNested = cleanUp.length > 0 && statement.handlers.length > 0;
  const body = isNested ? [{ ...statement, cleanUp: [], comments: undefined }] : statement.body;
  const handlers = isNested ? [] : statement.handlers;

  const { type, jumps, spell } = endingsOf(body, context);
  const exit = newExit((kind, value) => call('Ok', spell(kind, value)));
  const name = context.fresh('outcome');
  const attempt = outcomeOf(name, type, exit, bodyOf(body, { exit }, spell('end'), context));
  const isBoxed = exit.failure === 'any';
  awaits(context, 'none');
  // What follows the clean-up may read anything, so it counts as a closure.
  const after = inScope({ kind: jumps.length ? 'closure' : 'branch' }, context, () => context.block(cleanUp));
  if (neverEnds(cleanUp)) return lines([attempt, `let _ = ${name};`, ...after]);

  const ends = !neverEnds(body);
  if (!handlers.length && !jumps.length && ends) {
    fails(isBoxed ? 'any' : 'driver', context);
    return lines([attempt, ...after, `${name}?;`]);
  }
  const tail = isTail(context);
  const arms: ReturnType<typeof handlerArm>[] = [];
  for (const handler of handlers) {
    caught.set(handler.error, { isBoxed, tried: body });
    if (!arms.at(-1)?.isLast) arms.push(handlerArm(handler, tail, context));
  }
  const [first] = arms;
  if (first?.isLast && !jumps.length && ends) {
    if (!first.body.length) return lines([attempt, `let _ = ${name};`]);
    const test = first.pattern === 'Err(_)' ? `${name}.is_err()` : code`let ${first.pattern} = ${name}`;
    return lines([attempt, braced(code`if ${test}`, first.body)]);
  }
  const jumpArms = jumps.map((kind) => {
    const value = kind === 'return' && context.routine!.returns !== 'none' ? 'value' : undefined;
    return code`Ok(${spell(kind, value)}) => ${jump(kind, context, value) || '()'},`;
  });
  const rest = ends ? [code`Ok(${spell('end')}) => {}`] : jumps.length ? [] : ['Ok(()) => unreachable!(),'];
  return lines([
    attempt,
    ...after,
    braced(`match ${name}`, [
      ...rest,
      ...jumpArms,
      ...arms.map((arm) => braced(code`${arm.pattern} =>`, arm.body)),
      ...(arms.at(-1)?.isLast ? [] : [code`Err(error) => ${passOn('error', isBoxed, context)},`]),
    ]),
  ]);
}

// A `try`. Its body is an async block, so that a `?` leaves only that, and the code then looks at the block's result.
import { allStatements, breaksOut, neverEnds } from '../../ir/blocks';
import type { Block, Handler } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import { pascalCase } from '../../ir/text';
import { block, code, lines, pair, placed, widthOf } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { caught, guardOf, passOn, resultType } from './errors';
import { returnType } from './functions';
import { asStatement, jump } from './jumps';
import { call, textOf } from './literals';
import { braced, laidOut, stacked, setUp } from './rustfmt';
import { awaits, declared, exitOf, fails, inScope, isTail, newExit, scopesOf } from './scopes';
import type { Exit, Jump, Scope } from './scopes';
import { singleStep } from './single-steps';

const WIDEST_INLINE_ARM = 60;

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
  setUp(
    context,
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

function arm(pattern: Doc, body: readonly Doc[], guard?: Doc): Doc {
  const [only = '', second] = body;
  if (!guard && !second && widthOf(only) <= WIDEST_INLINE_ARM && /[^;]$/.test(textOf(only)))
    return code`${pattern} => ${only},`;
  if (!guard) return braced(pair(pattern, ' =>'), body);
  const test = code`if ${laidOut(guard)} =>`;
  const close = body.length ? '' : '}';
  const open = placed(code`${pattern} ${test} {${close}`, () =>
    close ? stacked(pattern, [pair(test, ' {}')]) : lines([stacked(pattern, [test]), '{']),
  );
  return close ? open : block(open, body, '}');
}

function handlerArm(
  handler: Handler,
  tail: boolean,
  context: Context,
): { pattern: string; guard?: Doc; body: Doc[] } {
  const { error } = handler;
  return inScope({ kind: 'branch', isTail: tail }, context, () =>
    context.binding([error], (name) => {
      declared(error, context);
      const guard = guardOf(handler, context);
      const pattern = `Err(${guard || context.usesOf(error) ? name : '_'})`;
      return { pattern, guard, body: context.block(handler.body) };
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
  const name = context.fresh('outcome');
  const isBare = body.length === 1 && !(body[0] as { variable?: unknown }).variable;
  const step = handlers.length || isBare ? singleStep(body, {}, context) : undefined;
  const exit = newExit((kind, value) => call('Ok', spell(kind, value)));
  const attempt = step
    ? code`let ${name} = ${step.result};`
    : outcomeOf(name, type, exit, bodyOf(body, { exit }, spell('end'), context));
  const isBoxed = (step ?? exit).failure === 'any';
  awaits(context, 'none');
  // What follows the clean-up may read anything, so it counts as a closure.
  const after = inScope({ kind: jumps.length ? 'closure' : 'branch', isInline: true }, context, () =>
    context.block(cleanUp),
  );
  setUp(context, ...(step?.setUps ?? []));
  if (neverEnds(cleanUp)) return lines([attempt, `let _ = ${name};`, ...after]);

  const ends = !neverEnds(body);
  if (!handlers.length && !jumps.length && ends) {
    fails(isBoxed ? 'any' : 'driver', context);
    return lines([attempt, ...after, `${name}?;`]);
  }
  const tail = isTail(context);
  const arms: ReturnType<typeof handlerArm>[] = [];
  const isCaught = (): boolean => arms.some(({ guard }) => !guard);
  for (const handler of handlers) {
    caught.set(handler.error, { isBoxed, tried: body });
    if (!isCaught()) arms.push(handlerArm(handler, tail, context));
  }
  const [first] = arms;
  // A function's call is short enough to stand where its result is looked at.
  const isInline = step && body[0]!.kind === 'invoke' && !after.length;
  const [start, subject] = isInline ? [[], step.result] : [[attempt], name];
  if (first && !first.guard && !jumps.length && ends && !step?.prints.length) {
    if (!first.body.length)
      return step ? code`let _ = ${step.result};` : lines([attempt, `let _ = ${name};`]);
    const test =
      first.pattern === 'Err(_)' ? code`${subject}.is_err()` : code`let ${first.pattern} = ${subject}`;
    return lines([...start, braced(code`if ${test}`, first.body)]);
  }
  if (!arms.length && !ends && jumps.join() === 'return' && context.routine!.returns !== 'none') {
    fails(isBoxed ? 'any' : 'driver', context);
    const isOwn = tail && !scopesOf(context).open.length && isBoxed === (exitOf(context).failure === 'any');
    return lines([
      attempt,
      ...after,
      isOwn ? name : asStatement(jump('return', context, `${name}?`), context),
    ]);
  }
  const jumpArms = jumps.map((kind) => {
    const value = kind === 'return' && context.routine!.returns !== 'none' ? 'value' : undefined;
    return code`Ok(${spell(kind, value)}) => ${jump(kind, context, value) || '()'},`;
  });
  const rest = ends
    ? [arm(code`Ok(${step?.pattern ?? spell('end')})`, step?.prints ?? [])]
    : jumps.length
      ? []
      : ['Ok(()) => unreachable!(),'];
  return lines([
    ...start,
    ...after,
    braced(pair('match ', subject), [
      ...rest,
      ...jumpArms,
      ...arms.map((each) => arm(each.pattern, each.body, each.guard)),
      ...(isCaught() ? [] : [code`Err(error) => ${passOn('error', isBoxed, context)},`]),
    ]),
  ]);
}

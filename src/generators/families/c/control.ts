// Conditions and loops, which C and C++ spell alike.
import { neverEnds, outerVariables } from '../../../ir/blocks';
import * as build from '../../../ir/build';
import { refuse } from '../../../ir/diagnostics';
import type { Block } from '../../../ir/flow';
import type { Span } from '../../../ir/node';
import { eachVariableIn } from '../../../ir/statements';
import type { Statement, StatementOf } from '../../../ir/statements';
import type { Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import type { Variable } from '../../../ir/variables';
import { block, code, lines } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { elseIf, isOperator } from '../../conventions/conditions';
import { enclosed, once } from '../../expressions';
import { RANK } from '../../flow-generator';
import type { Expression, FlowEmitters } from '../../flow-generator';
import { unwidened } from './arithmetic';
import { assumeFound } from './facts';
import { aside, leaving, LOOP, scoped, stepsOf } from './frames';
import { guardedRead } from './guards';
import { allOf, asTest, not } from './logic';

export const braces = (open: Doc, body: readonly Doc[], close?: Doc): Doc =>
  body.length ? block(open, body, close) : lines([open, close]);

/** A test whose temporaries are freed before its blocks run. */
function settled(test: Value, context: Context): Expression {
  const holdsOthers = context.pendingCleanUps.length > 0;
  const condition = context.expression(test);
  if (holdsOthers || !context.pendingCleanUps.length) return condition;
  const name = context.fresh('holds');
  context.setUp(code`bool ${name} = ${enclosed(condition, 0)};`);
  context.cleanUpNow();
  return name;
}

/** A guard stays with its comparison. */
const conjunctsOf = (test: Value): Value[] =>
  isOperator(test, 'and') && !guardedRead(test) ? test.operands.flatMap(conjunctsOf) : [test];

/** The tests that share one `if`, and its block. A test that needs statements gets them in there, with an `if` of its own. */
function nested([first, ...rest]: readonly Value[], body: Block, context: Context): [Expression[], Doc[]] {
  const condition = settled(first!, context);
  const enter = (): void => assumeFound(first!, true, context);
  if (!rest.length) return [[condition], scoped(body, context, { enter })];
  const { result, setUps, cleanUps } = aside(() => {
    enter();
    return nested(rest, body, context);
  }, context);
  const [others, inside] = result;
  if (!setUps.length) return [[condition, ...others], inside];
  return [[condition], [...setUps, braces(opening(others), inside, '}'), ...cleanUps]];
}

const opening = (conditions: readonly Expression[]): Doc => code`if (${asTest(allOf(...conditions))}) {`;

function conditional(statement: StatementOf<'if'>, context: Context): Doc {
  const { test, whenTrue, whenFalse } = statement;
  const [conditions, inside] = nested(whenFalse.length ? [test] : conjunctsOf(test), whenTrue, context);
  const first = braces(opening(conditions), inside);
  const enter = (): void => assumeFound(test, false, context);
  if (neverEnds(whenTrue)) enter();
  if (!whenFalse.length) return lines([first, '}']);
  const next = elseIf(statement);
  if (!next) return lines([first, braces('} else {', scoped(whenFalse, context, { enter })), '}']);
  const { result, setUps, cleanUps } = aside(() => {
    enter();
    return conditional(next, context);
  }, context);
  if (!setUps.length) return lines([first, code`} else ${result}`]);
  return lines([first, block('} else {', [...setUps, result, ...cleanUps], '}')]);
}

function repeat({ test, body }: StatementOf<'while'>, context: Context): Doc {
  const write = (): [Doc, Doc[]] => {
    const condition = settled(test, context);
    if (context.hasSetUp)
      context.setUp(block(code`if (${asTest(not(condition))}) {`, leaving('break', context), '}'));
    return [asTest(condition), stepsOf(body, context)];
  };
  const { result, setUps, cleanUps } = aside(write, context, LOOP);
  const [condition, statements] = result;
  const inside = [...setUps, ...statements, ...(neverEnds(body) ? [] : cleanUps)];
  return braces(code`while (${setUps.length ? 'true' : condition}) {`, inside, '}');
}

export const isUsedIn = (body: Block, variable: Variable): boolean =>
  outerVariables(body).all.includes(variable);

export function readsAssigned(value: Value): boolean {
  let reads = false;
  eachVariableIn(value, (variable) => (reads ||= Boolean(variable.isAssigned)));
  return reads;
}

const lent = new WeakMap<Context, Set<string>>();

/**
 * Names what a loop or a handler binds. Our own code keeps a few common names for itself, and `spare` is one of those
 * that does no harm here.
 */
export function binding<T>(
  variable: Variable,
  spare: string,
  write: (name: string) => T,
  context: Context,
): T {
  if (!lent.has(context)) lent.set(context, new Set());
  const names = lent.get(context)!;
  if (variable.name !== spare || names.has(spare)) return context.binding([variable], (name) => write(name));
  names.add(spare);
  context.alias(variable, spare);
  const result = write(spare);
  names.delete(spare);
  return result;
}

/** `typeOf` spells the counter's type, and `increment` adds one to it. */
export function counted(
  { counter, from, to, isInclusive, step, body }: StatementOf<'count'>,
  type: Doc,
  increment: (name: string, sign: string) => string,
  context: Context,
): Doc {
  const start = context.operand(unwidened(from));
  const end = context.operand(once(unwidened(to), 'end', context), RANK.sum);
  const sign = step > 0 ? '+' : '-';
  const write = (name: string): Doc => {
    const test = code`${name} ${step > 0 ? '<' : '>'}${isInclusive ? '=' : ''} ${end}`;
    const advance =
      Math.abs(step) === 1 ? increment(name, sign + sign) : `${name} ${sign}= ${Math.abs(step)}`;
    const inside = scoped(body, context, { landings: LOOP });
    return braces(code`for (${type}${name} = ${start}; ${test}; ${advance}) {`, inside, '}');
  };
  return binding(counter, 'i', write, context);
}

/** Whether a list has an item, as a loop before the statement. */
export function searched(list: Value, wanted: Value, context: Context): Doc {
  const item: Variable = {
    name: 'item',
    type: heldType(list) === 'strings' ? 'string' : 'any',
    origin: 'generated',
  };
  const found: Variable = { name: 'isListed', type: 'boolean', origin: 'generated', isAssigned: true };
  const at = { start: list.start, end: list.end };
  const sides = [build.reference(item, at), wanted];
  const test = build.computed('equal', item.type === 'any' ? sides : sides.reverse(), 'boolean', at);
  const whenTrue: Statement[] = [
    { kind: 'assign', variable: found, value: build.boolean(true, at), ...at },
    { kind: 'break', ...at },
  ];
  const body: Statement[] = [{ kind: 'if', test, whenTrue, whenFalse: [], ...at }];
  context.setUpWith(
    [
      { kind: 'value', variable: found, value: build.boolean(false, at), ...at },
      { kind: 'forEach', item, subject: list, body, ...at },
    ],
    found,
  );
  return context.name(found);
}

export const refuseBuilding = (at: Span, context: Context): never =>
  refuse(
    'unsupported-operation',
    `a document or a list cannot be built in steps in ${context.title}; write it whole`,
    at,
  );

export const control = {
  if: conditional,
  while: repeat,
  break: (_, context) => lines(leaving('break', context)),
  continue: (_, context) => lines(leaving('continue', context)),
  set: refuseBuilding,
  unset: refuseBuilding,
  append: refuseBuilding,
  addWrite: refuseBuilding,
} satisfies Partial<FlowEmitters>;

/** Whether the block's lines can stand among those around it, as it declares nothing that a later block could clash with. */
const needsNoBraces = (body: Block): boolean =>
  body.every(
    (each) =>
      each.kind === 'printText' && each.parts.every(({ kind }) => kind === 'string' || kind === 'int32'),
  );

/** The lines of a clean-up. */
export function trailing(body: Block, context: Context): Doc[] {
  const inside = scoped(body, context);
  return needsNoBraces(body) ? inside : [braces('{', inside, '}')];
}

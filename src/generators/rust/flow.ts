import * as build from '../../ir/build';
import type { Block } from '../../ir/flow';
import { isListType, ITEM_TYPES } from '../../ir/operators';
import type { Statement, StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import { heldType, typeOf } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { block, code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asCompound, elseIf } from '../conventions/conditions';
import { imported } from '../conventions/imports';
import { enclosed } from '../expressions';
import { RANK } from '../flow-generator';
import type { Expression, FlowEmitters, FlowGenerator } from '../flow-generator';
import type { Producer } from '../inlining';
import { tryStatement } from './attempts';
import { binding, declareStatement, ignoringDeadValue } from './bindings';
import { holds } from './conditions';
import { nextOf } from './cursors';
import { rethrow, throwStatement } from './errors';
import {
  failureOf,
  functionStatement,
  inlinedResults,
  invocation,
  isAsync,
  returnStatement,
} from './functions';
import { assigned, BSON, inlinedCounts, iterated, owned, plainType } from './held';
import { duration } from './imports';
import { asStatement, jump } from './jumps';
import { braced, call } from './literals';
import { beside } from './numbers';
import { operators } from './operators';
import { awaits, declared, inScope, isTail, tried } from './scopes';
import { resultLinks } from './statements';
import { borrowed, cast, convertible, operand, textOf } from './terms';
import { formatted } from './text';
import { session, sessionCall, startTransaction, transaction } from './transactions';
import { borrowedItems } from './variables';
import { addWrite } from './writes';

function assign(statement: StatementOf<'assign'>, context: Context): Doc {
  const { variable, value } = statement;
  const [sign, amount] = (variable.type !== 'count' && asCompound(statement)) || ['', value];
  const doc = code`${context.name(variable)} ${sign}= ${assigned(amount, variable.type, context)};`;
  return ignoringDeadValue(doc, variable, context);
}

/** The document that the keys lead to, to be changed. */
function holder(variable: Variable, path: readonly Value[], context: Context): Doc {
  const name = context.name(variable);
  const getter =
    variable.type === 'any' ? 'as_document_mut' : variable.type === 'optionalDocument' && 'as_mut';
  const start = getter ? tried(`${name}.${getter}().ok_or("${name} holds no document")`, context) : name;
  return path.reduce(
    (doc, key) => tried(code`${doc}.get_document_mut(${borrowed(key, context)})`, context),
    start,
  );
}

/** A value that reads the variable is worked out before a part of that is borrowed to be changed. */
function beforeChange(value: Doc, variable: Variable, isInside: boolean, context: Context): Doc {
  const name = context.name(variable);
  if (!textOf(value).split(/\W+/).includes(name)) return value;
  const isLent = /^&|\.get|\.first/.test(textOf(value));
  if (!isInside && !isLent) return value;
  const own = context.fresh('value');
  context.setUp(code`let ${own} = ${isLent ? call(code`${BSON}::from`, value) : value};`);
  return own;
}

function set({ variable, path, value }: StatementOf<'set'>, context: Context): Doc {
  const isInside = path.length > 1 || variable.type !== 'document';
  const given = beforeChange(convertible(value, context), variable, isInside, context);
  const key = borrowed(path.at(-1)!, context);
  return code`${call(pair(holder(variable, path.slice(0, -1), context), '.insert'), key, given)};`;
}

function append({ variable, path, value }: StatementOf<'append'>, context: Context): Doc {
  const name = context.name(variable);
  const type = plainType(variable.type);
  if (!path.length && isListType(type))
    return code`${call(`${name}.push`, owned(value, ITEM_TYPES[type], context))};`;
  const given = beforeChange(owned(value, 'any', context), variable, true, context);
  const list = path.length
    ? code`${holder(variable, path.slice(0, -1), context)}.get_array_mut(${borrowed(path.at(-1)!, context)})`
    : `${name}.as_array_mut().ok_or("${name} is not an array")`;
  return code`${call(pair(tried(list, context), '.push'), given)};`;
}

function ifStatement(
  statement: StatementOf<'if'>,
  context: Context,
  test = context.operand(statement.test),
): Doc {
  const scope = { kind: 'branch', isTail: isTail(context) } as const;
  const branch = (body: Block): Doc[] => inScope(scope, context, () => context.block(body));
  const first = braced(code`if ${test}`, branch(statement.whenTrue));
  if (!statement.whenFalse.length) return first;
  const next = elseIf(statement);
  if (!next) return braced(pair(first, ' else'), branch(statement.whenFalse));
  const { result, setUps } = context.apart(() => ifStatement(next, context));
  return setUps.length ? braced(pair(first, ' else'), [...setUps, result]) : code`${first} else ${result}`;
}

/** A loop with a variable, whose heading is made from the pattern that binds it. */
function loop(
  statement: Statement & { body: Block },
  item: Variable,
  heading: (pattern: string) => Doc,
  context: Context,
): Doc {
  return inScope({ kind: 'loop', loop: statement }, context, () =>
    context.binding([item], (name) => {
      declared(item, context);
      const isMutable = item.isAssigned || item.isChanged;
      const pattern = isMutable ? `mut ${name}` : context.usesOf(item) ? name : '_';
      return braced(heading(pattern), context.block(statement.body));
    }),
  );
}

function forEach(statement: StatementOf<'forEach'>, context: Context): Doc {
  const { item, subject } = statement;
  borrowedItems.delete(item);
  if (subject.kind === 'variable' && /^(cursor|changeStream)$/.test(typeOf(subject))) {
    const next = nextOf(subject.variable, context);
    return loop(statement, item, (pattern) => code`while let Some(${pattern}) = ${next}`, context);
  }
  const [source, areLent] = iterated(subject, item, context);
  if (areLent) borrowedItems.add(item);
  return loop(statement, item, (pattern) => code`for ${pattern} in ${enclosed(source, 0)}`, context);
}

function count(statement: StatementOf<'count'>, context: Context): Doc {
  const { counter, from, to, isInclusive, step } = statement;
  const [start, end] = [beside(from, to, RANK.sum, context), beside(to, from, RANK.sum, context)];
  const above = to.kind === 'int32' ? context.operand(build.int32(to.value + 1, to)) : code`${end} + 1`;
  const range =
    step > 0
      ? code`${start}..${isInclusive ? '=' : ''}${end}`
      : code`${isInclusive ? end : above}..=${start}`;
  const links = (step > 0 ? '' : '.rev()') + (Math.abs(step) === 1 ? '' : `.step_by(${Math.abs(step)})`);
  return loop(
    statement,
    counter,
    (name) => code`for ${name} in ${links ? code`(${range})${links}` : range}`,
    context,
  );
}

function whileStatement(statement: StatementOf<'while'>, context: Context): Doc {
  const { test, body } = statement;
  return inScope({ kind: 'loop', loop: statement }, context, () => {
    if (test.kind === 'boolean' && test.value) return braced('loop', context.block(body));
    const { result, setUps } = context.apart(() => context.expression(test));
    if (!setUps.length) return braced(code`while ${enclosed(result, 0)}`, context.block(body));
    const over = context.apart(() => [enclosed(holds(test, false, context), 0), ...context.block(body)]);
    const [stop, ...rest] = over.result;
    return braced('loop', [...over.setUps, block(code`if ${stop!} {`, ['break;'], '}'), ...rest]);
  });
}

function sleep({ milliseconds: time }: StatementOf<'sleep'>, context: Context): Doc {
  awaits(context, 'none');
  const whole =
    time.kind === 'int32'
      ? String(Math.max(time.value, 0))
      : cast(
          heldType(time) === 'int32' ? code`i32::max(${context.operand(time)}, 0)` : context.expression(time),
          'u64',
        ).code;
  return code`tokio::time::sleep(${duration(code`::from_millis(${whole})`)}).await;`;
}

const statements: FlowEmitters = {
  declare: declareStatement,
  assign,
  set,
  unset: ({ variable, path }, context) =>
    code`${holder(variable, path.slice(0, -1), context)}.remove(${borrowed(path.at(-1)!, context)});`,
  append,
  addWrite,
  if: (statement, context) => ifStatement(statement, context),
  forEach,
  count,
  while: whileStatement,
  break: (_, context) => asStatement(jump('break', context), context),
  continue: (_, context) => asStatement(jump('continue', context), context),
  try: tryStatement,
  throw: throwStatement,
  rethrow,
  function: functionStatement,
  invoke: (statement, context) => {
    const result = pair(...invocation(statement, context));
    return statement.variable ? binding(statement.variable, result, context) : pair(result, ';');
  },
  return: returnStatement,
  session,
  transaction,
  startTransaction,
  commitTransaction: ({ session }, context) =>
    sessionCall(context.name(session), ['.commit_transaction()'], context),
  abortTransaction: ({ session }, context) =>
    sessionCall(context.name(session), ['.abort_transaction()'], context),
  printText: ({ parts, isError }, context) => {
    const args = formatted(parts, context);
    return pair(call(isError ? 'eprintln!' : 'println!', ...(args[0] === '""' ? [] : args)), ';');
  },
  sleep,
  exit: ({ status }) => imported('std', 'process', `::exit(${status});`),
};

function expressionOf(statement: Producer, context: Context): Expression | undefined {
  const variable = statement.variable!;
  const next = context.next!;
  const isReturned =
    next.kind === 'return' && next.value?.kind === 'variable' && context.routine!.returns === variable.type;
  // A cursor needs a name to be read, and a collected one a declared type.
  const needsType =
    /^(cursor|changeStream)$/.test(variable.type) ||
    (statement.kind !== 'invoke' && variable.type === 'documents');
  if (needsType && !isReturned) return undefined;
  const isPlain =
    statement.kind === 'invoke' &&
    !isAsync(statement.routine) &&
    /^(value|set|append|invoke|forEach)$/.test(next.kind);
  if (!isPlain && !/^(return|assign|if)$/.test(next.kind)) return undefined;
  const [result, mark] =
    statement.kind === 'invoke' ? invocation(statement, context) : resultLinks(statement, context);
  const failure = statement.kind === 'invoke' ? failureOf(statement.routine) : 'driver';
  if (mark) inlinedResults.set(variable, { result, failure });
  if (variable.type !== 'count') return pair(result, mark);
  inlinedCounts.set(variable, pair(result, mark));
  return cast(pair(result, mark), 'i64');
}

export const flow: FlowGenerator = {
  statements,
  operators,
  isTyped: true,
  functionName: (name) => (name === 'main' ? 'run' : name),
  operand,
  // `doc!` takes a leading bracket or brace for its own syntax.
  stored: (node, context) => {
    const doc = convertible(node, context);
    return /^[[{]/.test(textOf(doc)) ? call(code`${BSON}::from`, doc) : doc;
  },
  expressionOf,
};

import { allStatements } from '../../ir/blocks';
import type { Statement, StatementOf } from '../../ir/statements';
import { eachVariableIn, valuesIn } from '../../ir/statements';
import { pascalCase } from '../../ir/text';
import type { Value } from '../../ir/values';
import { heldType, typeOf } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { code, lines, needs, pair, sequence } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asCompound, elseIf, isOperator } from '../conventions/conditions';
import { enclosed, once } from '../expressions';
import { RANK } from '../flow-generator';
import type { FlowEmitters, FlowGenerator } from '../flow-generator';
import type { Producer } from '../inlining';
import { writeModel } from './calls';
import { rethrow, tryStatement } from './errors';
import { functionStatement, invocation } from './functions';
import { assigned, held, items, itemTypeOf, needsWrapping, storedExpression, typeName } from './held';
import { driver, system } from './imports';
import { braced, call } from './literals';
import { operand } from './operands';
import { operators } from './operators';
import { eventsOf } from './program';
import { resultExpression } from './statements';
import { interpolated } from './text';
import { session, startTransaction, transaction } from './transactions';

/** The compiler follows no assignment into a lambda, and takes Environment.Exit to return. */
function declare({ variable }: StatementOf<'declare'>, context: Context): Doc {
  const isUnclear = allStatements(context.script).some(
    ({ kind }) => kind === 'transaction' || kind === 'exit',
  );
  return code`${typeName(variable.type)} ${context.name(variable)}${isUnclear ? ' = default' : ''};`;
}

function assign(statement: StatementOf<'assign'>, context: Context): Doc {
  const { variable, value } = statement;
  const name = context.name(variable);
  const [sign, amount] = asCompound(statement) ?? ['', value];
  if (/^[+-]$/.test(sign) && 'value' in amount && Number(amount.value) === 1) return `${name}${sign}${sign};`;
  return code`${name} ${sign}= ${assigned(amount, variable.type, context)};`;
}

/** What the keys lead to. */
const place = (variable: Variable, path: readonly Value[], context: Context): Doc =>
  sequence([context.name(variable), ...path.map((key) => code`[${context.operand(key)}]`)]);

function ifStatement(statement: StatementOf<'if'>, context: Context, isLater = false): Doc {
  const { test, whenTrue, whenFalse } = statement;
  const condition = isLater ? context.conditionally(() => context.operand(test)) : context.operand(test);
  const first = braced(code`${isLater ? 'else ' : ''}if (${condition})`, context.block(whenTrue));
  const next = elseIf(statement);
  if (next) return lines([first, ifStatement(next, context, true)]);
  return whenFalse.length ? lines([first, braced('else', context.block(whenFalse))]) : first;
}

function forEach({ item, subject, body }: StatementOf<'forEach'>, context: Context): Doc {
  const type = typeOf(subject);
  const source =
    subject.kind === 'variable' && type === 'changeStream'
      ? eventsOf(subject.variable, context)
      : type === 'cursor'
        ? pair(context.operand(subject, RANK.atom), driver('.ToEnumerable()'))
        : items(subject, item.type, context);
  return context.binding([item], (name) => {
    // The variable of a foreach cannot be assigned.
    const each = item.isAssigned ? context.fresh('each') : name;
    const copy = item.isAssigned ? [code`${typeName(item.type)} ${name} = ${each};`] : [];
    return braced(code`foreach (var ${each} in ${source})`, [...copy, ...context.block(body)]);
  });
}

function count({ counter, from, to, isInclusive, step, body }: StatementOf<'count'>, context: Context): Doc {
  const start = assigned(from, counter.type, context);
  const isCheap = isOperator(to, 'length', 'convert') && to.operands[0]!.kind === 'variable';
  const last = isCheap ? to : once(to, 'end', context);
  const end =
    isOperator(last, 'convert') || last.kind === 'int64'
      ? assigned(last, counter.type, context)
      : context.operand(last);
  const sign = step > 0 ? '+' : '-';
  return context.binding([counter], (name) => {
    const test = code`${name} ${step > 0 ? '<' : '>'}${isInclusive ? '=' : ''} ${end}`;
    const next = Math.abs(step) === 1 ? name + sign + sign : `${name} ${sign}= ${Math.abs(step)}`;
    const type = counter.type === 'int32' ? 'var' : typeName(counter.type);
    return braced(code`for (${type} ${name} = ${start}; ${test}; ${next})`, context.block(body));
  });
}

function sleep({ milliseconds }: StatementOf<'sleep'>, context: Context): Doc {
  const time = context.operand(milliseconds);
  const span = heldType(milliseconds) === 'int32' ? time : system(code`TimeSpan.FromMilliseconds(${time})`);
  return needs('System.Threading', code`Thread.Sleep(${span});`);
}

const statements: FlowEmitters = {
  declare,
  assign,
  set: ({ variable, path, value }, context) =>
    code`${place(variable, path, context)} = ${context.value(value)};`,
  unset: ({ variable, path }, context) => {
    const holder = path.length > 1 || variable.type === 'any' ? '.AsBsonDocument' : '';
    return code`${place(variable, path.slice(0, -1), context)}${holder}.Remove(${context.operand(path.at(-1)!)});`;
  },
  append: ({ variable, path, value }, context) => {
    const type = path.length ? 'any' : heldType({ ...value, kind: 'variable', variable });
    const list = pair(place(variable, path, context), type === 'any' ? '.AsBsonArray' : '');
    return code`${call(pair(list, '.Add'), [held(value, type === 'any' ? type : itemTypeOf(type), context)])};`;
  },
  addWrite: ({ variable, request }, context) =>
    code`${call(`${context.name(variable)}.Add`, [writeModel(request, context)])};`,
  if: ifStatement,
  forEach,
  count,
  while: ({ test, body }, context) =>
    braced(code`while (${context.conditionally(() => context.operand(test))})`, context.block(body)),
  break: () => 'break;',
  continue: () => 'continue;',
  try: tryStatement,
  throw: ({ message }, context) =>
    code`${call(system('throw new InvalidOperationException'), [context.operand(message)])};`,
  rethrow,
  function: functionStatement,
  invoke: (statement, context) => {
    const { variable } = statement;
    const result = invocation(statement, context);
    if (!variable) return code`${result};`;
    const type = variable.type === statement.routine.returns ? 'var' : typeName(variable.type);
    return code`${type} ${context.name(variable)} = ${result};`;
  },
  return: ({ value }, context) =>
    value ? code`return ${assigned(value, context.routine!.returns, context)};` : 'return;',
  session,
  transaction,
  startTransaction,
  commitTransaction: ({ session }, context) => `${context.name(session)}.CommitTransaction();`,
  abortTransaction: ({ session }, context) => `${context.name(session)}.AbortTransaction();`,
  printText: ({ parts, isError }, context) =>
    code`${call(system(`Console.${isError ? 'Error.' : ''}WriteLine`), [interpolated(parts, context)])};`,
  sleep,
  exit: ({ status }) => system(`Environment.Exit(${status});`),
};

function standsInContainer(variable: Variable, statement: Statement): boolean {
  let isInside = false;
  for (const value of valuesIn(statement)) {
    if (value.kind === 'variable' || value.kind === 'computed') continue;
    eachVariableIn(value, (used) => (isInside ||= used === variable));
  }
  return isInside;
}

function expressionOf(statement: Producer, context: Context): Doc | undefined {
  const variable = statement.variable!;
  const next = context.next!;
  if (variable.type === 'changeStream' && next.kind !== 'return') return undefined;
  if (statement.kind === 'invoke') {
    const isStored = standsInContainer(variable, next) || /^(set|printValue)$/.test(next.kind);
    return isStored && needsWrapping(variable.type) ? undefined : invocation(statement, context);
  }
  // A query reads better above a loop or a call than inside its parentheses.
  return next.kind === 'forEach' || next.kind === 'invoke' ? undefined : resultExpression(statement, context);
}

export const flow: FlowGenerator = {
  statements,
  operators,
  isTyped: true,
  functionName: (name) => name.split(/_+/).map(pascalCase).join('') || name,
  operand,
  stored: (node, context) => enclosed(storedExpression(node, context), 0),
  expressionOf,
};

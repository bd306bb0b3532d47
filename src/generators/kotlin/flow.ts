import { neverEnds } from '../../ir/blocks';
import type { StatementOf } from '../../ir/statements';
import { heldType } from '../../ir/variables';
import { code, needs, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { elseIf } from '../conventions/conditions';
import { clauses, headed } from '../families/jvm/forms';
import type { Clause } from '../families/jvm/forms';
import { expressionOf, methodName } from '../families/jvm/functions';
import { tryStatement } from '../families/jvm/handlers';
import { signed, unwidened } from '../families/jvm/numbers';
import { withFilledBranch } from '../families/jvm/operands';
import { invoke } from '../families/jvm/syntax';
import { RANK } from '../flow-generator';
import type { FlowEmitters, FlowGenerator } from '../flow-generator';
import { words } from '../names';
import { scope } from './blocks';
import { changes } from './containers';
import type { Driver } from './driver';
import { functionsOf } from './functions';
import { absorbed, onOneLine } from './guards';
import { needsStatements } from './laziness';
import { syntax } from './literals';
import { loops } from './loops';
import { operators } from './operators';
import { inScope, noteTest } from './smart-casts';
import { shown, template } from './strings';
import { transactions } from './transactions';
import { assign, chosen, declareEmpty } from './variables';

/** The functions that the code calls, which one of the input's would hide. */
const CALLED = words(`
  checkNotNull emptyList error exitProcess listOf listOfNotNull maxOf minOf mutableListOf println run setOf showFound
  abs ceil floor round delay runBlocking withContext forEach takeWhile
`);

function branches(statement: StatementOf<'if'>, keyword: string, context: Context): Clause[] {
  const { test, whenTrue, whenFalse } = statement;
  const condition =
    keyword === 'if' ? context.expression(test) : context.conditionally(() => context.expression(test));
  const first: Clause = [headed(keyword, condition), scope(whenTrue, context, [test, true])];
  const next = elseIf(statement);
  if (!next || needsStatements(next.test))
    return whenFalse.length ? [first, ['else', scope(whenFalse, context, [test, false])]] : [first];
  return inScope(context, () => {
    noteTest(test, false, context);
    return [first, ...branches(next, 'else if', context)];
  });
}

/** After a branch that never ends, the compiler knows that the test came out the other way. */
function noteOutcome(statement: StatementOf<'if'>, context: Context): void {
  const { test, whenTrue, whenFalse } = statement;
  if (neverEnds(whenFalse)) return noteTest(test, true, context);
  if (!neverEnds(whenTrue)) return;
  noteTest(test, false, context);
  const next = elseIf(statement);
  if (next) noteOutcome(next, context);
}

function printText({ parts, isError }: StatementOf<'printText'>, context: Context): Doc {
  const callee = isError ? 'System.err.println' : context.program ? 'OUT.println' : 'println';
  // PrintStream has several overloads that a null would fit.
  const isLone = parts.length === 1 && parts[0]!.kind !== 'null';
  return invoke(
    syntax,
    callee,
    parts.length ? [isLone ? shown(parts[0]!, context) : template(parts, context)] : [],
  );
}

function conditional(written: StatementOf<'if'>, context: Context): Doc {
  if (absorbed(context).has(written)) return '';
  const statement = withFilledBranch(written);
  const all = branches(statement, 'if', context);
  noteOutcome(written, context);
  return onOneLine(statement, all[0]!, context) ?? pair(chosen(context).get(written) ?? '', clauses(all));
}

/** `first` is a clause that goes before the input's handlers. */
export function tryCatch(statement: StatementOf<'try'>, context: Context, first?: Clause): Doc {
  return tryStatement(
    statement,
    {
      head: (type, name) => code`catch (${name}: ${type})`,
      instanceOf: 'is',
      block: (body) => scope(body, context),
      first,
    },
    context,
  );
}

export function sleepTime({ milliseconds }: StatementOf<'sleep'>, context: Context): Doc {
  const time = unwidened(milliseconds);
  const isLong = time.kind === 'int32' || heldType(time) === 'int64';
  return isLong ? context.operand(time) : code`${context.operand(time, RANK.atom)}.toLong()`;
}

/** The statements that each driver writes in its own way. */
export type DriverFlow = Pick<FlowEmitters, 'forEach' | 'try' | 'session' | 'transaction' | 'sleep'>;

export const flowOf = (driver: Driver, own: DriverFlow): FlowGenerator => ({
  statements: {
    ...changes,
    ...loops,
    ...functionsOf(driver),
    ...transactions,
    ...own,
    declare: (statement, context) => declareEmpty(statement, { ...driver, context }),
    assign,
    if: conditional,
    throw: ({ message }, context) => invoke(syntax, 'error', [context.operand(message)]),
    rethrow: ({ error }, context) => `throw ${context.name(error)}`,
    printText,
    exit: ({ status }) => needs('exitProcess', `exitProcess(${status})`),
  },
  operators,
  isTyped: true,
  functionName: (name) => methodName(name, CALLED),
  operand: signed,
  expressionOf: (statement, context) => expressionOf(statement, { ...driver, context }),
});

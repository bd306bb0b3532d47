// The driver has a class of exception for each kind of command, and each keeps the server's code elsewhere.
import { allStatements, reaches } from '../../ir/blocks';
import { mayWrite } from '../../ir/calls';
import type { Call } from '../../ir/calls';
import type { Block, Handler } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import type { Computed, Value, ValueOf } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { brokenList, code, indented, lines, pair } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import type { Context } from '../context';
import { isOperator, mayFailInBulk } from '../conventions/conditions';
import { hasOption, isPlainWrite } from '../conventions/options';
import { blockOf } from '../families/typed/knowledge';
import { RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { apiOf, BLOCKING } from './api';
import type { Api } from './api';
import { passesOn } from './cancellation';
import { driver, linq, system } from './imports';
import { braced, continued } from './literals';

const DUPLICATE_KEY = 11000;

interface Failure {
  readonly type: string;
  /** What follows the exception's name to give the code, or null where there is none. */
  readonly code: Doc;
  /** A pattern for the exception, from one for its code. */
  readonly pattern: (wanted: string | number) => string;
}

const WRITE: Failure = {
  type: 'MongoWriteException',
  code: '.WriteError?.Code',
  pattern: (wanted) => `{ WriteError.Code: ${wanted} }`,
};
const BULK: Failure = {
  type: 'MongoBulkWriteException',
  code: linq('.WriteErrors.FirstOrDefault()?.Code'),
  pattern: (wanted) => `{ WriteErrors: [{ Code: ${wanted} }, ..] }`,
};
const COMMAND: Failure = {
  type: 'MongoCommandException',
  code: '.Code',
  pattern: (wanted) => `{ Code: ${wanted} }`,
};
const TIMEOUT: Failure = { ...COMMAND, type: 'MongoExecutionTimeoutException' };

const ARMS: ListStyle = { open: ' {', close: '}', padded: true, openBelow: true, trailing: true };

/** What each handler's exception may be. It is declared as that class where there is only one. */
const caught = new WeakMap<Variable, { failures: readonly Failure[]; isExact: boolean }>();
/** The errors that are thrown again from inside a lambda or a `finally`, where a bare `throw` is not allowed. */
const thrownByName = new WeakSet<Variable>();

function failuresOf(body: Block, catches: Handler['catches']): Failure[] {
  if (catches === 'bulkWrite') return [BULK];
  const sends = (test: (call: Call) => boolean): boolean =>
    reaches(body, (statement) => statement.kind === 'call' && test(statement.call));
  const writes = [
    ...(sends(({ operation }) => /^(insertOne|update|replace|delete)/.test(operation)) ? [WRITE] : []),
    ...(mayFailInBulk(body) ? [BULK] : []),
  ];
  if (catches !== 'duplicateKey')
    return [...writes, COMMAND, ...(sends((call) => hasOption(call, 'maxTimeMS')) ? [TIMEOUT] : [])];
  const hasCommand = !writes.length || sends((call) => mayWrite(call) && !isPlainWrite(call.operation));
  return hasCommand ? [...writes, COMMAND] : writes;
}

function codeOf(name: string, failure: Failure): Doc {
  return code`${name}${failure.code}${failure === WRITE || failure === BULK ? ' ?? 0' : ''}`;
}

export function errorCode({ operands }: Computed, context: Context): Expression {
  const { variable } = operands[0] as ValueOf<'variable'>;
  const name = context.name(variable);
  const { failures, isExact } = caught.get(variable)!;
  if (isExact) return ranked(RANK.choice, codeOf(name, failures[0]!));
  const arms = context.binding([{ name: 'failure', type: 'error', origin: 'generated' }], (each) =>
    failures.map((failure) => driver(code`${failure.type} ${each} => ${codeOf(each, failure)}`)),
  );
  return ranked(RANK.product, pair(`${name} switch`, brokenList(ARMS, [...arms, '_ => 0'])));
}

/** A comparison of an error's code with a constant, as a pattern. The code of an error that has none is 0. */
export function hasCode({ operands }: Computed, outcome: boolean, context: Context): Expression | undefined {
  const [first, second] = operands as [Value, Value];
  if (!isOperator(first, 'errorCode') || second.kind !== 'int32') return undefined;
  const { variable } = first.operands[0] as ValueOf<'variable'>;
  const wanted = second.value;
  const [one, ...others] = caught
    .get(variable)!
    .failures.map(({ type, pattern }) => `${type} ${pattern(wanted || 'not 0')}`);
  const any = others.length
    ? continued(
        one!,
        others.map((each) => `or ${each}`),
      )
    : one!;
  const pattern = outcome === (wanted !== 0) ? any : others.length ? code`not (${any})` : code`not ${any}`;
  return ranked(RANK.comparison, driver(code`${context.name(variable)} is ${pattern}`));
}

function duplicateKeyClause(name: string, failures: readonly Failure[]): Doc {
  const [first, second] = failures as [Failure, Failure?];
  if (!second) {
    const test =
      first === WRITE
        ? `${name}.WriteError?.Category == ServerErrorCategory.DuplicateKey`
        : first === COMMAND
          ? `${name}.Code == ${DUPLICATE_KEY}`
          : `${name} is ${first.pattern(DUPLICATE_KEY)}`;
    return driver(`catch (${first.type} ${name}) when (${test})`);
  }
  const patterns = failures.map(
    ({ type, pattern }, index) =>
      `${index ? 'or' : 'is'} ${type} ${pattern(DUPLICATE_KEY)}${index === failures.length - 1 ? ')' : ''}`,
  );
  return driver(pair(`catch (MongoServerException ${name}) when (${name}`, indented(lines(patterns))));
}

function handler(node: Handler, tried: Block, api: Api, context: Context): Doc {
  const { catches, error, body } = node;
  // Otherwise a loop that goes on after any error could not be cancelled.
  const letsCancel = context.routine && apiOf(context.routine, api) !== BLOCKING && !passesOn(node);
  const failures = failuresOf(tried, catches);
  const isExact = failures.length === 1 && (catches === 'duplicateKey' || catches === 'bulkWrite');
  caught.set(error, { failures, isExact });
  const all = allStatements(body);
  const rethrows = (block: Block): number =>
    allStatements(block).filter((each) => each.kind === 'rethrow' && each.error === error).length;
  if (
    all.some((each) =>
      rethrows(each.kind === 'try' ? each.cleanUp : each.kind === 'transaction' ? each.body : []),
    )
  )
    thrownByName.add(error);
  const isNamed = thrownByName.has(error) || context.usesOf(error) > rethrows(body);
  return context.binding([error], (name) => {
    const declared = isNamed ? ` ${name}` : '';
    const clauses: Record<Handler['catches'], () => Doc> = {
      any: () =>
        system(
          letsCancel
            ? `catch (Exception ${name}) when (${name} is not OperationCanceledException)`
            : `catch (Exception${declared})`,
        ),
      // Where it finds no server, the driver throws .NET's own exception.
      driver: () =>
        system(driver(`catch (Exception ${name}) when (${name} is MongoException or TimeoutException)`)),
      bulkWrite: () => driver(`catch (${BULK.type}${declared})`),
      duplicateKey: () => duplicateKeyClause(name, failures),
    };
    return braced(clauses[catches](), blockOf(body, context));
  });
}

/** A clause that an earlier one leaves nothing to does not compile. */
function reachable({ body, handlers }: StatementOf<'try'>): Handler[] {
  return handlers.filter(({ catches }, index) => {
    const earlier = handlers.slice(0, index).map((each) => each.catches);
    const isOfBulk = failuresOf(body, catches).every((failure) => failure === BULK);
    return !earlier.includes('any') && !(isOfBulk && earlier.includes('bulkWrite'));
  });
}

export function tryStatement(statement: StatementOf<'try'>, api: Api, context: Context): Doc {
  const { body, cleanUp, handlers } = statement;
  return lines([
    braced('try', blockOf(body, context)),
    ...reachable(statement).map((each) => handler(each, body, api, context)),
    (cleanUp.length > 0 || !handlers.length) && braced('finally', blockOf(cleanUp, context)),
  ]);
}

export const rethrow = ({ error }: StatementOf<'rethrow'>, context: Context): Doc =>
  thrownByName.has(error) ? `throw ${context.name(error)};` : 'throw;';

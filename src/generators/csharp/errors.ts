// The driver has a class of exception for each kind of command, and each keeps the server's code elsewhere.
import { allStatements, reaches } from '../../ir/blocks';
import { mayWrite } from '../../ir/calls';
import type { Call } from '../../ir/calls';
import type { Block, Handler } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import type { Computed, ValueOf } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { brokenList, code, indented, lines, pair } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import type { Context } from '../context';
import { mayFailInBulk } from '../conventions/conditions';
import { hasOption, isPlainWrite } from '../conventions/options';
import { RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { driver, linq, system } from './imports';
import { braced } from './literals';

interface Failure {
  readonly type: string;
  /** What follows the exception's name to give the code, or null where there is none. */
  readonly code: Doc;
  /** A pattern for a duplicate key. */
  readonly duplicate?: string;
}

const WRITE: Failure = {
  type: 'MongoWriteException',
  code: '.WriteError?.Code',
  duplicate: '{ WriteError.Code: 11000 }',
};
const BULK: Failure = {
  type: 'MongoBulkWriteException',
  code: linq('.WriteErrors.FirstOrDefault()?.Code'),
  duplicate: '{ WriteErrors: [{ Code: 11000 }, ..] }',
};
const COMMAND: Failure = { type: 'MongoCommandException', code: '.Code', duplicate: '{ Code: 11000 }' };
const TIMEOUT: Failure = { type: 'MongoExecutionTimeoutException', code: '.Code' };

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

function duplicateKeyClause(name: string, failures: readonly Failure[]): Doc {
  const [first, second] = failures as [Failure, Failure?];
  if (!second) {
    const test =
      first === WRITE
        ? `${name}.WriteError?.Category == ServerErrorCategory.DuplicateKey`
        : first === COMMAND
          ? `${name}.Code == 11000`
          : `${name} is ${first.duplicate}`;
    return driver(`catch (${first.type} ${name}) when (${test})`);
  }
  const patterns = failures.map(
    ({ type, duplicate }, index) =>
      `${index ? 'or' : 'is'} ${type} ${duplicate}${index === failures.length - 1 ? ')' : ''}`,
  );
  return driver(pair(`catch (MongoServerException ${name}) when (${name}`, indented(lines(patterns))));
}

function handler({ catches, error, body }: Handler, tried: Block, context: Context): Doc {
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
      any: () => system(`catch (Exception${declared})`),
      // Where it finds no server, the driver throws .NET's own exception.
      driver: () =>
        system(driver(`catch (Exception ${name}) when (${name} is MongoException or TimeoutException)`)),
      bulkWrite: () => driver(`catch (${BULK.type}${declared})`),
      duplicateKey: () => duplicateKeyClause(name, failures),
    };
    return braced(clauses[catches](), context.block(body));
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

export function tryStatement(statement: StatementOf<'try'>, context: Context): Doc {
  const { body, cleanUp, handlers } = statement;
  return lines([
    braced('try', context.block(body)),
    ...reachable(statement).map((each) => handler(each, body, context)),
    (cleanUp.length > 0 || !handlers.length) && braced('finally', context.block(cleanUp)),
  ]);
}

export const rethrow = ({ error }: StatementOf<'rethrow'>, context: Context): Doc =>
  thrownByName.has(error) ? `throw ${context.name(error)};` : 'throw;';

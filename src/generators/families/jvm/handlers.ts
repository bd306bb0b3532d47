// A `catch` chooses by class alone, and a duplicate key has no class of its own.
import { reaches } from '../../../ir/blocks';
import * as build from '../../../ir/build';
import type { Block, Handler } from '../../../ir/flow';
import type { Statement, StatementOf } from '../../../ir/statements';
import type { Computed, Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import { code } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { isOperator, mayFailInBulk } from '../../conventions/conditions';
import { source } from './classes';
import { clauses, headed } from './forms';
import type { Clause } from './forms';
import { not, test } from './operands';
import { perEmit } from './survey';

const DUPLICATE_KEY = 11000;

export type ErrorClass = 'any' | 'driver' | 'bulkWrite';

export interface Caught {
  readonly name: string;
  readonly catches: ErrorClass;
  /** Whether it may be the error of a bulk, whose own code is not that of its writes. */
  readonly mayBeBulk: boolean;
}

const caught = perEmit(() => new Map<Variable, Caught>());

export function caughtBy({ operands: [error] }: Computed, context: Context): Caught {
  const { variable } = error as { variable: Variable };
  const name = context.name(variable);
  return { catches: 'any', mayBeBulk: true, ...caught(context).get(variable), name };
}

/** The error and the code of a test such as `error.code === 11000`. */
export function asCodeTest({ operands }: Computed, context: Context): [Caught, number] | undefined {
  const error = operands.find((operand) => isOperator(operand, 'errorCode'));
  const code = operands.find((operand) => operand.kind === 'int32');
  return error && code && code.value > 0 ? [caughtBy(error, context), code.value] : undefined;
}

const hides = (earlier: Handler, later: Handler): boolean =>
  earlier.catches === later.catches ||
  earlier.catches === 'any' ||
  (earlier.catches === 'driver' && later.catches !== 'any');

/** The handlers that an error can reach. */
export const liveHandlers = ({ handlers }: StatementOf<'try'>): Handler[] =>
  handlers.filter((handler, index) => !handlers.slice(0, index).some((earlier) => hides(earlier, handler)));

function isDuplicateKey(at: Handler): Value {
  const code = build.computed('errorCode', [build.reference(at.error, at)], 'int32', at);
  return test('equal', code, build.int32(DUPLICATE_KEY, at));
}

const CLASSES = { any: 'RuntimeException', driver: 'MongoException', bulkWrite: 'MongoBulkWriteException' };

interface Catching {
  /** The start of a clause. */
  head(type: Doc, name: string): Doc;
  readonly instanceOf: string;
  block(body: Block): Doc[];
  /** A clause that goes before the input's own. */
  readonly first?: Clause;
}

/** The body of the one clause that stands for a duplicate key's handler and for all those after it. */
function sorted(handlers: readonly Handler[], name: string, catching: Catching, context: Context): Doc[] {
  const [first] = handlers as [Handler];
  const at = { start: first.start, end: first.end };
  const rethrow: Statement = { kind: 'rethrow', error: first.error, ...at };
  if (handlers.length === 1) {
    const test = not(isDuplicateKey(first));
    return catching.block([{ kind: 'if', test, whenTrue: [rethrow], whenFalse: [], ...at }, ...first.body]);
  }
  const takesRest = handlers.at(-1)!.catches !== 'bulkWrite';
  const branches = (takesRest ? handlers.slice(0, -1) : handlers).map((handler, index): Clause => {
    const fits =
      handler.catches === 'duplicateKey'
        ? context.expression(isDuplicateKey(handler))
        : code`${name} ${catching.instanceOf} ${source(CLASSES[handler.catches])}`;
    return [headed(index ? 'else if' : 'if', fits), catching.block(handler.body)];
  });
  return [clauses([...branches, ['else', catching.block(takesRest ? handlers.at(-1)!.body : [rethrow])]])];
}

const IGNORED: Variable = { name: 'ignored', type: 'error', origin: 'generated' };

/** Whether a statement may meet a duplicate key that is not reported as a bulk's. */
const writesAlone = (statement: Statement): boolean =>
  statement.kind === 'call'
    ? !/^(insertMany|bulkWrite)$/.test(statement.call.operation)
    : statement.kind === 'rethrow' ||
      statement.kind === 'transaction' ||
      statement.kind === 'commitTransaction';

/** The class that takes a duplicate key, and what the handlers after its own take. */
function classFor(group: readonly Handler[], body: Block, all: readonly Handler[]): ErrorClass {
  if (all.length === 1 && mayFailInBulk(body) && !reaches(body, writesAlone)) return 'bulkWrite';
  return group.at(-1)!.catches === 'any' ? 'any' : 'driver';
}

function catchClauses(statement: StatementOf<'try'>, catching: Catching, context: Context): Clause[] {
  const live = liveHandlers(statement);
  const split = live.findIndex(({ catches }) => catches === 'duplicateKey');
  const alone = (split < 0 ? live : live.slice(0, split)).map((handler) => [handler]);
  const mayBeBulk = mayFailInBulk(statement.body);
  return [...alone, ...(split < 0 ? [] : [live.slice(split)])].map((group) => {
    const [first] = group as [Handler];
    const isSorted = first.catches === 'duplicateKey';
    const catches = isSorted ? classFor(group, statement.body, live) : first.catches;
    const isIgnored = !isSorted && !first.body.length;
    return context.binding([isIgnored ? IGNORED : first.error], (name) => {
      for (const { error } of group) {
        context.alias(error, name);
        caught(context).set(error, { name, catches, mayBeBulk });
      }
      const body = isSorted ? sorted(group, name, catching, context) : catching.block(first.body);
      return [catching.head(source(CLASSES[catches]), name), body];
    });
  });
}

export function tryStatement(statement: StatementOf<'try'>, catching: Catching, context: Context): Doc {
  const body = catching.block(statement.body);
  const handlers = catchClauses(statement, catching, context);
  const hasCleanUp = statement.cleanUp.length > 0 || !handlers.length;
  const cleanUp: Clause[] = hasCleanUp ? [['finally', catching.block(statement.cleanUp)]] : [];
  return clauses([['try', body], ...(catching.first ? [catching.first] : []), ...handlers, ...cleanUp]);
}

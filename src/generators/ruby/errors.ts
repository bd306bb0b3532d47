import { allStatements } from '../../ir/blocks';
import type { Handler } from '../../ir/flow';
import { eachOwnUse } from '../../ir/statements';
import type { StatementOf } from '../../ir/statements';
import type { Computed, ValueOf } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { mayFailInBulk } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { all, comparison, ternary, tester } from '../families/scripting/tests';
import type { Test } from '../families/scripting/tests';
import type { Expression } from '../flow-generator';
import { bodyOf, clause, ended } from './blocks';

const FAILURE = 'Mongo::Error::OperationFailure';
const BULK_FAILURE = 'Mongo::Error::BulkWriteError';
const DUPLICATE_KEY = '11000';

/** The error of a bulk has no code of its own, and most other errors have none at all. */
interface Caught {
  readonly mayBeBulk: boolean;
  readonly others: 'none' | 'coded' | 'any';
}

const CAUGHT = new WeakMap<Variable, Caught>();

const truth = tester('!');

function codeOf(name: string, { mayBeBulk, others }: Caught): Expression {
  const ofBulk = `${name}.result.dig('writeErrors', 0, 'code').to_i`;
  if (others === 'none') return ofBulk;
  const own = `${name}.code.to_i`;
  const ofOther = others === 'coded' ? own : ternary(truth(`${name}.respond_to?(:code)`), own, '0');
  return mayBeBulk
    ? ternary(truth(needs('mongo', `${name}.is_a?(${BULK_FAILURE})`)), ofBulk, ofOther)
    : ofOther;
}

function isCode(name: string, caught: Caught, wanted: Doc): Test {
  const equals = (actual: Expression): Test => comparison(actual, ['==', '!='], wanted);
  if (caught.mayBeBulk || caught.others === 'none') return equals(codeOf(name, caught));
  const test = equals(`${name}.code`);
  return caught.others === 'coded' ? test : all(truth(`${name}.respond_to?(:code)`), test);
}

const errorOf = ({ operands: [error] }: Computed): Variable => (error as ValueOf<'variable'>).variable;

/** A function that is given an error may be given any. */
const caughtAs = (error: Variable): Caught => CAUGHT.get(error) ?? { mayBeBulk: true, others: 'any' };

export const errorCode = (node: Computed, context: Context): Expression =>
  codeOf(context.name(errorOf(node)), caughtAs(errorOf(node)));

/** Whether the code of an `errorCode` is one that is not 0. */
export const hasCode = (node: Computed, wanted: Doc, context: Context): Test =>
  isCode(context.name(errorOf(node)), caughtAs(errorOf(node)), wanted);

function classesOf({ catches }: Handler, mayBeBulk: boolean): Doc {
  if (catches === 'any') return 'StandardError';
  if (catches === 'duplicateKey') return needs('mongo', mayBeBulk ? `${FAILURE}, ${BULK_FAILURE}` : FAILURE);
  return needs('mongo', catches === 'driver' ? 'Mongo::Error' : BULK_FAILURE);
}

const OTHERS = { any: 'any', driver: 'any', duplicateKey: 'coded', bulkWrite: 'none' } as const;

function rescue(handler: Handler, mayBeBulk: boolean, context: Context): Doc {
  const { catches, error, body } = handler;
  const caught = { mayBeBulk, others: OTHERS[catches] };
  CAUGHT.set(error, caught);
  return context.binding([error], (name) => {
    const head = code`rescue ${classesOf(handler, mayBeBulk)}`;
    const lines = bodyOf(body, context);
    if (catches !== 'duplicateKey') return clause(isRead(handler) ? code`${head} => ${name}` : head, lines);
    const check = code`raise unless ${enclosed(isCode(name, caught, DUPLICATE_KEY).yes, 0)}`;
    return clause(code`${head} => ${name}`, [check, ...(lines.length ? ['', ...lines] : [])]);
  });
}

/** A bare `raise` needs no name for the error. */
function isRead({ error, body }: Handler): boolean {
  let isUsed = false;
  for (const statement of allStatements(body))
    if (statement.kind !== 'rethrow') eachOwnUse(statement, (variable) => (isUsed ||= variable === error));
  return isUsed;
}

/** An error that one clause raises again does not reach the next, so a duplicate key shares one with those after it. */
function sharedRescue(handlers: readonly Handler[], mayBeBulk: boolean, context: Context): Doc {
  const widest = handlers.find(({ catches }) => catches === 'any') ?? { ...handlers[0]!, catches: 'driver' };
  const caught: Caught = { mayBeBulk, others: 'any' };
  return context.binding([handlers[0]!.error], (name) => {
    const branches: Doc[] = [];
    for (const handler of handlers) {
      context.alias(handler.error, name);
      CAUGHT.set(handler.error, handler.catches === 'bulkWrite' ? { mayBeBulk, others: 'none' } : caught);
      const test =
        handler.catches === 'duplicateKey'
          ? enclosed(isCode(name, caught, DUPLICATE_KEY).yes, 0)
          : code`${name}.is_a?(${classesOf(handler, mayBeBulk)})`;
      const isLast = handler.catches === widest.catches;
      const head = isLast ? 'else' : code`${branches.length ? 'elsif' : 'if'} ${test}`;
      branches.push(clause(head, bodyOf(handler.body, context)));
      if (isLast) break;
      if (handler === handlers.at(-1)) branches.push(clause('else', ['raise']));
    }
    return clause(code`rescue ${classesOf(widest, mayBeBulk)} => ${name}`, [ended(...branches)]);
  });
}

/** A `try` under a line that can have `rescue` and `ensure`: a `begin` or a `def`. */
export function protectedBy(
  open: Doc,
  { body, handlers, cleanUp }: StatementOf<'try'>,
  context: Context,
): Doc {
  const mayBeBulk = mayFailInBulk(body);
  const shared = handlers.slice(0, -1).findIndex(({ catches }) => catches === 'duplicateKey');
  return ended(
    clause(open, bodyOf(body, context)),
    ...(shared < 0 ? handlers : handlers.slice(0, shared)).map((each) => rescue(each, mayBeBulk, context)),
    ...(shared < 0 ? [] : [sharedRescue(handlers.slice(shared), mayBeBulk, context)]),
    ...(cleanUp.length ? [clause('ensure', bodyOf(cleanUp, context))] : []),
  );
}

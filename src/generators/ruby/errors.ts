import { allStatements } from '../../ir/blocks';
import type { Block, Handler } from '../../ir/flow';
import { eachOwnUse } from '../../ir/statements';
import type { StatementOf } from '../../ir/statements';
import type { Computed, ValueOf } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { mayFailInBulk } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { all, comparison, some, tester } from '../families/scripting/tests';
import type { Test } from '../families/scripting/tests';
import type { Expression } from '../flow-generator';
import { bodyOf, clause, ended, ternary } from './blocks';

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

const firstCode = (name: string): string => `${name}.result.dig('writeErrors', 0, 'code')`;
const isOfBulk = (name: string): Test => truth(needs('mongo', `${name}.is_a?(${BULK_FAILURE})`));
const isCoded = (name: string): Test => truth(`${name}.respond_to?(:code)`);

function codeOf(name: string, { mayBeBulk, others }: Caught): Expression {
  const ofBulk = `${firstCode(name)}.to_i`;
  if (others === 'none') return ofBulk;
  const own = `${name}.code.to_i`;
  const ofOther = others === 'coded' ? own : ternary(isCoded(name), own, '0');
  return mayBeBulk ? ternary(isOfBulk(name), ofBulk, ofOther) : ofOther;
}

function isCode(name: string, caught: Caught, wanted: Doc): Test {
  const equals = (actual: Expression): Test => comparison(actual, ['==', '!='], wanted);
  const ofBulk = equals(firstCode(name));
  if (caught.others === 'none') return ofBulk;
  const own = equals(`${name}.code`);
  if (!caught.mayBeBulk) return caught.others === 'coded' ? own : all(isCoded(name), own);
  return some(all(isOfBulk(name), ofBulk), all(isCoded(name), own));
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

function onlyDuplicateKey(error: string, mayBeBulk: boolean, context: Context): Doc[] {
  if (!mayBeBulk) return [`raise unless ${error}.code == ${DUPLICATE_KEY}`];
  const name = context.fresh('code');
  const value = enclosed(codeOf(error, { mayBeBulk, others: 'coded' }), 0);
  return [code`${name} = ${value}`, `raise unless ${name} == ${DUPLICATE_KEY}`];
}

function rescue(handler: Handler, mayBeBulk: boolean, context: Context): Doc {
  const { catches, error, body } = handler;
  const caught = { mayBeBulk, others: OTHERS[catches] };
  CAUGHT.set(error, caught);
  return context.binding([error], (name) => {
    const head = code`rescue ${classesOf(handler, mayBeBulk)}`;
    const lines = bodyOf(body, context);
    if (catches !== 'duplicateKey') return clause(isRead(handler) ? code`${head} => ${name}` : head, lines);
    const check = onlyDuplicateKey(name, mayBeBulk, context);
    return clause(code`${head} => ${name}`, [...check, ...(lines.length ? ['', ...lines] : [])]);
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

/** A block under a `def` or a `do`. One that is nothing but a `try` needs no `begin`. */
export function under(open: Doc, body: Block, context: Context): Doc {
  const [only, second] = body;
  return only?.kind === 'try' && !second && !only.comments
    ? protectedBy(open, only, context)
    : ended(clause(open, bodyOf(body, context)));
}

/** A `try` under a line that can have `rescue` and `ensure`: a `begin`, a `def` or a `do`. */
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

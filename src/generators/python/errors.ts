import type { Handler } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import type { Computed } from '../../ir/values';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { mayFailInBulk } from '../conventions/conditions';
import { imported } from '../conventions/imports';
import { enclosed } from '../expressions';
import { first } from '../families/dynamic/conversions';
import { caughtAs, isReadIn, noteHandlers } from '../families/dynamic/surroundings';
import type { Expression } from '../flow-generator';
import { builtin } from './builtins';
import { clause } from './suites';
import { both, choice, compared, either, outermost } from './wrapping';

const errorClass = (name: string): Doc => imported('pymongo.errors', name);

const CLASSES: Record<Handler['catches'], Doc> = {
  any: 'Exception',
  driver: errorClass('PyMongoError'),
  duplicateKey: errorClass('DuplicateKeyError'),
  bulkWrite: errorClass('BulkWriteError'),
};

/** A BulkWriteError's own code is always 65, and its list is empty where only the write concern failed. */
const codeInBulk = (error: Doc, context: Context): Doc =>
  code`${builtin('next', context)}((each["code"] for each in ${error}.details["writeErrors"]), 0)`;

export function errorCode(node: Computed, context: Context): Expression {
  const error = context.operand(first(node));
  const { catches, mayBeBulk } = caughtAs(first(node));
  if (catches === 'duplicateKey' && mayBeBulk) return '11000';
  if (catches === 'bulkWrite' && context.dialect !== 'python') return codeInBulk(error, context);
  const own =
    catches === 'any' || catches === 'driver'
      ? either(code`getattr(${error}, "code", None)`, '0')
      : code`${error}.code`;
  if (!mayBeBulk || context.dialect === 'python') return own;
  return choice(codeInBulk(error, context), code`isinstance(${error}, ${CLASSES.bulkWrite})`, own);
}

function except({ catches, error, body }: Handler, context: Context): Doc {
  if (!isReadIn(body, error)) return clause(code`except ${CLASSES[catches]}:`, body, context);
  return context.binding([error], (name) =>
    clause(code`except ${CLASSES[catches]} as ${name!}:`, body, context),
  );
}

/** A duplicate key in a bulk has no class of its own, so one clause tells the errors apart. */
function exceptByTests(handlers: readonly Handler[], context: Context): Doc {
  const general = handlers.find(({ catches }) => catches === 'any' || catches === 'driver');
  const widest = handlers.find(({ catches }) => catches === 'any') ?? general;
  const tested = widest ? handlers.slice(0, handlers.indexOf(widest)) : handlers;
  return context.binding([handlers[0]!.error], (name) => {
    for (const { error } of handlers) context.alias(error, name!);
    const is = (catches: Handler['catches']): Doc => code`isinstance(${name!}, ${CLASSES[catches]})`;
    const branch = ({ catches, body }: Handler, index: number): Doc => {
      const keyword = index ? 'elif' : 'if';
      if (catches !== 'duplicateKey') return clause(code`${keyword} ${is(catches)}:`, body, context);
      const inBulk = both(is('bulkWrite'), compared(codeInBulk(name!, context), '==', '11000'));
      return clause(code`${keyword} ${outermost(enclosed(either(is(catches), inBulk), 0))}:`, body, context);
    };
    return block(code`except ${CLASSES[widest?.catches ?? 'driver']} as ${name!}:`, [
      ...tested.map(branch),
      widest ? clause('else:', widest.body, context) : block('else:', ['raise']),
    ]);
  });
}

export function emitTry(statement: StatementOf<'try'>, context: Context): Doc {
  const { body, handlers, cleanUp } = statement;
  noteHandlers(statement);
  const needsTests =
    context.dialect !== 'python' &&
    handlers.some(({ catches }) => catches === 'duplicateKey') &&
    mayFailInBulk(body);
  return lines([
    clause('try:', body, context),
    ...(needsTests ? [exceptByTests(handlers, context)] : handlers.map((each) => except(each, context))),
    (cleanUp.length > 0 || !handlers.length) && clause('finally:', cleanUp, context),
  ]);
}

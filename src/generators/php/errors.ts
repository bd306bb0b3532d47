import { reaches } from '../../ir/blocks';
import type { Block, Handler } from '../../ir/flow';
import type { Statement, StatementOf } from '../../ir/statements';
import { code, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { scoped } from '../families/scripting/facts';
import { all, comparison, opposite } from '../families/scripting/tests';
import type { Test } from '../families/scripting/tests';
import { braced, headed, truth } from './guards';
import type { Clause } from './guards';
import { using } from './imports';
import { call } from './literals';

const DRIVER_ERROR = needs('MongoDB\\Driver\\Exception\\Exception as DriverException', 'DriverException');

const CLASSES: Record<Handler['catches'], Doc> = {
  any: '\\Throwable',
  driver: DRIVER_ERROR,
  duplicateKey: DRIVER_ERROR,
  bulkWrite: using('Driver\\Exception', 'BulkWriteException', 'BulkWriteException'),
};

const DUPLICATE_KEY = '11000';

const blockOf = (block: Block, context: Context): Doc[] => scoped(context, () => context.block(block));

const BULK_METHODS = "['insertMany', 'bulkWrite']";
const SINGLE_WRITE = /^(insertOne|update|replace|delete)/;

/** A single write fails with a BulkWriteException too, and only the trace tells which method it came from. */
function isOfBulk(error: string): Test {
  const collection = using('', 'Collection', 'Collection::class');
  const method = code`array_column(${error}->getTrace(), 'function', 'class')[${collection}]`;
  return truth(call('in_array', [method, BULK_METHODS, 'true']));
}

/** What a handler asks of an error besides its class. */
type Filter = (error: string) => Test;

function filterOf({ catches }: Handler, tried: Block): Filter | undefined {
  if (catches === 'duplicateKey')
    return (error) => comparison(`${error}->getCode()`, ['===', '!=='], DUPLICATE_KEY);
  const isSingle = (each: Statement): boolean =>
    each.kind === 'call' && SINGLE_WRITE.test(each.call.operation);
  return catches === 'bulkWrite' && reaches(tried, isSingle) ? isOfBulk : undefined;
}

function catchOf(handler: Handler, tried: Block, context: Context): Clause {
  const { catches, error, body } = handler;
  const filter = filterOf(handler, tried);
  return context.binding([error], (name) => {
    const lines = blockOf(body, context);
    const isRead = filter || context.usesOf(error) > 0;
    const check = filter ? [braced([headed('if', opposite(filter(name))), [`throw ${name};`]])] : [];
    return [code`catch (${CLASSES[catches]}${isRead ? ` ${name}` : ''})`, [...check, ...lines]];
  });
}

/** An error that one clause throws again does not reach the next, so a filter shares its clause with those after it. */
function sharedCatch(handlers: readonly Handler[], tried: Block, context: Context): Clause {
  const widest = handlers.some(({ catches }) => catches === 'any') ? 'any' : 'driver';
  const last = handlers.findIndex(({ catches }) => catches === widest);
  return context.binding([handlers[0]!.error], (name) => {
    const branches = (last < 0 ? handlers : handlers.slice(0, last + 1)).map((handler, index): Clause => {
      const { catches, error, body } = handler;
      context.alias(error, name);
      const filter = filterOf(handler, tried);
      const test = all(
        ...(catches === 'duplicateKey' ? [] : [truth(code`${name} instanceof ${CLASSES[catches]}`)]),
        ...(filter ? [filter(name)] : []),
      );
      return [index === last ? 'else' : headed(index ? 'elseif' : 'if', test), blockOf(body, context)];
    });
    const rest: Clause[] = last < 0 ? [['else', [`throw ${name};`]]] : [];
    return [code`catch (${CLASSES[widest]} ${name})`, [braced(...branches, ...rest)]];
  });
}

export function tryClauses({ body, handlers, cleanUp }: StatementOf<'try'>, context: Context): Clause[] {
  const shared = handlers.slice(0, -1).findIndex((handler) => filterOf(handler, body));
  const clauses: Clause[] = [['try', blockOf(body, context)]];
  for (const handler of shared < 0 ? handlers : handlers.slice(0, shared))
    clauses.push(catchOf(handler, body, context));
  if (shared >= 0) clauses.push(sharedCatch(handlers.slice(shared), body, context));
  if (cleanUp.length || !handlers.length) clauses.push(['finally', blockOf(cleanUp, context)]);
  return clauses;
}

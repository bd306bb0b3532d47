import { reaches } from '../../ir/blocks';
import { refuse } from '../../ir/diagnostics';
import type { Block, Handler } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import { code, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { scoped } from '../families/scripting/facts';
import { braced } from './guards';
import type { Clause } from './guards';
import { using } from './imports';

const DRIVER_ERROR = needs('MongoDB\\Driver\\Exception\\Exception as DriverException', 'DriverException');

const CLASSES: Record<Handler['catches'], Doc> = {
  any: '\\Throwable',
  driver: DRIVER_ERROR,
  duplicateKey: DRIVER_ERROR,
  bulkWrite: using('Driver\\Exception', 'BulkWriteException', 'BulkWriteException'),
};

const DUPLICATE_KEY = 11000;

const blockOf = (block: Block, context: Context): Doc[] => scoped(context, () => context.block(block));

function catchOf({ catches, error, body }: Handler, context: Context): Clause {
  return context.binding([error], (name) => {
    const lines = blockOf(body, context);
    const isRead = catches === 'duplicateKey' || context.usesOf(error) > 0;
    const check = braced([`if (${name}->getCode() !== ${DUPLICATE_KEY})`, [`throw ${name};`]]);
    return [
      code`catch (${CLASSES[catches]}${isRead ? ` ${name}` : ''})`,
      catches === 'duplicateKey' ? [check, ...lines] : lines,
    ];
  });
}

/** An error that one clause throws again does not reach the next, so a duplicate key shares one with those after it. */
function sharedCatch(handlers: readonly Handler[], context: Context): Clause {
  const widest = handlers.some(({ catches }) => catches === 'any') ? 'any' : 'driver';
  const last = handlers.findIndex(({ catches }) => catches === widest);
  return context.binding([handlers[0]!.error], (name) => {
    const branches = (last < 0 ? handlers : handlers.slice(0, last + 1)).map(
      ({ catches, error, body }, index): Clause => {
        context.alias(error, name);
        const test =
          catches === 'duplicateKey'
            ? `${name}->getCode() === ${DUPLICATE_KEY}`
            : code`${name} instanceof ${CLASSES[catches]}`;
        return [index === last ? 'else' : code`${index ? 'elseif' : 'if'} (${test})`, blockOf(body, context)];
      },
    );
    const rest: Clause[] = last < 0 ? [['else', [`throw ${name};`]]] : [];
    return [code`catch (${CLASSES[widest]} ${name})`, [braced(...branches, ...rest)]];
  });
}

const SINGLE_WRITE = /^(insertOne|update|replace|delete)/;

export function tryClauses({ body, handlers, cleanUp }: StatementOf<'try'>, context: Context): Clause[] {
  const ofBulks = handlers.find(({ catches }) => catches === 'bulkWrite');
  if (ofBulks && reaches(body, (each) => each.kind === 'call' && SINGLE_WRITE.test(each.call.operation))) {
    const message =
      'the PHP driver gives a single write the error of a bulk too; move that write out of this try';
    refuse('unsupported-operation', message, ofBulks);
  }
  const shared = handlers.slice(0, -1).findIndex(({ catches }) => catches === 'duplicateKey');
  const clauses: Clause[] = [['try', blockOf(body, context)]];
  for (const handler of shared < 0 ? handlers : handlers.slice(0, shared))
    clauses.push(catchOf(handler, context));
  if (shared >= 0) clauses.push(sharedCatch(handlers.slice(shared), context));
  if (cleanUp.length || !handlers.length) clauses.push(['finally', blockOf(cleanUp, context)]);
  return clauses;
}

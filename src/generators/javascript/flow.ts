import { outerVariables, reaches } from '../../ir/blocks';
import type { Routine } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import type { Computed } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isStream } from '../conventions/streams';
import { described, first, unchecked } from '../families/dynamic/conversions';
import { call, callWithArrow } from '../families/ecmascript/breaking';
import { ecmascriptFlow } from '../families/ecmascript/flow';
import type { Host } from '../families/ecmascript/flow/host';
import { assignment, braced, compared, not, stopIf } from '../families/ecmascript/flow/syntax';
import { isForeign } from '../families/ecmascript/flow/types';
import type { Typing } from '../families/ecmascript/typing';
import { RANK } from '../flow-generator';
import { DEEP_EQUAL, fromDriver } from './imports';
import { NODE } from './program';
import { resultOfStatement } from './statements';
import { construct } from './values';

/** `new Date` reads a time without an offset as local, and gives an invalid date for what it cannot read. */
function parseDate(node: Computed, context: Context): Doc {
  const text = context.operand(unchecked(first(node)), RANK.atom);
  if (!isForeign(context) && node.assumption) return code`new Date(${text})`;
  const name = context.fresh('date');
  context.setUp(
    assignment(`const ${name} =`, call('new Date', [code`${text}.replace(/[T ][\\d:.]+$/, "$&Z")`])),
    stopIf(`Number.isNaN(${name}.getTime())`, 'RangeError', `${described(first(node))} is not a date`),
  );
  return name;
}

function standsAlone({ parameters, body }: Routine): boolean {
  const own = new Set(parameters.map(({ variable }) => variable));
  return outerVariables(body).all.every((variable) => own.has(variable));
}

/** A program's variables are inside its `try`, so only a function that uses none of them can stand above it. */
function place(statement: StatementOf<'function'>, definition: Doc, context: Context): Doc {
  const { routine } = statement;
  if (!context.program) return routine.isPublic ? code`export ${definition}` : definition;
  const needsVariables =
    !standsAlone(routine) ||
    reaches(routine.body, (each) => each.kind === 'invoke' && !standsAlone(each.routine));
  if (needsVariables) return definition;
  context.define(context.name(routine.variable), context.withOwnComments(statement, definition));
  return '';
}

export const hostWith = (typing?: Typing): Host => ({
  typing,
  awaits: 'await ',
  construct,
  bsonClass: fromDriver,
  decimal: 'Decimal128',
  deepEqual: DEEP_EQUAL,
  print: NODE.print,
  exit: 'process.exit',
  upsertedId: NODE.upsertedId,
  databaseName: 'databaseName',
  writeConcernKeys: ['journal', 'wtimeoutMS'],
  client: () => 'client',
  sleep: (milliseconds) =>
    code`${callWithArrow('await new Promise', 'resolve', call('setTimeout', ['resolve', milliseconds]))};`,
  isError: (error, catches, isNegated) => {
    const test = compared(
      error,
      'instanceof',
      fromDriver(catches === 'driver' ? 'MongoError' : 'MongoBulkWriteError'),
    );
    return isNegated ? not(test) : test;
  },
  parseDate,
  insertedCount: (result) => code`${result}.insertedCount`,
  itemsOf: (subject, context) => context.operand(subject),
  loop: (subject, items, item, body) =>
    braced(code`for ${isStream(heldType(subject)) ? 'await ' : ''}(const ${item} of ${items})`, body),
  place,
  result: (statement, context) => resultOfStatement(statement, context, typing),
});

export const host = hostWith();

export const flow = ecmascriptFlow(host);

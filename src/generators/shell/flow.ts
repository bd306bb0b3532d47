import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { first } from '../families/dynamic/conversions';
import { ecmascriptFlow } from '../families/ecmascript/flow';
import { braced, compared, not } from '../families/ecmascript/flow/syntax';
import { isForeign } from '../families/ecmascript/flow/types';
import { call } from '../families/ecmascript/literals';
import { MONGOSH } from './program';
import { checkReturns, innerSubjects } from './rewriter';
import { resultOfStatement } from './statements';
import { client } from './targets';

const needsHasNext = (subject: Value, context: Context): boolean =>
  heldType(subject) === 'changeStream' ||
  (heldType(subject) === 'cursor' && innerSubjects(context).has(subject));

/** What is read with two methods needs a name. */
function itemsOf(subject: Value, context: Context): Doc {
  const items = context.operand(subject);
  if (!needsHasNext(subject, context) || subject.kind !== 'variable' || !context.isInlined(subject.variable))
    return items;
  const name = context.fresh(heldType(subject));
  context.setUp(code`const ${name} = ${items};`);
  return name;
}

export const flow = ecmascriptFlow({
  awaits: '',
  construct: call,
  bsonClass: (name) => name,
  decimal: 'NumberDecimal',
  deepEqual: 'util.isDeepStrictEqual',
  print: MONGOSH.print,
  exit: 'quit',
  upsertedId: MONGOSH.upsertedId,
  databaseName: 'getName()',
  writeConcernKeys: ['j', 'wtimeout'],
  client,
  sleep: (milliseconds) => code`sleep(${milliseconds});`,
  // The shell has no names for the driver's error classes.
  isError: (error, catches, isNegated) => {
    if (catches === 'bulkWrite')
      return compared(`${error}.name`, isNegated ? '!==' : '===', '"MongoBulkWriteError"');
    const test = `${error}.name.startsWith("Mongo")`;
    return isNegated ? not(test) : test;
  },
  parseDate: (node, context) =>
    code`${node.assumption && !isForeign(context) ? 'new Date' : 'ISODate'}(${context.operand(first(node))})`,
  insertedCount: (result) => code`Object.keys(${result}.insertedIds).length`,
  itemsOf,
  loop: (subject, items, item, body, context) =>
    needsHasNext(subject, context)
      ? braced(code`while (${items}.hasNext())`, [code`const ${item} = ${items}.next();`, ...body])
      : braced(code`for (const ${item} of ${items})`, body),
  place: ({ routine }, definition) => {
    checkReturns(routine.body);
    return definition;
  },
  result: resultOfStatement,
});

import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { first } from '../families/dynamic/conversions';
import { ecmascriptFlow } from '../families/ecmascript/flow';
import { braced, compared, not } from '../families/ecmascript/flow/syntax';
import { isPython } from '../families/ecmascript/flow/types';
import { call } from '../families/ecmascript/literals';
import { MONGOSH } from './program';
import { resultOfStatement } from './statements';
import { client } from './targets';

const isChangeStream = (subject: Value): boolean => heldType(subject) === 'changeStream';

/** A change stream is read with two methods, so it needs a name. */
function itemsOf(subject: Value, context: Context): Doc {
  const items = context.operand(subject);
  if (!isChangeStream(subject) || subject.kind !== 'variable' || !context.isInlined(subject.variable))
    return items;
  const name = context.fresh('changeStream');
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
    code`${node.assumption && !isPython(context) ? 'new Date' : 'ISODate'}(${context.operand(first(node))})`,
  insertedCount: (result) => code`Object.keys(${result}.insertedIds).length`,
  itemsOf,
  loop: (subject, items, item, body) =>
    isChangeStream(subject)
      ? braced(code`while (${items}.hasNext())`, [code`const ${item} = ${items}.next();`, ...body])
      : braced(code`for (const ${item} of ${items})`, body),
  place: (_, definition) => definition,
  result: resultOfStatement,
});

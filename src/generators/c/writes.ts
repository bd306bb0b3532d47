import { optionOf, withoutOptions } from '../../ir/calls';
import type { Call, Request } from '../../ir/calls';
import type { ArrayValue } from '../../ir/values';
import { block, brokenList, code, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { mapArguments } from '../conventions/calls';
import { stringOf } from '../conventions/options';
import { refuseBuilding } from '../families/c/control';
import { call, comment, INITIALIZER } from '../families/c/literals';
import { modelOf } from '../spellings';
import { answerOf, attempt, driver, fallible, functionOf } from './attempt';
import type { Answer, CallWriter } from './attempt';
import { bsonOf, construct } from './bcon';
import { use } from './functions';
import { optsOf, optsWithSteps } from './options';
import { BSON, DOCUMENT, driverObject, errorOut, lasting, lastingReply, MONGOC, temporary } from './scope';
import { MODELS } from './spellings';
import { handleOf } from './targets';

function argumentsOf(request: Request, context: Context): string[] {
  return mapArguments(request, (value, { name }) => bsonOf(value, name, context));
}

export const replyOut = (node: Call, result: string | undefined, context: Context): [string, Answer?] =>
  answerOf(node, result && lastingReply(result, context), context);

/** An update, a replacement or a deletion. */
export const write: CallWriter = (node, result, context) => {
  const args = [handleOf(node.target, context), ...argumentsOf(node, context)];
  const [opts, steps] = optsWithSteps(node, context);
  const [reply, answer] = replyOut(node, result, context);
  const written = fallible(functionOf(node, context), [...args, opts, reply], context);
  attempt(node.operation, [...steps, written], Boolean(result), context, { answer });
};

export const insertOne: CallWriter = (node, result, context) => {
  const collection = handleOf(node.target, context);
  let document = bsonOf(node.arguments[0]!, 'document', context);
  const [opts, steps] = optsWithSteps(node, context);
  if (result) {
    const identified = `${use('with_id', context)}(${document}, ${lastingReply(result, context)}, "insertedId")`;
    document = temporary(DOCUMENT, context.fresh('inserted'), identified, context);
  }
  const [reply, answer] = answerOf(node, undefined, context);
  const inserted = fallible(functionOf(node, context), [collection, document, opts, reply], context);
  attempt(node.operation, [...steps, inserted], Boolean(result), context, { answer });
};

/** The arguments that stand for a C array of the documents. */
function documentArray(node: ArrayValue, context: Context): string[] {
  const items = context.elements(node, (value) =>
    value.kind === 'document'
      ? construct(value, context)
      : `bson_copy(${bsonOf(value, 'document', context)})`,
  );
  const name = context.fresh('documents');
  const count = context.fresh(`${name}Count`);
  context.setUp(
    code`${needs(BSON, 'bson_t')} *${name}[] = ${brokenList(INITIALIZER, items)};`,
    `const size_t ${count} = sizeof ${name} / sizeof ${name}[0];`,
  );
  context.cleanUp(block(`for (size_t i = 0; i < ${count}; i++) {`, [`bson_destroy(${name}[i]);`], '}'));
  return [`(const bson_t **) ${name}`, count];
}

export const insertMany: CallWriter = (node, result, context) => {
  const documents = node.arguments[0]!;
  const collection = handleOf(node.target, context);
  if (documents.kind === 'array' && documents.elements.length && !result) {
    const args = [collection, ...documentArray(documents, context)];
    const [opts, steps] = optsWithSteps(node, context);
    const [reply, answer] = answerOf(node, undefined, context);
    const inserted = fallible(functionOf(node, context), [...args, opts, reply], context);
    return attempt(node.operation, [...steps, inserted], false, context, { answer });
  }
  const args = [
    collection,
    bsonOf(documents, 'documents', context),
    optsOf(node, context),
    result ? lastingReply(result, context) : 'NULL',
  ];
  const [reply, answer] = answerOf(node, undefined, context);
  const insert = needs(MONGOC, use('insert_array', context));
  const inserted = call(insert, [...args, reply, errorOut(context)]);
  attempt(node.operation, [inserted], Boolean(result), context, { answer });
};

export const bulkWrite: CallWriter = (node, result, context) => {
  if (node.writes) refuseBuilding(node, context);
  const collection = handleOf(node.target, context);
  const opts = optsOf(withoutOptions(node, 'bypassDocumentValidation'), context, [], 'bulkOpts');
  const created = driver(functionOf(node, context), collection, opts);
  const bulk = temporary(driverObject('bulk_operation'), context.fresh('bulk'), created, context);
  const bypass = optionOf(node, 'bypassDocumentValidation');
  if (bypass)
    context.setUp(
      code`${driver('bulk_operation_set_bypass_document_validation', bulk, context.operand(bypass))};`,
    );
  const steps = node.requests.map((request) => {
    const { comments } = request;
    for (const text of comments ? [...comments.above, comments.beside ?? [], ...comments.below].flat() : [])
      context.setUp(comment(text));
    const args = [bulk, ...argumentsOf(request, context), optsOf(request, context)];
    return fallible(`bulk_operation_${modelOf(MODELS, request)}`, args, context);
  });
  const [reply, answer] = replyOut(node, result, context);
  const executed = fallible('bulk_operation_execute', [bulk, reply], context);
  attempt(node.operation, [...steps, executed], Boolean(result), context, { answer });
};

/** Makes a call that fills a reply, and keeps one embedded field of that as the result. */
export function keepField(
  node: Call,
  send: (reply: string) => Doc,
  [result, field]: readonly [string | undefined, string],
  context: Context,
): void {
  const [given, answer] = answerOf(node, undefined, context);
  if (!result) return attempt(node.operation, [send(given)], false, context, { answer });
  const reply = answer ? given : `&${context.fresh('reply')}`;
  if (!answer) {
    context.setUp(`bson_t ${reply.slice(1)};`);
    context.cleanUp(`bson_destroy(${reply});`);
  }
  const after = (): string =>
    lasting(DOCUMENT, result, `${use('copy_field', context)}(${reply}, "${field}")`, context);
  attempt(node.operation, [send(reply)], true, context, { after, answer });
}

export const findAndModify: CallWriter = (node, result, context) => {
  const collection = handleOf(node.target, context);
  const [filter, update] = argumentsOf(node, context);
  const [sort, projection, upsert, returned] = (
    ['sort', 'projection', 'upsert', 'returnDocument'] as const
  ).map((name) => optionOf(node, name));
  const flag = (name: string): string => `MONGOC_FIND_AND_MODIFY_${name}`;
  const flags = [
    !update && flag('REMOVE'),
    stringOf(returned) === 'after' && flag('RETURN_NEW'),
    upsert?.kind === 'boolean' && upsert.value && flag('UPSERT'),
  ].filter(Boolean);
  const rest = withoutOptions(node, 'sort', 'projection', 'returnDocument');
  const extra = optsOf(
    upsert?.kind === 'boolean' ? withoutOptions(rest, 'upsert') : rest,
    context,
    [],
    'extra',
  );
  const settings = {
    set_update: update,
    set_sort: sort && bsonOf(sort, 'sort', context),
    set_fields: projection && bsonOf(projection, 'fields', context),
    set_flags: flags.join(' | '),
    append: extra === 'NULL' ? undefined : extra,
  };
  const opts = context.fresh('opts');
  temporary(driverObject('find_and_modify_opts'), opts, 'mongoc_find_and_modify_opts_new()', context);
  for (const [setter, value] of Object.entries(settings))
    if (value) context.setUp(code`${driver(`find_and_modify_opts_${setter}`, opts, value)};`);
  const send = (reply: string): Doc =>
    fallible(functionOf(node, context), [collection, filter!, opts, reply], context);
  keepField(node, send, [result, 'value'], context);
};

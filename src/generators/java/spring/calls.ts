// A call as a method of the template, or of the driver's collection that the template gives.
import { optionOf, writesOutput } from '../../../ir/calls';
import type { Call, Collection, Database, Option, Request } from '../../../ir/calls';
import { resolved } from '../../../ir/values';
import type { DocumentValue } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import { chain, code, pair, sequence } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { stringOf } from '../../conventions/options';
import { emitCall, positional } from '../../families/jvm/calls';
import { use } from '../../families/jvm/classes';
import { readPreference } from '../../families/jvm/concerns';
import { syntax } from '../literals';
import { aggregation, builder, collation, given, query, updateDefinition, withNames } from './arguments';
import type { Nameable } from './arguments';
import { link, newObject, of, spring } from './classes';
import { direction } from './sorts';
import { isOn } from './template-limits';

const DOCUMENT = use('Document', '.class');

/** How a cursor is read. */
export type Reading = 'list' | 'stream';

const documentsOf = (request: Request, context: Context): Doc =>
  positional(request, { ...syntax, context })[0]!;

const replacementOf = ({ arguments: args }: Request, context: Context): Doc =>
  given(args[1]!, 'document', context);

/** FindAndModifyOptions or FindAndReplaceOptions, where one is set. Only the first class takes an argument for each. */
function modifying(request: Request, name: string): Doc[] {
  const args = name === 'FindAndModifyOptions' ? ['true'] : [];
  const links = [
    ...(stringOf(optionOf(request, 'returnDocument')) === 'after' ? [link('returnNew', ...args)] : []),
    ...(isOn(request, 'upsert') ? [link('upsert', ...args)] : []),
  ];
  return links.length ? [sequence([of(name, 'options'), ...links])] : [];
}

function bulkLink(request: Request, context: Context): Doc {
  const { operation } = request;
  if (operation === 'insertOne') return link('insert', documentsOf(request, context));
  const filter = query(request, request.arguments[0]!, {}, context);
  if (operation === 'deleteMany') return link('remove', filter);
  if (operation === 'replaceOne')
    return link(
      operation,
      filter,
      replacementOf(request, context),
      ...modifying(request, 'FindAndReplaceOptions'),
    );
  const method = operation === 'updateOne' ? operation : isOn(request, 'upsert') ? 'upsert' : 'updateMulti';
  return link(method, filter, updateDefinition(request, context).value);
}

function indexLink({ name, value }: Option, context: Context): Doc {
  if (name === 'name') return link('named', context.value(value));
  if (name === 'expireAfterSeconds') return link('expire', given(value, 'int64', context));
  if (name === 'collation') return link(name, collation(value, context));
  if (name !== 'partialFilterExpression') return link(name);
  return link('partial', of('PartialIndexFilter', 'of', [builder(value, 'filter', context)]));
}

function index(request: Request, context: Context): Doc {
  const keys = resolved(request.arguments[0]!) as DocumentValue;
  const links = [
    ...context.entries(keys, (key, value) => link('on', syntax.string(key), direction(value))),
    ...request.options.map((option) => indexLink(option, context)),
  ];
  return withNames([{ type: 'Index', base: 'index', value: chain(newObject('Index'), links) }], context)[0]!;
}

/** The links from the template, for an operation on a collection. */
function collectionLinks(call: Call, collection: Doc, reading: Reading, context: Context): Doc[] {
  const { operation, arguments: args, concerns } = call;
  const filter = (place = 0): Nameable => ({
    type: 'Query',
    base: 'query',
    value: query(call, args[place]!, concerns, context),
  });
  const change = (): Nameable => updateDefinition(call, context);
  const taking = (method: string, ...all: (Doc | Nameable)[]): Doc =>
    link(method, ...withNames(all, context, method === 'stream' ? 0 : undefined));
  const only = (method: string, ...before: (Doc | Nameable)[]): Doc[] => [
    taking(method, ...before, collection),
  ];
  switch (operation) {
    case 'find':
      return only(reading === 'stream' ? reading : operation, filter(), DOCUMENT);
    case 'findOne':
      return only(operation, filter(), DOCUMENT);
    case 'aggregate': {
      const rest = [aggregation(call, concerns, context), collection, DOCUMENT];
      if (reading === 'stream') return [link('aggregateStream', ...rest)];
      return [link(operation, ...rest), ...(writesOutput(call) ? [] : ['.getMappedResults()'])];
    }
    case 'countDocuments':
      return only('count', filter());
    case 'estimatedDocumentCount':
      return only('estimatedCount');
    // As any other class, a value that looks like a DBRef would be fetched.
    case 'distinct':
      return [
        taking(
          'findDistinct',
          filter(1),
          given(args[0]!, 'string', context),
          collection,
          use('BsonValue', '.class'),
        ),
      ];
    case 'insertMany':
    case 'insertOne':
      return only('insert', documentsOf(call, context));
    case 'updateOne':
      return only(isOn(call, 'upsert') ? 'upsert' : 'updateFirst', filter(), change());
    case 'updateMany':
      return only('updateMulti', filter(), change());
    case 'replaceOne': {
      const options = isOn(call, 'upsert') ? [spring('ReplaceOptions', '.replaceOptions().upsert()')] : [];
      return only('replace', filter(), replacementOf(call, context), ...options);
    }
    case 'deleteOne':
      return [
        link('remove', DOCUMENT),
        link('inCollection', collection),
        taking('matching', filter()),
        '.one()',
      ];
    case 'deleteMany':
      return only('remove', filter());
    case 'findOneAndUpdate':
      return only('findAndModify', filter(), change(), ...modifying(call, 'FindAndModifyOptions'), DOCUMENT);
    case 'findOneAndReplace':
      return only(
        'findAndReplace',
        filter(),
        replacementOf(call, context),
        ...modifying(call, 'FindAndReplaceOptions'),
      );
    case 'findOneAndDelete':
      return only('findAndRemove', filter(), DOCUMENT);
    case 'bulkWrite': {
      const isOrdered = !optionOf(call, 'ordered') || isOn(call, 'ordered');
      const mode = spring('BulkOperations', `.BulkMode.${isOrdered ? '' : 'UN'}ORDERED`);
      return [...only('bulkOps', mode), ...context.requests(call, bulkLink), '.execute()'];
    }
    case 'createIndex':
      return [pair(link('indexOps', collection), link(operation, index(call, context)))];
    case 'dropIndex':
      return [...only('indexOps'), link(operation, context.value(args[0]!))];
    case 'dropIndexes':
      return [...only('indexOps'), '.dropAllIndexes()'];
    default:
      return only('dropCollection');
  }
}

function databaseLink({ operation, arguments: [first], concerns }: Call, context: Context): Doc {
  if (operation === 'createCollection') return link(operation, given(first!, 'string', context));
  const preference = concerns.readPreference ? [readPreference(concerns.readPreference, syntax)] : [];
  return link('executeCommand', given(first!, 'document', context), ...preference);
}

export function templateCall(call: Call, reading: Reading, context: Context): Doc {
  const target = call.target as Collection | Database;
  const [first, ...rest] =
    target.kind === 'collection'
      ? collectionLinks(call, given(target.name, 'string', context), reading, context)
      : [databaseLink(call, context)];
  const template = context.target(target.kind === 'collection' ? target.database : target);
  if (!call.session) return chain(pair(template, first!), rest);
  return chain(code`${template}.withSession(${context.name(call.session)})`, [first!, ...rest]);
}

/** With `collect`, a cursor is read into a list. */
export function driverCall(call: Call, collect: boolean, context: Context): Doc {
  if (call.target.kind !== 'database') return emitCall(call, collect, { ...syntax, context });
  const variable: Variable = { name: 'database', type: 'database', origin: 'generated' };
  context.alias(variable, `${context.name(call.target.variable!)}.getDb()`);
  return emitCall({ ...call, target: { kind: 'database', variable } }, collect, { ...syntax, context });
}

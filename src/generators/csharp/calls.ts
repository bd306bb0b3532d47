import { argumentRole } from '../../idioms';
import { withoutOptions, writesOutput } from '../../ir/calls';
import type { Call, Collection, Database, Request } from '../../ir/calls';
import { INDEX_OPTIONS } from '../../ir/operations';
import { pascalCase } from '../../ir/text';
import { isEmpty } from '../../ir/values';
import type { Value } from '../../ir/values';
import { chain, code, pair, sequence } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { mapArguments } from '../conventions/calls';
import { insertable } from '../conventions/inserts';
import { CURSOR_OPTIONS } from '../conventions/options';
import { enclosed } from '../expressions';
import type { Expression } from '../flow-generator';
import { modelOf } from '../spellings';
import { holderAndName, indexModel } from './administration';
import { BLOCKING } from './api';
import type { Api } from './api';
import { argument, stored } from './arguments';
import { built } from './builders';
import { stageLinks } from './builders/pipelines';
import { concernLinks, readPreference } from './concerns';
import { bson, driver, generic, linq } from './imports';
import { call, initialized } from './literals';
import { optionsArgument, optionValue, properties } from './options';
import { MODELS } from './spellings';
import { isName } from './repeats';
import { isOutside } from './supplied';
import { receiver } from './targets';
import { typed } from './types';

/** Without a pipeline, Watch wraps each event in a ChangeStreamDocument, which no function's type allows for. */
export const wrapsEvents = (node: Call, { routine }: Context): boolean =>
  isEmpty(node.arguments[0]!) && !routine;

/** A document or a list to insert. */
export function inserted(request: Request, context: Context): Doc {
  const copy = (document: Doc): Doc => bson(code`new BsonDocument(${document})`);
  const each = (list: Doc, item: Doc): Doc => linq(code`${list}.Select(item => ${item}).ToList()`);
  const eachOwn = (list: Value, convert = (document: Doc) => document): Doc =>
    each(typed(list, 'documents', context), convert(stored('item', list, context)));
  return insertable(request, context, {
    plain: (value, type) => {
      if (type === 'document') return stored(typed(value, type, context), value, context);
      return isOutside(value, context) ? eachOwn(value) : typed(value, type, context);
    },
    list: (items) => initialized('new[]', items),
    ofDocument: copy,
    ofEachDocument: (list, value) =>
      isOutside(value, context) ? eachOwn(value, copy) : each(list, copy('item')),
  });
}

function positional(request: Request, context: Context): Doc[] {
  const { operation, arguments: args } = request;
  if (operation.startsWith('insert')) return [inserted(request, context)];
  if (operation === 'dropIndex') return [argument(args[0]!, 'string', context)];
  return mapArguments(
    request,
    (value, { role }, index) =>
      built(value, argumentRole(request, index), context) ?? argument(value, role, context),
  );
}

export function writeModel(request: Request, context: Context): Doc {
  const model = call(code`new ${generic(modelOf(MODELS, request))}`, positional(request, context));
  return initialized(model, properties(request, context));
}

/** The arguments between the session and the options. */
function ownArguments(node: Call, context: Context): Doc[] {
  switch (node.operation) {
    case 'aggregate': {
      const stages = node.arguments[0]!;
      const pipeline = argument(stages, 'pipeline', context);
      return [stages.kind === 'array' && !isEmpty(stages) ? named('pipeline', pipeline, context) : pipeline];
    }
    case 'watch':
      return wrapsEvents(node, context) ? [] : positional(node, context);
    case 'bulkWrite':
      return [
        node.writes
          ? context.name(node.writes)
          : initialized(code`new ${generic('WriteModel')}[]`, context.requests(node, writeModel)),
      ];
    case 'createIndex':
      return [indexModel(node, context)];
    case 'createIndexes':
      return [initialized('new[]', context.requests(node, indexModel))];
    case 'listCollections':
    case 'listCollectionNames':
      return [];
    default:
      return positional(node, context);
  }
}

/** The optional argument after those, if there is anything to say in it. */
function lastArgument(node: Call, context: Context): Doc[] {
  const { optionClass } = context.spelling(node);
  const options = (request: Request = node, first?: Doc[]): Doc[] =>
    optionsArgument(optionClass, request, context, first);
  switch (node.operation) {
    case 'find':
    case 'findOne':
      return options(withoutOptions(node, ...CURSOR_OPTIONS));
    case 'createIndex':
      return options(withoutOptions(node, ...INDEX_OPTIONS));
    case 'listCollections':
    case 'listCollectionNames':
      return options(
        node,
        isEmpty(node.arguments[0]!) ? [] : [code`Filter = ${positional(node, context)[0]!}`],
      );
    case 'listIndexes':
      // A session alone fits two overloads.
      return node.session && !node.options.length ? ['options: null'] : options();
    case 'runCommand': {
      const preference = node.concerns.readPreference;
      return preference ? [readPreference(preference)] : [];
    }
    default:
      return options();
  }
}

function methodOf(node: Call, suffix: string, context: Context): Doc {
  let { method } = context.spelling(node);
  // After $out or $merge, Aggregate would go on to read the whole collection that was written.
  if (writesOutput(node)) method = 'AggregateToCollection<BsonDocument>';
  // The output type chooses the overload that takes a pipeline.
  if (node.operation === 'watch' && !wrapsEvents(node, context)) method = 'Watch<BsonDocument>';
  const name = `.${method.replace(/<|$/, `${suffix}$&`)}`;
  // Most of the driver's methods that lack an options argument are extension methods.
  const imported = /^(find|watch)/.test(node.operation) ? driver(name) : name;
  return name.includes('<Bson') ? bson(imported) : imported;
}

function findLinks(node: Call, context: Context): Doc[] {
  return CURSOR_OPTIONS.flatMap((name) => {
    const option = node.options.find((candidate) => candidate.name === name);
    return option
      ? [call(name === 'projection' ? '.Project' : `.${pascalCase(name)}`, [optionValue(option, context)!])]
      : [];
  });
}

/** Whether the method has an overload that takes a token in place of its options. */
const needsNoOptions = ({ operation, session }: Call): boolean =>
  /^drop(Database)?$/.test(operation) ||
  (!session && /^(delete|dropIndex|createIndexes|listIndexes)/.test(operation));

/** A call that takes nothing of its own and waits, such as `.ToList()`. */
export const waiting = (method: string, api: Api, context: Context): Doc =>
  driver(call(`.${method}${api.suffix}`, api.lastArguments(context)));

/** Gives an argument a variable of its own. */
export function named(base: string, value: Doc, context: Context): string {
  if (isName(value)) return value;
  const name = context.fresh(base);
  context.setUp(code`var ${name} = ${value};`);
  return name;
}

interface Form {
  /** Stands for the call's own arguments. */
  readonly given?: Doc[];
  /** Whether its cursor is read into a list. */
  readonly collect?: boolean;
  /** Whether a find must give a cursor, rather than a query that is sent when it is read. */
  readonly opens?: boolean;
}

/** The method that sends a fluent query. An aggregation is sent where it stands, since it may write. */
function senderOf(node: Call, { collect, opens }: Form): string | undefined {
  if (node.operation === 'findOne') return 'FirstOrDefault';
  if (writesOutput(node)) return 'ToCollection';
  if (collect) return 'ToList';
  return opens || node.operation === 'aggregate' ? 'ToCursor' : undefined;
}

const sessionOf = ({ session }: Call, context: Context): Doc[] => (session ? [context.name(session)] : []);

/** The calls that make a fluent query. Undefined for an operation that is one method. */
function fluentLinks(node: Call, context: Context): Doc[] | undefined {
  const start = (method: string, own: Doc[]): Doc =>
    driver(call(method, [...sessionOf(node, context), ...own, ...lastArgument(node, context)]));
  if (node.operation === 'find' || node.operation === 'findOne')
    return [start('.Find', positional(node, context)), ...findLinks(node, context)];
  const stages = node.operation === 'aggregate' && stageLinks(node.arguments[0]!, 'fluent', context);
  return stages ? [start('.Aggregate', []), ...stages] : undefined;
}

export function emitCall(node: Call, api: Api, context: Context, form: Form = {}): Expression {
  const { operation } = node;
  const [head, ...name] = /^drop(Database)?$/.test(operation)
    ? holderAndName(node.target as Database | Collection, context)
    : [receiver(node.target, context)];
  const concerns = operation === 'runCommand' ? [] : concernLinks(node.concerns);
  const linked = (links: Doc[]): Doc => (links.length > 1 ? chain(head, links) : sequence([head, ...links]));

  const fluent = fluentLinks(node, context);
  if (fluent) {
    const sender = senderOf(node, form);
    const query = [...concerns, ...fluent];
    return sender ? api.result(linked([...query, waiting(sender, api, context)])) : linked(query);
  }

  const own = [...sessionOf(node, context), ...name, ...(form.given ?? ownArguments(node, context))];
  const options = lastArgument(node, context);
  const token = api.lastArguments(context, !options.length && !needsNoOptions(node));
  const links = [...concerns, call(methodOf(node, api.suffix, context), [...own, ...options, ...token])];
  const sent = linked(links);
  if (!form.collect && operation !== 'distinct' && operation !== 'listCollectionNames')
    return api.result(sent);
  const toList = waiting('ToList', api, context);
  if (api === BLOCKING) return concerns.length ? linked([...links, toList]) : pair(sent, toList);
  // One await inside another is hard to read.
  const cursor = context.fresh('cursor');
  context.setUp(code`using var ${cursor} = ${enclosed(api.result(sent), 0)};`);
  return api.result(pair(cursor, toList));
}

import { argumentRole } from '../../idioms';
import { withoutOptions, writesOutput } from '../../ir/calls';
import type { Call, Collection, Database, Request } from '../../ir/calls';
import { pascalCase } from '../../ir/text';
import { isEmpty } from '../../ir/values';
import { chain, code, sequence } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { mapArguments } from '../conventions/calls';
import { insertable } from '../conventions/inserts';
import { CURSOR_OPTIONS } from '../conventions/options';
import { modelOf } from '../spellings';
import { createIndexArguments, holderAndName, indexModel } from './administration';
import { argument } from './arguments';
import { built } from './builders';
import { concernLinks, readPreference } from './concerns';
import { bson, driver, generic, linq } from './imports';
import { call, initialized } from './literals';
import { optionsArgument, optionValue, properties } from './options';
import { MODELS } from './spellings';
import { receiver } from './targets';
import { typed } from './types';

/** Without a pipeline, Watch wraps each event in a ChangeStreamDocument, which no function's type allows for. */
export const wrapsEvents = (node: Call, { routine }: Context): boolean =>
  isEmpty(node.arguments[0]!) && !routine;

/** A document or a list to insert. */
export function inserted(request: Request, context: Context): Doc {
  return insertable(request, context, {
    plain: (value, type) => typed(value, type, context),
    list: (items) => initialized('new[]', items),
    ofDocument: (document) => bson(code`new BsonDocument(${document})`),
    ofEachDocument: (list) => bson(linq(code`${list}.Select(item => new BsonDocument(item)).ToList()`)),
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

function callArguments(node: Call, context: Context, given?: Doc[]): Doc[] {
  const { operation, arguments: args } = node;
  const { optionClass } = context.spelling(node);
  const options = (request: Request = node, first?: Doc[]): Doc[] =>
    optionsArgument(optionClass, request, context, first);
  switch (operation) {
    case 'find':
    case 'findOne':
      return [...positional(node, context), ...options(withoutOptions(node, ...CURSOR_OPTIONS))];
    case 'watch':
      return [...(wrapsEvents(node, context) ? [] : positional(node, context)), ...options()];
    case 'bulkWrite':
      return [
        node.writes
          ? context.name(node.writes)
          : initialized(code`new ${generic('WriteModel')}[]`, context.requests(node, writeModel)),
        ...options(),
      ];
    case 'createIndex':
      return createIndexArguments(node, context);
    case 'createIndexes':
      return [initialized('new[]', context.requests(node, indexModel)), ...options()];
    case 'listCollections':
    case 'listCollectionNames':
      return options(node, isEmpty(args[0]!) ? [] : [code`Filter = ${positional(node, context)[0]!}`]);
    case 'listIndexes':
      // A session alone fits two overloads.
      return node.session && !node.options.length ? ['options: null'] : options();
    case 'runCommand': {
      const preference = node.concerns.readPreference;
      return [...positional(node, context), ...(preference ? [readPreference(preference)] : [])];
    }
    default:
      return [...(given ?? positional(node, context)), ...options()];
  }
}

function methodOf(node: Call, context: Context): Doc {
  // After $out or $merge, Aggregate would go on to read the whole collection that was written.
  if (writesOutput(node)) return bson('AggregateToCollection<BsonDocument>');
  // The output type chooses the overload that takes a pipeline.
  if (node.operation === 'watch' && !wrapsEvents(node, context)) return bson('Watch<BsonDocument>');
  const { method } = context.spelling(node);
  return method.includes('<Bson') ? bson(method) : method;
}

function fluentLinks(node: Call, context: Context): Doc[] {
  if (node.operation !== 'find' && node.operation !== 'findOne') return [];
  return CURSOR_OPTIONS.flatMap((name) => {
    const option = node.options.find((candidate) => candidate.name === name);
    return option
      ? [call(name === 'projection' ? '.Project' : `.${pascalCase(name)}`, [optionValue(option, context)!])]
      : [];
  });
}

// Most of the driver's methods that lack an options argument are extension methods.
const EXTENDS = /^(find|watch)/;

/** `given` stands for the call's own arguments, and `collect` reads its cursor into a list. */
export function emitCall(
  node: Call,
  context: Context,
  { given, collect }: { given?: Doc[]; collect?: boolean },
): Doc {
  const { operation, session } = node;
  const isDrop = operation === 'drop' || operation === 'dropDatabase';
  const [head, ...name] = isDrop
    ? holderAndName(node.target as Database | Collection, context)
    : [receiver(node.target, context)];
  const args = [...(session ? [context.name(session)] : []), ...name, ...callArguments(node, context, given)];
  const method = code`.${methodOf(node, context)}`;
  const links = [
    ...(operation === 'runCommand' ? [] : concernLinks(node.concerns)),
    call(EXTENDS.test(operation) ? driver(method) : method, args),
    ...fluentLinks(node, context),
  ];
  const isList = collect || operation === 'distinct' || operation === 'listCollectionNames';
  const end = operation === 'findOne' ? ['.FirstOrDefault()'] : isList ? [driver('.ToList()')] : [];
  return links.length > 1 ? chain(head, [...links, ...end]) : sequence([head, ...links, ...end]);
}

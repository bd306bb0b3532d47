import { hasConcerns, withoutOptions } from '../../ir/calls';
import type { Call, Collection, Request, Target } from '../../ir/calls';
import { OPERATIONS } from '../../ir/operations';
import { snakeCase } from '../../ir/text';
import { isEmpty } from '../../ir/values';
import { chain, code, list, sequence } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { createsCollection, givenArguments } from '../conventions/calls';
import { dropsByKeys } from '../conventions/indexes';
import { insertedIds } from '../conventions/inserts';
import { CURSOR_OPTIONS, hasOption, onlyOptions } from '../conventions/options';
import { concernKeywords } from './concerns';
import { ARRAY, call, choice, HASH, keywords } from './literals';
import { optionKeywords } from './options';

export function collection({ database, name }: Collection, context: Context): Doc {
  const isSymbol = name.kind === 'string' && /^[A-Za-z_]\w*$/.test(name.value);
  return code`${context.target(database)}[${isSymbol ? `:${name.value}` : context.value(name)}]`;
}

/** A collection is created through the object that stands for it. */
function targetOf(node: Call): Target {
  const { target } = node;
  return createsCollection(node) && target.kind === 'database'
    ? { kind: 'collection', database: target, name: node.arguments[0]! }
    : target;
}

function concernLinks(node: Call, target: Target): Doc[] {
  if (!hasConcerns(node) || node.operation === 'runCommand') return [];
  const changed = call('.with', concernKeywords(node.concerns));
  return [target.kind === 'database' ? code`.client${changed}.database` : changed];
}

function optionsOf(node: Call, context: Context): Doc[] {
  return [
    ...optionKeywords(node, context),
    ...keywords({ session: node.session && context.name(node.session) }),
  ];
}

/** The arguments and options; without options, an empty last argument may go. */
function argumentsOf(node: Call, context: Context): Doc[] {
  const options = optionsOf(node, context);
  return [...context.values(options.length ? node.arguments : givenArguments(node)), ...options];
}

function find(node: Call, context: Context): Doc[] {
  const chained = onlyOptions(node, CURSOR_OPTIONS).options;
  return [
    call('.find', argumentsOf(withoutOptions(node, ...CURSOR_OPTIONS), context)),
    ...chained.map(({ name, value }) => call(`.${name}`, [context.value(value)])),
    ...(node.explain ? [`.explain(verbosity: ${choice(node.explain)})`] : []),
  ];
}

function model(request: Request, context: Context): Doc {
  const { operation } = request;
  const args = context.values(request.arguments);
  const options = optionKeywords(request, context);
  if (operation === 'createIndex') return list(HASH, [code`key: ${args[0]!}`, ...options]);
  const fields = OPERATIONS[operation].parameters.map(({ name }, index) => code`${name}: ${args[index]!}`);
  const write = operation === 'insertOne' ? args[0]! : list(HASH, [...fields, ...options]);
  return list(HASH, [code`${snakeCase(operation)}: ${write}`]);
}

function links(node: Call, context: Context): Doc[] {
  const { operation, arguments: args } = node;
  const method = (name: string, first: Doc[]): Doc[] => [
    call(`.${name}`, [...first, ...optionsOf(node, context)]),
  ];
  const models = (): Doc => list(ARRAY, context.requests(node, model));
  switch (operation) {
    case 'find':
      return find(node, context);
    case 'findOne':
      return [...find(node, context), '.limit(1)', '.first'];
    case 'bulkWrite':
      return method('bulk_write', [models()]);
    case 'createIndex':
      return method('indexes.create_one', [context.value(args[0]!)]);
    case 'createIndexes':
      return method('indexes.create_many', [models()]);
    case 'dropIndex':
      return method('indexes.drop_one', [context.value(args[0]!)]);
    case 'dropIndexes':
      return method('indexes.drop_all', []);
    case 'listIndexes':
      return method('indexes', []);
    case 'createCollection':
      return method('create', []);
    case 'createView':
      return method(
        'create',
        keywords({ view_on: context.value(args[1]!), pipeline: context.value(args[2]!) }),
      );
    case 'dropDatabase':
      return method('drop', []);
    case 'listCollections':
    case 'listCollectionNames': {
      const filter = isEmpty(args[0]!) ? undefined : context.value(args[0]!);
      return method(
        operation === 'listCollections' ? 'list_collections' : 'collection_names',
        keywords({ filter }),
      );
    }
    case 'runCommand':
      return method('command', [context.value(args[0]!), ...concernKeywords(node.concerns)]);
    default:
      return [call(`.${snakeCase(operation)}`, argumentsOf(node, context))];
  }
}

function refuseFalsyIds(node: Call, context: Context): void {
  for (const id of insertedIds(node)) {
    if (id.kind === 'null' || (id.kind === 'boolean' && !id.value))
      context.refuseType('an inserted _id that is null or false, to which its driver adds a second _id', id);
  }
}

/** `last` is what turns the driver's result into the statement's. */
export function emitCall(node: Call, last: string, context: Context): Doc {
  refuseFalsyIds(node, context);
  const target = targetOf(node);
  const head = context.target(target);
  const methods = [...concernLinks(node, target), ...links(node, context)];
  return methods.length === 1
    ? sequence([head, ...methods, last])
    : chain(head, last ? [...methods, last] : methods);
}

/** A view's own explain turns a limit into a single batch, and leaves out maxTimeMS. */
export function explains(node: Call): boolean {
  return node.operation === 'find' && !hasConcerns(node) && !hasOption(node, 'limit', 'maxTimeMS');
}

/** What these helpers would leave out, and the keys that drop_one does not take in place of a name. */
export function lacks(node: Call): boolean {
  if (node.operation === 'drop' || node.operation === 'dropDatabase') return hasOption(node, 'comment');
  return dropsByKeys(node) || hasOption(node, 'hidden', 'maxTimeMS');
}

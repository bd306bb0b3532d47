import { hasConcerns, withoutOptions } from '../../ir/calls';
import type { Call, Collection, Request, Target } from '../../ir/calls';
import { OPERATIONS } from '../../ir/operations';
import { isEmpty, isFree, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { chain, code, list, sequence } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { createsCollection, givenArguments } from '../conventions/calls';
import { dropsByKeys } from '../conventions/indexes';
import { insertedIds } from '../conventions/inserts';
import { CURSOR_OPTIONS, hasOption, onlyOptions } from '../conventions/options';
import { isUnspelled, modelOf } from '../spellings';
import { concernKeywords } from './concerns';
import { ARRAY, call, choice, HASH, keywords } from './literals';
import { optionKeywords } from './options';
import { MODELS, spellings } from './spellings';

export function collection({ database, name }: Collection, context: Context): Doc {
  const isSymbol = name.kind === 'string' && /^[A-Za-z_]\w*$/.test(name.value);
  // A client gives the collections of its database itself.
  const holder = database.variable
    ? context.target(database)
    : code`client.use(${context.value(database.name!)})`;
  return code`${holder}[${isSymbol ? `:${name.value}` : context.value(name)}]`;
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

function isFromOutside(value: Value): boolean {
  const source = resolved(value);
  return isFree(value) || (source.kind === 'variable' && Boolean(source.variable.isSupplied));
}

/** The driver takes nil for the filter that matches everything, so a write insists on a hash from outside. */
function argumentValues(request: Request, given: readonly Value[], context: Context): Doc[] {
  const { access, parameters } = OPERATIONS[request.operation];
  return given.map((value, index) => {
    const isWritesFilter = access === 'write' && parameters[index]!.role === 'filter';
    const doc = context.value(value);
    return isWritesFilter && isFromOutside(value) ? code`${doc}.to_hash` : doc;
  });
}

/** The arguments and options; without options, an empty last argument may go. */
function argumentsOf(node: Call, context: Context): Doc[] {
  const options = optionsOf(node, context);
  return [
    ...argumentValues(node, options.length ? node.arguments : givenArguments(node), context),
    ...options,
  ];
}

function find(node: Call, context: Context): Doc[] {
  return [
    call(`.${context.spelling(node).method}`, argumentsOf(withoutOptions(node, ...CURSOR_OPTIONS), context)),
    ...context.options(onlyOptions(node, CURSOR_OPTIONS), ({ value }, name) =>
      call(`.${name}`, [context.standalone(value)]),
    ),
    ...(node.explain ? [`.explain(verbosity: ${choice(node.explain)})`] : []),
  ];
}

export function model(request: Request, context: Context): Doc {
  const { operation } = request;
  const args = argumentValues(request, request.arguments, context);
  const options = optionKeywords(request, context);
  if (operation === 'createIndex') return list(HASH, [code`key: ${args[0]!}`, ...options]);
  const fields = OPERATIONS[operation].parameters.map(({ name }, index) => code`${name}: ${args[index]!}`);
  const write = operation === 'insertOne' ? args[0]! : list(HASH, [...fields, ...options]);
  return list(HASH, [code`${modelOf(MODELS, request)}: ${write}`]);
}

function links(node: Call, context: Context): Doc[] {
  const { operation, arguments: args } = node;
  const name = `.${context.spelling(node).method}`;
  const method = (first: Doc[]): Doc[] => [call(name, [...first, ...optionsOf(node, context)])];
  switch (operation) {
    case 'find':
      return find(node, context);
    case 'findOne':
      return [...find(node, context), '.limit(1)', '.first'];
    case 'bulkWrite':
    case 'createIndexes':
      return method([node.writes ? context.name(node.writes) : list(ARRAY, context.requests(node, model))]);
    case 'createCollection':
      return method([]);
    case 'createView':
      return method(keywords({ view_on: context.value(args[1]!), pipeline: context.value(args[2]!) }));
    case 'listCollections':
    case 'listCollectionNames':
      return method(keywords({ filter: isEmpty(args[0]!) ? undefined : context.value(args[0]!) }));
    case 'runCommand':
      return method([context.value(args[0]!), ...concernKeywords(node.concerns)]);
    default:
      return [call(name, argumentsOf(node, context))];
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

/** drop_one does not take keys in place of a name. */
export const lacks = (node: Call): boolean => isUnspelled(node, spellings) || dropsByKeys(node);

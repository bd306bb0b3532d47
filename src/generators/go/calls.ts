import { optionOf, withoutOptions } from '../../ir/calls';
import type { Call, Request } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import { INDEX_OPTIONS, OPERATIONS } from '../../ir/operations';
import type { OperationName, Parameter } from '../../ir/operations';
import type { OptionName } from '../../ir/options';
import { pascalCase } from '../../ir/text';
import { childrenOf, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import { brokenList, code, joined, widthOf } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { timeSeriesFields } from '../conventions/time-series';
import { concernSetters, contextOf } from './concerns';
import { mongo, options } from './imports';
import { ELEMENTS } from './literals';
import { setters, withSetters } from './options';
import { struct } from './structs';

const METHODS: Partial<Record<OperationName, string>> = {
  createIndex: 'Indexes().CreateOne',
  createIndexes: 'Indexes().CreateMany',
  dropIndex: 'Indexes().DropOne',
  dropIndexes: 'Indexes().DropAll',
  listIndexes: 'Indexes().List',
  dropDatabase: 'Drop',
};

const BUILDERS: Partial<Record<OperationName, string>> = {
  countDocuments: 'Count',
  watch: 'ChangeStream',
  replaceOne: 'Replace',
  createIndex: 'CreateIndexes',
  listCollectionNames: 'ListCollections',
};

/** A wider document, or one of several, gets a name of its own, as in the driver's documentation. */
const WIDEST_INLINE = 32;

function named(base: string, value: Doc, context: Context): string {
  const name = context.fresh(base);
  context.setUp(code`${name} := ${value}`);
  return name;
}

function argument(value: Value, { role }: Parameter, context: Context): Doc {
  return context.standalone(value, role === 'documents' ? role : 'pipeline');
}

function writeModel(request: Request, context: Context): Doc {
  const positional = OPERATIONS[request.operation].parameters.map(
    (parameter, index) =>
      code`Set${pascalCase(parameter.name)}(${argument(request.arguments[index]!, parameter, context)})`,
  );
  const model = mongo(`New${pascalCase(request.operation)}Model()`);
  return withSetters(model, [...positional, ...setters(request, context)]);
}

const isIndexOption = (name: OptionName): boolean => (INDEX_OPTIONS as readonly OptionName[]).includes(name);

function indexModel(type: Doc, request: Request, context: Context): Doc {
  const keys = ['Keys', context.value(request.arguments[0]!)] as const;
  const own = setters(
    { ...request, options: request.options.filter(({ name }) => isIndexOption(name)) },
    context,
  );
  return struct(type, own.length ? [keys, ['Options', withSetters(options('Index()'), own)]] : [keys]);
}

function positional(node: Call, context: Context): Doc[] {
  const models = (type: string, spell: (request: Request) => Doc): Doc[] => {
    const items = node.requests.map((request) => context.commented(request, spell(request)));
    return [named('models', code`[]${mongo(type)}${brokenList(ELEMENTS, items)}`, context)];
  };
  switch (node.operation) {
    case 'bulkWrite':
      return models('WriteModel', (request) => writeModel(request, context));
    case 'createIndexes':
      return models('IndexModel', (request) => indexModel('', request, context));
    case 'createIndex':
      return [named('model', indexModel(mongo('IndexModel'), node, context), context)];
    default:
      return OPERATIONS[node.operation].parameters.map((parameter, index) => {
        const value = node.arguments[index]!;
        const doc = argument(value, parameter, context);
        const isAlone = node.arguments.length + node.options.length === 1 && widthOf(doc) <= WIDEST_INLINE;
        return isAlone || !childrenOf(value).length ? doc : named(parameter.name, doc, context);
      });
  }
}

function optionsArgument(node: Call, context: Context): Doc[] {
  const { operation } = node;
  const elsewhere = [
    ...(operation === 'createIndex' ? INDEX_OPTIONS : []),
    ...(operation === 'aggregate' ? [] : (['maxTimeMS'] as const)),
  ];
  const isCommand = operation === 'runCommand';
  const links = isCommand
    ? concernSetters(node, context)
    : setters(withoutOptions(node, ...elsewhere), context);
  if (!links.length) return [];
  const builder = isCommand ? 'RunCmd' : (BUILDERS[operation] ?? pascalCase(operation));
  return [named('opts', withSetters(options(`${builder}()`), links), context)];
}

function receiver(node: Call, context: Context): Doc {
  const target = context.target(node.target);
  const links = node.operation === 'runCommand' ? [] : concernSetters(node, context);
  if (!links.length) return target;
  const { kind } = node.target;
  if (kind === 'client')
    refuse(
      'unsupported-option',
      'the Go driver sets concerns for a whole client only when it connects',
      node,
    );
  const concerns = named('concerns', withSetters(options(`${pascalCase(kind)}()`), links), context);
  return kind === 'collection'
    ? code`${target}.Clone(${concerns})`
    : code`${target}.Client().Database(${target}.Name(), ${concerns})`;
}

export function emitCall(node: Call, context: Context): Doc {
  const { operation } = node;
  const target = receiver(node, context);
  const args = [...positional(node, context), ...optionsArgument(node, context)];
  const dropsByKeys = operation === 'dropIndex' && typeOf(node.arguments[0]!) === 'document';
  const method = dropsByKeys ? 'Indexes().DropWithKey' : (METHODS[operation] ?? pascalCase(operation));
  return code`${target}.${method}(${joined([contextOf(node, context), ...args])})`;
}

function lacksOption(name: OptionName, value: Value, operation: OperationName): boolean {
  if (name === 'timeseries') return !timeSeriesFields(value);
  if (name === 'commitQuorum') return value.kind !== 'string' && value.kind !== 'int32';
  if (name === 'expireAfterSeconds' && operation === 'createIndex') return value.kind === 'int64';
  return ['comment', 'maxTimeMS', 'background', 'indexOptionDefaults'].includes(name);
}

/** The driver makes up an index's name only from whole numbers and strings. */
function lacksName(request: Request): boolean {
  if (request.operation !== 'createIndex' || optionOf(request, 'name')) return false;
  return childrenOf(resolved(request.arguments[0]!)).some((direction) => typeOf(direction) === 'double');
}

export function lacks(node: Call): boolean {
  if (node.concerns.writeConcern?.wtimeoutMS) return true;

  return [node, ...node.requests].some(
    (request) =>
      lacksName(request) ||
      request.options.some(({ name, value }) => lacksOption(name, value, request.operation)),
  );
}

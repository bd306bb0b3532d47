import { indexesOf, optionOf, withoutOptions } from '../../ir/calls';
import type { Call, Request } from '../../ir/calls';
import { INDEX_OPTIONS } from '../../ir/operations';
import type { Parameter } from '../../ir/operations';
import { pascalCase } from '../../ir/text';
import { childrenOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import { brokenList, code, flattener, widthOf } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { mapArguments, refuseClientConcerns } from '../conventions/calls';
import { dropsByKeys, isUnnameable } from '../conventions/indexes';
import { exceedsOptionClasses, onlyOptions } from '../conventions/options';
import { isUnspelled, modelOf } from '../spellings';
import { concernSetters, contextOf } from './concerns';
import { mongo, options } from './imports';
import { ELEMENTS } from './literals';
import { setters, withSetters } from './options';
import { named } from './scope';
import { applied } from './spacing';
import { DEADLINE, MODELS, spellings } from './spellings';
import { struct } from './structs';

const WIDEST_INLINE = 32;

/** A wide document, or one of several, gets a name of its own, as in the driver's documentation. */
export function passed(value: Value, doc: Doc, base: string, isAlone: boolean, context: Context): Doc {
  const isInline = !childrenOf(value).length || (isAlone && widthOf(doc) <= WIDEST_INLINE);
  // In the head of an `if`, a long line reads better than a broken one.
  return isInline ? flattener(new Map())(doc) : named(base, doc, context);
}

function argument(value: Value, { role }: Parameter, context: Context): Doc {
  return context.standalone(value, role === 'documents' ? role : 'pipeline');
}

export function writeModel(request: Request, context: Context): Doc {
  const positional = mapArguments(
    request,
    (value, parameter) => code`Set${pascalCase(parameter.name)}(${argument(value, parameter, context)})`,
  );
  const model = mongo(`${modelOf(MODELS, request)}()`);
  return withSetters(model, [...positional, ...setters(request, context)]);
}

function indexModel(type: Doc, request: Request, context: Context): Doc {
  const keys = ['Keys', context.value(request.arguments[0]!)] as const;
  const own = setters(onlyOptions(request, INDEX_OPTIONS), context);
  return struct(type, own.length ? [keys, ['Options', withSetters(options('Index()'), own)]] : [keys]);
}

function positional(node: Call, context: Context): Doc[] {
  const models = (type: string, spell: typeof writeModel): Doc[] => [
    named('models', code`[]${mongo(type)}${brokenList(ELEMENTS, context.requests(node, spell))}`, context),
  ];
  switch (node.operation) {
    case 'bulkWrite':
      return node.writes ? [context.name(node.writes)] : models('WriteModel', writeModel);
    case 'createIndexes':
      return models('IndexModel', (request) => indexModel('', request, context));
    case 'createIndex':
      return [named('model', indexModel(mongo('IndexModel'), node, context), context)];
    default:
      return mapArguments(node, (value, parameter) => {
        const isAlone =
          node.arguments.length + node.options.length === 1 && !node.session && node.operation !== 'findOne';
        return passed(value, argument(value, parameter, context), parameter.name, isAlone, context);
      });
  }
}

function optionsArgument(node: Call, context: Context): Doc[] {
  const { operation } = node;
  const spelling = context.spelling(node);
  const elsewhere = [
    ...(operation === 'createIndex' ? INDEX_OPTIONS : []),
    ...(spelling.options.maxTimeMS === DEADLINE ? (['maxTimeMS'] as const) : []),
  ];
  const links =
    operation === 'runCommand'
      ? concernSetters(node, context)
      : setters(withoutOptions(node, ...elsewhere), context);
  if (!links.length) return [];
  return [named('opts', withSetters(options(`${spelling.optionClass}()`), links), context)];
}

function receiver(node: Call, context: Context): Doc {
  const target = context.target(node.target);
  const links = node.operation === 'runCommand' ? [] : concernSetters(node, context);
  if (!links.length) return target;
  refuseClientConcerns(node, 'the Go driver');
  const { kind } = node.target;
  const concerns = named('concerns', withSetters(options(`${pascalCase(kind)}()`), links), context);
  return kind === 'collection'
    ? code`${target}.Clone(${concerns})`
    : code`${target}.Client().Database(${target}.Name(), ${concerns})`;
}

export function emitCall(node: Call, context: Context): Doc {
  const target = receiver(node, context);
  const args = [...positional(node, context), ...optionsArgument(node, context)];
  const method = dropsByKeys(node) ? 'Indexes().DropWithKey' : context.spelling(node).method;
  return applied(code`${target}.${method}`, contextOf(node, context), ...args);
}

/** The index's setter takes an int32. */
const outlivesSetter = (index: Request): boolean => optionOf(index, 'expireAfterSeconds')?.kind === 'int64';

export function lacks(node: Call): boolean {
  return (
    Boolean(node.concerns.writeConcern?.wtimeoutMS) ||
    isUnspelled(node, spellings) ||
    exceedsOptionClasses(node) ||
    indexesOf(node).some((index) => isUnnameable(index) || outlivesSetter(index))
  );
}

import { hasConcerns, optionOf, withoutOptions } from '../../ir/calls';
import type { Call, Request, Target } from '../../ir/calls';
import { list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { dropsByKeys } from '../conventions/indexes';
import { CURSOR_OPTIONS, onlyOptions } from '../conventions/options';
import { warnOfNullIds, withOptions, writeModels } from '../families/ecmascript/calls';
import { array } from '../families/ecmascript/breaking';
import { methodChain } from '../families/ecmascript/chains';
import { inserted } from '../families/ecmascript/inserts';
import { call, OBJECT, properties, property, quote } from '../families/ecmascript/literals';
import { callProperties, optionProperties, optionValue, plainObject } from '../families/ecmascript/options';
import { keepingTypes, needsPlainNumbers } from '../families/ecmascript/printing';
import { isUnspelled } from '../spellings';
import { spellings } from './spellings';

export const optionsOf = (node: Call, context: Context): Doc[] => [
  ...callProperties(node, ['journal', 'wtimeoutMS'], context),
  ...keepingTypes(node, context),
  ...(context.program && context.keepsLongs && needsPlainNumbers(node, context)
    ? ['promoteLongs: false']
    : []),
];

function find(method: string, node: Call, context: Context): Doc[] {
  // A tailable cursor refuses these methods.
  const chained = optionOf(node, 'cursorType') ? [] : onlyOptions(node, CURSOR_OPTIONS).options;
  const rest = withoutOptions(node, ...chained.map(({ name }) => name));
  return [
    call(method, withOptions(node, [context.value(node.arguments[0]!)], optionsOf(rest, context))),
    ...chained.map((option) =>
      call(`.${option.name === 'projection' ? 'project' : option.name}`, [
        optionValue(node, option, context),
      ]),
    ),
  ];
}

function indexDescription(index: Request, context: Context): Doc {
  return list(OBJECT, [
    property('key', context.value(index.arguments[0]!)),
    ...optionProperties(index, context),
  ]);
}

/** The method calls that follow the target. */
function links(node: Call, context: Context): Doc[] {
  const name = `.${context.spelling(node).method}`;
  if (node.operation === 'find') return find(name, node, context);
  const options = optionsOf(node, context);
  const method = (args: readonly Doc[], first: Doc[] = []): Doc =>
    call(name, withOptions(node, args, [...first, ...options]));
  if (node.operation === 'runCommand')
    return [method([plainObject(node.arguments[0]!, 'a command', context)])];
  if (node.operation === 'insertOne' || node.operation === 'insertMany')
    return [method([inserted(node, context)])];
  const args = context.values(node.arguments);
  switch (node.operation) {
    case 'bulkWrite':
      return [method([writeModels(node, context)])];
    case 'createIndexes':
      return [method([array(context.requests(node, indexDescription))])];
    case 'createView':
      return [method([args[0]!], properties({ viewOn: args[1], pipeline: args[2] }))];
    case 'listCollectionNames':
      return [method(args, ['nameOnly: true']), '.map(({ name }) => name)', '.toArray()'];
    default:
      return [method(args)];
  }
}

/** A target as the head of a chain and its first links. */
export function receiver(target: Target, context: Context): Doc[] {
  if (target.kind === 'client' || target.variable) return [context.target(target)];
  const name = [context.value(target.name!)];
  return target.kind === 'database'
    ? ['client', call('.db', name)]
    : [...receiver(target.database, context), call('.collection', name)];
}

export function emitCall(node: Call, collect: boolean, context: Context): Doc {
  warnOfNullIds(node, context);
  const methods = links(node, context);
  if (node.explain) methods.push(`.explain(${quote(node.explain)})`);
  if (collect) methods.push('.toArray()');
  return methodChain([...receiver(node.target, context), ...methods]);
}

export function explains(node: Call): boolean {
  return (node.operation === 'find' || node.operation === 'aggregate') && !hasConcerns(node);
}

export const lacks = (node: Call): boolean => isUnspelled(node, spellings) || dropsByKeys(node);

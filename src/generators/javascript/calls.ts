import { hasConcerns, optionOf, withoutOptions } from '../../ir/calls';
import type { Call, Request, Target } from '../../ir/calls';
import { chain, code, list, sequence } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { dropsByKeys } from '../conventions/indexes';
import { CURSOR_OPTIONS, onlyOptions } from '../conventions/options';
import { warnOfNullIds, withOptions, writeModels } from '../families/ecmascript/calls';
import { inserted } from '../families/ecmascript/inserts';
import { ARRAY, call, OBJECT, properties, property, quote } from '../families/ecmascript/literals';
import { callProperties, optionProperties, optionValue, plainObject } from '../families/ecmascript/options';
import { keepingTypes, needsPlainNumbers } from '../families/ecmascript/printing';
import { isUnspelled } from '../spellings';
import { spellings } from './spellings';

const optionsOf = (node: Call, context: Context): Doc[] => [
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
      return [method([list(ARRAY, context.requests(node, indexDescription))])];
    case 'createView':
      return [method([args[0]!], properties({ viewOn: args[1], pipeline: args[2] }))];
    case 'listCollectionNames':
      return [method(args, ['nameOnly: true']), '.map(({ name }) => name)', '.toArray()'];
    default:
      return [method(args)];
  }
}

/** A target as the head of a chain and its first links. */
function receiver(target: Target, context: Context): [Doc, ...Doc[]] {
  if (target.kind !== 'collection' || target.variable) return [context.target(target)];
  return [context.target(target.database), code`.collection(${context.value(target.name)})`];
}

export function emitCall(node: Call, collect: boolean, context: Context): Doc {
  warnOfNullIds(node, context);
  const methods = links(node, context);
  if (node.explain) methods.push(`.explain(${quote(node.explain)})`);
  if (collect) methods.push('.toArray()');
  if (methods.length === 1) return sequence([context.target(node.target), ...methods]);
  const [head, ...first] = receiver(node.target, context);
  return chain(head, [...first, ...methods]);
}

export function explains(node: Call): boolean {
  return (node.operation === 'find' || node.operation === 'aggregate') && !hasConcerns(node);
}

export const lacks = (node: Call): boolean => isUnspelled(node, spellings) || dropsByKeys(node);

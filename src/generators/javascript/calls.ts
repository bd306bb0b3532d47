import { hasConcerns, optionOf, withoutOptions } from '../../ir/calls';
import type { Call, Request, Target } from '../../ir/calls';
import { list, pair } from '../../layout';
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
import type { Typing } from '../families/ecmascript/typing';
import type { Generator } from '../generator';
import { isUnspelled } from '../spellings';
import { spellings } from './spellings';

export const optionsOf = (node: Call, context: Context, typing?: Typing): Doc[] => [
  ...callProperties(node, ['journal', 'wtimeoutMS'], context, typing),
  ...keepingTypes(node, context),
  ...(context.program && context.keepsLongs && needsPlainNumbers(node, context)
    ? ['promoteLongs: false']
    : []),
];

function find(method: Doc, node: Call, context: Context, typing?: Typing): Doc[] {
  // A tailable cursor refuses these methods.
  const chained = optionOf(node, 'cursorType') ? [] : onlyOptions(node, CURSOR_OPTIONS).options;
  const rest = withoutOptions(node, ...chained.map(({ name }) => name));
  const filter = context.value(node.arguments[0]!);
  const given = withOptions(node, [filter], optionsOf(rest, context, typing));
  // The driver's types have no find that takes a type and no filter.
  const args = !given.length && typing?.ofMethod(node, context) ? [filter] : given;
  return [
    call(method, args),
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
function links(node: Call, context: Context, typing?: Typing): Doc[] {
  const name = pair(`.${context.spelling(node).method}`, typing?.ofMethod(node, context) ?? '');
  if (node.operation === 'find') return find(name, node, context, typing);
  const options = optionsOf(node, context, typing);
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
function receiver(target: Target, context: Context, typing?: Typing, node?: Call): Doc[] {
  if (target.kind === 'client' || target.variable) return [context.target(target)];
  const name = [context.value(target.name!)];
  return target.kind === 'database'
    ? ['client', call('.db', name)]
    : [
        ...receiver(target.database, context),
        call(`.collection${typing?.ofCollection(target, node, context) ?? ''}`, name),
      ];
}

export function targetsWith(typing?: Typing): Pick<Generator, 'database' | 'collection'> {
  const write = (target: Target, context: Context): Doc => methodChain(receiver(target, context, typing));
  return { database: write, collection: write };
}

export function emitCall(node: Call, collect: boolean, context: Context, typing?: Typing): Doc {
  warnOfNullIds(node, context);
  const methods = links(node, context, typing);
  if (node.explain) methods.push(`.explain(${quote(node.explain)})`);
  if (collect) methods.push('.toArray()');
  return methodChain([...receiver(node.target, context, typing, node), ...methods]);
}

export function explains(node: Call): boolean {
  return (node.operation === 'find' || node.operation === 'aggregate') && !hasConcerns(node);
}

export const lacks = (node: Call): boolean => isUnspelled(node, spellings) || dropsByKeys(node);

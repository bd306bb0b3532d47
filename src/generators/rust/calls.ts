import { reference } from '../../ir/build';
import { optionOf, withoutOptions } from '../../ir/calls';
import type { Call, Collection } from '../../ir/calls';
import { commandsOf } from '../../ir/commands';
import { INDEX_OPTIONS, OPERATIONS } from '../../ir/operations';
import { isEmpty } from '../../ir/values';
import { brokenList, code, pair, widthOf } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { mapArguments } from '../conventions/calls';
import { isOperator } from '../conventions/conditions';
import { dropsByKeys } from '../conventions/indexes';
import { exceedsOptionClasses, hasNewValidationAction } from '../conventions/options';
import { isUnspelled } from '../spellings';
import { concernSetters } from './concerns';
import { DOCUMENT, options } from './imports';
import { call, ELEMENTS } from './literals';
import { argument, indexModel, writeModel } from './models';
import { setters } from './options';
import { spellings } from './spellings';
import { borrowed, named } from './terms';
import { given } from './types';
import { lent, lentSession } from './variables';

/** A receiver, then the method calls on it. */
export type Links = [head: Doc, ...links: Doc[]];

/** These only serialise their documents, and so take references. */
const BORROWING = /insert|replace/i;

/** A wider list gets a name of its own, as in the driver's documentation. */
const WIDEST_INLINE_LIST = 60;

export function collectionLinks({ database, name }: Collection, context: Context): Links {
  return [context.target(database), code`.collection::<${DOCUMENT}>(${borrowed(name, context)})`];
}

const models = (node: Call, spell: typeof indexModel, context: Context): Doc =>
  pair('vec!', brokenList(ELEMENTS, context.requests(node, spell)));

function bulkWrite(node: Call, context: Context): Links {
  const message = 'the Rust driver has bulk writes only on the client, which need MongoDB 8.0 or later';
  context.warn('target-limit', message, node);
  const target = context.target(node.target);
  const collection = typeof target === 'string' ? target : named('collection', target, context);
  const method = `.${context.spelling(node).method}`;
  if (node.writes)
    return [collection, '.client()', call(method, given(reference(node.writes, node), context))];
  const writes = models(node, (request) => writeModel(request, collection, context), context);
  const name = named('models', writes, context, code`: Vec<${options('WriteModel')}>`);
  return [collection, '.client()', `${method}(${name})`];
}

function invocation(node: Call, context: Context): Doc[] {
  const { operation } = node;
  const method = `.${context.spelling(node).method}`;
  if (operation === 'createIndex') return [call(method, named('index', indexModel(node, context), context))];
  if (operation === 'createIndexes')
    return [call(method, named('indexes', models(node, indexModel, context), context))];

  const args = mapArguments(node, (value, parameter) => {
    const mayLend = BORROWING.test(operation) && parameter.role !== 'filter';
    if (mayLend && isOperator(value, 'as') && value.type === 'document') return borrowed(value, context);
    const doc =
      mayLend && value.kind === 'variable'
        ? lent(value.variable, context)
        : argument(value, parameter, context);
    return value.kind === 'array' && widthOf(doc) > WIDEST_INLINE_LIST
      ? named(parameter.name, doc, context)
      : doc;
  });
  if (operation === 'createView')
    return [call(method, args[0]!), call('.view_on', args[1]!), call('.pipeline', args[2]!)];
  if (operation !== 'watch' && !operation.startsWith('listCollection')) return [call(method, ...args)];
  return [
    `${method}()`,
    ...(isEmpty(node.arguments[0]!) ? [] : [call(`.${OPERATIONS[operation].parameters[0]!.name}`, args[0]!)]),
  ];
}

/** Everything up to `.await`. */
export function emitCall(node: Call, context: Context): Links {
  const { operation, target } = node;
  const session = node.session ? [`.session(${lentSession(node.session, context)})`] : [];
  const receiver = (): Links =>
    target.kind === 'collection' && !target.variable
      ? collectionLinks(target, context)
      : [context.target(target)];
  // list_collections has no such option, and list_collection_names gives only strings.
  if (optionOf(node, 'nameOnly'))
    return [...receiver(), call('.run_cursor_command', context.value(commandsOf(node)[0]!)), ...session];
  return [
    ...(operation === 'bulkWrite'
      ? bulkWrite(node, context)
      : ([...receiver(), ...invocation(node, context)] as Links)),
    ...setters(operation === 'createIndex' ? withoutOptions(node, ...INDEX_OPTIONS) : node, context),
    ...concernSetters(node, context),
    ...session,
  ];
}

export function lacks(node: Call): boolean {
  return (
    isUnspelled(node, spellings) ||
    dropsByKeys(node) ||
    exceedsOptionClasses(node) ||
    hasNewValidationAction(node)
  );
}

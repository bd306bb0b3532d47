import { hasConcerns, indexesOf, optionOf, withoutOptions } from '../../ir/calls';
import type { Call, Request } from '../../ir/calls';
import { eachInTarget } from '../../ir/statements';
import { code, list, pair, widthOf } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { givenArguments, refuseClientConcerns } from '../conventions/calls';
import { hasDoubleDirection } from '../conventions/indexes';
import { insertable } from '../conventions/inserts';
import { BRACKETS } from '../conventions/lists';
import { oneLine } from '../families/dynamic/checks';
import { isUnspelled, modelOf } from '../spellings';
import { concernKeywords } from './concerns';
import { fromPymongo } from './imports';
import { keywords, pairs } from './options';
import { MODELS, spellings } from './spellings';
import { call, COMPREHENSION, isLong, named } from './wrapping';

// Without this PyMongo lists the collections first, and refuses what the server would accept.
const CREATE_ONLY = 'check_exists=False';

/** The width of a pipeline that is still written inside its call. */
const PIPELINE_IN_PLACE = 72;

function positional(request: Request, context: Context): Doc[] {
  const { operation, arguments: args } = request;
  switch (operation) {
    case 'bulkWrite':
      return [context.name((request as Call).writes!)];
    case 'createIndex':
    case 'dropIndex':
      return [pairs(args[0]!, context)];
    case 'insertOne':
    case 'insertMany':
      return [
        insertable(request, context, {
          list: (items) => list(BRACKETS, items),
          ofDocument: (document, { kind }) =>
            kind === 'computed' ? call('dict', [document]) : code`${document}.copy()`,
          ofEachDocument: (documents) =>
            list(COMPREHENSION, ['document.copy()', code`for document in ${documents}`]),
        }),
      ];
    case 'createCollection':
      return [...context.values(args), CREATE_ONLY];
    case 'createView': {
      const [name, viewOn, pipeline] = context.values(args) as [Doc, Doc, Doc];
      return [name, CREATE_ONLY, code`viewOn=${viewOn}`, code`pipeline=${pipeline}`];
    }
    case 'listCollections':
    case 'listCollectionNames':
      return context.values(givenArguments(request)).map((filter) => pair('filter=', filter));
    case 'aggregate': {
      const pipeline = context.value(args[0]!);
      return [
        args[0]!.kind === 'array' && widthOf(pipeline) > PIPELINE_IN_PLACE
          ? named('pipeline', pipeline, context)
          : pipeline,
      ];
    }
    case 'countDocuments':
      return context.values(args);
    default:
      return context.values(givenArguments(request));
  }
}

export function model(request: Request, context: Context): Doc {
  const name = request.operation === 'createIndex' ? 'IndexModel' : modelOf(MODELS, request);
  return call(fromPymongo(name), [...positional(request, context), ...keywords(request, context)]);
}

function receiver(node: Call, context: Context): Doc {
  const target = context.target(node.target);
  if (!hasConcerns(node) || node.operation === 'runCommand') return target;
  refuseClientConcerns(node, 'PyMongo');
  const configured = call(code`${target}.with_options`, concernKeywords(node.concerns));
  const declare = (): string => named(node.target.kind, configured, context);
  let mayChange = false;
  eachInTarget(node.target, ({ isAssigned, isChanged }) => (mayChange ||= Boolean(isAssigned || isChanged)));
  return mayChange ? declare() : context.handle(oneLine(configured).text, declare);
}

export function emitCall(node: Call, context: Context): Doc {
  const { operation, session } = node;
  const maxAwait = operation === 'find' ? optionOf(node, 'maxAwaitTimeMS') : undefined;
  const target = receiver(node, context);
  const args = [
    ...(node.requests.length ? [list(BRACKETS, context.requests(node, model))] : positional(node, context)),
    ...keywords(maxAwait ? withoutOptions(node, 'maxAwaitTimeMS') : node, context),
    ...(operation === 'runCommand' ? concernKeywords(node.concerns) : []),
    ...(session ? [`session=${context.name(session)}`] : []),
  ];
  const method = code`${target}.${context.spelling(node).method}`;
  const result = call(method, operation === 'dropDatabase' ? [target, ...args] : args);
  if (!node.explain && !maxAwait) return result;
  const cursor = maxAwait || isLong(result) ? named('cursor', result, context) : result;
  return maxAwait ? code`${cursor}.max_await_time_ms(${context.value(maxAwait)})` : code`${cursor}.explain()`;
}

/** A cursor's own explain has no verbosity, so the server's default applies. */
export function explains(node: Call): boolean {
  return (
    node.operation === 'find' && node.explain === 'allPlansExecution' && !optionOf(node, 'maxAwaitTimeMS')
  );
}

/**
 * drop_database takes its write concern from the client, drop_index would guess a name from the keys, and
 * create_index refuses a float.
 */
export function lacks(node: Call): boolean {
  if (isUnspelled(node, spellings) || indexesOf(node).some(hasDoubleDirection)) return true;
  if (node.operation === 'dropDatabase') return hasConcerns(node);
  return node.operation === 'dropIndex' && node.arguments[0]!.kind !== 'string';
}

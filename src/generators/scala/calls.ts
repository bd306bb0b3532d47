// An Observable sends nothing until it is subscribed to, so each call ends in a Future that the code waits for.
import { optionOf, resultOf } from '../../ir/calls';
import type { Call, Request } from '../../ir/calls';
import type { Variable } from '../../ir/variables';
import { chain, needs, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { writesToCollection } from '../conventions/results';
import { operationLinks, positional, verbosity } from '../families/jvm/calls';
import { use } from '../families/jvm/classes';
import { concernLinks } from '../families/jvm/concerns';
import { optionsObject } from '../families/jvm/options';
import { MODELS } from '../families/jvm/spellings';
import { everyStatement, perEmit, readsEvents } from '../families/jvm/survey';
import type { Jvm } from '../families/jvm/syntax';
import { typed } from '../families/jvm/types';
import { modelOf } from '../spellings';
import { extension, source } from './classes';
import { callDefined } from './definitions';
import { call } from './literals';
import { syntax } from './syntax';

export const TO_FUTURE = extension('toFuture', '()');

export const jvmAt = (context: Context): Jvm => ({ ...syntax, context });

/** A snippet of one operation is clearer without a definition above it. */
const waitsOnce = perEmit(
  (context) =>
    !context.program &&
    everyStatement(context).filter(({ kind }) => /^(call|invoke|session)$/.test(kind)).length <= 1,
);

export function awaited(future: Doc, context: Context): Doc {
  return waitsOnce(context)
    ? call(use('Await', '.result'), future, use('Duration', '.Inf'))
    : callDefined('await', context, future);
}

/** An insert needs no copy: the driver gives the `_id` to a clone of a `Document`. */
function argumentsOf(request: Request, jvm: Jvm): Doc[] {
  const { operation, arguments: args } = request;
  if (operation !== 'insertOne' && operation !== 'insertMany') return positional(request, jvm);
  return [typed(args[0]!, operation === 'insertOne' ? 'document' : 'documents', jvm)];
}

export function model(request: Request, context: Context): Doc {
  const jvm = jvmAt(context);
  const name = request.operation === 'createIndex' ? 'IndexModel' : modelOf(MODELS, request);
  const lacksApply = request.operation === 'deleteOne' && request.options.length > 0;
  const start = lacksApply ? source(`new ${name}[Document]`) : needs(name, name);
  return call(start, ...argumentsOf(request, jvm), ...optionsObject(request, jvm));
}

/** What turns the driver's Observable into one of the call's result. */
function ending(node: Call, context: Context): Doc[] {
  if (node.explain) return [call('.explain', use('ExplainVerbosity', `.${verbosity(node.explain)}`))];
  if (writesToCollection(node)) return ['.toCollection()'];
  if (node.operation === 'findOne') return [syntax.first];
  return node.operation === 'watch' && readsEvents(context) ? [syntax.asDocuments] : [];
}

/** The call's Observable, and whatever follows it. */
export function observable(node: Call, context: Context, ...more: Doc[]): Doc {
  const jvm = jvmAt(context);
  const args = node.writes
    ? [context.name(node.writes)]
    : node.requests.length
      ? [jvm.list(context.requests(node, model))]
      : argumentsOf(node, jvm);
  const links = [
    ...(node.operation === 'runCommand' ? [] : concernLinks(node.concerns, jvm)),
    ...operationLinks(node, args, jvm),
    ...ending(node, context),
  ];
  const target = context.target(node.target);
  return links.length === 1 ? [...links, ...more].reduce(pair, target) : chain(target, [...links, ...more]);
}

export function future(node: Call, context: Context): Doc {
  const mayBeEmpty = resultOf(node) === 'optionalDocument';
  return observable(node, context, mayBeEmpty ? extension('toFutureOption', '()') : TO_FUTURE);
}

/** Whether the variable holds a change stream or a tailable cursor, whose end cannot be waited for. */
export function isEndless(variable: Variable, context: Context): boolean {
  const origin = context.callOf(variable);
  return variable.type === 'changeStream' || Boolean(origin && optionOf(origin, 'cursorType'));
}

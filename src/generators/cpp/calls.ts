import { document, entry } from '../../ir/build';
import type { Call, Request } from '../../ir/calls';
import { isEmpty, resolved } from '../../ir/values';
import type { Entry } from '../../ir/values';
import { code, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { mapArguments } from '../conventions/calls';
import { isUnnameable, nameOfIndex } from '../conventions/indexes';
import { BRACES } from '../conventions/lists';
import { refuseBuilding } from '../families/c/control';
import { including } from '../families/c/includes';
import { call } from '../families/c/literals';
import { failingValidation, viewEntries } from '../families/c/writes';
import { isUnspelled, modelOf } from '../spellings';
import { receiver } from './concerns';
import { argument, listOf, updateOf } from './conversions';
import { braced, driverClass, invocation } from './names';
import { configure, optionsOf } from './options';
import { MODELS, spellings } from './spellings';

function positional(request: Request, context: Context): Doc[] {
  const invalid = failingValidation(request);
  if (invalid) context.refuseType('a write with an empty key, which mongocxx rejects', invalid);
  return mapArguments(request, (value, { role }) => {
    if (role === 'pipeline' || role === 'documents') return listOf(value, role, context);
    return role === 'update' ? updateOf(value, context) : argument(value, context);
  });
}

/** The options as the document that the server takes, after the `first` fields, if there are any. */
function optionDocument(request: Request, context: Context, first: readonly Entry[] = []): Doc[] {
  const entries = [...first, ...context.options(request, ({ value }, key) => entry(key, value))];
  return entries.length ? [context.value(document(entries, request))] : [];
}

function indexArguments(index: Request, context: Context): Doc[] {
  const name = isUnnameable(index) ? [entry('name', nameOfIndex(index))] : [];
  return [...positional(index, context), ...optionDocument(index, context, name)];
}

function appendWrite(request: Request, bulk: string, context: Context): void {
  const type = driverClass(`mongocxx::model::${modelOf(MODELS, request)}`);
  const args = positional(request, context);
  if (!request.options.length)
    return context.setUp(context.commented(request, invocation(bulk, 'append', braced(type, ...args))));
  const model = context.fresh(request.operation);
  configure(
    model,
    context.commented(request, code`${braced(code`${type} ${model}`, ...args)};`),
    request,
    context,
  );
  context.setUp(`${bulk}.append(${model});`);
}

/** The expression that makes the call. */
export function emitCall(node: Call, context: Context): Doc {
  const { operation, target } = node;
  const on = receiver(node, context);
  const session = node.session ? [context.name(node.session)] : [];
  const method = (args: readonly Doc[]): Doc =>
    including(
      `mongocxx/${target.kind}.hpp`,
      call(code`${on}.${context.spelling(node).method}`, [...session, ...args]),
    );

  switch (operation) {
    case 'bulkWrite': {
      if (node.writes) refuseBuilding(node, context);
      const created = method(optionsOf(node, context));
      const bulk = context.fresh('bulk');
      context.setUp(code`auto ${bulk} = ${created};`);
      for (const request of node.requests) appendWrite(request, bulk, context);
      return `${bulk}.execute()`;
    }
    case 'createIndex':
      return method(indexArguments(node, context));
    case 'createIndexes': {
      const models = context.requests(node, (index) =>
        braced(driverClass('mongocxx::index_model'), ...indexArguments(index, context)),
      );
      return method([list(BRACES, models)]);
    }
    case 'createCollection':
    case 'createView':
      return method([
        argument(node.arguments[0]!, context),
        ...optionDocument(node, context, viewEntries(node)),
      ]);
    default: {
      const mayOmit = operation === 'watch' || operation.startsWith('listCollection');
      const args = mayOmit && isEmpty(node.arguments[0]!) ? [] : positional(node, context);
      return method([...args, ...optionsOf(node, context)]);
    }
  }
}

/** drop_one would guess a name from the keys. */
export function lacks(node: Call): boolean {
  if (isUnspelled(node, spellings)) return true;
  return node.operation === 'dropIndex' && resolved(node.arguments[0]!).kind !== 'string';
}

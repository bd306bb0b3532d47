import type { Call, Request } from '../../../ir/calls';
import { list } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { givenArguments, mapArguments } from '../../conventions/calls';
import { insertedIds } from '../../conventions/inserts';
import { modelOf } from '../../spellings';
import { inserted } from './inserts';
import { ARRAY, OBJECT, object, property } from './literals';
import { optionProperties } from './options';
import { MODELS } from './spellings';

/** The arguments, then the options if there are any; without them, an empty last argument may go. */
export function withOptions(node: Call, args: readonly Doc[], options: readonly Doc[]): Doc[] {
  if (options.length) return [...args, list(OBJECT, options)];
  return givenArguments(node).length < node.arguments.length ? args.slice(0, -1) : [...args];
}

export function warnOfNullIds(node: Call, context: Context): void {
  for (const id of insertedIds(node)) {
    if (id.kind === 'null')
      context.warn('lossy-output', 'the driver inserts a new ObjectId for a null _id', id);
  }
}

/** The shell hands a bulk's documents to the driver without the copy that its inserts make. */
export function writeModel(request: Request, context: Context): Doc {
  const fields = mapArguments(request, (value, { name }) =>
    property(name, request.operation === 'insertOne' ? inserted(request, context) : context.value(value)),
  );
  return object({
    [modelOf(MODELS, request)]: list(OBJECT, [...fields, ...optionProperties(request, context)]),
  });
}

/** The first argument of bulkWrite. */
export const writeModels = (node: Call, context: Context): Doc =>
  node.writes ? context.name(node.writes) : list(ARRAY, context.requests(node, writeModel));

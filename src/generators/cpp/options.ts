import type { Option, Request } from '../../ir/calls';
import type { OperationName } from '../../ir/operations';
import type { OptionName } from '../../ir/options';
import { snakeCase } from '../../ir/text';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { call } from '../families/c/literals';
import { argument } from './conversions';
import { braced, driverClass, duration, makeValue } from './names';

/** Each operation's class in mongocxx::options, then the options that the class lacks in 3.7 or in 4.x. */
const CLASSES: Partial<Record<OperationName, readonly [string, ...OptionName[]]>> = {
  find: ['find'],
  findOne: ['find'],
  aggregate: ['aggregate', 'maxAwaitTimeMS'],
  countDocuments: ['count'],
  estimatedDocumentCount: ['estimated_document_count'],
  distinct: ['distinct', 'hint'],
  watch: ['change_stream', 'showExpandedEvents'],
  insertOne: ['insert', 'maxTimeMS'],
  insertMany: ['insert', 'maxTimeMS'],
  updateOne: ['update', 'maxTimeMS', 'sort'],
  updateMany: ['update', 'maxTimeMS'],
  replaceOne: ['replace', 'maxTimeMS', 'sort'],
  deleteOne: ['delete', 'maxTimeMS'],
  deleteMany: ['delete', 'maxTimeMS'],
  findOneAndUpdate: ['find_one_and_update'],
  findOneAndReplace: ['find_one_and_replace'],
  findOneAndDelete: ['find_one_and_delete'],
  bulkWrite: ['bulk_write', 'maxTimeMS'],
};

function setting(
  operation: OperationName,
  { name, value }: Option,
  context: Context,
): [setter: string, argument: Doc] {
  const choice = value.kind === 'string' ? `k_${snakeCase(value.value)}` : '';
  const setter = snakeCase(name);
  switch (name) {
    case 'maxTimeMS':
    case 'maxAwaitTimeMS':
      return [setter.replace(/_ms$/, ''), duration('milliseconds', argument(value, context))];
    case 'comment':
      return [CLASSES[operation]![0] === 'find' ? 'comment_option' : setter, makeValue(context.value(value))];
    case 'hint':
      return [setter, braced(driverClass('mongocxx::hint'), argument(value, context))];
    case 'cursorType':
      return [setter, `mongocxx::cursor::type::${choice}`];
    case 'returnDocument':
      return [setter, `mongocxx::options::return_document::${choice}`];
    default:
      return [setter, argument(value, context)];
  }
}

/** Sets each of the request's options on the object that `declaration` makes. */
export function configure(name: string, declaration: Doc, request: Request, context: Context): void {
  const [supported, ...lacking] = CLASSES[request.operation] ?? [];
  const statements = context.options(request, (option) => {
    if (!supported || lacking.some((name) => name === option.name)) return undefined;
    const [setter, value] = setting(request.operation, option, context);
    return code`${call(`${name}.${setter}`, [value])};`;
  });
  for (const statement of [declaration, ...statements]) context.setUp(statement);
}

/** The call's last argument, if it has options. */
export function optionsOf(request: Request, context: Context): string[] {
  if (!request.options.length) return [];
  const header = `mongocxx::options::${CLASSES[request.operation]?.[0]}`;
  const name = context.fresh('options');
  const type = driverClass(header.replace(/::delete$/, '::delete_options'), header);
  configure(name, code`${type} ${name};`, request, context);
  return [name];
}

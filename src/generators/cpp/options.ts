import type { Option, Request } from '../../ir/calls';
import type { OperationName } from '../../ir/operations';
import type { OptionName } from '../../ir/options';
import { snakeCase } from '../../ir/text';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isWriteTimeLimit, optionClassOf, stringOf, typedName } from '../conventions/options';
import { argument } from './conversions';
import { braced, driverClass, duration, invocation, makeValue } from './names';

/** What an operation's class lacks in 3.7 or in 4.x, beyond a write's time limit. */
const MISSING: Partial<Record<OperationName, OptionName>> = {
  aggregate: 'maxAwaitTimeMS',
  distinct: 'hint',
  watch: 'showExpandedEvents',
  updateOne: 'sort',
  replaceOne: 'sort',
};

function isMissing(operation: OperationName, name: OptionName): boolean {
  return operation.startsWith('list') || MISSING[operation] === name || isWriteTimeLimit(operation, name);
}

/** The operation's class in mongocxx::options. */
const classOf = (operation: OperationName): string =>
  operation.startsWith('insert') ? 'insert' : snakeCase(optionClassOf(operation));

function setting(
  operation: OperationName,
  { name, value }: Option,
  context: Context,
): [setter: string, argument: Doc] {
  const choice = `k_${snakeCase(stringOf(value))}`;
  const setter = snakeCase(typedName(name));
  switch (name) {
    case 'maxTimeMS':
    case 'maxAwaitTimeMS':
      return [setter, duration('milliseconds', argument(value, context))];
    case 'comment':
      return [classOf(operation) === 'find' ? 'comment_option' : setter, makeValue(context.value(value))];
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
  const statements = context.options(request, (option) => {
    if (isMissing(request.operation, option.name)) return undefined;
    const [setter, value] = setting(request.operation, option, context);
    return invocation(name, setter, value);
  });
  context.setUp(declaration, ...statements);
}

/** The call's last argument, if it has options. */
export function optionsOf(request: Request, context: Context): string[] {
  if (!request.options.length) return [];
  const header = `mongocxx::options::${classOf(request.operation)}`;
  const name = context.fresh('options');
  const type = driverClass(header.replace(/::delete$/, '::delete_options'), header);
  configure(name, code`${type} ${name};`, request, context);
  return [name];
}

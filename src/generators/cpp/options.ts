import type { Option, Request } from '../../ir/calls';
import { snakeCase } from '../../ir/text';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { stringOf } from '../conventions/options';
import { argument } from './conversions';
import { braced, driverClass, duration, invocation, makeValue } from './names';

function optionValue({ name, value }: Option, context: Context): Doc {
  const choice = `k_${snakeCase(stringOf(value))}`;
  switch (name) {
    case 'maxTimeMS':
    case 'maxAwaitTimeMS':
      return duration('milliseconds', argument(value, context));
    case 'comment':
      return makeValue(context.value(value));
    case 'hint':
      return braced(driverClass('mongocxx::hint'), argument(value, context));
    case 'cursorType':
      return `mongocxx::cursor::type::${choice}`;
    case 'returnDocument':
      return `mongocxx::options::return_document::${choice}`;
    default:
      return argument(value, context);
  }
}

/** Sets each of the request's options on the object that `declaration` makes. */
export function configure(name: string, declaration: Doc, request: Request, context: Context): void {
  const statements = context.options(request, (option, setter) =>
    invocation(name, setter, optionValue(option, context)),
  );
  context.setUp(declaration, ...statements);
}

/** The call's last argument, if it has options. */
export function optionsOf(request: Request, context: Context): string[] {
  if (!request.options.length) return [];
  const className = `mongocxx::options::${context.spelling(request).optionClass}`;
  const name = context.fresh('options');
  // The header of delete_options is delete.hpp.
  const type = driverClass(className, className.replace(/_options$/, ''));
  configure(name, code`${type} ${name};`, request, context);
  return [name];
}

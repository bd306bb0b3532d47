import type { TransactionOptions } from '../../ir/flow';
import type { Span } from '../../ir/node';
import { code, lines } from '../../layout';
import type { Context } from '../context';
import type { FlowEmitters } from '../flow-generator';
import { braces } from '../families/c/control';
import { scoped } from '../families/c/frames';
import { including } from '../families/c/includes';
import { concernsOn } from './concerns';
import { driverClass, duration, invocation } from './names';
import { scopeOf, withScope } from './scope';

/** The last argument, if there are options. */
function optionsOf(options: TransactionOptions, at: Span, context: Context): string[] {
  if (Object.values(options).every((value) => value === undefined)) return [];
  const name = context.fresh('options');
  context.setUp(code`${driverClass('mongocxx::options::transaction')} ${name};`);
  concernsOn(name, options, at, context);
  const { maxCommitTimeMS: limit } = options;
  if (limit !== undefined)
    context.setUp(invocation(name, 'max_commit_time_ms', duration('milliseconds', String(limit))));
  return [name];
}

export const transactions = {
  session: ({ variable, causalConsistency, body }, context) => {
    const isLast = !context.next;
    const enter = (): void => {
      const options = causalConsistency === undefined ? '' : context.fresh('options');
      if (options)
        context.setUp(
          code`${driverClass('mongocxx::options::client_session')} ${options};`,
          `${options}.causal_consistency(${causalConsistency});`,
        );
      context.setUp(
        including(
          'mongocxx/client.hpp',
          `auto ${context.name(variable)} = client.start_session(${options});`,
        ),
      );
    };
    const inside = scoped(body, context, { enter });
    // The session ends with its variable.
    return isLast ? lines(inside) : braces('{', inside, '}');
  },
  transaction: (statement, context) => {
    const options = optionsOf(statement.options, statement, context);
    const scope = { ...scopeOf(context), isCallee: true };
    const inside = withScope(scope, () => scoped(statement.body, context), context);
    const open = code`${context.name(statement.session)}.with_transaction([&](${driverClass('mongocxx::client_session')}*) {`;
    return braces(open, inside, `${['}', ...options].join(', ')});`);
  },
  startTransaction: (statement, context) =>
    invocation(
      context.name(statement.session),
      'start_transaction',
      ...optionsOf(statement.options, statement, context),
    ),
  commitTransaction: ({ session }, context) => invocation(context.name(session), 'commit_transaction'),
  abortTransaction: ({ session }, context) => invocation(context.name(session), 'abort_transaction'),
} satisfies Partial<FlowEmitters>;

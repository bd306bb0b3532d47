import { reaches } from '../../ir/blocks';
import type { Call } from '../../ir/calls';
import type { StatementOf } from '../../ir/statements';
import { chain, code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { StatementEmitters } from '../generator';
import { binding, valueStatement } from './bindings';
import { emitCall } from './calls';
import { collectLinks, sessionOf } from './cursors';
import { typeName } from './held';
import { bson, DOCUMENT } from './imports';
import { printResult, printValue, readParameter } from './program';
import { awaits } from './scopes';
import { isParameter } from './variables';

/** rustfmt keeps a call on the line of a receiver that is no wider than one indent. */
const WIDEST_SHORT_RECEIVER = 4;

const DOCUMENTS = pair(': ', typeName('documents'));

/** From the driver's answer to the result's own shape. */
function unwrapping({ operation }: Call, context: Context): Doc[] {
  if (operation === 'createIndex') return ['.index_name'];
  if (operation === 'createIndexes') return ['.index_names'];
  const givesDocuments = (): boolean =>
    context.program || Boolean(context.routine) || reaches(context.script, ({ kind }) => kind === 'forEach');
  const isTyped =
    operation === 'listIndexes' ||
    operation === 'listCollections' ||
    (operation === 'watch' && givesDocuments());
  return isTyped ? [code`.with_type::<${DOCUMENT}>()`] : [];
}

/** What the statement gives its variable, and the `?` that this needs. */
export function resultLinks(
  statement: StatementOf<'call' | 'collect'>,
  context: Context,
  isVerbose = context.program,
): [result: Doc, mark: string] {
  awaits(context);
  if (statement.kind === 'collect') {
    const { cursor } = statement;
    const session = sessionOf(cursor, context);
    const name = context.name(cursor);
    const source = session ? name : `(&mut ${isParameter(cursor, context) ? '*' : ''}${name})`;
    return [chain(source, collectLinks(session)), '?'];
  }
  const { call, variable, collect } = statement;
  const [head, ...links] = emitCall(call, context);
  if (call.operation === 'bulkWrite' && isVerbose) links.push('.verbose_results()');
  const rest = [
    ...unwrapping(call, context),
    ...(collect ? collectLinks(sessionOf(variable!, context)) : []),
  ];
  return [
    chain(head, [...links, rest.length ? '.await?' : '.await', ...rest]),
    collect || !rest.length ? '?' : '',
  ];
}

/** Only the verbose results of a bulk write hold the upserted ids, which a program prints. */
export function callStatement(
  statement: StatementOf<'call'>,
  context: Context,
  isVerbose = context.program,
): Doc {
  const { call, variable, collect } = statement;
  if (variable)
    return binding(
      variable,
      pair(...resultLinks(statement, context, isVerbose)),
      context,
      collect ? DOCUMENTS : '',
    );
  awaits(context);
  const [head, ...links] = emitCall(call, context);
  const isShort = typeof head === 'string' && head.length <= WIDEST_SHORT_RECEIVER;
  return pair(chain(isShort ? pair(head, links.shift()!) : head, [...links, '.await?']), ';');
}

export const statements: StatementEmitters = {
  value: valueStatement,
  target: ({ variable, target }, context) => binding(variable, context.target(target), context),
  call: callStatement,
  collect: (statement, context) =>
    binding(statement.variable, pair(...resultLinks(statement, context)), context, DOCUMENTS),
  printValue,
  printResult,
  parameter: ({ variable }, context) => {
    const value = readParameter(variable, context);
    if (variable.type === 'any') return binding(variable, value, context);
    return binding(variable, bson('from_bson', `(${value})?`), context, pair(': ', typeName(variable.type)));
  },
};

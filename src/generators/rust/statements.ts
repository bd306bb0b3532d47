import type { Call } from '../../ir/calls';
import type { StatementOf } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import { chain, code, lines, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { StatementEmitters } from '../generator';
import { emitCall } from './calls';
import { collectLinks, sessionOf } from './cursors';
import { bson, DOCUMENT } from './imports';
import { printResult, printValue, readParameter } from './program';
import { typeName } from './types';

/** rustfmt keeps a call on the line of a receiver that is no wider than one indent. */
const WIDEST_SHORT_RECEIVER = 4;

function binding(variable: Variable, value: Doc, context: Context, annotation: Doc = ''): Doc {
  const name = context.name(variable);
  const isUsed = context.usesOf(variable) > 0;
  const isMutable = isUsed && (variable.type === 'cursor' || variable.type === 'changeStream');
  const declaration = code`let ${isMutable ? 'mut ' : ''}${name}${annotation} = ${value};`;
  return isUsed ? declaration : lines([declaration, `let _ = ${name};`]);
}

const DOCUMENTS = pair(': ', typeName('documents'));

/** From the driver's answer to the result's own shape. */
function unwrapping({ operation }: Call, context: Context): Doc[] {
  if (operation === 'createIndex') return ['.index_name'];
  if (operation === 'createIndexes') return ['.index_names'];
  const isTyped =
    operation === 'listIndexes' ||
    operation === 'listCollections' ||
    (operation === 'watch' && context.program);
  return isTyped ? [code`.with_type::<${DOCUMENT}>()`] : [];
}

/** Only the verbose results of a bulk write hold the upserted ids, which a program prints. */
export function callStatement(
  { call, variable, collect }: StatementOf<'call'>,
  context: Context,
  isVerbose = context.program,
): Doc {
  const [head, ...links] = emitCall(call, context);
  if (!variable) {
    const isShort = typeof head === 'string' && head.length <= WIDEST_SHORT_RECEIVER;
    return pair(chain(isShort ? pair(head, links.shift()!) : head, [...links, '.await?']), ';');
  }
  if (call.operation === 'bulkWrite' && isVerbose) links.push('.verbose_results()');
  links.push(
    '.await?',
    ...unwrapping(call, context),
    ...(collect ? collectLinks(sessionOf(variable, context)) : []),
  );
  return binding(variable, chain(head, links), context, collect ? DOCUMENTS : '');
}

export const statements: StatementEmitters = {
  value: ({ variable, value }, context) =>
    binding(variable, context.standalone(value, variable.type), context),
  target: ({ variable, target }, context) => binding(variable, context.target(target), context),
  call: callStatement,
  collect: ({ variable, cursor }, context) => {
    const session = sessionOf(cursor, context);
    const source = session ? context.name(cursor) : `(&mut ${context.name(cursor)})`;
    return binding(variable, chain(source, collectLinks(session)), context, DOCUMENTS);
  },
  printValue,
  printResult,
  parameter: ({ variable }, context) => {
    const value = readParameter(variable, context);
    if (variable.type === 'any') return binding(variable, value, context);
    return binding(variable, bson('from_bson', `(${value})?`), context, pair(': ', typeName(variable.type)));
  },
};

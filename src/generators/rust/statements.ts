import { reaches } from '../../ir/blocks';
import type { Call } from '../../ir/calls';
import type { StatementOf } from '../../ir/statements';
import { chain, code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { settingOf } from '../conventions/declarations';
import type { StatementEmitters } from '../generator';
import { binding, valueStatement } from './bindings';
import { emitCall } from './calls';
import type { Links } from './calls';
import { collectLinks, sessionOf } from './cursors';
import { takesDocument } from './found';
import { typeName } from './held';
import { bson, DOCUMENT } from './imports';
import { printResult, printValue, readParameter } from './program';
import { awaits, scopesOf, tried } from './scopes';
import { isParameter, orNoDocument } from './variables';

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

/** Only the verbose results of a bulk write hold the upserted ids, which a program prints. */
function linksOf(call: Call, isKept: boolean, context: Context): Links {
  awaits(context);
  const isVerbose = call.operation === 'bulkWrite' && isKept && context.program;
  return [...emitCall(call, context), ...(isVerbose ? ['.verbose_results()'] : [])];
}

/** What the statement gives its variable, and the `?` that this needs. */
export function resultLinks(
  statement: StatementOf<'call' | 'collect'>,
  context: Context,
): [result: Doc, mark: string] {
  if (statement.kind === 'collect') {
    awaits(context);
    const { cursor } = statement;
    const session = sessionOf(cursor, context);
    const name = context.name(cursor);
    const source = session ? name : `(&mut ${isParameter(cursor, context) ? '*' : ''}${name})`;
    return [chain(source, collectLinks(session)), '?'];
  }
  const { call, variable, collect } = statement;
  const [head, ...links] = linksOf(call, true, context);
  const rest = [
    ...unwrapping(call, context),
    ...(collect ? collectLinks(sessionOf(variable!, context)) : []),
  ];
  return [
    chain(head, [...links, rest.length ? '.await?' : '.await', ...rest]),
    collect || !rest.length ? '?' : '',
  ];
}

/** The same for a call that gives no cursor, as a Result. */
export function resultAlone({ call, variable }: StatementOf<'call'>, context: Context): Doc {
  const [head, ...links] = linksOf(call, Boolean(variable), context);
  const [member] = variable ? unwrapping(call, context) : [];
  return chain(head, [...links, '.await', ...(member ? [code`.map(|created| created${member})`] : [])]);
}

function callStatement(statement: StatementOf<'call'>, context: Context): Doc {
  const { call, variable, collect } = statement;
  const isNested = context.routine || scopesOf(context).open.length;
  const isDropped = isNested && variable?.origin === 'generated' && !collect && !context.usesOf(variable);
  if (variable && !isDropped) {
    const result = pair(...resultLinks(statement, context));
    const value = takesDocument(variable, context)
      ? tried(chain(result, [orNoDocument(variable, context)]), context)
      : result;
    return binding(variable, value, context, collect ? DOCUMENTS : '');
  }
  const [head, ...links] = linksOf(call, false, context);
  return pair(chain(head, [...links, '.await?']), ';');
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
    // Serde would make an i32 of an int64.
    if (variable.type === 'int32')
      return binding(
        variable,
        chain(value, ['.as_i32()', `.ok_or("${settingOf(variable)} must be an int32")?`]),
        context,
      );
    return binding(variable, bson('from_bson', `(${value})?`), context, pair(': ', typeName(variable.type)));
  },
};

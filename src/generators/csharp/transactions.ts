import { blocksIn } from '../../ir/blocks';
import type { TransactionOptions } from '../../ir/flow';
import type { Statement, StatementOf } from '../../ir/statements';
import { pascalCase } from '../../ir/text';
import { code, joined, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { present } from '../conventions/lists';
import { isSeries } from '../conventions/results';
import { enclosed } from '../expressions';
import { blockOf } from '../families/typed/knowledge';
import type { Api } from './api';
import { readPreference, writeConcern } from './concerns';
import { seemsToEnd } from './functions';
import { driver, system } from './imports';
import { braced, call } from './literals';

function optionsOf(options: TransactionOptions): Doc | undefined {
  const { readConcern, maxCommitTimeMS } = options;
  const settings = present<Doc>(
    {
      readConcern: readConcern && `ReadConcern.${pascalCase(readConcern)}`,
      readPreference: options.readPreference && readPreference(options.readPreference),
      writeConcern: options.writeConcern && writeConcern(options.writeConcern),
      maxCommitTime: maxCommitTimeMS ? system(`TimeSpan.FromMilliseconds(${maxCommitTimeMS})`) : undefined,
    },
    (name, value) => code`${name}: ${value}`,
  );
  return settings.length ? call(driver('new TransactionOptions'), settings) : undefined;
}

/**
 * Whether a `using` declaration can stand for the session's block. It lasts to the end of the block around it, which
 * is not ours to choose for a snippet. Its variables join that block, so no block before it may have their names.
 */
function needsNoBlock({ program, routine, script, next }: Context): boolean {
  const hasNames = (statement: Statement): boolean =>
    statement.kind === 'printResult'
      ? isSeries(statement.result)
      : statement.kind !== 'function' && blocksIn(statement).length > 0;
  return Boolean(program || routine) && !next && !script.slice(0, -1).some(hasNames);
}

export function session(
  { variable, causalConsistency, body }: StatementOf<'session'>,
  api: Api,
  context: Context,
): Doc {
  const options =
    causalConsistency === undefined
      ? []
      : [driver(`new ClientSessionOptions { CausalConsistency = ${causalConsistency} }`)];
  const args = [...options, ...api.lastArguments(context, !options.length)];
  const started = enclosed(api.result(call(`client.StartSession${api.suffix}`, args)), 0);
  return context.binding([variable], (name) =>
    needsNoBlock(context)
      ? lines([code`using var ${name} = ${started};`, ...blockOf(body, context)])
      : braced(code`using (var ${name} = ${started})`, blockOf(body, context)),
  );
}

/** The callback must return something, and is given the session and the token that it can see already. */
export function transaction(
  { session, options, body }: StatementOf<'transaction'>,
  api: Api,
  context: Context,
): Doc {
  const settings = optionsOf(options);
  const name = settings && context.fresh('options', 'OfTransaction');
  if (settings) context.setUp(code`var ${name!} = ${settings};`);
  const ends = seemsToEnd(body);
  const method = `${context.name(session)}.WithTransaction${api.suffix}${ends ? '' : '<bool>'}`;
  const last = joined(['}', ...(name ? [name] : []), ...api.lastArguments(context, !name)]);
  return braced(
    enclosed(api.result(`${method}(${api.modifier}(_, _) =>`), 0),
    [...blockOf(body, context), ...(ends ? ['return true;'] : [])],
    code`${last});`,
  );
}

export function endTransaction(
  { kind, session }: StatementOf<'commitTransaction' | 'abortTransaction'>,
  api: Api,
  context: Context,
): Doc {
  const method = `${context.name(session)}.${pascalCase(kind)}${api.suffix}`;
  return code`${enclosed(api.result(call(method, api.lastArguments(context))), 0)};`;
}

export function startTransaction(
  { session, options }: StatementOf<'startTransaction'>,
  context: Context,
): Doc {
  const settings = optionsOf(options);
  return code`${call(`${context.name(session)}.StartTransaction`, settings ? [settings] : [])};`;
}

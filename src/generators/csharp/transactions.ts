import type { TransactionOptions } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import { pascalCase } from '../../ir/text';
import { code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { present } from '../conventions/lists';
import { blockOf } from '../families/typed/knowledge';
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

export function session(
  { variable, causalConsistency, body }: StatementOf<'session'>,
  context: Context,
): Doc {
  const options =
    causalConsistency === undefined
      ? ''
      : driver(`new ClientSessionOptions { CausalConsistency = ${causalConsistency} }`);
  return context.binding([variable], (name) =>
    braced(code`using (var ${name} = client.StartSession(${options}))`, blockOf(body, context)),
  );
}

/** The callback must return something, and is given the session that it can see already. */
export function transaction({ session, options, body }: StatementOf<'transaction'>, context: Context): Doc {
  const settings = optionsOf(options);
  const name = settings && context.fresh('options', 'OfTransaction');
  if (settings) context.setUp(code`var ${name!} = ${settings};`);
  const ends = seemsToEnd(body);
  return lines([
    braced(
      `${context.name(session)}.WithTransaction${ends ? '' : '<bool>'}((_, _) =>`,
      [...blockOf(body, context), ...(ends ? ['return true;'] : [])],
      name ? `}, ${name});` : '});',
    ),
  ]);
}

export function startTransaction(
  { session, options }: StatementOf<'startTransaction'>,
  context: Context,
): Doc {
  const settings = optionsOf(options);
  return code`${call(`${context.name(session)}.StartTransaction`, settings ? [settings] : [])};`;
}

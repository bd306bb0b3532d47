import { hasConcerns } from '../../ir/calls';
import type { Call, Concerns, ReadPreference, WriteConcern } from '../../ir/calls';
import { tagSetsArray } from '../../ir/commands';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { snakeCase } from '../../ir/text';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { refuseClientConcerns } from '../conventions/calls';
import { quote } from '../families/c/literals';
import { driverClass, duration, invocation } from './names';

type Settings = Record<string, Doc | false | undefined>;

function writeConcern({ w, journal, wtimeoutMS }: WriteConcern): Settings {
  return {
    acknowledge_level: w === 'majority' && 'mongocxx::write_concern::level::k_majority',
    tag: typeof w === 'string' && w !== 'majority' && quote(w),
    nodes: typeof w === 'number' && String(w),
    journal: journal?.toString(),
    timeout: wtimeoutMS !== undefined && duration('milliseconds', String(wtimeoutMS)),
  };
}

function readPreference(preference: ReadPreference, at: Span, context: Context): Settings {
  const { mode, maxStalenessSeconds: seconds } = preference;
  const tags = tagSetsArray(preference, at);
  return {
    mode: `mongocxx::read_preference::read_mode::k_${snakeCase(mode)}`,
    tags: tags && context.value(tags),
    max_staleness: seconds !== undefined && duration('seconds', String(seconds)),
  };
}

/** What the call is made on: its target, or a copy that has its concerns. */
export function receiver(node: Call, context: Context): Doc {
  const target = context.target(node.target);
  if (!hasConcerns(node)) return target;
  if (node.operation === 'runCommand') {
    if (node.concerns.readPreference?.mode === 'primary') return target;
    refuse('unsupported-option', 'mongocxx sends every command, an explain too, to the primary', node);
  }
  refuseClientConcerns(node, 'mongocxx');

  const copy = context.fresh(node.target.kind);
  context.setUp(code`auto ${copy} = ${target};`);
  concernsOn(copy, node.concerns, node, context);
  return copy;
}

/** Sets the concerns on a collection, a database or the options of a transaction. */
export function concernsOn(object: string, given: Concerns, at: Span, context: Context): void {
  const { readConcern, writeConcern: write, readPreference: preference } = given;
  const concerns = {
    read_concern: readConcern && { acknowledge_level: `mongocxx::read_concern::level::k_${readConcern}` },
    write_concern: write && writeConcern(write),
    read_preference: preference && readPreference(preference, at, context),
  };
  for (const [kind, settings] of Object.entries(concerns)) {
    if (!settings) continue;
    const name = context.fresh(kind);
    context.setUp(code`${driverClass(`mongocxx::${kind}`)} ${name};`);
    for (const [setter, value] of Object.entries(settings))
      if (value) context.setUp(invocation(name, setter, value));
    context.setUp(`${object}.${kind}(${name});`);
  }
}

import { optionOf } from '../../ir/calls';
import type { Call, ReadPreference, WriteConcern } from '../../ir/calls';
import { pascalCase } from '../../ir/text';
import { code, joined, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { closeLater } from './errors';
import { from, fromDriver, mongo } from './imports';
import { call, duration, quote } from './literals';
import { milliseconds } from './options';
import { scopeOf } from './scope';

function writeConcern({ w, journal }: WriteConcern, context: Context): Doc | undefined {
  const member = (text: string): Doc => fromDriver('mongo/writeconcern', text);
  const level = typeof w === 'string' ? quote(w) : w;
  if (journal === undefined) {
    if (w === undefined) return undefined;
    if (typeof w === 'string') return member(w === 'majority' ? 'Majority()' : `Custom(${level})`);
    return w < 2 ? member(w ? 'W1()' : 'Unacknowledged()') : code`&${member(`WriteConcern{W: ${w}}`)}`;
  }
  if (journal && w === undefined) return member('Journaled()');
  const name = context.fresh('journal');
  context.setUp(`${name} := ${journal}`);
  return code`&${member(`WriteConcern{${w === undefined ? '' : `W: ${level}, `}Journal: &${name}}`)}`;
}

function readPreference({ mode, tagSets, maxStalenessSeconds }: ReadPreference): Doc {
  const settings: Doc[] = [];
  if (tagSets?.length) {
    const sets = tagSets.map((tags) => {
      const pairs = tags.map(([name, value]) => `{Name: ${quote(name)}, Value: ${quote(value)}}`);
      return fromDriver('tag', `Set{${pairs.join(', ')}}`);
    });
    settings.push(code`readpref.WithTagSets(${joined(sets)})`);
  }
  if (maxStalenessSeconds !== undefined && maxStalenessSeconds > 0) {
    const staleness = duration(maxStalenessSeconds * 1000, settings.length ? '*' : ' * ');
    settings.push(code`readpref.WithMaxStaleness(${staleness})`);
  }
  return fromDriver(
    'mongo/readpref',
    code`${pascalCase(mode)}(${mode === 'primary' ? '' : joined(settings)})`,
  );
}

/** The setters of a database's or a collection's options. */
export function concernSetters({ concerns }: Pick<Call, 'concerns'>, context: Context): Doc[] {
  const write = concerns.writeConcern && writeConcern(concerns.writeConcern, context);
  return [
    concerns.readConcern &&
      code`SetReadConcern(${fromDriver('mongo/readconcern', `${pascalCase(concerns.readConcern)}()`)})`,
    write && call('SetWriteConcern', [write]),
    concerns.readPreference && call('SetReadPreference', [readPreference(concerns.readPreference)]),
  ].filter((setter) => setter !== undefined);
}

/** Version 2 of the driver has neither maxTimeMS nor wtimeout: a context's deadline stands for both. */
function timeout(node: Call, context: Context): Doc | undefined {
  const maxTime = node.operation === 'aggregate' ? undefined : optionOf(node, 'maxTimeMS');
  const wait = node.concerns.writeConcern?.wtimeoutMS;
  const limits = [
    maxTime && !(maxTime.kind === 'int32' && !maxTime.value) && milliseconds(maxTime, '*', context),
    wait && duration(wait, '*'),
  ].filter((limit): limit is Doc => Boolean(limit));
  if (!limits.length) return undefined;
  const name = maxTime ? 'maxTimeMS' : 'wtimeout';
  context.warn(
    'lossy-output',
    `the Go driver has no ${name}, so it became a deadline on the context`,
    maxTime ?? node,
  );
  return joined(limits, '+');
}

/** The context to pass, which carries the session and the deadline. */
export function contextOf(node: Call, context: Context): Doc {
  const { session } = node;
  const parent = session
    ? (scopeOf(context).sessionContexts.get(session) ??
      mongo(`NewSessionContext(ctx, ${context.name(session)})`))
    : 'ctx';
  const limit = timeout(node, context);
  if (!limit) return parent;
  const [name, cancel] = [context.fresh('timeoutCtx'), context.fresh('cancel')];
  context.setUp(
    lines([
      code`${name}, ${cancel} := ${from('context', 'WithTimeout')}(${parent}, ${limit})`,
      ...closeLater(`${cancel}()`, context),
    ]),
  );
  return name;
}

import type { Call, Concerns, Option, ReadPreference, Request } from '../../../ir/calls';
import { refuse } from '../../../ir/diagnostics';
import { resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { tagSetList } from '../../conventions/calls';
import { ARRAY, needsMap, OBJECT, object, properties, property, quote } from './literals';
import type { Typing } from './typing';
import { objectLiteral, pairs } from './values';

export function isMap(value: Value): boolean {
  const document = resolved(value);
  return document.kind === 'document' && needsMap(document);
}

/** For the places where a `Map` would be sent as an empty document. `taker` names the place. */
export function plainObject(value: Value, taker: string, context: Context): Doc {
  if (!isMap(value)) return context.value(value);
  const message = `${taker} takes only a plain object, which cannot hold these keys as they are written`;
  if (value.kind !== 'document' || value.entries.some(({ key }) => key === '_bsontype'))
    return refuse('unsupported-type', message, value);
  context.warn('lossy-output', `${message}: those that are integers are sent first`, value);
  return objectLiteral(value, context);
}

export function optionValue({ operation }: Request, { name, value }: Option, context: Context): Doc {
  const isFind = operation === 'find' || operation === 'findOne';
  if (name === 'hint' && isFind) return plainObject(value, "a query's hint", context);
  // The shell's Map is not the one that its driver looks for in a sort.
  const sort = resolved(value);
  return name === 'sort' && sort.kind === 'document' && needsMap(sort)
    ? pairs(sort, context)
    : context.value(value);
}

export function optionProperties(request: Request, context: Context): Doc[] {
  return context
    .options(request, (option, key): Doc[] => {
      const { name, value } = option;
      if (name === 'cursorType' && value.kind === 'string')
        return value.value === 'tailable' ? [`${key}: true`] : [`${key}: true`, 'awaitData: true'];
      const doc = optionValue(request, option, context);
      return [doc === key ? key : property(key, doc)];
    })
    .flat();
}

export const tagSets = (preference: ReadPreference): Doc | undefined =>
  tagSetList(preference, [ARRAY, OBJECT], (name, value) => property(name, quote(value)));

function readPreference(preference: ReadPreference, typing: Typing | undefined): Doc {
  const { mode, maxStalenessSeconds } = preference;
  if (!preference.tagSets && maxStalenessSeconds === undefined) return quote(mode);
  const tags = tagSets(preference);
  const limit = { maxStalenessSeconds: maxStalenessSeconds?.toString() };
  if (!typing) return object({ mode: quote(mode), tags, ...limit });
  const rest = maxStalenessSeconds === undefined ? [tags!] : [tags ?? 'undefined', object(limit)];
  return typing.readPreference([quote(mode), ...rest]);
}

/** The second argument names a write concern's journal and timeout fields. */
export function concernProperties(
  { readConcern, writeConcern, readPreference: preference }: Concerns,
  [journalKey, timeoutKey]: readonly [string, string],
  typing?: Typing,
): Doc[] {
  const named = (w: string): Doc => (typing && w !== 'majority' ? typing.tag(quote(w)) : quote(w));
  return properties({
    readConcern: readConcern && object({ level: quote(readConcern) }),
    writeConcern:
      writeConcern &&
      object({
        w: typeof writeConcern.w === 'string' ? named(writeConcern.w) : writeConcern.w?.toString(),
        [journalKey]: writeConcern.journal?.toString(),
        [timeoutKey]: writeConcern.wtimeoutMS?.toString(),
      }),
    readPreference: preference && readPreference(preference, typing),
  });
}

/** The properties of a call's last argument. */
export function callProperties(
  node: Call,
  writeConcernKeys: readonly [string, string],
  context: Context,
  typing?: Typing,
): Doc[] {
  const session = node.session && context.name(node.session);
  return [
    ...optionProperties(node, context),
    ...concernProperties(node.concerns, writeConcernKeys, typing),
    ...(session ? [session === 'session' ? session : property('session', session)] : []),
  ];
}

// The methods and accessors of constants, folded.
import { uuidOf } from '../../../ir/bytes';
import { fieldOf } from '../../../ir/values';
import { constant, mistake } from '../../signatures';
import type { Builtin, Symbols } from '../../signatures';
import { lookUp } from '../../suggestions';
import { placed } from '../../terms';
import type { Term, TermOf } from '../../terms';
import { toText } from '../operators';
import { dateMembers, nowMembers } from './dates';
import { getters, method, properties } from './folding';
import { longMembers, timestampMembers } from './longs';
import { dbRefMembers, objectIdMembers } from './references';

const MEMBERS: { readonly [K in Term['kind']]?: (receiver: TermOf<K>) => Symbols } = {
  string: ({ value }) => ({
    ...properties({ length: value.length }),
    toLowerCase: method(() => value.toLowerCase()),
    toUpperCase: method(() => value.toUpperCase()),
    trim: method(() => value.trim()),
  }),
  array: ({ elements }) => properties({ length: elements.length }),
  document: dbRefMembers,
  int32: ({ value }) => getters({ valueOf: value }),
  double: ({ value }) => getters({ valueOf: value }),
  int64: longMembers,
  timestamp: timestampMembers,
  date: dateMembers,
  now: nowMembers,
  objectId: objectIdMembers,
  code: ({ source, scope }) => properties({ code: source, scope }),
  symbol: ({ value }) => getters({ valueOf: value, toString: value }),
  binary: (receiver) => {
    const text = uuidOf(receiver);
    return text ? getters({ toBinary: receiver, toString: text }) : {};
  },
  newUuid: (receiver) => getters({ toBinary: receiver }),
};

const DATE_SETTER = mistake(
  'a date cannot be changed in place here; write it as new Date(Date.now() - 7 * 24 * 60 * 60 * 1000), for example',
);

export function member(receiver: Term, name: string): Builtin | undefined {
  const field = receiver.kind === 'document' && fieldOf(receiver, name);
  if (field) return constant((site) => placed(field, site));
  if ((receiver.kind === 'date' || receiver.kind === 'now') && name.startsWith('set')) return DATE_SETTER;
  const members = MEMBERS[receiver.kind] as ((receiver: Term) => Symbols) | undefined;
  const text = name === 'toString' ? toText(receiver) : undefined;
  return lookUp(members?.(receiver), name) ?? (text === undefined ? undefined : method(() => text));
}

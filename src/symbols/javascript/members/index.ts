// The methods and accessors of constants, folded.
import { constant, mistake } from '../../../evaluator/signatures';
import { placed } from '../../../evaluator/terms';
import type { Builtin, Symbols, Term, TermOf } from '../../../evaluator/vocabulary';
import { uuidOf } from '../../../ir/bytes';
import { lookUp } from '../../../ir/tables';
import { fieldOf } from '../../../ir/values';
import { toText } from '../operators';
import { forEach, map } from '../run-time/lists';
import { dateMembers, nowMember } from './dates';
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
  objectId: objectIdMembers,
  code: ({ source, scope }) => properties({ code: source, scope }),
  symbol: ({ value }) => getters({ valueOf: value, toString: value }),
  binary: (receiver) => {
    const text = uuidOf(receiver);
    return text ? getters({ toBinary: receiver, toString: text }) : {};
  },
  // Mongoose's queries have these two, which change nothing that is sent.
  printable: (receiver) => ({
    forEach: { call: ({ positional: [action] }, site) => forEach(receiver, action, false, site) },
    map: { call: ({ positional: [action] }, site) => map(receiver, action!, site) },
  }),
  promise: (receiver) => getters({ lean: receiver, exec: receiver }),
  newUuid: (receiver) => getters({ toBinary: receiver }),
};

export function member(receiver: Term, name: string, written: Term): Builtin | undefined {
  if (receiver.kind === 'now') return nowMember(receiver, name, written);
  const field = receiver.kind === 'document' && fieldOf(receiver, name);
  if (field) return constant((site) => placed(field, site));
  if (receiver.kind === 'date' && name.startsWith('set'))
    return mistake('a constant date cannot be changed in place here; write the date that it becomes');
  const members = MEMBERS[receiver.kind] as ((receiver: Term) => Symbols) | undefined;
  const text = name === 'toString' ? toText(receiver) : undefined;
  return lookUp(members?.(receiver), name) ?? (text === undefined ? undefined : method(() => text));
}

// The methods and accessors of constants, folded.
import { anything, numberIn } from '../../../evaluator/params';
import { constant, mistake, signature } from '../../../evaluator/signatures';
import { placed } from '../../../evaluator/terms';
import type { Builtin, Symbols, Term, TermOf } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import { uuidOf } from '../../../ir/bytes';
import { refuse } from '../../../ir/diagnostics';
import { lookUp } from '../../../ir/tables';
import { fieldOf } from '../../../ir/values';
import { forEach } from '../../callbacks';
import { taking } from '../../run-time';
import { toText } from '../operators';
import { ADD_PROMISE, map } from '../run-time/lists';
import { matches } from '../run-time/patterns';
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
    repeat: signature([anything('count')], ([count], site) => {
      const times = numberIn(count) ?? applicationLogic('repeating a text as often as this', count);
      site.evaluation.expansion.grow(value.length * times, site);
      return times >= 0
        ? build.string(value.repeat(times), site)
        : refuse('invalid-argument', 'a count cannot be negative', count);
    }),
  }),
  regex: (regex) => ({ test: taking(1, 1, ([text], site) => matches(regex, text!, site)) }),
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
  promise: (receiver) =>
    receiver.isList ? { push: ADD_PROMISE } : getters({ lean: receiver, exec: receiver }),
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

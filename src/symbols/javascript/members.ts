// The methods and accessors of constants, folded.
import * as build from '../../ir/build';
import { uuidOf } from '../../ir/bytes';
import { fieldOf } from '../../ir/values';
import { constant, mistake, signature } from '../signatures';
import type { Builtin, Site, Symbols } from '../signatures';
import { lookUp } from '../suggestions';
import { number, placed } from '../terms';
import type { Term, TermOf } from '../terms';
import { nowMilliseconds, toText } from './operators';

const method = (result: (site: Site) => Term): Builtin => signature([], (_, site) => result(site));
const gives = (text: string): Builtin => method((site) => build.string(text, site));

const MEMBERS: { readonly [K in Term['kind']]?: (receiver: TermOf<K>) => Symbols } = {
  string: ({ value }) => ({
    length: constant((site) => number(value.length, site)),
    toLowerCase: gives(value.toLowerCase()),
    toUpperCase: gives(value.toUpperCase()),
    trim: gives(value.trim()),
  }),
  array: ({ elements }) => ({ length: constant((site) => number(elements.length, site)) }),
  date: ({ milliseconds }) => {
    const time = method((site) => number(Number(milliseconds), site));
    return { getTime: time, valueOf: time, toISOString: gives(new Date(Number(milliseconds)).toISOString()) };
  },
  now: ({ offset }) => {
    const time = method((site) => nowMilliseconds(offset, site));
    return { getTime: time, valueOf: time };
  },
  objectId: ({ hex }) => ({
    toHexString: gives(hex),
    getTimestamp: method((site) => build.date(BigInt(`0x${hex.slice(0, 8)}`) * 1000n, site)),
  }),
  binary: (receiver): Symbols => {
    const text = uuidOf(receiver);
    return text ? { toBinary: method((site) => placed(receiver, site)), toString: gives(text) } : {};
  },
  newUuid: (receiver) => ({ toBinary: method((site) => placed(receiver, site)) }),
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
  return lookUp(members?.(receiver), name) ?? (text === undefined ? undefined : gives(text));
}

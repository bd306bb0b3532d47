// Go has no UUIDs of its own, so one is made of sixteen random bytes, in two of which some bits are set.
import { builtinTerm, inert } from '../../evaluator/terms';
import type { Builtin, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Value } from '../../ir/values';
import { method } from '../typed/methods';

/** What each of the two bytes is given, as its position and what is done to it. */
const MARKS = ['6 = 6 & 15 | 64', '8 = 8 & 63 | 128'];

class RandomByte {
  constructor(readonly steps: string) {}
}

class RandomBytes {
  readonly marks: string[] = [];
  isUsed = false;
}

const byte = (steps: string, at: Term | Site): Term =>
  builtinTerm('a random byte', { instance: new RandomByte(steps) }, at);
const instanceIn = (term: Term): object | undefined =>
  term.kind === 'builtin' ? term.builtin.instance : undefined;

export function onRandomByte(operator: string, left: Term, right: Term): Term | undefined {
  const instance = instanceIn(left);
  return instance instanceof RandomByte && right.kind === 'int32'
    ? byte(`${instance.steps} ${operator} ${right.value}`, left)
    : undefined;
}

export const READ_RANDOM = method(1, 1, ([target], site) => {
  const known = site.evaluation.constant(target);
  if (target.kind !== 'variable' || known.kind !== 'binary' || known.bytes.length !== 16)
    return applicationLogic('reading random bytes', site);
  const instance = new RandomBytes();
  const builtin: Builtin = {
    instance,
    index: (key, at) =>
      key.kind === 'int32' ? byte(`${key.value}`, at) : applicationLogic('this random byte', at),
    assign: (position, value) => {
      const given = instanceIn(value);
      return given instanceof RandomByte && instance.marks.push(`${position} = ${given.steps}`) > 0;
    },
  };
  site.evaluation.names.replace(target.variable, builtinTerm('these random bytes', builtin, site), site);
  return inert(site);
});

export function randomUuidIn(term: Term, site: Site): Value | undefined {
  const instance = instanceIn(term);
  if (!(instance instanceof RandomBytes)) return undefined;
  if (instance.isUsed || instance.marks.toSorted().join() !== MARKS.join())
    applicationLogic('using random bytes as anything but one UUID', site);
  instance.isUsed = true;
  return build.bare('newUuid', site);
}

import { builtinTerm } from '../evaluator/terms';
import type { Builtin, Symbols } from '../evaluator/vocabulary';
import { applicationLogic } from '../ir/application-logic';

/**
 * Something that a script needs only to set itself up, such as a path. Each member that `gives` matches is another
 * of its kind. A statement that only makes one is left out, and none can be sent.
 */
export function machinery(what: string, gives: RegExp, members: Symbols = {}): Builtin {
  const whole: Builtin = {
    members,
    isSetUp: true,
    call: (_, site) => builtinTerm(what, whole, site),
    index: (_, site) => builtinTerm(what, whole, site),
    otherMembers: (name, at) =>
      gives.test(name) ? builtinTerm(what, whole, at) : applicationLogic(`using .${name} of ${what}`, at),
  };
  return whole;
}

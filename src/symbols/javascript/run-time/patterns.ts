// A regular expression that only looks for plain text is a test that every language has.
import { equal, or, test } from '../../../evaluator/run-time/conditions';
import { compute, demand } from '../../../evaluator/run-time/types';
import type { Site } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import type { Value, ValueOf } from '../../../ir/values';

const PLAIN = /^(\^?)((?:[\w !"#%&',:;<=>@`~-]|\\[$()*+./?[\]^{}-])+)(\$?)$/;
const A_STRING =
  'this is taken to be a string; for anything else JavaScript would go on, and the output stops';

export function matches({ pattern, flags }: ValueOf<'regex'>, given: Value, site: Site): Value {
  const { evaluation } = site;
  const ignoresCase = flags === 'i';
  const whole = demand(given, 'string', evaluation, A_STRING);
  const text = ignoresCase ? compute('lower', [whole], 'string', site) : whole;
  const tests = pattern.split('|').map((alternative) => {
    const [, start, escaped, end] = PLAIN.exec(alternative) ?? [];
    if (!escaped || (flags && !ignoresCase))
      applicationLogic('testing a pattern that is more than plain text', site);
    const plain = escaped.replaceAll('\\', '');
    const sought = build.string(ignoresCase ? plain.toLowerCase() : plain, site);
    if (start && end) return equal(text, sought, site, evaluation);
    return test(start ? 'startsWith' : end ? 'endsWith' : 'includes', [text, sought], site);
  });
  return tests.reduce((any, each) => or(any, each, site));
}

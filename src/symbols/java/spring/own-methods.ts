// The methods that our Spring output defines. Each is read as what it stands for, where its text is unchanged.
import { print } from '../../../evaluator/driver/printing';
import { errorCode } from '../../../evaluator/flow/attempts';
import { placed } from '../../../evaluator/terms';
import type { Builtin, LanguageRules } from '../../../evaluator/vocabulary';
import { SPRING_METHODS } from '../../../ir/spring-methods';
import type { SpringMethodName } from '../../../ir/spring-methods';
import type { Value } from '../../../ir/values';
import { method } from '../../typed/methods';
import { SPRING } from '.';
import { AS_IS } from './ids';

const MEANINGS: Readonly<Record<SpringMethodName, Builtin>> = {
  asIs: AS_IS,
  eachAsIs: AS_IS,
  codeOf: method(1, 1, ([error], site) => errorCode(error as Value, site)),
  unwrapped: method(1, 1, ([error], site) => placed(error, site)),
  showIds: method(1, 1, (terms, site) => print(terms, site, site.evaluation)),
};

/** A formatter may have changed its spaces and its line breaks. */
const patternOf = (text: string): RegExp =>
  new RegExp(
    `^[ \\t]*${text
      .match(/\/\/.*|\w+|\S/g)!
      .map((token) => token.replace(/[^\w ]/g, '\\$&'))
      .map((token) => (token.startsWith('\\/') ? `(?:${token}\\s*)?` : `${token}\\s*`))
      .join('')}`,
    'm',
  );

/** The text with spaces in the place of those methods, and the rules that know them. */
export function withOwnMethods(written: string): [text: string, rules: LanguageRules] {
  let text = written;
  const found: Record<string, Builtin> = {};
  for (const [name, source] of Object.entries(SPRING_METHODS)) {
    if (!text.includes(`${name}(`)) continue;
    text = text.replace(patternOf(source), (definition) => {
      found[`${name}()`] = MEANINGS[name as SpringMethodName];
      return definition.replace(/\S/g, ' ');
    });
  }
  return [text, text === written ? SPRING : { ...SPRING, globals: { ...SPRING.globals, ...found } }];
}

import { block, chain, code, lines, list, pair, widthOf } from '../../layout';
import type { Doc } from '../../layout';
import { ARGUMENTS, BRACKETS, PADDED_BRACES } from '../conventions/lists';
import { isPrintable, quoter } from '../conventions/literals';
import { RANK, ranked } from '../flow-generator';
import type { Ranked } from '../flow-generator';

export const FIELDS = PADDED_BRACES;
export const ELEMENTS = BRACKETS;

export function call(callee: Doc, ...args: readonly Doc[]): Doc {
  return pair(callee, list(ARGUMENTS, args));
}

export const vec = (items: readonly Doc[]): Doc => pair('vec!', list(ELEMENTS, items));

/** One of the driver's typed builders, from start to finish. */
export function built(type: Doc, setters: readonly Doc[]): Doc {
  return chain(pair(type, '::builder()'), [...setters, '.build()']);
}

export const braced = (heading: Doc, body: readonly Doc[]): Doc =>
  body.length ? block(pair(heading, ' {'), body, '}') : pair(heading, ' {}');

/** A longer `if` takes several lines, even as an expression. */
const WIDEST_CHOICE = 50;

/** An `if` that gives a value. Each branch may have statements before it. */
export function choice(test: Doc, whenTrue: Doc | Doc[], whenFalse: Doc | Doc[]): Ranked {
  const [first, second] = [whenTrue, whenFalse].map((each) => lines([each].flat())) as [Doc, Doc];
  const flat = code`if ${test} { ${first} } else { ${second} }`;
  const broken = (): Doc => braced(pair(braced(pair('if ', test), [first]), ' else'), [second]);
  return ranked(RANK.choice, widthOf(flat) <= WIDEST_CHOICE ? flat : broken());
}

export const matching = (subject: Doc, arms: readonly Doc[]): Ranked =>
  ranked(
    RANK.choice,
    braced(
      pair('match ', subject),
      arms.map((arm) => pair(arm, ',')),
    ),
  );

export const quote = quoter({ quote: '"', unseen: (unit) => `\\u{${unit.toString(16)}}` });

/** A raw string, where that spares escapes. */
export function quoteRaw(text: string): string {
  if (!/["\\]/.test(text) || text.includes('"#') || !isPrintable(text)) return quote(text);
  return text.includes('"') ? `r#"${text}"#` : `r"${text}"`;
}

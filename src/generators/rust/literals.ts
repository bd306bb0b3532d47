import { chain, code, lines, list, pair, print, widthOf } from '../../layout';
import type { Doc } from '../../layout';
import { ARGUMENTS, BRACKETS, PADDED_BRACES } from '../conventions/lists';
import { isPrintable, quoter } from '../conventions/literals';
import { enclosed } from '../expressions';
import { isRanked, RANK, ranked } from '../flow-generator';
import type { Expression, Ranked } from '../flow-generator';
import { bson } from './imports';
import { braced, STRING } from './rustfmt';

export const FIELDS = PADDED_BRACES;
export const ELEMENTS = BRACKETS;

export function call(callee: Doc, ...args: readonly Doc[]): Doc {
  return pair(callee, list(ARGUMENTS, args));
}

export const struct = (name: string, fields: readonly Doc[]): Doc =>
  bson(name, pair(' ', list(FIELDS, fields)));

export const vec = (items: readonly Doc[]): Doc => pair('vec!', list(ELEMENTS, items));

/** One of the driver's typed builders, from start to finish. */
export function built(type: Doc, setters: readonly Doc[]): Doc {
  return chain(pair(type, '::builder()'), [...setters, '.build()']);
}

export const textOf = (doc: Doc): string => print(doc, { width: 1 << 20, indent: '' }).text;

const STRINGS_AND_COMMENTS = RegExp(`${STRING.source}|//.*`, 'g');

export const bareCodeOf = (doc: Doc): string => textOf(doc).replace(STRINGS_AND_COMMENTS, '');

/** A longer `if` takes several lines, even as an expression. */
const WIDEST_CHOICE = 50;

export interface Branch {
  readonly setUps?: readonly Doc[];
  readonly result: Expression;
}

/** An `if` that gives a value. */
export function choice(test: Doc, whenTrue: Branch, whenFalse: Branch): Ranked {
  const [first, second] = [whenTrue, whenFalse].map(({ setUps = [], result }) =>
    lines([...setUps, enclosed(result, 0)]),
  ) as [Doc, Doc];
  const start = pair(braced(pair('if ', test), [first]), ' else');
  const { result, setUps } = whenFalse;
  if (!setUps?.length && isRanked(result) && result.rank === RANK.choice && textOf(second).startsWith('if '))
    return ranked(RANK.choice, code`${start} ${second}`);
  const flat = code`if ${test} { ${first} } else { ${second} }`;
  return ranked(RANK.choice, widthOf(flat) <= WIDEST_CHOICE ? flat : braced(start, [second]));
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

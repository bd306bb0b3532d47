import { block, chain, code, lines, list, pair, print, widthOf } from '../../layout';
import type { Doc, Page } from '../../layout';
import { ARGUMENTS, BRACKETS, PADDED_BRACES } from '../conventions/lists';
import { isPrintable, quoter } from '../conventions/literals';
import { enclosed } from '../expressions';
import { isRanked, RANK, ranked } from '../flow-generator';
import type { Expression, Ranked } from '../flow-generator';

export const FIELDS = PADDED_BRACES;
export const ELEMENTS = BRACKETS;

export function call(callee: Doc, ...args: readonly Doc[]): Doc {
  return pair(callee, list(ARGUMENTS, args));
}

/** As in rustfmt, a chain of calls starts on the line of its `Ok`. */
export function ok(value: Doc): Doc {
  const first =
    typeof value !== 'string' && value.kind === 'sequence' ? value.parts.find((part) => part !== '') : value;
  return typeof first === 'object' && first.kind === 'chain' ? code`Ok(${value})` : call('Ok', value);
}

/** More calls on a receiver. One that is a chain already, with or without a `?`, takes them as links of its own. */
export function linked(receiver: Doc, ...links: Doc[]): Doc {
  const isTried =
    typeof receiver !== 'string' &&
    receiver.kind === 'sequence' &&
    receiver.parts.length === 2 &&
    receiver.parts[1] === '?';
  const start = isTried ? receiver.parts[0]! : receiver;
  if (typeof start === 'string' || start.kind !== 'chain') return chain(receiver, links);
  const last = start.links.at(-1)!;
  return chain(start.head, [...start.links.slice(0, -1), isTried ? pair(last, '?') : last, ...links]);
}

export const vec = (items: readonly Doc[]): Doc => pair('vec!', list(ELEMENTS, items));

/** One of the driver's typed builders, from start to finish. */
export function built(type: Doc, setters: readonly Doc[]): Doc {
  return chain(pair(type, '::builder()'), [...setters, '.build()']);
}

export const braced = (heading: Doc, body: readonly Doc[]): Doc =>
  body.length ? block(pair(heading, ' {'), body, '}') : pair(heading, ' {}');

/** Wider than this, a heading takes several lines at any depth. */
const HEADING: Page = { width: 98, indent: ' ' };

/** As in rustfmt, the brace gets a line of its own after a condition that ends deeper than it starts. */
export function conditional(heading: Doc, body: readonly Doc[]): Doc {
  const endsDeeper = widthOf(heading) > HEADING.width && /\n .*$/.test(print(heading, HEADING).text);
  return endsDeeper && body.length ? lines([heading, block('{', body, '}')]) : braced(heading, body);
}

export const textOf = (doc: Doc): string => print(doc, { width: 1 << 20, indent: '' }).text;

const STRINGS_AND_COMMENTS = /\br#".*?"#|\br"[^"]*"|"(?:[^"\\]|\\.)*"|\/\/.*/g;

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
  const start = pair(conditional(pair('if ', test), [first]), ' else');
  const { result, setUps } = whenFalse;
  if (!setUps?.length && isRanked(result) && result.rank === RANK.choice && textOf(second).startsWith('if '))
    return ranked(RANK.choice, code`${start} ${second}`);
  const flat = code`if ${test} { ${first} } else { ${second} }`;
  return ranked(RANK.choice, widthOf(flat) <= WIDEST_CHOICE ? flat : braced(start, [second]));
}

/** rustfmt keeps a call on the line of a receiver that starts the line and is no wider than one indent. */
const WIDEST_SHORT_RECEIVER = 4;

export function atLineStart(doc: Doc): Doc {
  if (typeof doc === 'string' || doc.kind !== 'chain') return doc;
  const { head, links } = doc;
  const isShort = typeof head === 'string' && head.length <= WIDEST_SHORT_RECEIVER;
  return isShort ? chain(pair(head, links[0]!), links.slice(1)) : doc;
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

// Breaks a line where rustfmt does. Its limits apply to chains, operators and arguments wherever they stand, so they
// are applied to the finished line. The inside of `doc!`, which rustfmt leaves alone, keeps the breaks that it has.
import {
  block,
  brokenList,
  code,
  indented,
  joined,
  lines,
  list,
  needs,
  pair,
  placed,
  print,
  widthOf,
} from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import type { Context } from '../context';
import { ARGUMENTS, PADDED_BRACES } from '../conventions/lists';

const INDENT = 4;
/** Of a chain, and of the items of a call or an array. */
const WIDEST = 60;
const WIDEST_STRUCT = 18;
const WIDEST_SHORT_ITEM = 10;
/** No limit applies to narrower code, and rustfmt gives up on a line with a longer string. */
const [TOO_SHORT, TOO_LONG] = [30, 10_000];

export const STRING = /\br#".*?"#|\br"[^"]*"|"(?:[^"\\]|\\.)*"/;
const TOKEN = RegExp(
  `(${STRING.source}|[()[\\]{}]|, |[,;]$| (?:[-+*/%<>=!&|]{1,2}|as|in|if|else) |(?<!\\.)\\.(?=[a-z]|$))`,
);
const KEYWORD = /^(?:return|if|while|match|\w+:|(?:async )?\|.*?\|) /;
const BINDING = /^ (in|=>|[-+*/%]?=) $/;
const OPERATORS = [/^ \|\| $/, /^ && $/, /^ ([<>]=?|[=!]=) $/, /^ [-+] $/, /^ [*/%] $/, /^ as $/];

/** Brackets that are laid out already. */
export const LAID_OUT: ListStyle = { ...ARGUMENTS, hug: 'alone', block: true };

const kindOf = (doc: Doc | undefined): string | undefined => (typeof doc === 'object' ? doc.kind : undefined);
const matches = (pattern: RegExp) => (doc: Doc | undefined) => typeof doc === 'string' && pattern.test(doc);
const isCondition = matches(/^ (if|else) $/);
const isSimple = matches(/^[-&]?([\w.]+|"[^"]*")$/);
const together = (docs: Doc[]): Doc =>
  docs.reduce((all, doc) => (all && doc ? pair(all, doc) : all || doc), '');
export const stacked = (first: Doc, rest: Doc[]): Doc =>
  rest.length ? pair(first, indented(lines(rest))) : first;

function split(tokens: Doc[], separator: Doc): Doc[][] {
  const parts: Doc[][] = [[]];
  for (const token of tokens) {
    if (token === separator) parts.push([]);
    else parts.at(-1)!.push(token);
  }
  return parts;
}

/** A call on a receiver that ends within one indent stays on its line. After a bracket of its own, none is indented. */
function chained(tokens: Doc[]): Doc {
  // An index takes all that comes before it for its receiver.
  const start = tokens.findLastIndex(matches(/^\[/)) + 1;
  const [root, ...calls] = split(tokens.slice(start), '.').map(together);
  const head = together([...tokens.slice(0, start), root!]);
  const links = calls.map((each) => pair('.', each));
  const flat = together([head, ...links]);
  // rustfmt counts a last question mark twice.
  const isWide = links.length > 1 && widthOf(flat) + Number(matches(/\?$/)(tokens.at(-1))) > WIDEST;
  if (links.length < 2 && (!links.length || typeof links[0] !== 'string')) return flat;
  return placed(
    flat,
    ({ used, width }) => {
      const isShort = used + widthOf(head) <= INDENT;
      const [first, rest] = isShort ? [pair(head, links[0]!), links.slice(1)] : [head, links];
      return used + widthOf(first) > width && kindOf(first) ? lines([first, ...rest]) : stacked(first, rest);
    },
    isWide,
  );
}

function expression(tokens: Doc[]): Doc {
  const [first, ...others] = tokens;
  const [keyword] = (typeof first === 'string' && KEYWORD.exec(first)) || [];
  if (keyword) return pair(keyword, expression([(first as string).slice(keyword.length), ...others]));
  const place = tokens.findIndex(matches(BINDING));
  if (place >= 0) {
    const [left, right] = [together(tokens.slice(0, place + 1)), expression(tokens.slice(place + 1))];
    const sign = tokens[place] as string;
    const isMovable = sign.endsWith('= ') && tokens[place + 1] !== 'doc';
    return placed(pair(left, right), ({ width, rest }) =>
      isMovable && INDENT + widthOf(right) + rest <= width
        ? stacked(together([...tokens.slice(0, place), sign.trimEnd()]), [right])
        : pair(left, right),
    );
  }
  if (tokens.some(isCondition)) return together(tokens);
  const sign = OPERATORS.map((level) => tokens.findLast(matches(level))).find(Boolean) as string | undefined;
  if (!sign) return chained(tokens);
  const operands = split(tokens, sign).map(expression);
  const flat = joined(operands, sign);
  const below = operands.slice(1).map((operand) => pair(sign.trimStart(), operand));
  const endsInBlock =
    operands.length === 2 && widthOf(operands[0]!) <= WIDEST && kindOf(tokens.at(-1)) === 'lines';
  return sign === ' as ' || endsInBlock ? flat : placed(flat, () => stacked(operands[0]!, below));
}

/** The items in their brackets. `before` is the text that leads up to those. */
function bracketed(open: string, items: Doc[], before: Doc | undefined): Doc {
  const close = open === '(' ? ')' : open === '[' ? ']' : '}';
  const width = widthOf(joined(items));
  if (open === '{') return (width > WIDEST_STRUCT ? brokenList : list)(PADDED_BRACES, items);
  const [first, ...rest] = items;
  if (
    !rest.length &&
    (kindOf(first) === 'lines' || (kindOf(first) && width > WIDEST && matches(/\bOk$/)(before)))
  )
    return code`${open}${first!}${close}`;
  const fill = items.every((item) => isSimple(item) && widthOf(item) <= WIDEST_SHORT_ITEM);
  const isFormat = matches(/(println|format)!$/)(before) && rest.length > 1 && rest.every(isSimple);
  return (rest.length && width > WIDEST ? brokenList : list)(
    { ...LAID_OUT, open, close, fill },
    isFormat ? [first!, joined(rest)] : items,
  );
}

/** A statement, a heading, an arm or an expression. */
export function laidOut(doc: Doc): Doc {
  if (widthOf(doc) < TOO_SHORT || matches(/^\/\//)(doc)) return doc;
  if (typeof doc === 'object' && doc.kind === 'lines') return lines(doc.lines.map(laidOut));
  if (typeof doc === 'object' && doc.kind === 'commented') return { ...doc, doc: laidOut(doc.doc) };
  const needed: string[] = [];
  const outer: Doc[][] = [];
  let tokens: Doc[] = [];
  let isLeftAlone = false;

  function addToken(token: string): void {
    if (/^[([{]$/.test(token)) {
      outer.push(tokens);
      tokens = [token];
    } else if (/^[)\]}]$/.test(token)) {
      const [open, ...inside] = tokens as [string, ...Doc[]];
      isLeftAlone ||= !outer.length;
      tokens = outer.pop() ?? [];
      const before = tokens.at(-1);
      if (!inside.length || token === '}' || (token === ']' && before && !matches(/[ !&]$/)(before)))
        tokens.push(together([open, ...inside, token]));
      else {
        const items = split(inside, ', ').map(expression);
        const isGroup = token === ')' && items.length < 2 && (!before || matches(/(^|[ &*-])!?$/)(before));
        tokens.push(isGroup ? code`(${items[0]!})` : bracketed(open, items, before));
      }
    } else if (token) tokens.push(token);
  }

  function add(part: Doc): void {
    if (typeof part === 'string')
      return part.length > TOO_LONG ? void (isLeftAlone = true) : part.split(TOKEN).forEach(addToken);
    if (part.kind === 'sequence') return part.parts.forEach(add);
    if (part.kind === 'chain') return [part.head, ...part.links].forEach(add);
    if (part.kind === 'needs') return (needed.push(part.name), add(part.doc));
    isLeftAlone ||= part.kind === 'indented';
    const before = tokens.at(-1);
    const isOpen = part.kind === 'list' && part.style.hug !== 'alone' && before !== '! ';
    if (!isOpen) return void tokens.push(part);
    tokens.push(bracketed(part.style.open, part.items.map(laidOut), before));
  }

  add(doc);
  if (isLeftAlone || outer.length || (tokens.some(isCondition) && tokens.includes(' => '))) return doc;
  const end = matches(/^[;,]$/)(tokens.at(-1)) ? tokens.pop()! : '';
  const whole = together([expression(tokens), end]);
  return needed.reduce((inner, name) => needs(name, inner), whole);
}

/** The brace takes a line of its own after a heading of several lines, unless that ends in a bracket. */
export function braced(heading: Doc, body: readonly Doc[]): Doc {
  const head = laidOut(heading);
  const open = placed(pair(head, ' {'), ({ used, width }) => {
    const { text } = print(pair(' '.repeat(used), head), { width, indent: '    ' });
    return /\n([)\]}?]+|\}.*)$/.test(text) ? pair(head, ' {') : lines([head, '{']);
  });
  return body.length ? block(open, body.map(laidOut), '}') : pair(head, ' {}');
}

export const setUp = (context: Context, ...docs: Doc[]): void => context.setUp(...docs.map(laidOut));

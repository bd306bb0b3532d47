// Where JavaScript's lines break. These are Prettier's choices, so that it leaves the output alone.
import { brokenList, chain, code, list, nested, pair, sequence, widthOf } from '../../../layout';
import type { ChainStyle, Doc, ListStyle } from '../../../layout';
import { BRACKETS } from '../../conventions/lists';

export const PARAMETERS: ListStyle = { open: '(', close: ')', trailing: true };
const HUGGING: ListStyle = { ...PARAMETERS, hug: 'always' };
/** What follows an operator, on the next line unless all of it fits. */
const HANGING: ListStyle = { open: ' ', close: '', closeInline: true };
/** The same, unless its start fits. */
const FLOWING: ListStyle = { ...HANGING, hug: 'always' };
const TEST: ListStyle = { open: '(', close: ')', separator: '' };

const OPERANDS: ChainStyle = {};
const PAIR: ChainStyle = { fill: true };
const CONDITIONS: ChainStyle = {};
const BRANCHES: ChainStyle = {};
const NESTED_BRANCHES: ChainStyle = { broken: true };

type Chain = Extract<Doc, { kind: 'chain' }>;

const hasStyle = (doc: Doc, ...styles: ChainStyle[]): doc is Chain =>
  typeof doc !== 'string' && doc.kind === 'chain' && styles.includes(doc.style!);

const isOperation = (doc: Doc): doc is Chain => hasStyle(doc, OPERANDS, PAIR, CONDITIONS);
const isChoice = (doc: Doc): doc is Chain => hasStyle(doc, BRANCHES, NESTED_BRANCHES);
const isFlush = (doc: Doc): boolean =>
  typeof doc !== 'string' && doc.kind === 'chain' && Boolean(doc.style?.flush);
const flush = (doc: Doc): Doc => (isOperation(doc) ? { ...doc, style: { ...doc.style, flush: true } } : doc);

/** The bracket that opens an object or an array. One that has a type assertion is of another kind, and gives two. */
function bracketOf(doc: Doc): string {
  if (typeof doc === 'string') return doc === '{}' || doc === '[]' ? doc[0]! : '';
  if (doc.kind === 'needs' || doc.kind === 'commented') return bracketOf(doc.doc);
  if (doc.kind === 'list') return /^[[{]$/.test(doc.style.open) ? doc.style.open : '';
  const isAsserted = doc.kind === 'sequence' && doc.parts[1] === ' as ';
  return isAsserted ? bracketOf(doc.parts[0]!).repeat(2) : '';
}

export const asserted = (value: Doc, type: Doc): Doc => sequence([value, ' as ', type]);

const isFilledLiteral = (doc: Doc): boolean => typeof doc !== 'string' && bracketOf(doc) !== '';

/** A last argument that is an object or an array opens on the call's line, unless the one before is of its kind. */
export function call(callee: Doc, args: readonly Doc[] = []): Doc {
  const [last = '', before] = [args.at(-1), args.at(-2)];
  const isNumbers = typeof last !== 'string' && last.kind === 'list' && last.style.fill;
  const hugs =
    isFilledLiteral(last) && (before === undefined || (bracketOf(before) !== bracketOf(last) && !isNumbers));
  const hasRoom = hugs && args.slice(0, -1).reduce((width, each) => width + widthOf(each), 0) < 73;
  return pair(callee, list(hasRoom ? HUGGING : PARAMETERS, args));
}

function isCall(doc: Doc): boolean {
  if (typeof doc === 'string') return doc.endsWith(')');
  if (doc.kind === 'sequence') return isCall(doc.parts.findLast((part) => part !== '')!);
  return doc.kind === 'needs' ? isCall(doc.doc) : doc.kind === 'list' && doc.style.close === ')';
}

/** A call whose one argument is an arrow function. */
export function callWithArrow(callee: Doc, parameter: string, body: Doc): Doc {
  const open = `((${parameter}) => `;
  const bracket = bracketOf(body);
  if (bracket) return bracket[0] === '{' ? code`${callee}${open}(${body}))` : code`${callee}${open}${body})`;
  if (!isCall(body) && !isChoice(body))
    return call(callee, [pair(`(${parameter}) =>`, list(HANGING, [flush(body)]))]);
  // A choice has parentheses only on the arrow's line, which a line of 80 has room for when it is short.
  const line = isChoice(body) && widthOf(body) < 40 ? code`(${body})` : body;
  return pair(callee, list({ ...PARAMETERS, open }, [line]));
}

function sizeOfLiteral(doc: Doc): number {
  if (typeof doc === 'string') return 0;
  if (doc.kind === 'needs' || doc.kind === 'commented') return sizeOfLiteral(doc.doc);
  return doc.kind === 'list' ? doc.items.length : 0;
}

/** Several objects, or several arrays, that each have several items are a table, with a line for each. */
export function array(items: readonly Doc[], style = BRACKETS): Doc {
  const bracket = items.length > 1 && bracketOf(items[0]!);
  const isTable = bracket && items.every((item) => sizeOfLiteral(item) > 1 && bracketOf(item) === bracket);
  return (isTable ? brokenList : list)(style, items);
}

/** Two operands and their sign. With `continues`, the left one is a row of the same rank, which this makes longer. */
export function operation(left: Doc, sign: string, right: Doc, continues: boolean): Doc {
  const isLogical = /^(&&|\|\||\?\?)$/.test(sign);
  if (isLogical && isFilledLiteral(right)) return code`${left} ${sign} ${right}`;
  const rowOf = (doc: Doc, isRow: boolean): Doc[] =>
    isRow && isOperation(doc) ? [doc.head, ...doc.links] : [doc];
  const before = rowOf(left, continues);
  const [head, ...links] = [
    ...before.slice(0, -1),
    pair(before.at(-1)!, ` ${sign}`),
    ...rowOf(right, isLogical && hasStyle(right, CONDITIONS)),
  ];
  return chain(
    head!,
    links,
    ' ',
    isLogical ? CONDITIONS : isOperation(left) || isOperation(right) ? OPERANDS : PAIR,
  );
}

export function branches(test: Doc, whenTrue: Doc, whenFalse: Doc): Doc {
  const goesOn = isChoice(whenFalse);
  const otherwise = goesOn ? chain(whenFalse.head, whenFalse.links, ' ', NESTED_BRANCHES) : nested(whenFalse);
  const links = [pair('? ', nested(whenTrue)), pair(': ', otherwise)];
  return chain(flush(test), links, ' ', goesOn ? NESTED_BRANCHES : BRANCHES);
}

/** Parentheses that take lines of their own around what does not fit. */
export const inParentheses = (doc: Doc): Doc => list(TEST, [flush(doc)]);

/** A keyword and its test. Conditions that do not fit its line take one each. */
export function tested(keyword: string, test: Doc): Doc {
  const negated =
    typeof test !== 'string' && test.kind === 'sequence' && test.parts[0] === '!' && test.parts[1];
  if (negated && typeof negated !== 'string' && negated.kind === 'list') return code`${keyword} (${test})`;
  return pair(
    `${keyword} `,
    list(TEST, hasStyle(test, CONDITIONS) ? [test.head, ...test.links] : [flush(test)]),
  );
}

/** An `if` around one short statement. */
export const guarded = (test: Doc, statement: string): Doc =>
  sequence([tested('if', test), list(HANGING, [statement])]);

export const returned = (value: Doc): Doc =>
  code`return ${isOperation(value) ? list({ ...TEST, optional: true }, [flush(value)]) : value};`;

/** These gain nothing from a line of their own. */
const STAYS = /^(`|-?\d|(true|false)$|new |[\w.]+\(.+\)$)/;

/** A value after `=` or `:`, which `left` ends in. */
export function assigned(left: Doc, value: Doc, isShortKey = false): Doc {
  if (isOperation(value) || (isChoice(value) && isFlush(value.head)))
    return pair(left, list(HANGING, [flush(value)]));
  if (isShortKey || widthOf(left) + widthOf(value) < 32 || bracketOf(value))
    return pair(pair(left, ' '), value);
  if (typeof value !== 'string') return pair(left, list(FLOWING, [value]));
  return STAYS.test(value) ? pair(left, ` ${value}`) : pair(left, list(HANGING, [value]));
}

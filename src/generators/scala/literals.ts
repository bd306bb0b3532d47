import type { Block } from '../../ir/flow';
import { block, code, lines, list, pair, widthOf } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import { filled } from '../conventions/lists';
import { isPrintable, quoter } from '../conventions/literals';
import { enclosed } from '../expressions';
import { clauses } from '../families/jvm/forms';
import type { Clause } from '../families/jvm/forms';
import { isRanked, RANK } from '../flow-generator';
import type { Expression, Ranked } from '../flow-generator';

export const ARGUMENTS: ListStyle = { open: '(', close: ')', hug: 'alone' };
const ELEMENTS: ListStyle = { open: '(', close: ')', block: true };

export const quote = quoter({ quote: '"' });

/** A constant holds 64 KB, and a UTF-16 unit takes up to three bytes of it. */
const MAX_UNITS = 21_000;

export function string(text: string): Doc {
  if (text.length <= MAX_UNITS) return quote(text);
  const pieces = text.match(new RegExp(`[^]{1,${MAX_UNITS / 2}}`, 'gu'))!;
  return pair(applied('Seq', pieces.map(quote)), '.mkString');
}

/** Three quotes spare the escapes, but Scala 2 still reads a `\u` between them. */
export function pattern(text: string): Doc {
  const isRaw = text.includes('\\') && isPrintable(text) && !/"|\\u/.test(text) && text.length <= MAX_UNITS;
  return isRaw ? `"""${text}"""` : string(text);
}

/** Arguments this short gain nothing from a line of their own. */
const SHORT = 24;

export function call(callee: Doc, ...args: Doc[]): Doc {
  const isShort = args.length === 1 && widthOf(args[0]!) <= SHORT;
  return pair(callee, isShort ? code`(${args[0]!})` : list(ARGUMENTS, args));
}

/** A collection of these items. */
export const applied = (collection: Doc, items: readonly Doc[], fill = false): Doc =>
  pair(collection, list(filled(ELEMENTS, fill), items));

/** A member of the expression, from its dot. */
export const member = (owner: Expression, ...rest: Doc[]): Doc =>
  rest.reduce(pair, enclosed(owner, RANK.atom));

/** A colon straight after an underscore would be read as a part of the name. */
export const ascribed = (name: string, type: Doc): Doc =>
  code`${name}${name.endsWith('_') ? ' ' : ''}: ${type}`;

/** A block that follows its head, as an argument or as a body. With a parameter, it is a function. */
export function withBlock(head: Doc, body: readonly Doc[], parameter?: string): Doc {
  const open = code`${head} {${parameter ? ` ${parameter} =>` : ''}`;
  return body.length ? block(open, body, '}') : lines([open, '}']);
}

/** The code of a block, where that is one expression and needs no braces. */
export function soleExpression(statements: Block, [first, second]: readonly Doc[]): Doc | undefined {
  const isExpression = /^(return|throw|exit|printText|printValue)$/.test(statements.at(-1)?.kind ?? '');
  const hasLines = typeof first === 'object' && /^(lines|commented)$/.test(first.kind);
  return isExpression && !hasLines && second === undefined ? first : undefined;
}

/** A call whose argument is the value of these statements. */
export function withArgument(callee: Doc, statements: Block, body: readonly Doc[]): Doc {
  const only = soleExpression(statements, body);
  return only ? call(callee, only) : withBlock(callee, body);
}

/** Inside an extractor, any other name would be taken for a constant. */
export const isPatternVariable = (name: string): boolean => /^[\p{Ll}_]/u.test(name);

export function caseOf(pattern: Doc, body: readonly Doc[]): Doc {
  const head = code`case ${pattern} =>`;
  if (body.length === 1 && widthOf(head) + widthOf(body[0]!) <= WIDE) return code`${head} ${body[0]!}`;
  return body.length ? block(head, body) : head;
}

/** Past this width a choice, a case or a function takes several lines. */
const WIDE = 72;

/** A method's only argument, which is a function. */
export function lambda(parameter: string, body: Doc): Doc {
  return widthOf(body) <= WIDE - SHORT
    ? code`(${parameter} => ${body})`
    : list({ open: ` { ${parameter} =>`, close: '}', padded: true }, [body]);
}

/** Conditions in a row, each but the last with the sign after it. */
export interface Row extends Ranked {
  readonly parts: readonly Doc[];
}

/** Where a test breaks, its lines must not run into those of the body. */
export function headed(keyword: string, test: Expression): Doc {
  const parts = (isRanked(test) && (test as Partial<Row>).parts) || [enclosed(test, 0)];
  return pair(`${keyword} `, list({ open: '(', close: ')', separator: '' }, parts));
}

interface Choice extends Ranked {
  /** The last has no test. */
  readonly branches: readonly (readonly [test: Expression | undefined, value: Doc])[];
}

export function choice(test: Expression, whenTrue: Expression, whenFalse: Expression): Choice {
  const second = enclosed(whenFalse, 0);
  const later = (isRanked(whenFalse) && (whenFalse as Partial<Choice>).branches) || [[undefined, second]];
  const branches: Choice['branches'] = [[test, enclosed(whenTrue, 0)], ...later];
  const flat = code`${headed('if', test)} ${enclosed(whenTrue, RANK.or)} else ${second}`;
  const tall = (): Clause[] =>
    branches.map(([test, value], index) => [test ? headed(index ? 'else if' : 'if', test) : 'else', [value]]);
  return { rank: RANK.choice, code: widthOf(flat) <= WIDE ? flat : clauses(tall()), branches };
}

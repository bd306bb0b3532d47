import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, joined } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { builtin, cast } from './guards';
import { doubleQuoted, quote } from './literals';

/** Literal text, or the code of a value. */
export type Piece = { readonly text: string } | { readonly value: Expression };

export function piecesOf(
  parts: readonly Value[],
  spell: (part: Value) => Expression,
  context: Context,
): Piece[] {
  return parts.flatMap((part): Piece[] => {
    if (part.kind === 'string') return [{ text: part.value }];
    if (!isOperator(part, 'concat', 'text')) return [{ value: spell(part) }];
    return piecesOf(part.operands, (each) => context.expression(each), context);
  });
}

const fitsBraces = (value: Expression): value is string => typeof value === 'string' && value.startsWith('$');

/** One string of the pieces. Variables stand inside the quotes, and all else is joined on with a dot. */
export function interpolated(pieces: readonly Piece[]): Expression {
  const terms: Doc[] = [];
  let run: Piece[] = [];
  const endRun = (): void => {
    const [only, second] = run;
    if (only && run.every((piece) => 'text' in piece))
      terms.push(quote(run.map(({ text }) => text).join('')));
    else if (only && !second && 'value' in only && pieces.length > 1) terms.push(only.value as string);
    else if (only)
      terms.push(
        `"${run.map((piece) => ('text' in piece ? doubleQuoted(piece.text).slice(1, -1) : `{${piece.value as string}}`)).join('')}"`,
      );
    run = [];
  };
  for (const piece of pieces) {
    if ('text' in piece || fitsBraces(piece.value)) run.push(piece);
    else {
      endRun();
      terms.push(enclosed(piece.value, RANK.prefix));
    }
  }
  endRun();
  // The dot binds more loosely than + and -.
  return terms.length > 1 ? ranked(RANK.comparison + 0.5, joined(terms, ' . ')) : (terms[0] ?? "''");
}

const concat: OperatorEmitter = ({ operands }, context) => {
  const [only, second] = operands as [Value?, Value?];
  if (!only || second) return interpolated(piecesOf(operands, (part) => context.expression(part), context));
  return heldType(only) === 'string' ? context.expression(only) : cast('string', context.expression(only));
};

const ofText =
  (write: (text: Doc) => Expression): OperatorEmitter =>
  ({ operands: [text] }, context) =>
    write(context.operand(text!));

const withSeparatorFirst =
  (name: string): OperatorEmitter =>
  ({ operands: [subject, separator] }, context) =>
    builtin(name, context.expression(separator!), context.expression(subject!));

// PHP's plain functions for case, white space and length know only ASCII.
export const stringOperators = {
  concat,
  text: concat,
  lower: ofText((text) => builtin('mb_strtolower', text)),
  upper: ofText((text) => builtin('mb_strtoupper', text)),
  trim: ofText((text) => builtin('preg_replace', String.raw`'/^\s+|\s+$/u'`, "''", text)),
  unitCount: ofText((text) =>
    ranked(RANK.product, code`strlen(mb_convert_encoding(${text}, 'UTF-16LE')) / 2`),
  ),
  codePointCount: ofText((text) => builtin('mb_strlen', text)),
  split: withSeparatorFirst('explode'),
  join: withSeparatorFirst('implode'),
} satisfies Partial<OperatorEmitters>;

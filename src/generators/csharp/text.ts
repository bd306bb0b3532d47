import type { Operator } from '../../ir/operators';
import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, pair, print, verbatim } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { RANK } from '../flow-generator';
import type { OperatorEmitter } from '../flow-generator';
import { enumerable, storedExpression } from './held';
import { bson, linq, system } from './imports';
import { call, initialized, quote } from './literals';
import { globalization, INVARIANT } from './numbers';
import { isUntyped } from './supplied';
import { typed } from './types';

const ISO_FORMATS = ['yyyy-MM-dd', 'yyyy-MM-ddTHH:mmK', 'yyyy-MM-ddTHH:mm:ss.FFFFFFFK'];

/** The parts of text, with those of a concatenation in its place. */
const piecesOf = (value: Value): readonly Value[] =>
  isOperator(value, 'concat', 'text') ? value.operands.flatMap(piecesOf) : [value];

const shown = (value: Value, context: Context): Doc =>
  isUntyped(value, context)
    ? typed(value, 'any', context)
    : enclosed(storedExpression(value, context), RANK.or);

/** The parts as one string. */
export function interpolated(parts: readonly Value[], context: Context): Doc {
  const pieces = parts.flatMap(piecesOf);
  if (pieces.every((piece) => piece.kind === 'string'))
    return quote(pieces.map(({ value }) => value).join(''));
  if (pieces.length === 1 && heldType(pieces[0]!) === 'string') return context.operand(pieces[0]!);
  const inside = pieces.map((piece) =>
    piece.kind === 'string'
      ? quote(piece.value).slice(1, -1).replace(/[{}]/g, '$&$&')
      : code`{${shown(piece, context)}}`,
  );
  const { text, needed } = print(code`$"${inside.reduce(pair)}"`, { width: 1 << 20, indent: '' });
  return verbatim(text, needed);
}

const method =
  (name: Doc, ...more: Doc[]): OperatorEmitter =>
  ({ operands: [first, ...rest] }, context) =>
    call(code`${context.operand(first!, RANK.atom)}.${name}`, [
      ...rest.map((each) => context.operand(each)),
      ...more,
    ]);

const ORDINAL = system('StringComparison.Ordinal');

export const text = {
  concat: ({ operands }, context) => interpolated(operands, context),
  text: method('ToString'),
  lower: method('ToLowerInvariant'),
  upper: method('ToUpperInvariant'),
  trim: method('Trim'),
  unitCount: ({ operands }, context) => pair(context.operand(operands[0]!, RANK.atom), '.Length'),
  codePointCount: method(linq('EnumerateRunes().Count')),
  startsWith: method('StartsWith', ORDINAL),
  endsWith: method('EndsWith', ORDINAL),
  includes: method('Contains'),
  join: ({ operands: [list, separator] }, context) =>
    call('string.Join', [context.operand(separator!), enumerable(list!, 'strings', context)]),
  toObjectId: ({ operands }, context) => bson(code`ObjectId.Parse(${context.operand(operands[0]!)})`),
  toDecimal: ({ operands }, context) =>
    bson(code`new BsonDecimal128(Decimal128.Parse(${context.operand(operands[0]!)}))`),
  toRegex: ({ operands: [pattern, flags] }, context) =>
    call(bson('new BsonRegularExpression'), [
      context.operand(pattern!),
      flags ? context.operand(flags) : '""',
    ]),
  // Parse would also take other spellings, and guess which number is the month.
  parseDate: ({ operands }, context) =>
    pair(
      call(system('DateTimeOffset.ParseExact'), [
        pair(context.operand(operands[0]!, RANK.atom), ".Replace(' ', 'T')"),
        initialized('new[]', ISO_FORMATS.map(quote)),
        INVARIANT,
        globalization('DateTimeStyles.AssumeUniversal'),
      ]),
      '.UtcDateTime',
    ),
  isoText: method('ToString', '"yyyy-MM-ddTHH:mm:ss.fffZ"', INVARIANT),
} satisfies Partial<Record<Operator, OperatorEmitter>>;

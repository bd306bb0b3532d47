import type { Operator } from '../../ir/operators';
import type { StatementOf } from '../../ir/statements';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { block, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { RANK } from '../flow-generator';
import type { Expression, OperatorEmitter } from '../flow-generator';
import { boxed, held } from './conversions';
import { baseOf } from './descriptions';
import { fail } from './errors';
import { bson, from } from './imports';
import { quote } from './literals';
import { nameFor, repeatable, spareName } from './scope';
import { applied, binary, within } from './spacing';
import { goTypeOf } from './types';

const hex = (id: Value, context: Context): Doc => code`${within(context.expression(id), RANK.atom)}.Hex()`;

/** Go would print an id with its type's name around it. */
function unknownText(value: Value, context: Context, node: Value = value): string {
  const unknown = repeatable(baseOf(value), boxed(value, context), context);
  const base = `${baseOf(value)} text`;
  const name = node === value ? context.fresh(base) : nameFor(node, base, context);
  const [id, ok] = [spareName('id', context), spareName('ok', context)];
  context.setUp(
    code`${name} := ${from('fmt', `Sprint(${unknown})`)}`,
    block(code`if ${id}, ${ok} := ${unknown}.(${bson('ObjectID')}); ${ok} {`, [`${name} = ${id}.Hex()`], '}'),
  );
  return name;
}

function textOf(value: Value, context: Context, node?: Computed): Expression {
  const goType = goTypeOf(value, context);
  if (goType === 'string') return context.expression(value);
  if (goType === 'bson.ObjectID') return hex(value, context);
  if (goType === 'int') return applied(from('strconv', 'Itoa'), context.operand(value));
  if (goType === 'int64') return applied(from('strconv', 'FormatInt'), context.operand(value), '10');
  if (heldType(value) === 'any') return unknownText(value, context, node);
  return applied(from('fmt', 'Sprint'), context.operand(value));
}

const piecesOf = (value: Value): Value[] =>
  isOperator(value, 'concat') ? value.operands.flatMap(piecesOf) : [value];

/** A format and its arguments. With `isExact`, a value of unknown type is spelled as `text` spells it. */
function formatted(parts: readonly Value[], end: string, isExact: boolean, context: Context): Doc[] {
  const args: Doc[] = [];
  const verbs = parts.flatMap(piecesOf).map((piece) => {
    if (piece.kind === 'string') return piece.value.replaceAll('%', '%%');
    const value = isOperator(piece, 'text') ? piece.operands[0]! : piece;
    const type = heldType(value);
    const isText = type === 'objectId' || (type === 'any' && isExact);
    args.push(isText ? within(textOf(value, context), 0) : held(value, 'any', context));
    return isText || type === 'string' ? '%s' : /^int/.test(type) ? '%d' : '%v';
  });
  return [quote(verbs.join('') + end), ...args];
}

const MOST_JOINED = 3;

function concat(node: Computed, context: Context): Expression {
  const pieces = piecesOf(node);
  const hasNumber = pieces.some((piece) => /^int/.test(heldType(piece)));
  if (pieces.length > MOST_JOINED || (hasNumber && pieces.length > 1))
    return applied(from('fmt', 'Sprintf'), ...formatted(pieces, '', true, context));
  return pieces.map((piece) => textOf(piece, context)).reduce((first, second) => binary(first, '+', second));
}

export function printText({ parts, isError }: StatementOf<'printText'>, context: Context): Doc {
  const print = (ending: string, args: Doc[]): Doc =>
    isError
      ? applied(from('fmt', `Fprint${ending}`), from('os', 'Stderr'), ...args)
      : applied(from('fmt', `Print${ending}`), ...args);
  const pieces = parts.flatMap(piecesOf);
  const texts = pieces.flatMap((piece) => (piece.kind === 'string' ? piece.value : []));
  const text = texts.join('');
  // go vet takes a percent sign or a last line break in a Println for a mistake.
  if (texts.length === pieces.length && !/%|\n$/.test(text)) return print('ln', text ? [quote(text)] : []);
  const [format, ...args] = formatted(pieces, '\n', false, context);
  return pieces.length === 1 && args.length ? print('ln', args) : print('f', [format!, ...args]);
}

export function throwStatement({ message }: StatementOf<'throw'>, context: Context): Doc[] {
  const error = isOperator(message, 'concat')
    ? applied(from('fmt', 'Errorf'), ...formatted([message], '', false, context))
    : applied(from('errors', 'New'), context.operand(message));
  return fail(error, 'own', context);
}

function ofStrings(name: string): OperatorEmitter {
  return ({ operands }, context) =>
    applied(from('strings', name), ...operands.map((operand) => context.operand(operand)));
}

export const TEXTS = {
  concat,
  text: (node, context) => textOf(node.operands[0]!, context, node),
  lower: ofStrings('ToLower'),
  upper: ofStrings('ToUpper'),
  trim: ofStrings('TrimSpace'),
  startsWith: ofStrings('HasPrefix'),
  endsWith: ofStrings('HasSuffix'),
  includes: ofStrings('Contains'),
  split: ofStrings('Split'),
  join: ({ operands: [list, separator] }, context) =>
    applied(from('strings', 'Join'), held(list!, 'strings', context), context.operand(separator!)),
  unitCount: ({ operands }, context) =>
    code`len(${from('unicode/utf16', 'Encode')}([]rune(${context.operand(operands[0]!)})))`,
  codePointCount: ({ operands }, context) =>
    applied(from('unicode/utf8', 'RuneCountInString'), context.operand(operands[0]!)),
} satisfies Partial<Record<Operator, OperatorEmitter>>;

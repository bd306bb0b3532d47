// The operators that are calls of the same classes in both languages.
import { isEmpty } from '../../../ir/values';
import type { Computed, Value } from '../../../ir/values';
import { chain, code, pair } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import { RANK, ranked } from '../../flow-generator';
import type { OperatorEmitter, OperatorEmitters } from '../../flow-generator';
import { use } from './classes';
import { negated } from './forms';
import { arithmetic, countOf, unwidened } from './numbers';
import { noteKey, repeatable } from './operands';
import { create, entryArguments, invoke } from './syntax';
import type { JvmSyntax } from './syntax';
import { upsertedId } from './unwrapping';
import { opensBlock } from './values';

/** `text` adds nothing to what joining a value to a string does by itself. */
export const joinedParts = (values: readonly Value[]): Value[] =>
  values.flatMap((value) => (isOperator(value, 'concat', 'text') ? joinedParts(value.operands) : value));

/** The operands of a `concatLists` that may hold something. */
export const filledLists = ({ operands }: Computed): Value[] => operands.filter((list) => !isEmpty(list));

/** The calls that add a literal's entries to a document. */
export const appended = (literal: Value, syntax: JvmSyntax, context: Context): Doc[] =>
  literal.kind === 'document'
    ? context.entries(literal, (key, value) => {
        noteKey(value, key);
        return pair('.append', entryArguments(syntax, key, context.value(value), opensBlock(value)));
      })
    : [];

/** A new document of the first operand's entries, and those of the literals after it. */
export function extended([first, ...literals]: readonly Value[], syntax: JvmSyntax, context: Context): Doc {
  const own = context.operand(first!);
  const start = first!.kind === 'document' ? own : create(syntax, 'Document', [own]);
  return chain(
    start,
    literals.flatMap((literal) => appended(literal, syntax, context)),
  );
}

type Shared =
  | 'not'
  | 'add'
  | 'subtract'
  | 'multiply'
  | 'divide'
  | 'remainder'
  | 'negate'
  | 'storeInt64'
  | 'storeDouble'
  | 'countOf'
  | 'toObjectId'
  | 'toDecimal'
  | 'toRegex'
  | 'parseDate'
  | 'isoText'
  | 'milliseconds'
  | 'upsertedId'
  | 'databaseName'
  | 'environment';

export function sharedOperators(syntax: JvmSyntax): Pick<OperatorEmitters, Shared> {
  const calling =
    (callee: Doc): OperatorEmitter =>
    ({ operands }, context) =>
      invoke(
        syntax,
        callee,
        operands.map((operand) => context.operand(operand)),
      );
  const property = (value: Value, name: string, context: Context): Doc =>
    pair(context.operand(value, RANK.atom), syntax.getter(name));
  const itself: OperatorEmitter = ({ operands: [number] }, context) => context.expression(number!);
  return {
    not: ({ operands: [test] }, context) => negated(context.expression(test!)),
    add: arithmetic('+', RANK.sum),
    subtract: arithmetic('-', RANK.sum),
    multiply: arithmetic('*', RANK.product),
    divide: arithmetic('/', RANK.product),
    remainder: arithmetic('%', RANK.product),
    negate: ({ operands: [number] }, context) =>
      ranked(RANK.prefix, code`-${context.operand(number!, RANK.atom)}`),
    storeInt64: itself,
    storeDouble: itself,
    countOf: (node, context) => countOf(node, syntax, context),
    toObjectId: calling(syntax.constructorOf('ObjectId')),
    toDecimal: calling(use('Decimal128', '.parse')),
    toRegex: (node, context) => {
      const operands = node.operands.filter((each, index) => !index || each.kind !== 'string' || each.value);
      return calling(syntax.constructorOf('BsonRegularExpression'))({ ...node, operands }, context);
    },
    parseDate: ({ operands: [written] }, context) => {
      const text = context.operand(repeatable(written!, 'text', context), RANK.atom);
      const withTime = syntax.choice(code`${text}.contains("T")`, text, code`${text} + "T00:00"`).code;
      const format = use('DateTimeFormatter', code`.ISO_DATE_TIME.withZone(${use('ZoneOffset', '.UTC')})`);
      const parsed = invoke(syntax, use('ZonedDateTime', '.parse'), [withTime, format]);
      return invoke(syntax, use('Date', '.from'), [pair(parsed, '.toInstant()')]);
    },
    isoText: ({ operands: [date] }, context) =>
      create(
        syntax,
        'DateTimeFormatterBuilder',
        [],
        [
          '.appendInstant(3)',
          '.toFormatter()',
          code`.format(${context.operand(date!, RANK.atom)}.toInstant())`,
        ],
      ),
    milliseconds: ({ operands: [date] }, context) =>
      date!.kind === 'now' && !date!.offset ? 'System.currentTimeMillis()' : property(date!, 'time', context),
    upsertedId: ({ operands: [result] }, context) => upsertedId(result!, { ...syntax, context }),
    databaseName: ({ operands: [database] }, context) => property(database!, 'name', context),
    environment: calling('System.getenv'),
  };
}

/** What an assignment adds or takes away, where that is 1. */
export function asStep([sign, amount]: [string, Value]): string | undefined {
  const plain = unwidened(amount);
  return sign !== '*' && plain.kind === 'int32' && plain.value === 1 ? sign + sign : undefined;
}

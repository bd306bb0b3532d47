import { pascalCase } from '../../ir/text';
import { resolved } from '../../ir/values';
import type { Computed, Value } from '../../ir/values';
import { civilTime } from '../../ir/dates';
import { typeOf } from '../../ir/variables';
import { block, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isNumberLiteral } from '../families/typed/numbers';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { ARITHMETIC } from './arithmetic';
import { as } from './assertions';
import { choose, environment, environmentOr, orElse } from './choices';
import { TESTS } from './conditions';
import { CONTAINERS } from './containers';
import { held } from './conversions';
import { assignChecked, assignWithError, returnIf } from './errors';
import { field, nameOf } from './fields';
import { bson, mongo, time } from './imports';
import { nameFor, repeatable, spareName } from './scope';
import { applied, atAnyDepth } from './spacing';
import { TEXTS } from './texts';

function member(name: string): OperatorEmitter {
  return ({ operands }, context) => code`${context.operand(operands[0]!)}.${name}`;
}

function parsedBy(parser: string, base: string): OperatorEmitter {
  return (node, context) => {
    const call = applied(bson(parser), context.operand(node.operands[0]!));
    const name = nameFor(node, base, context);
    context.setUp(assignChecked(name, call, 'own', context));
    return name;
  };
}

const OTHER_LAYOUTS =
  '"2006-01-02T15:04:05", "2006-01-02T15:04Z07:00", "2006-01-02T15:04", time.DateTime, time.DateOnly';

/** Go parses by one layout at a time. */
function parseDate(node: Computed, context: Context): string {
  const text = repeatable('text', context.operand(node.operands[0]!), context);
  const [name, layout] = [nameFor(node, 'date', context), spareName('layout', context)];
  const retry = block('if err != nil {', [`${name}, err = time.Parse(${layout}, ${text})`], '}');
  context.setUp(
    assignWithError(name, time(`Parse(time.RFC3339, ${text})`), context),
    block(`for _, ${layout} := range []string{${OTHER_LAYOUTS}} {`, [retry], '}'),
    returnIf('err != nil', 'own', context),
  );
  return name;
}

function errorCode(node: Computed, context: Context): string {
  const [name, codes] = [nameFor(node, 'code', context), spareName('codes', context)];
  const all = applied(mongo('ErrorCodes'), context.operand(node.operands[0]!));
  context.setUp(
    `${name} := 0`,
    block(code`if ${codes} := ${all}; len(${codes}) > 0 {`, [`${name} = ${codes}[0]`], '}'),
  );
  return name;
}

function countOf({ operands, counted }: Computed, context: Context): Doc {
  const result = operands[0]!;
  const name = context.operand(result);
  const type = typeOf(result);
  return type === 'insertManyResult'
    ? code`int64(len(${name}.InsertedIDs))`
    : code`${name}.${pascalCase(counted!)}`;
}

const tests = Object.fromEntries(
  Object.entries(TESTS).map(([name, test]): [string, OperatorEmitter] => [
    name,
    (node, context) => test(node, true, context),
  ]),
) as Record<keyof typeof TESTS, OperatorEmitter>;

export const operators: OperatorEmitters = {
  ...tests,
  ...ARITHMETIC,
  ...TEXTS,
  ...CONTAINERS,
  choose,
  orElse,
  as,
  get: field,
  require: field,
  toObjectId: parsedBy('ObjectIDFromHex', 'id'),
  toDecimal: parsedBy('ParseDecimal128', 'decimal'),
  toRegex: ({ operands: [pattern, flags] }, context) => {
    const options = flags?.kind === 'string' && flags.value ? `, Options: "${flags.value}"` : '';
    return bson(code`Regex{Pattern: ${atAnyDepth(context.operand(pattern!))}${options}}`);
  },
  parseDate,
  toDate: ({ operands }, context) => applied(time('UnixMilli'), held(operands[0]!, 'int64', context)),
  milliseconds: member('UnixMilli()'),
  isoText: member('UTC().Format("2006-01-02T15:04:05.000Z")'),
  countOf,
  insertedIds: (node, context) => applied(bson('A'), member('InsertedIDs')(node, context)),
  upsertedId: member('UpsertedID'),
  errorCode,
  errorMessage: member('Error()'),
  environment,
  environmentOr,
  environmentOrIfEmpty: environmentOr,
  databaseName: member('Name()'),
};

export function operand(value: Value, context: Context): Expression | undefined {
  if (isNumberLiteral(value) && value.kind !== 'int64' && value.value < 0)
    return ranked(RANK.prefix, context.value(value));
  // A date outside the years 1 to 9999 is written as a `bson.DateTime`.
  const date = resolved(value);
  if (date.kind === 'date' && !civilTime(date.milliseconds)) return code`${context.value(value)}.Time()`;
  return value.kind === 'variable' ? nameOf(value.variable, context) : undefined;
}

import { snakeCase } from '../../ir/text';
import type { Computed } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { stringOf } from '../conventions/options';
import { first, unchecked } from '../families/dynamic/conversions';
import { RANK } from '../flow-generator';
import type { OperatorEmitters } from '../flow-generator';
import { choiceOperators } from './choices';
import { conditionOperators } from './conditions';
import { containerOperators } from './containers';
import { dateOperators } from './dates';
import { errorCode } from './errors';
import { fromBson } from './imports';
import { numberOperators } from './numbers';
import { lengthOf, textOperators } from './texts';
import { asType } from './types';
import { either, shortCall } from './wrapping';

const attribute = (node: Computed, name: string, context: Context): Doc =>
  code`${context.operand(first(node), RANK.atom)}.${name}`;

const environment = ({ operands }: Pick<Computed, 'operands'>, context: Context): Doc =>
  shortCall(
    needs('os', 'os.environ.get'),
    operands.map((each) => context.operand(each)),
  );

export const operators: OperatorEmitters = {
  ...conditionOperators,
  ...choiceOperators,
  ...numberOperators,
  ...textOperators,
  ...containerOperators,
  ...dateOperators,
  as: asType,
  // ObjectId(None) is a new id, so the operand keeps its check.
  toObjectId: (node, context) => fromBson('ObjectId', code`(${context.operand(first(node))})`),
  toDecimal: (node, context) => fromBson('Decimal128', code`(${context.operand(unchecked(first(node)))})`),
  toRegex: ({ operands: [pattern, written] }, context) => {
    const flags = stringOf(written);
    return fromBson('Regex', code`(${context.operand(unchecked(pattern!))}${flags && `, "${flags}"`})`);
  },
  countOf: (node, context) => {
    const type = heldType(first(node));
    if (type === 'insertManyResult') return lengthOf(attribute(node, 'inserted_ids', context), context);
    return type === 'updateResult' && node.counted === 'upsertedCount'
      ? code`int(${attribute(node, 'did_upsert', context)})`
      : attribute(node, snakeCase(node.counted!), context);
  },
  insertedIds: (node, context) => attribute(node, 'inserted_ids', context),
  upsertedId: (node, context) => attribute(node, 'upserted_id', context),
  errorCode,
  errorMessage: textOperators.text,
  environment,
  environmentOr: environment,
  environmentOrIfEmpty: ({ operands: [name, fallback] }, context) =>
    either(environment({ operands: [name!] }, context), context.expression(fallback!)),
  databaseName: (node, context) => attribute(node, 'name', context),
};

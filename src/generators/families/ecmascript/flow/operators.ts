import type { Computed } from '../../../../ir/values';
import { heldType } from '../../../../ir/variables';
import { code } from '../../../../layout';
import type { Doc } from '../../../../layout';
import type { Context } from '../../../context';
import { stringOf } from '../../../conventions/options';
import { RANK } from '../../../flow-generator';
import type { OperatorEmitter, OperatorEmitters } from '../../../flow-generator';
import { first, unchecked } from '../../dynamic/conversions';
import { caughtAs } from '../../dynamic/surroundings';
import { call, member } from '../literals';
import type { Conditions } from './conditions';
import { containerOperators } from './containers';
import type { Host } from './host';
import { numberOperators, storingOperators } from './numbers';
import { either, nullish, tight } from './syntax';
import { textOperators } from './texts';
import { asType, isForeign } from './types';

const memberOf = (node: Computed, name: string, context: Context): Doc =>
  code`${tight(context.expression(unchecked(first(node))))}.${name}`;

const reading =
  (name: string): OperatorEmitter =>
  (node, context) =>
    memberOf(node, name, context);

const environment = (node: Computed): Doc => `process.env${member(stringOf(first(node)))}`;

export const ecmascriptOperators = (host: Host, conditions: Conditions): OperatorEmitters => ({
  ...conditions.operators,
  ...numberOperators,
  ...storingOperators(host),
  ...textOperators,
  ...containerOperators(host, conditions),
  as: (node, context) => asType(node, host, context),
  toObjectId: (node, context) => host.construct('ObjectId', [context.operand(first(node))]),
  toDecimal: (node, context) => host.construct(host.decimal, [context.operand(first(node))]),
  toRegex: ({ operands: [pattern, written] }, context) => {
    const flags = stringOf(written);
    const args = [context.operand(pattern!), ...(flags ? [`"${flags}"`] : [])];
    // A RegExp escapes each slash, and the driver drops most of its flags.
    return isForeign(context) || /[^im]/.test(flags)
      ? host.construct('BSONRegExp', args)
      : call('new RegExp', args);
  },
  parseDate: host.parseDate,
  toDate: (node, context) => call('new Date', [context.operand(first(node))]),
  milliseconds: reading('getTime()'),
  isoText: reading('toISOString()'),
  countOf: (node, context) =>
    heldType(first(node)) === 'insertManyResult'
      ? host.insertedCount(context.operand(first(node), RANK.atom))
      : memberOf(node, node.counted!, context),
  insertedIds: (node, context) => code`Object.values(${memberOf(node, 'insertedIds', context)})`,
  upsertedId: reading(host.upsertedId),
  errorCode: (node, context) => {
    const own = memberOf(node, 'code', context);
    return isForeign(context) && caughtAs(first(node)).catches !== 'duplicateKey' ? nullish(own, '0') : own;
  },
  errorMessage: reading('message'),
  environment,
  environmentOr: (node, context) => nullish(environment(node), context.expression(node.operands[1]!)),
  environmentOrIfEmpty: (node, context) => either(environment(node), context.expression(node.operands[1]!)),
  databaseName: reading(host.databaseName),
});

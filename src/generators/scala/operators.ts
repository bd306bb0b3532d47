import type { Computed, Value } from '../../ir/values';
import { code } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { use } from '../families/jvm/classes';
import { unguardedItem } from '../families/jvm/lists';
import { sharedOperators } from '../families/jvm/operators';
import type { Expression, OperatorEmitters } from '../flow-generator';
import { choices } from './choices';
import { source } from './classes';
import { conditions } from './conditions';
import { containers } from './containers';
import { converted, held, NULL } from './conversions';
import { callDefined } from './definitions';
import { call, member } from './literals';
import { lookupOf, required } from './lookups';
import { exactInt, numbers } from './numbers';
import { ANY, shapeOf } from './shapes';
import { strings } from './strings';
import { syntax } from './syntax';

/** A missing key or item stops the code just as its null would. */
function as(node: Computed, context: Context): Expression {
  const value = unguardedItem(node.operands[0]!) ?? node.operands[0]!;
  const [from, to] = [shapeOf(value, context), shapeOf(node, context)];
  if (to === 'String' && isOperator(value, 'environment'))
    return call('sys.env', context.operand(value.operands[0]!));
  const lookup = lookupOf(value, context);
  const own = lookup ? required(lookup) : context.expression(value);
  if (from === to || (to !== 'Int' && to !== 'Long')) return converted(own, from, to);
  // asNumber would cut a fraction off.
  const long = callDefined('longOf', context, enclosed(converted(own, from, ANY), 0));
  return to === 'Int' ? exactInt(long) : long;
}

const ofFirst =
  (write: (owner: Expression) => Expression) =>
  ({ operands }: Computed, context: Context): Expression =>
    write(context.expression(operands[0] as Value));

export const operators: OperatorEmitters = {
  ...sharedOperators(syntax),
  ...conditions,
  ...choices,
  ...numbers,
  ...strings,
  ...containers,
  as,
  toDecimal: ({ operands: [text] }, context) => call(use('BsonDecimal128'), held(text!, 'String', context)),
  // The driver's map of ids promises no order.
  insertedIds: ofFirst((result) =>
    member(result, source('.getInsertedIds.asScala.toSeq.sortBy(_._1).map(_._2)')),
  ),
  upsertedId: ofFirst((result) => code`Option(${member(result, '.getUpsertedId')}).getOrElse(${NULL})`),
  databaseName: ofFirst((database) => member(database, '.name')),
  errorCode: ({ operands: [error] }, context) => callDefined('codeOf', context, context.operand(error!)),
  errorMessage: ofFirst((error) => member(error, '.getMessage')),
};

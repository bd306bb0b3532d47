// The builders whose names or parameters are not Java's. Most of these take varargs where Java's take a list.
import type { Change, Filter, Stage } from '../../idioms';
import type { Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import type { Doc } from '../../layout';
import { code } from '../../layout';
import type { Context } from '../context';
import { build, commented, onField, plain, setters } from '../families/jvm/builders';
import { use } from '../families/jvm/classes';
import { accumulator, stages } from '../families/jvm/stages';
import { create, invoke } from '../families/jvm/syntax';
import type { Jvm } from '../families/jvm/syntax';
import { typed } from '../families/jvm/types';
import { RANK } from '../flow-generator';
import { held } from './conversions';
import { callDefined } from './definitions';
import { ascribed, string } from './literals';
import { ANY, isNumeric, itemOf, itemShape, lacksCodec, seqOf, shapeOf } from './shapes';

/** Every object has an `eq` and an `ne` already. */
const COMPARISONS = { eq: 'equal', ne: 'notEqual' };

/** The items of a list as varargs, and whether inference would make one kind of number of another, or warn of `Any`. */
function spread(list: Value, context: Context): [args: Doc[], isMixed: boolean] {
  if (list.kind === 'array')
    return [context.elements(list), new Set(list.elements.map((each) => shapeOf(each, context))).size > 1];
  const item = itemShape(list, context);
  const isApplications = isSupplied(list, context) && !itemOf(shapeOf(list, context));
  if (list.kind === 'variable' && isApplications)
    return [[ascribed(context.name(list.variable), '_*')], false];
  const items = held(list, seqOf(lacksCodec(item) ? ANY : item), context, RANK.atom);
  return [[typeof items === 'string' ? ascribed(items, '_*') : code`${items}: _*`], false];
}

const isSupplied = (value: Value, context: Context): boolean =>
  value.kind === 'variable' && value.variable.origin === 'free' && !context.program;

function onItems(owner: string, method: string, leading: Doc[], list: Value, jvm: Jvm): Doc {
  const [items, isMixed] = spread(list, jvm.context);
  const types = method === 'bucket' ? '[Any, Any]' : '[Any]';
  return build(jvm, owner, method + (isMixed ? types : ''), leading, items);
}

export function filter(node: Filter, jvm: Jvm): Doc | undefined {
  switch (node.kind) {
    case 'eq':
    case 'ne':
      return onField(jvm, use('Filters', `.${COMPARISONS[node.kind]}`), node.field, node.value);
    case 'in':
    case 'nin':
    case 'all':
      return onItems('Filters', node.kind, [string(node.field)], node.values, jvm);
    // The builder takes no type by its name, and would send its number.
    case 'type':
      return plain(node, jvm);
    default:
      return undefined;
  }
}

/** A `Number` that is sent as the same type of number. */
export function amount(value: Value, context: Context): Doc {
  if (value.kind === 'decimal128') return use('Decimal128', `.parse("${value.text}")`);
  const isPlain = isNumeric(shapeOf(value, context)) || isSupplied(value, context);
  return isPlain ? context.operand(value) : callDefined('numberOf', context, held(value, ANY, context));
}

export function change(node: Change, jvm: Jvm): Doc | undefined {
  if (node.kind === 'inc' || node.kind === 'mul')
    return build(jvm, 'Updates', node.kind, string(node.field), amount(node.value, jvm.context));
  if (!('values' in node)) return undefined;
  const { position, slice, sort } = node.kind === 'pushEach' ? node : ({} as Record<string, undefined>);
  const sorter = sort && typeOf(sort) === 'document' ? 'sortDocument' : 'sort';
  const links = setters(jvm, { position, slice, [sorter]: sort });
  const options = links.length ? [create(jvm, 'PushOptions', [], links)] : [];
  return onItems('Updates', node.kind, [string(node.field), ...options], node.values, jvm);
}

export function stage(node: Stage, jvm: Jvm): Doc | undefined {
  if (node.kind === 'unionWith')
    return build(
      jvm,
      'Aggregates',
      node.kind,
      typed(node.collection, 'string', jvm),
      stages(node.pipeline, jvm),
    );
  if (node.kind !== 'bucket') return undefined;
  const output = node.output.map((each) => commented(each, accumulator, jvm));
  const links = [
    ...setters(jvm, { defaultBucket: node.otherwise }),
    ...(output.length ? [invoke(jvm, '.output', output)] : []),
  ];
  const options = links.length ? [create(jvm, 'BucketOptions', [], links)] : [];
  return onItems(
    'Aggregates',
    node.kind,
    [jvm.context.value(node.groupBy), ...options],
    node.boundaries,
    jvm,
  );
}

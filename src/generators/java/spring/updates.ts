// An update as an Update, or as a BasicUpdate where that has no method for one of its changes.
import { fieldOf, resolved } from '../../../ir/values';
import type { DocumentValue, Entry, Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import { withComments } from '../../../idioms/idiom';
import { chain, code, list, pair, sequence } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { stringOf } from '../../conventions/options';
import { typed } from '../../families/jvm/types';
import { RANK } from '../../flow-generator';
import { syntax } from '../literals';
import { link, newObject, spring } from './classes';
import { asNumber, isNumber, itemsOf, mayBeCastToNumber, mayBeList, onField } from './operands';
import { direction, isSort, sort } from './sorts';

type Writer = () => Doc;

const isOne = (value: Value): boolean => value.kind === 'int32' && Math.abs(value.value) === 1;

function modifierOf({ key, value }: Entry, context: Context): Writer | undefined {
  if (key === '$sort') {
    if (isSort(value)) return () => link('sort', sort(value, context));
    return isOne(value) ? () => link('sort', direction(value)) : undefined;
  }
  const method = { $slice: 'slice', $position: 'atPosition' }[key];
  return method && heldType(value) === 'int32' ? () => link(method, context.value(value)) : undefined;
}

/** A `$push` or an `$addToSet` of `$each`. */
function eachOf(method: string, { key, value }: Entry, context: Context): Writer | undefined {
  const items = value.kind === 'document' && fieldOf(value, '$each');
  if (!items || !mayBeList(items) || value.entries.some(({ comments }) => comments)) return undefined;
  const modifiers = value.entries.flatMap((entry) =>
    entry.key === '$each' ? [] : [modifierOf(entry, context)],
  );
  if (modifiers.includes(undefined) || (modifiers.length && method !== 'push')) return undefined;
  return () =>
    sequence([
      link(method, syntax.string(key)),
      ...modifiers.map((write) => write!()),
      link('each', ...itemsOf(items, context)),
    ]);
}

function objectArray(items: Value, context: Context): Doc {
  if (items.kind === 'array')
    return list({ open: 'new Object[] {', close: '}', closeInline: true }, context.elements(items));
  const holder = context.operand(items, heldType(items) === 'any' ? RANK.prefix : RANK.atom);
  return pair(
    heldType(items) === 'any' ? code`((${spring('Collection', '<?>')}) ${holder})` : holder,
    '.toArray()',
  );
}

/** Undefined where Update has no method that sends the same. */
function changeOf(operator: string, entry: Entry, context: Context): Writer | undefined {
  const { key, value } = entry;
  const method = operator.slice(1);
  const giving =
    (write?: Writer, name = method): Writer =>
    () =>
      onField(name, key, value, context, write);
  const naming =
    (name: string, ...more: Doc[]): Writer =>
    () =>
      link(name, syntax.string(key), ...more);
  switch (method) {
    case 'set':
    case 'setOnInsert':
    case 'pull':
      return giving();
    case 'push':
    case 'addToSet':
      return eachOf(method, entry, context) ?? giving();
    case 'min':
    case 'max':
      return resolved(value).kind === 'null' ? undefined : giving();
    case 'inc':
      return isNumber(value) || mayBeCastToNumber(value, context)
        ? giving(() => asNumber(value, context))
        : undefined;
    // It sends every factor as a double.
    case 'mul':
      return heldType(value) === 'double' ? giving(undefined, 'multiply') : undefined;
    case 'rename':
      return heldType(value) === 'string' ? giving() : undefined;
    case 'unset':
      return /^(string|int32|boolean)$/.test(value.kind) ? naming(method) : undefined;
    case 'pop':
      if (value.kind !== 'int32' || !isOne(value)) return undefined;
      return naming(method, spring('Update', `.Position.${value.value < 0 ? 'FIRST' : 'LAST'}`));
    case 'pullAll':
      return mayBeList(value) ? giving(() => objectArray(value, context)) : undefined;
    case 'currentDate': {
      if (value.kind === 'boolean') return value.value ? naming(method) : undefined;
      const type = value.kind === 'document' && value.entries.length === 1 && fieldOf(value, '$type');
      return type && stringOf(type) === 'timestamp' ? naming('currentTimestamp') : undefined;
    }
    default:
      return undefined;
  }
}

function changesOf({ entries }: DocumentValue, context: Context): Doc[] | undefined {
  const changes: (Entry & { write: Writer | undefined })[] = [];
  for (const { key, value, comments } of entries) {
    if (value.kind !== 'document' || !value.entries.length) return undefined;
    const own = value.entries.map((entry) => ({ ...entry, write: changeOf(key, entry, context) }));
    changes.push(...withComments(own, comments));
  }
  return changes.every(({ write }) => write) ? context.items(changes, ({ write }) => write!()) : undefined;
}

/** `more` are further links. */
export function update(value: Value, context: Context, more: readonly Doc[] = []): Doc {
  const changes = value.kind === 'document' && changesOf(value, context);
  if (changes) return chain(newObject('Update'), [...changes, ...more]);
  return chain(newObject('BasicUpdate', typed(value, 'document', { ...syntax, context })), more);
}

// Values as operands, and names for those that an expression repeats.
import { resolved } from '../../ir/values';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { lastKeyOf } from '../conventions/fields';
import { once } from '../expressions';
import { RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { bson } from './imports';
import { isUntyped } from './values';

export function operand(value: Exclude<Value, Computed>, context: Context): Expression | undefined {
  switch (value.kind) {
    case 'variable': {
      const name = context.name(value.variable);
      return isUntyped(value, context) ? bson(`BsonValue.Create(${name})`) : name;
    }
    case 'int32':
    case 'int64':
    case 'double':
      if (Object.is(value.value, -0)) return ranked(RANK.prefix, '-0.0');
      return value.value < 0 ? ranked(RANK.prefix, context.value(value)) : undefined;
    case 'nowMilliseconds':
      return ranked(RANK.prefix, context.value(value));
    case 'millisecondsFrom':
      return ranked(value.offset ? RANK.sum : RANK.prefix, context.value(value));
    default:
      return undefined;
  }
}

/** What a value is called in a name or a message, where the input gives it a word. */
export function wordFor(value: Value): string | undefined {
  if (value.kind === 'variable') return value.variable.name;
  const key = isOperator(value, 'get', 'require') ? resolved(value.operands[1]!) : undefined;
  const word = value.kind === 'field' ? lastKeyOf(value) : key?.kind === 'string' ? key.value : '';
  return /^_?[a-z]\w*$/i.test(word) ? word.replace(/^_/, '') : undefined;
}

export const isSteady = ({ isAssigned, isChanged }: Variable): boolean => !isAssigned && !isChanged;

/** An operand that the code repeats. A field of a document that never changes is looked up only once in a block. */
export function repeated(value: Value, base: string, context: Context): Value {
  const word = wordFor(value) ?? base;
  if (value.kind !== 'field' || !isSteady(value.variable) || context.isConditional)
    return once(value, word, context);
  const key = JSON.stringify(['field', context.name(value.variable), value.path, value.ifMissing]);
  const name = context.handle(key, () => context.operand(once(value, word, context)) as string);
  const variable: Variable = { name: word, type: heldType(value), origin: 'generated' };
  context.alias(variable, name);
  return { kind: 'variable', variable, start: value.start, end: value.end };
}

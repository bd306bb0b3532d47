import type { Computed, Value } from '../../ir/values';
import type { Context } from '../context';
import { RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { isUntyped, toBsonValue } from './supplied';

export function operand(value: Exclude<Value, Computed>, context: Context): Expression | undefined {
  switch (value.kind) {
    case 'variable': {
      const name = context.name(value.variable);
      return isUntyped(value, context) ? toBsonValue(name, context) : name;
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

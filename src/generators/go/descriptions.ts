// What the output calls a value, in an error or in the name of a variable.
import type { Value } from '../../ir/values';
import { isOperator } from '../conventions/conditions';
import { pathOf } from '../families/typed/paths';

/** A choice goes by the name of a branch that has one. */
function wordsFor(value: Value): string[] | undefined {
  const path = pathOf(value);
  if (path) return [path.variable.name, ...path.keys];
  return isOperator(value, 'choose', 'orElse')
    ? value.operands.slice(-2).map(wordsFor).find(Boolean)
    : undefined;
}

export function described(value: Value): string {
  if (isOperator(value, 'at')) return `an item of ${described(value.operands[0]!)}`;
  return wordsFor(value)?.join('.') ?? 'a value';
}

export function baseOf(value: Value, otherwise = 'value'): string {
  const [name, ...keys] = wordsFor(value) ?? [isOperator(value, 'at') ? 'item' : otherwise];
  return [name, ...keys.slice(-1)].join(' ');
}

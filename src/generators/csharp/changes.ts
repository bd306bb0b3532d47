// Assignments, and changes to a document or a list in place.
import type { StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { code, pair, sequence } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asCompound } from '../conventions/conditions';
import { assigned, held, itemTypeOf } from './held';
import { call } from './literals';
import { noteKey } from './repeats';

export function assign(statement: StatementOf<'assign'>, context: Context): Doc {
  const { variable, value } = statement;
  const name = context.name(variable);
  const [sign, amount] = asCompound(statement) ?? ['', value];
  if (/^[+-]$/.test(sign) && 'value' in amount && Number(amount.value) === 1) return `${name}${sign}${sign};`;
  return code`${name} ${sign}= ${assigned(amount, variable.type, context)};`;
}

/** What the keys lead to. */
const place = (variable: Variable, path: readonly Value[], context: Context): Doc =>
  sequence([context.name(variable), ...path.map((key) => code`[${context.operand(key)}]`)]);

export function set({ variable, path, value }: StatementOf<'set'>, context: Context): Doc {
  const key = path.at(-1)!;
  if (key.kind === 'string') noteKey(key.value, value);
  return code`${place(variable, path, context)} = ${context.value(value)};`;
}

export function unset({ variable, path }: StatementOf<'unset'>, context: Context): Doc {
  const holder = path.length > 1 || variable.type === 'any' ? '.AsBsonDocument' : '';
  return code`${place(variable, path.slice(0, -1), context)}${holder}.Remove(${context.operand(path.at(-1)!)});`;
}

export function append({ variable, path, value }: StatementOf<'append'>, context: Context): Doc {
  const type = path.length ? 'any' : heldType({ ...value, kind: 'variable', variable });
  const list = pair(place(variable, path, context), type === 'any' ? '.AsBsonArray' : '');
  return code`${call(pair(list, '.Add'), [held(value, type === 'any' ? type : itemTypeOf(type), context)])};`;
}

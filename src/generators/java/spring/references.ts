// The field references and the expressions inside a stage.
import { heldType } from '../../../ir/variables';
import type { Value } from '../../../ir/values';
import { pair, sequence } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { syntax } from '../literals';
import { link, of } from './classes';
import { isNumber } from './operands';

export type Writer = (context: Context) => Doc;

/** The names that Spring takes for parts of `_id`, since a `group` before has grouped by them. */
export type Moved = ReadonlySet<string>;

/** Spring drops all up to a `$` inside a name. */
export const isPath = (path: string): boolean => /^[\p{L}\p{N}_-]+(\.[\p{L}\p{N}_-]+)*$/u.test(path);

/** Spring knows a path by what follows its first dot, so only a simple name can be given to a new field. */
export const isName = (name: string): boolean => isPath(name) && !name.includes('.');

export const keepsPlace = (path: string, moved: Moved): boolean => isPath(path) && !moved.has(path);

/** The path of a `"$field"` that Spring sends again as it was written. */
export function pathOf(value: Value, moved: Moved): string | undefined {
  const path = value.kind === 'string' && value.value.startsWith('$') ? value.value.slice(1) : '';
  return keepsPlace(path, moved) ? path : undefined;
}

const ARITHMETIC = ['ArithmeticOperators', 'valueOf'] as const;

/** The class, its method that takes the first operand, and the method for the operator. */
const UNARY = new Map<string, readonly [string, string, string]>([
  ...'abs ceil floor sum avg min max'.split(' ').map((name) => [`$${name}`, [...ARITHMETIC, name]] as const),
  ...'year month dayOfMonth dayOfWeek hour'
    .split(' ')
    .map((name) => [`$${name}`, ['DateOperators', 'dateOf', name]] as const),
  ['$toLower', ['StringOperators', 'valueOf', 'toLower']],
  ['$toUpper', ['StringOperators', 'valueOf', 'toUpper']],
  ['$size', ['ArrayOperators', 'arrayOf', 'length']],
]);

const BINARY = new Map([
  ['$add', 'add'],
  ['$subtract', 'subtract'],
  ['$multiply', 'multiplyBy'],
  ['$divide', 'divideBy'],
]);

/** A field's path or an AggregationExpression, for a method that takes either. */
export function referenceOf(value: Value, moved: Moved): Writer | undefined {
  const path = pathOf(value, moved);
  return path ? () => syntax.string(path) : expressionOf(value, moved);
}

function expressionOf(node: Value, moved: Moved): Writer | undefined {
  const [only, second] = node.kind === 'document' ? node.entries : [];
  if (!only || second || only.comments) return undefined;
  const { key, value } = only;
  const unary = UNARY.get(key);
  if (unary) {
    const [owner, start, method] = unary;
    const operand = referenceOf(value, moved);
    return operand && ((context) => pair(of(owner, start, [operand(context)]), `.${method}()`));
  }
  const method = BINARY.get(key);
  const operands =
    value.kind === 'array' && !value.elements.some(({ comments }) => comments) ? value.elements : [];
  if (!method || operands.length !== 2) return undefined;
  const [left, right] = operands as [Value, Value];
  const first = referenceOf(left, moved);
  const last: Writer | undefined =
    isNumber(right) && heldType(right) !== 'decimal128'
      ? (context) => context.value(right)
      : referenceOf(right, moved);
  if (!first || !last) return undefined;
  return (context) => sequence([of(...ARITHMETIC, [first(context)]), link(method, last(context))]);
}

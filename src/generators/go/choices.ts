// Go has no conditional expression, so a choice is a variable and an `if` before the statement.
import * as build from '../../ir/build';
import type { Computed, Value } from '../../ir/values';
import type { VariableType } from '../../ir/variables';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asFallback } from '../conventions/conditions';
import { assuming, condition, environmentText } from './conditions';
import { held, isNumberLiteral } from './conversions';
import { declaration } from './declarations';
import { baseOf } from './fields';
import { from } from './imports';
import { nameFor, spareName } from './scope';
import { applied, bare } from './spacing';
import { heldTypeName } from './types';

/** Whether working it out where it is not needed costs nothing and cannot fail. */
const isPlain = (value: Value, type: VariableType): boolean =>
  /^(string|boolean|null)$/.test(value.kind) ||
  isNumberLiteral(value) ||
  (value.kind === 'variable' && value.variable.type === type && /^(string|boolean|int..|double)$/.test(type));

/** The lines of a branch that gives `name` the value. */
function assigning(name: string, value: Value, type: VariableType, context: Context): Doc[] {
  const { result, setUps } = context.apart(() => held(value, type, context));
  return [...setUps, code`${name} = ${result}`];
}

export function choose(node: Computed, context: Context): Doc {
  const { type } = node;
  const fallback = asFallback(node);
  if (fallback && /^(string|int..)$/.test(type) && isPlain(fallback[1], type))
    return applied(from('cmp', 'Or'), ...fallback.map((value) => held(value, type, context)));

  const [test, first, second] = node.operands as [Value, Value, Value];
  const name = nameFor(node, fallback ? baseOf(first, 'choice') : 'choice', context);
  const head = code`if ${bare(condition(test, true, context))} {`;
  const branch = (value: Value, outcome: boolean): Doc[] =>
    assuming(test, outcome, context, () => assigning(name, value, type, context));
  if (isPlain(second, type))
    context.setUp(declaration(name, type, second, context), block(head, branch(first, true), '}'));
  else
    context.setUp(
      code`var ${name} ${heldTypeName(type)}`,
      lines([block(head, branch(first, true)), block('} else {', branch(second, false), '}')]),
    );
  return name;
}

export function orElse(node: Computed, context: Context): Doc {
  const { type } = node;
  const [first, second] = node.operands as [Value, Value];
  if (type !== 'any' && type !== 'document' && type !== 'optionalDocument') {
    const isNull = build.computed('isNull', [first], 'boolean', node);
    const operands = [
      build.computed('not', [isNull], 'boolean', node),
      build.computed('as', [first], type, node),
      second,
    ];
    return choose({ ...node, operator: 'choose', operands }, context);
  }
  const name = nameFor(node, baseOf(first), context);
  const start = declaration(name, type === 'any' ? type : 'optionalDocument', first, context);
  if (start) context.setUp(start);
  context.setUp(block(`if ${name} == nil {`, assigning(name, second, type, context), '}'));
  return name;
}

/** `DB_NAME` gives `dbName`. */
function settingName(node: Computed, context: Context): string {
  const setting = node.operands[0]!;
  return nameFor(node, setting.kind === 'string' ? setting.value.toLowerCase() : 'setting', context);
}

const lookUpSetting = ({ operands }: Computed, context: Context): Doc =>
  applied(from('os', 'LookupEnv'), context.operand(operands[0]!));

export function environment(node: Computed, context: Context): Doc {
  const [name, text, ok] = [settingName(node, context), spareName('text', context), spareName('ok', context)];
  const head = code`if ${text}, ${ok} := ${lookUpSetting(node, context)}; ${ok} {`;
  context.setUp(`var ${name} any`, block(head, [`${name} = ${text}`], '}'));
  return name;
}

export function environmentOr(node: Computed, context: Context): Doc {
  const fallback = node.operands[1]!;
  const takesEmpty = node.operator === 'environmentOr';
  if (!takesEmpty && isPlain(fallback, 'string'))
    return applied(from('cmp', 'Or'), environmentText(node, context), context.operand(fallback));
  const [name, ok] = [settingName(node, context), spareName('ok', context)];
  context.setUp(
    takesEmpty
      ? code`${name}, ${ok} := ${lookUpSetting(node, context)}`
      : code`${name} := ${environmentText(node, context)}`,
    block(
      `if ${takesEmpty ? `!${ok}` : `${name} == ""`} {`,
      assigning(name, fallback, 'string', context),
      '}',
    ),
  );
  return name;
}

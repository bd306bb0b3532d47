// Go has no conditional expression, so a choice is a variable and an `if` before the statement.
import * as build from '../../ir/build';
import type { Computed, Value } from '../../ir/values';
import { isEmpty } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asFallback } from '../conventions/conditions';
import { assuming, settledBranch } from '../families/typed/knowledge';
import type { Expression } from '../flow-generator';
import { isNumberLiteral } from '../families/typed/numbers';
import { asItemOrNull } from '../families/typed/tests';
import { environmentText, headOf } from './conditions';
import { boxed, held, heldExpression } from './conversions';
import { declaration } from './declarations';
import { baseOf } from './descriptions';
import { failIf } from './errors';
import { from } from './imports';
import { nameFor, repeatable, spareName } from './scope';
import { applied } from './spacing';
import { goTypeOf, heldTypeName, spelled } from './types';

/** Whether working it out where it is not needed costs nothing and cannot fail. */
const isPlain = (value: Value, type: VariableType): boolean =>
  /^(string|boolean|null)$/.test(value.kind) ||
  isNumberLiteral(value) ||
  isEmpty(value) ||
  (value.kind === 'variable' && value.variable.type === type && /^(string|boolean|int..|double)$/.test(type));

/** The lines of a branch that gives `name` the value. */
function assigning(name: string, value: Value, type: VariableType, context: Context): Doc[] {
  const { result, setUps } = context.apart(() => held(value, type, context));
  return [...setUps, code`${name} = ${result}`];
}

function itemOrNil(node: Computed, [subject, place]: [Value, number], context: Context): string {
  const list = repeatable(
    baseOf(subject, 'items'),
    held(subject, node.type === 'any' ? 'array' : 'documents', context),
    context,
  );
  const name = nameFor(node, place ? 'item' : 'first', context);
  context.setUp(
    code`var ${name} ${spelled(goTypeOf(node, context))}`,
    block(`if len(${list}) > ${place} {`, [`${name} = ${list}[${place}]`], '}'),
  );
  return name;
}

export function choose(node: Computed, context: Context): Expression {
  const { type } = node;
  const settled = settledBranch(node.operands, context);
  if (settled && !isNumberLiteral(settled))
    return type === 'any' ? boxed(settled, context) : heldExpression(settled, type, context);
  const item = asItemOrNull(node);
  if (item && (type === 'optionalDocument' || heldType(item[0]) === 'array'))
    return itemOrNil(node, item, context);
  const fallback = asFallback(node);
  if (fallback && /^(string|int..)$/.test(type) && isPlain(fallback[1], type))
    return applied(from('cmp', 'Or'), ...fallback.map((value) => held(value, type, context)));

  const [test, first, second] = node.operands as [Value, Value, Value];
  const name = nameFor(node, type === 'boolean' ? 'matches' : baseOf(node, 'choice'), context);
  const isTurned = isPlain(first, type) && !isPlain(second, type);
  const head = code`if ${headOf(test, !isTurned, context)} {`;
  const branch = (value: Value, outcome: boolean): Doc[] =>
    assuming(test, outcome, context, () => assigning(name, value, type, context));
  if (isTurned)
    context.setUp(declaration(name, type, first, context), block(head, branch(second, false), '}'));
  else if (isPlain(second, type))
    context.setUp(declaration(name, type, second, context), block(head, branch(first, true), '}'));
  else
    context.setUp(
      code`var ${name} ${heldTypeName(type)}`,
      lines([block(head, branch(first, true)), block('} else {', branch(second, false), '}')]),
    );
  return name;
}

export function orElse(node: Computed, context: Context): Expression {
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
  if (type === 'any' && second.kind === 'null') return boxed(first, context);
  if (type === 'any' && isPlain(second, heldType(second)) && !isEmpty(second))
    return applied(from('cmp', 'Or[any]'), boxed(first, context), held(second, type, context));
  const name = nameFor(node, baseOf(first), context);
  const start = declaration(name, type === 'any' ? type : 'optionalDocument', first, context);
  if (start) context.setUp(start);
  context.setUp(block(`if ${name} == nil {`, assigning(name, second, type, context), '}'));
  return name;
}

/** `DB_NAME` gives `dbName`. */
function settingName(node: Computed, context: Context, named = node): string {
  const setting = node.operands[0]!;
  return nameFor(named, setting.kind === 'string' ? setting.value.toLowerCase() : 'setting', context);
}

/** A setting that must be there. */
export function requiredSetting(node: Computed, setting: Computed, context: Context): string {
  const [name, ok] = [settingName(setting, context, node), spareName('ok', context)];
  const [key] = setting.operands as [Value];
  context.setUp(
    code`${name}, ${ok} := ${lookUpSetting(setting, context)}`,
    failIf(`!${ok}`, `${key.kind === 'string' ? key.value : 'a variable'} is not set`, context),
  );
  return name;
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

// Assignments, and changes to a document or a list in place.
import type { StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { ITEM_TYPES } from '../../ir/operators';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asCompound, isOperator } from '../conventions/conditions';
import { isNumberLiteral } from '../families/typed/numbers';
import { unfused } from './arithmetic';
import { writeModel } from './calls';
import { held, heldExpression, listTypeOf } from './conversions';
import { changeable } from './declarations';
import { hinted } from './documents';
import { failIf } from './errors';
import { hasKey, keyOf, requireDocument } from './fields';
import { bson, from } from './imports';
import { named, repeatable, scopeOf, spareName } from './scope';
import { applied, atAnyDepth, bare } from './spacing';
import { usualType } from './types';
import { usageOf } from './usage';

const element = (key: Doc, value: Doc): Doc => atAnyDepth(bson(code`E{Key: ${key}, Value: ${value}}`));

export const appending = (name: string, item: Doc): Doc => code`${name} = ${applied('append', name, item)}`;

const indexOf = (document: string, key: Doc, context: Context): Doc =>
  applied(from('slices', 'IndexFunc'), document, hasKey(key, context));

/** Sets a key that may be there already, and then keeps its place. The value is written twice. */
export function setting(
  document: string,
  key: Doc,
  value: Doc,
  context: Context,
  whole = element(key, value),
): Doc {
  const index = spareName('i', context);
  const head = code`if ${index} := ${indexOf(document, key, context)}; ${index} >= 0 {`;
  return lines([
    block(head, [code`${document}[${index}].Value = ${value}`]),
    block('} else {', [appending(document, whole)], '}'),
  ]);
}

const baseFor = (key: Value, otherwise: string): string =>
  (key.kind === 'string' && /[a-z]\w*/i.exec(key.value)?.[0]) || otherwise;

/** A value to write twice. */
export function twice(key: Value, value: Value, doc: Doc, context: Context): Doc {
  const isShort = /^(string|boolean|null)$/.test(value.kind) || isNumberLiteral(value);
  return isShort ? doc : repeatable(baseFor(key, 'value'), doc, context);
}

/** Takes out what the keys lead to, changes it and puts it back, since `append` may move a slice. */
function inside(
  holder: string,
  keys: readonly Value[],
  goType: string,
  context: Context,
  change: (name: string) => Doc,
): Doc {
  const [key, ...rest] = keys;
  if (!key) return change(holder);
  const base = baseFor(key, 'inner');
  const index = named(`${base} index`, indexOf(holder, keyOf(key, context), context), context);
  const [name, ok] = [context.fresh(base), spareName('ok', context)];
  const type = rest.length ? 'D' : goType;
  const what = key.kind === 'string' ? key.value : 'that key';
  const message = `${holder} has no ${type === 'D' ? 'document' : 'array'} at ${what}`;
  context.setUp(
    failIf(`${index} < 0`, message, context),
    code`${name}, ${ok} := ${holder}[${index}].Value.(${bson(type)})`,
    failIf(`!${ok}`, message, context),
  );
  return lines([inside(name, rest, goType, context, change), `${holder}[${index}].Value = ${name}`]);
}

function changing(
  variable: Variable,
  keys: readonly Value[],
  goType: string,
  context: Context,
  change: (name: string) => Doc,
): Doc {
  requireDocument(variable, context);
  return inside(context.name(variable), keys, goType, context, change);
}

const isChangedInside = (variable: Variable, context: Context): boolean =>
  usageOf(scopeOf(context).body).changedInside.has(variable);

export function set({ variable, path, value, isNew }: StatementOf<'set'>, context: Context): Doc {
  const last = path.at(-1)!;
  const key = isNew ? context.operand(last) : keyOf(last, context);
  if (last.kind === 'string') hinted(last.value, value, context);
  const doc = isChangedInside(variable, context) ? changeable(value, context) : context.value(value);
  const content = isNew ? doc : twice(last, value, doc, context);
  return changing(variable, path.slice(0, -1), 'D', context, (name) =>
    isNew ? appending(name, element(key, content)) : setting(name, key, content, context),
  );
}

export function unset({ variable, path }: StatementOf<'unset'>, context: Context): Doc {
  const key = keyOf(path.at(-1)!, context);
  return changing(
    variable,
    path.slice(0, -1),
    'D',
    context,
    (name) => code`${name} = ${applied(from('slices', 'DeleteFunc'), name, hasKey(key, context))}`,
  );
}

export function append({ variable, path, value }: StatementOf<'append'>, context: Context): Doc {
  const item = held(value, ITEM_TYPES[listTypeOf(usualType(variable.type)) ?? 'array'], context);
  return changing(variable, path, 'A', context, (name) => appending(name, item));
}

export function addWrite({ variable, request }: StatementOf<'addWrite'>, context: Context): Doc {
  return appending(context.name(variable), named('model', writeModel(request, context), context));
}

export function assign(statement: StatementOf<'assign'>, context: Context): Doc {
  const { variable, value } = statement;
  const { type } = variable;
  const name = context.name(variable);
  if (type === 'writes') return `${name} = nil`;
  if (value.kind === 'document' && isChangedInside(variable, context))
    return code`${name} = ${changeable(value, context)}`;
  const compound =
    value.kind === 'computed' && value.type === type && type !== 'any' && asCompound(statement);
  if (compound) {
    const [sign, amount] = compound;
    if (sign !== '*' && isNumberLiteral(amount) && Number(amount.value) === 1) return name + sign + sign;
    const doc = heldExpression(amount, type, context);
    return code`${name} ${sign}= ${bare(sign === '*' ? doc : unfused(amount, doc))}`;
  }
  if (type === 'string' && isOperator(value, 'concat')) {
    const [first, ...operands] = value.operands;
    if (first?.kind === 'variable' && first.variable === variable && operands.length)
      return code`${name} += ${context.operand({ ...value, operands })}`;
  }
  return code`${name} = ${held(value, type, context)}`;
}

// The expressions that give one of two values.
import * as build from '../../ir/build';
import type { HeldType, TestedType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { chain, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { asFallback, isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import type { Expression } from '../flow-generator';
import { testOf, VARIANTS } from './conditions';
import { soughtBy, usageInValue, whereFound } from './found';
import { BSON, owned, ownedExpression } from './held';
import { itemAt } from './lists';
import { call, choice, matching, quote, textOf } from './literals';
import type { Branch } from './literals';
import { isLiteral } from './numbers';
import { borrowed, lazily, readTwice, reference, taken } from './terms';
import { isStaticText } from './variables';

const CONTENTS: Partial<Record<TestedType, string>> = { string: 'text', array: 'items', document: 'fields' };

/** For a Bson whose variant the pattern of an `if let` has matched: the type of its content, and a way to the name. */
export const matched = new WeakMap<Value, { type: TestedType; bind: () => string }>();

/** The branch for a Bson of the tested type, under a pattern where it needs the content. */
function whereMatched(test: Computed, write: () => Branch, context: Context): [test: Doc, Branch] {
  const [subject, type] = [test.operands[0]!, test.tested!];
  const lent = borrowed(subject, context);
  let name: string | undefined;
  const outer = matched.get(subject);
  // The name must be chosen outside any closure of the branch, whose own names are given back when it ends.
  const written = context.binding([{ name: CONTENTS[type]!, type, origin: 'generated' }], (own) => {
    matched.set(subject, { type, bind: () => (name = own) });
    return write();
  });
  if (outer) matched.set(subject, outer);
  else matched.delete(subject);
  const variant = code`${BSON}::${VARIANTS[type][0]!}`;
  return [name ? code`let ${variant}(${name}) = ${lent}` : code`matches!(${lent}, ${variant}(_))`, written];
}

/** A choice between a list's item and null, which is one lookup. */
function itemOrNone({ operands, type }: Computed, context: Context): Expression | undefined {
  const [test, given, missing] = operands as [Value, Value, Value];
  const item = isOperator(given, 'as') && given.type === 'any' ? given.operands[0]! : given;
  if (missing.kind !== 'null' || !isOperator(test, 'less') || !isOperator(item, 'at')) return undefined;
  const [index, length] = test.operands as [Value, Value];
  const isGuard = isOperator(length, 'length') && length.operands[0] === item.operands[0];
  if (!isGuard || !isLiteral(index) || index !== item.operands[1]) return undefined;
  const found = itemAt(item, context);
  return type === 'any' ? call(code`${BSON}::from`, found) : reference(found);
}

/** The same for a document's field and a constant. */
function fieldOrDefault({ operands }: Computed, context: Context): Expression | undefined {
  const [test, field, missing] = operands as [Value, Value, Value];
  if (
    !isOperator(test, 'has') ||
    field.kind !== 'field' ||
    !/^(string|int32|double|boolean)$/.test(missing.kind)
  )
    return undefined;
  const [holder, key] = test.operands as [Value, Value];
  const isGuard = holder.kind === 'variable' && holder.variable === field.variable && key.kind === 'string';
  if (!isGuard || field.path.length > 1 || field.path[0] !== key.value) return undefined;
  const otherwise = owned(missing, 'any', context);
  return chain(context.name(field.variable), [
    `.get(${quote(key.value)})`,
    '.cloned()',
    code`.unwrap_or(${otherwise})`,
  ]);
}

/** With `type`, each branch is converted by itself, which spares a Bson that holds either. */
export function choose(node: Computed, context: Context, type: HeldType = node.type): Expression {
  const direct = type === node.type && (itemOrNone(node, context) ?? fieldOrDefault(node, context));
  if (direct) return direct;
  const [written, given, second] = node.operands as [Computed, Value, Value];
  const isFallback = Boolean(asFallback(node));
  const first = isFallback ? readTwice(given, context) : given;
  const test = isFallback ? { ...written, operands: [first] } : written;
  const isText = isStaticText(node);
  const branch = (value: Value): Branch => {
    const isConverted = type !== node.type && heldType(value) === 'any';
    const own = isConverted ? build.computed('as', [value], type, value) : value;
    return context.apart(() => (isText ? context.operand(own) : ownedExpression(own, type, context)));
  };
  const parts = (): [Doc, Branch, Branch] => {
    const sought = soughtBy(test, context);
    const [found, missing] = sought?.isFound ? [first, second] : [second, first];
    const usage = sought && usageInValue(found, sought.variable);
    if (sought && usage?.reads)
      return [
        ...whereFound(sought.variable, usage, context, (pattern): [Doc, Branch] => [pattern, branch(found)]),
        branch(missing),
      ];
    if (isOperator(test, 'is') && CONTENTS[test.tested!])
      return [...whereMatched(test, () => branch(first), context), branch(second)];
    return [testOf(test, context), branch(first), branch(second)];
  };
  const chosen = choice(...parts());
  return isText ? reference(chosen.code, chosen.rank) : chosen;
}

export function orElse({ operands, type }: Computed, context: Context): Expression {
  const [first, second] = operands as [Value, Value];
  if (second.kind === 'null') return ownedExpression(first, type, context);
  const isOptional = heldType(first) === 'optionalDocument';
  const subject = isOptional ? enclosed(taken(first, context), 0) : borrowed(first, context);
  const other = enclosed(
    lazily(() => ownedExpression(second, type, context), context),
    0,
  );
  if (!isOptional) return matching(subject, [code`${BSON}::Null => ${other}`, 'value => value.clone()']);
  if (type === 'document' && !/\?|return/.test(textOf(other)))
    return second.kind === 'document' && !second.entries.length
      ? code`${subject}.unwrap_or_default()`
      : code`${subject}.unwrap_or(${other})`;
  const found = type === 'any' ? 'found.into()' : type === 'document' ? 'found' : 'Some(found)';
  return matching(subject, [`Some(found) => ${found}`, code`None => ${other}`]);
}

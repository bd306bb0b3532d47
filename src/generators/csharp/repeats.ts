// Names for the values that code would otherwise repeat.
import { reference } from '../../ir/build';
import type { Span } from '../../ir/node';
import { resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { lastKeyOf } from '../conventions/fields';
import type { Field } from '../conventions/fields';
import { once } from '../expressions';
import { identityOf, isKnown, recalled, remembered } from '../families/typed/knowledge';

/** The key that each run-time expression stands under. */
const KEYS = new WeakMap<Value, string>();

export function noteKey(key: string, value: Value): void {
  if (value.kind === 'computed') KEYS.set(value, key);
}

const asWord = (text = ''): string | undefined => /^_?([a-z]\w*)$/i.exec(text)?.[1];

export const keyOf = (value: Value): string | undefined => asWord(KEYS.get(value));

/** What a value is called in a name or a message, where the input gives it a word. */
export function wordFor(value: Value): string | undefined {
  if (value.kind === 'variable') return value.variable.name;
  const key = isOperator(value, 'get', 'require') ? resolved(value.operands[1]!) : undefined;
  return asWord(value.kind === 'field' ? lastKeyOf(value) : key?.kind === 'string' ? key.value : '');
}

export const isName = (doc: Doc): doc is string => typeof doc === 'string' && /^[\p{L}\d_]+$/u.test(doc);

const valueOf = ({ ifMissing }: Field): string => `value or ${ifMissing}`;

/** The name that an earlier statement gave to the field's value. */
export const givenName = (field: Field, context: Context): string | undefined =>
  recalled(field, valueOf(field), context);

/** An operand that the code repeats. A field is looked up only once in a block, unless it changes. */
export function repeated(value: Value, base: string, context: Context): Value {
  const word = wordFor(value) ?? base;
  if (value.kind !== 'field') return once(value, word, context);
  if (!context.isConditional)
    remembered(value, valueOf(value), context, () => {
      const name = context.fresh(word, 'Value');
      context.setUp(code`var ${name} = ${context.operand(value)};`);
      return name;
    });
  return value;
}

export const isPresent = (variable: Variable, at: Span, context: Context): boolean =>
  variable.type !== 'optionalDocument' || isKnown(reference(variable, at), 'present', context);

export const fieldsIn = (value: Value): Field[] =>
  value.kind === 'field' ? [value] : value.kind === 'computed' ? value.operands.flatMap(fieldsIn) : [];

const firstWorkedOut = (value: Value): Value =>
  value.kind === 'computed' && value.operands.length ? firstWorkedOut(value.operands[0]!) : value;

/** Names each field that the expressions read more than once, if reading it ahead of them cannot fail where they would not. */
export function nameRepeatedFields(values: readonly Value[], context: Context): void {
  if (context.isConditional) return;
  const fields = values.flatMap(fieldsIn).filter(({ variable }) => !variable.isItem);
  const identities = fields.map((field) => identityOf(field, valueOf(field), context));
  for (const [index, field] of fields.entries()) {
    const isSafe =
      field.ifMissing === 'null' && field.path.length === 1 && isPresent(field.variable, field, context);
    const isRepeated = identities.includes(identities[index]!, index + 1);
    if (isRepeated && (isSafe || field === firstWorkedOut(values[0]!))) repeated(field, 'value', context);
  }
}

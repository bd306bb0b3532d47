// Reading from documents, which Go does through their raw form.
import type { Computed, Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { block, code, joined } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { guard, noHolder, parentsOf } from '../conventions/fields';
import type { Field } from '../conventions/fields';
import { assignChecked, fail, failIf, runChecked } from './errors';
import { bson, mongo } from './imports';
import { quote } from './literals';
import { named, nameFor, repeatable, scopeOf, spareName, stateOf } from './scope';
import { applied } from './spacing';
import { goTypeOf, goTypeOfVariable, RAW, RAW_VALUE } from './types';

export const isLookup = (value: Value): value is Field | Computed =>
  value.kind === 'field' || isOperator(value, 'get', 'require');

const isRequired = (node: Field | Computed): boolean =>
  node.kind === 'field' ? node.ifMissing === 'error' : node.operator === 'require';

/** The variable and the keys that a value is read through, as far as they are known. */
function pathOf(value: Value): string[] {
  if (value.kind === 'variable') return [value.variable.name];
  if (value.kind === 'field') return [value.variable.name, ...value.path];
  if (value.kind !== 'computed') return [];
  const [first, key] = value.operands;
  if (value.operator === 'as') return pathOf(first!);
  return isLookup(value) && key?.kind === 'string' ? [...pathOf(first!), key.value] : [];
}

/** What an error calls the value. */
export const described = (value: Value): string => pathOf(value).join('.') || 'a value';

/** What a variable that holds the value is named after. */
export function baseOf(value: Value, otherwise = 'value'): string {
  const [first, ...keys] = pathOf(value);
  return first === undefined ? otherwise : [first, ...keys.slice(-1)].join(' ');
}

/** Declares something of a variable or of its field, unless an earlier statement has. */
export function remembered(value: Value, what: string, context: Context, declare: () => string): string {
  if (value.kind !== 'variable' && value.kind !== 'field') return declare();
  const path = value.kind === 'field' ? `${value.ifMissing} ${JSON.stringify(value.path)}` : '';
  return context.handle(`${what} ${stateOf(value.variable, context)} ${path}`, declare);
}

function marshalled(base: string, document: Doc, context: Context): string {
  const name = context.fresh(`${base} bytes`);
  context.setUp(assignChecked(name, applied(bson('Marshal'), document), 'own', context));
  return name;
}

function rawVariable(variable: Variable, context: Context): Doc {
  const name = context.name(variable);
  if (goTypeOfVariable(variable, context) === RAW) return name;
  return bson(
    `Raw(${context.handle(`raw ${stateOf(variable, context)}`, () => marshalled(name, name, context))})`,
  );
}

function rawDocument(value: Value, context: Context): Doc {
  if (value.kind === 'variable') return rawVariable(value.variable, context);
  const document = context.operand(value);
  if (goTypeOf(value, context) === RAW) return document;
  return bson(`Raw(${marshalled(baseOf(value, 'document'), document, context)})`);
}

/** Stops where a query has found no document. */
export function requireDocument(variable: Variable, context: Context): void {
  if (variable.type !== 'optionalDocument' || scopeOf(context).present.has(variable)) return;
  context.handle(`present ${stateOf(variable, context)}`, () => {
    const name = context.name(variable);
    context.setUp(block(`if ${name} == nil {`, fail(mongo('ErrNoDocuments'), 'own', context), '}'));
    return name;
  });
}

/** Lookup gives the same empty value whichever part of the path is missing, the document itself included. */
function holderOf(node: Field, context: Context): Doc {
  const { variable } = node;
  const parents = isRequired(node) ? [] : parentsOf(node);
  const checksItself =
    goTypeOfVariable(variable, context) === RAW && (isRequired(node) || parents.length > 0);
  if (!checksItself) requireDocument(variable, context);
  const source = rawVariable(variable, context);
  if (parents.length) {
    const keys = parents.map(quote).join(', ');
    const condition = code`${source}.Lookup(${keys}).Type != ${bson('TypeEmbeddedDocument')}`;
    guard(`${stateOf(variable, context)} ${keys}`, failIf(condition, noHolder(node), context), context);
  }
  return source;
}

function lookupCall(node: Field | Computed, method: string, context: Context): Doc {
  if (node.kind === 'field')
    return code`${holderOf(node, context)}.${method}(${joined(node.path.map(quote))})`;
  const [document, key] = node.operands as [Value, Value];
  return code`${rawDocument(document, context)}.${method}(${context.operand(key)})`;
}

/** Looks the field up before the statement, and gives the name of its `bson.RawValue`. */
export function field(node: Field | Computed, context: Context): string {
  return remembered(node, 'field', context, () => {
    const name = context.fresh(baseOf(node));
    if (isRequired(node)) {
      context.setUp(assignChecked(name, lookupCall(node, 'LookupErr', context), 'own', context));
    } else {
      context.setUp(
        code`${name} := ${lookupCall(node, 'Lookup', context)}`,
        block(`if ${name}.IsZero() {`, [code`${name}.Type = ${bson('TypeNull')}`], '}'),
      );
    }
    return name;
  });
}

/** Any value as a `bson.RawValue`. That of a missing field is zero rather than null. */
export function rawValue(value: Value, context: Context): Doc {
  if (isLookup(value))
    return isRequired(value) ? field(value, context) : lookupCall(value, 'Lookup', context);
  if (goTypeOf(value, context) === RAW_VALUE) return context.operand(value);
  return remembered(value, 'rawValue', context, () => {
    const base = baseOf(value);
    // MarshalValue takes no nil, but does take a pointer to one.
    const held = repeatable(base, context.operand(value), context);
    const names = [context.fresh(`${base} type`), context.fresh(`${base} data`)] as const;
    context.setUp(assignChecked(names.join(', '), bson(`MarshalValue(&${held})`), 'own', context));
    return named(`${base} raw`, bson(`RawValue{Type: ${names[0]}, Value: ${names[1]}}`), context);
  });
}

/** A raw value as an `any`, in which a document is a `bson.D` and an array a `bson.A`. */
export function decoded(value: Value, context: Context): string {
  const declare = (): string => {
    const raw = rawValue(value, context);
    const name = nameFor(value, baseOf(value), context);
    const decode = (source: Doc): Doc => runChecked(code`${source}.Unmarshal(&${name})`, 'own', context);
    const found = isLookup(value) && !isRequired(value) && spareName('raw', context);
    context.setUp(
      `var ${name} any`,
      found ? block(code`if ${found} := ${raw}; !${found}.IsZero() {`, [decode(found)], '}') : decode(raw),
    );
    return name;
  };
  // A variable of the input's may be assigned again, so it cannot stand for the field afterwards.
  return scopeOf(context).destination?.value === value
    ? declare()
    : remembered(value, 'decoded', context, declare);
}

// Reading from documents, which Go does through a map.
import * as build from '../../ir/build';
import type { Computed, Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { block, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { lastKeyOf, parentsOf } from '../conventions/fields';
import type { Field } from '../conventions/fields';
import { changesTo, identityOf, isKnown, numberOf, remembered } from '../families/typed/knowledge';
import { pathOf } from '../families/typed/paths';
import { baseOf, described } from './descriptions';
import { fail, failIf } from './errors';
import { bson, mongo } from './imports';
import { quote } from './literals';
import { isName, nameFor, repeatable, scopeOf, spareName } from './scope';
import { atAnyDepth } from './spacing';
import { goTypeOf, MAP } from './types';

type Lookup = Field | Computed;

const isRequired = (node: Lookup): boolean =>
  node.kind === 'field' ? node.ifMissing === 'error' : node.operator === 'require';

/** A variable's name, where the code reads it. */
export function nameOf(variable: Variable, context: Context): string {
  scopeOf(context).read.add(variable);
  return context.name(variable);
}

/** Stops where a query has found no document. */
export function requireDocument(variable: Variable, context: Context): void {
  const document = build.reference(variable, { start: 0, end: 0 });
  if (variable.type !== 'optionalDocument' || isKnown(document, 'present', context)) return;
  context.handle(identityOf(document, 'present', context, false)!, () => {
    const name = context.name(variable);
    context.setUp(block(`if ${name} == nil {`, fail(mongo('ErrNoDocuments'), 'own', context), '}'));
    return name;
  });
}

/** The document and the key of a lookup. */
function partsOf(node: Lookup): [document: Value, key: Value] {
  if (node.kind !== 'field') return node.operands as [Value, Value];
  const path = parentsOf(node);
  const holder: Value = path.length
    ? { ...node, path, ifMissing: 'null' }
    : build.reference(node.variable, node);
  const isSure = !path.length && node.variable.type !== 'optionalDocument';
  return [
    isSure ? holder : build.computed('as', [holder], 'document', node),
    build.string(lastKeyOf(node), node),
  ];
}

/** A map that has the document's field. That of a `bson.D` is a copy, which serves until the field changes. */
function mapOf(document: Value, key: Value, context: Context): Doc {
  if (goTypeOf(document, context) === MAP) return context.operand(document);
  const copy = (): string => {
    const source = context.operand(document);
    const base = isName(source) && !pathOf(document) ? source : baseOf(document, 'document');
    // A literal may not stand bare in the head of a `for`.
    const elements = document.kind === 'document' ? repeatable(base, source, context) : source;
    const [name, each] = [context.fresh(`${base} fields`), spareName('e', context)];
    context.setUp(
      code`${name} := ${bson('M{}')}`,
      block(code`for _, ${each} := range ${elements} {`, [`${name}[${each}.Key] = ${each}.Value`], '}'),
    );
    return name;
  };
  const isUntouched =
    document.kind === 'variable' &&
    key.kind === 'string' &&
    !changesTo({ variable: document.variable, keys: [key.value] }, context);
  return isUntouched
    ? context.handle(`first map ${numberOf(document.variable, context)}`, copy)
    : remembered(document, 'map', context, copy);
}

/** An index expression, which gives nil for a missing key. */
export function indexed(node: Lookup, context: Context): Doc {
  const [document, key] = partsOf(node);
  return code`${mapOf(document, key, context)}[${atAnyDepth(context.operand(key))}]`;
}

export function field(node: Lookup, context: Context): Doc {
  if (!isRequired(node) || isKnown(node, 'present', context)) return indexed(node, context);
  const declare = (): string => {
    const lookup = indexed(node, context);
    const [name, ok] = [nameFor(node, baseOf(node), context), spareName('ok', context)];
    context.setUp(
      code`${name}, ${ok} := ${lookup}`,
      failIf(`!${ok}`, `${described(node)} is missing`, context),
    );
    return name;
  };
  // A variable of the input's may be assigned again, so it cannot stand for the field afterwards.
  return scopeOf(context).destination?.value === node
    ? declare()
    : remembered(node, 'field', context, declare);
}

/** The same lookup, for a place where a null fails just as a missing field would. */
export function unchecked(value: Value): Value {
  if (value.kind === 'field') return isRequired(value) ? { ...value, ifMissing: 'null' } : value;
  return isOperator(value, 'require') ? { ...value, operator: 'get' } : value;
}

/** A key that a function literal can compare with each element's. */
export function keyOf(key: Value, context: Context): Doc {
  return key.kind === 'string' ? quote(key.value) : repeatable('key', context.operand(key), context);
}

/** The function that `slices` finds a document's element with. */
export function hasKey(key: Doc, context: Context): Doc {
  const element = spareName('e', context);
  return atAnyDepth(code`func(${element} ${bson('E')}) bool { return ${element}.Key == ${key} }`);
}

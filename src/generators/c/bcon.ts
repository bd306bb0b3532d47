import { toUtf8 } from '../../ir/bytes';
import type { ArrayValue, DocumentValue, Value, ValueOf } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { block, code, indented, lines, list, needs, pair } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import type { Context } from '../context';
import { lastKeyOf, noHolder } from '../conventions/fields';
import { PARENTHESES } from '../conventions/lists';
import { enclosed } from '../expressions';
import { mayBeAbsent, noteFound, remembered } from '../families/c/facts';
import { holdsNul, quote } from '../families/c/literals';
import { ternary } from '../families/c/logic';
import { leaveIf, stated } from './failures';
import { use } from './functions';
import { BSON, DOCUMENT, temporary } from './scope';
import { addressOf, isArray, isIterator, pointerTo, scalarOf } from './types';

const NEW: ListStyle = { ...PARENTHESES, open: 'BCON_NEW(' };

/** BCON reads any string that starts with a bracket as that bracket. */
function key(text: string): string {
  return /^[[\]{}]/.test(text) ? `BCON_UTF8(${quote(text)})` : quote(text);
}

export function fields(node: DocumentValue, context: Context): Doc[] {
  return context.entries(node, (name, value) => pair(`${key(name)}, `, context.value(value)));
}

function newDocument(items: readonly Doc[]): Doc {
  return needs(BSON, items.length ? list(NEW, items) : 'bson_new()');
}

/** A new `bson_t`. An array is a document whose keys count from zero. */
export function construct(node: DocumentValue | ArrayValue, context: Context): Doc {
  if (node.kind === 'document') return newDocument(fields(node, context));
  let index = 0;
  return newDocument(context.elements(node, (value) => pair(`"${index++}", `, context.value(value))));
}

/** The form of a pipeline that libmongoc's manual passes to aggregate and watch. */
export function constructPipeline(node: ArrayValue, context: Context): Doc {
  return newDocument([pair('"pipeline", ', context.value(node))]);
}

/** A new document whose one field, `v`, has these BCON arguments. */
export const holding = (token: Doc): Doc => newDocument([pair('"v", ', token)]);

/** A new document that holds the value. */
export function holderOf(value: Value, context: Context): Doc {
  if (heldType(value) !== 'optionalDocument') return holding(context.value(value));
  const document = bsonOf(value, 'document', context);
  return enclosed(ternary(document, holding(`BCON_DOCUMENT(${document})`), holding('BCON_NULL')), 0);
}

/** Declares the iterator `name` on the value in a holder. */
export function enter(holder: string, name: string, context: Context): string {
  context.setUp(`bson_iter_t ${name};`, `bson_iter_init_find(&${name}, ${holder}, "v");`);
  return name;
}

/** The address of an iterator on the value in a new holder, for this statement. */
export function entered(construction: Doc, context: Context): string {
  const name = context.fresh('value');
  const holder = temporary(DOCUMENT, context.fresh(`${name}Bson`), construction, context);
  return `&${enter(holder, name, context)}`;
}

/** Statements that put the value into a document, kept as `own` says, and leave the iterator `name` on it. */
export function box(value: Value, name: string, own: typeof temporary, context: Context): string {
  const holder = context.fresh(`${name}Bson`);
  if ((value.kind === 'string' || value.kind === 'symbol') && holdsNul(value)) {
    // BCON would stop at the NUL.
    own(DOCUMENT, holder, 'bson_new()', context);
    const append = value.kind === 'string' ? 'bson_append_utf8' : 'bson_append_symbol';
    context.setUp(`${append}(${holder}, "v", -1, ${quote(value.value)}, ${toUtf8(value.value).length});`);
  } else own(DOCUMENT, holder, holderOf(value, context), context);
  return enter(holder, name, context);
}

type Lookup = ValueOf<'field' | 'insertedId'>;

const pathOf = (node: Lookup): readonly string[] => (node.kind === 'field' ? node.path : ['insertedId']);

/** Statements that leave the iterator `name` on a field of a result. */
export function lookUp(node: Lookup, name: string, context: Context): string {
  const { variable } = node;
  const [first, ...rest] = pathOf(node);
  const source = pointerTo(variable, context);
  const iterators = [...rest.map(() => context.fresh('parent')), name];
  const mayBeMissing = node.kind === 'field' && node.ifMissing === 'null';
  const found = mayBeAbsent(variable, context) ? [source] : [];
  const steps = [
    ...found,
    mayBeMissing && !rest.length
      ? `bson_iter_init(&${name}, ${source})`
      : `bson_iter_init_find(&${iterators[0]}, ${source}, ${quote(first!)})`,
    ...rest.flatMap((step, index) => [
      `bson_iter_recurse(&${iterators[index]}, &${iterators[index + 1]})`,
      `bson_iter_find(&${iterators[index + 1]}, ${quote(step)})`,
    ]),
  ];
  if (mayBeMissing && rest.length) steps.pop();
  context.setUp(`bson_iter_t ${iterators.join(', ')};`);
  const message = stated(
    mayBeMissing ? noHolder(node) : `${variable.name} has no field ${pathOf(node).join('.')}`,
  );
  const [head, ...tail] = steps.map((step) => `!${step}`);
  const failed = rest.length
    ? pair(head!, indented(lines(tail.map((step) => `|| ${step}`))))
    : [head, ...tail].join(' || ');
  // An iterator can start on any document that the driver has made.
  if (mayBeMissing && !rest.length && !found.length && variable.type !== 'reply')
    context.setUp(`${steps[0]};`);
  else leaveIf(failed, message, context);
  noteFound(variable, context);
  if (mayBeMissing) context.setUp(`${use('find_or_null', context)}(&${name}, ${quote(lastKeyOf(node))});`);
  return name;
}

/** The address of a `bson_iter_t` that is on the value. */
export function iteratorAt(value: Value, context: Context): string {
  if (value.kind === 'field' || value.kind === 'insertedId') {
    const base = `${value.variable.name}_${pathOf(value).at(-1)}`;
    return remembered(value, 'iterator', () => `&${lookUp(value, context.fresh(base), context)}`, context);
  }
  if (value.kind === 'variable' && isIterator(value.variable)) return addressOf(value.variable, context);
  if (value.kind === 'computed' && value.type === 'any') return nameOf(value, context);
  return `&${box(value, context.fresh('value'), temporary, context)}`;
}

/** The operators that give a document, a list or an `any` always give a name or its address. */
const nameOf = (value: ValueOf<'computed'>, context: Context): string => context.operand(value) as string;

function arrayOfNames(variable: Variable, context: Context): string {
  const names = context.name(variable);
  const array = temporary(DOCUMENT, context.fresh('array'), 'bson_new()', context);
  context.setUp(appendEach(`${names}[i]`, (index) => `BSON_APPEND_UTF8(${array}, ${index}, ${names}[i]);`));
  return array;
}

/** A loop that counts `i` while `more` holds, and appends under the key that it gives. */
export function appendEach(more: Doc, append: (key: string) => Doc): Doc {
  return block(
    code`for (unsigned i = 0; ${more}; i++) {`,
    ['char i_key[16];', 'bson_snprintf(i_key, sizeof i_key, "%u", i);', append('i_key')],
    '}',
  );
}

/** A `bson_t *` for a document or an array. A new one is named after `base`. */
export function bsonOf(value: Value, base: string, context: Context): string {
  if (value.kind === 'document' || value.kind === 'array') {
    const construction = construct(value, context);
    return temporary(DOCUMENT, context.fresh(base), construction, context);
  }
  if (value.kind === 'computed') return nameOf(value, context);
  if (value.kind === 'null') return 'NULL';
  const { variable } = value as ValueOf<'variable'>;
  return variable.type === 'names' ? arrayOfNames(variable, context) : pointerTo(variable, context);
}

/** A `const char *` for a name. */
export function textOf(value: Value, context: Context): string {
  if (holdsNul(value)) context.refuseType('a name that holds NUL', value);
  if (value.kind === 'string') return quote(value.value);
  if (value.kind === 'variable') return context.name(value.variable);
  const text = context.operand(value);
  if (typeof text === 'string' && /^\w+$/.test(text)) return text;
  const name = context.fresh('text');
  context.setUp(code`const char *${name} = ${text};`);
  return name;
}

export function variableToken(node: ValueOf<'variable'>, context: Context): Doc {
  const { variable } = node;
  const scalar = scalarOf(variable);
  if (scalar)
    return `BCON_${scalar.macro}(${scalar.addressed ? addressOf(variable, context) : context.name(variable)})`;
  if (isIterator(variable) || variable.type === 'optionalDocument')
    return `BCON_ITER(${iteratorAt(node, context)})`;
  const macro = isArray(variable.type) || variable.type === 'names' ? 'ARRAY' : 'DOCUMENT';
  return `BCON_${macro}(${bsonOf(node, 'array', context)})`;
}

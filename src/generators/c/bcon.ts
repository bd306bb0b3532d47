import { toUtf8 } from '../../ir/bytes';
import type { ArrayValue, DocumentValue, Value, ValueOf } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { block, code, indented, lines, list, needs, pair } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import { quote } from '../c-family';
import type { Context } from '../context';
import { use } from './functions';
import { BSON, DOCUMENT, leaveIf, temporary } from './scope';
import { holdsNul, isArray, isBson, pointerTo, scalarOf } from './types';

const NEW: ListStyle = { open: 'BCON_NEW(', close: ')', closeInline: true, block: true };

/** BCON reads any string that starts with a bracket as that bracket. */
function key(text: string): string {
  return /^[[\]{}]/.test(text) ? `BCON_UTF8(${quote(text)})` : quote(text);
}

export function fields(node: DocumentValue, context: Context): Doc[] {
  return context.entries(node, (name, value) => pair(`${key(name)}, `, context.value(value)));
}

export function newDocument(items: readonly Doc[]): Doc {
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

/** Statements that put the value into a document, kept as `own` says, and leave the iterator `name` on it. */
export function box(value: Value, name: string, own: typeof temporary, context: Context): string {
  const holder = context.fresh(`${name}Bson`);
  if ((value.kind === 'string' || value.kind === 'symbol') && holdsNul(value)) {
    // BCON would stop at the NUL.
    own(DOCUMENT, holder, 'bson_new()', context);
    const append = value.kind === 'string' ? 'bson_append_utf8' : 'bson_append_symbol';
    context.setUp(`${append}(${holder}, "v", -1, ${quote(value.value)}, ${toUtf8(value.value).length});`);
  } else if (value.kind === 'variable' && value.variable.type === 'optionalDocument') {
    const found = context.name(value.variable);
    own(
      DOCUMENT,
      holder,
      `${found} ? BCON_NEW("v", BCON_DOCUMENT(${found})) : BCON_NEW("v", BCON_NULL)`,
      context,
    );
  } else own(DOCUMENT, holder, newDocument([pair('"v", ', context.value(value))]), context);
  context.setUp(`bson_iter_t ${name};`);
  context.setUp(`bson_iter_init_find(&${name}, ${holder}, "v");`);
  return name;
}

type Lookup = ValueOf<'field' | 'insertedId'>;

const pathOf = (node: Lookup): readonly string[] => (node.kind === 'field' ? node.path : ['insertedId']);

/** Statements that leave the iterator `name` on a field of a result. */
export function lookUp(node: Lookup, name: string, context: Context): string {
  const { variable } = node;
  const [first, ...rest] = pathOf(node);
  const source = pointerTo(variable, context);
  const iterators = [...rest.map(() => context.fresh('parent')), name];
  const steps = [
    ...(variable.type === 'optionalDocument' ? [source] : []),
    `bson_iter_init_find(&${iterators[0]}, ${source}, ${quote(first!)})`,
    ...rest.flatMap((step, index) => [
      `bson_iter_recurse(&${iterators[index]}, &${iterators[index + 1]})`,
      `bson_iter_find(&${iterators[index + 1]}, ${quote(step)})`,
    ]),
  ];
  context.setUp(`bson_iter_t ${iterators.join(', ')};`);
  const path = quote([first, ...rest].join('.'));
  const message = `"${context.name(variable)} has no field %s\\n", ${path}`;
  const [head, ...tail] = steps.map((step) => `!${step}`);
  const failed = rest.length
    ? pair(head!, indented(lines(tail.map((step) => `|| ${step}`))))
    : [head, ...tail].join(' || ');
  leaveIf(failed, message, context);
  return name;
}

/** The name of a `bson_iter_t` that is on the value. */
export function iteratorOf(value: Value, context: Context): string {
  if (value.kind === 'field' || value.kind === 'insertedId')
    return lookUp(value, context.fresh(`${value.variable.name}_${pathOf(value).at(-1)}`), context);
  if (value.kind === 'variable' && isIterator(value.variable)) return context.name(value.variable);
  return box(value, context.fresh('value'), temporary, context);
}

export function isIterator(variable: Variable): boolean {
  return !scalarOf(variable) && !isBson(variable.type) && variable.type !== 'names';
}

/** Leaves the function unless the iterator is on a value of that type. */
export function expectType(iterator: string, macro: string, what: string, context: Context): void {
  leaveIf(`!BSON_ITER_HOLDS_${macro}(&${iterator})`, quote(`${what}\n`), context);
}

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
  if (value.kind === 'variable' && isBson(value.variable.type)) {
    const pointer = pointerTo(value.variable, context);
    if (value.variable.type === 'optionalDocument')
      leaveIf(`!${pointer}`, `"${pointer} is null\\n"`, context);
    return pointer;
  }
  if (value.kind === 'variable' && value.variable.type === 'names')
    return arrayOfNames(value.variable, context);
  const copy = `${use('copy_embedded', context)}(&${iteratorOf(value, context)})`;
  const name = temporary(DOCUMENT, context.fresh(base), copy, context);
  leaveIf(`!${name}`, `"${name} is not a document or an array\\n"`, context);
  return name;
}

/** A `const char *` for a name. */
export function textOf(value: Value, context: Context): string {
  if (holdsNul(value)) context.refuseType('a name that holds NUL', value);
  if (value.kind === 'string') return quote(value.value);
  if (value.kind === 'variable' && scalarOf(value.variable)?.macro === 'UTF8')
    return context.name(value.variable);
  const iterator = iteratorOf(value, context);
  expectType(iterator, 'UTF8', `${iterator} is not a string`, context);
  return `bson_iter_utf8(&${iterator}, NULL)`;
}

export function variableToken(node: ValueOf<'variable'>, context: Context): Doc {
  const { variable } = node;
  const scalar = scalarOf(variable);
  if (scalar) return `BCON_${scalar.macro}(${scalar.addressed ? '&' : ''}${context.name(variable)})`;
  if (isIterator(variable) || variable.type === 'optionalDocument')
    return `BCON_ITER(&${iteratorOf(node, context)})`;
  const macro = isArray(variable.type) || variable.type === 'names' ? 'ARRAY' : 'DOCUMENT';
  return `BCON_${macro}(${bsonOf(node, 'array', context)})`;
}

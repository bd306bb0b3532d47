import { toUtf8 } from '../../ir/bytes';
import type { ArrayValue, DocumentValue, Value, ValueOf } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { block, code, indented, lines, list, needs, pair } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import type { Context } from '../context';
import { lastKeyOf, noHolder } from '../conventions/fields';
import { PARENTHESES } from '../conventions/lists';
import { holdsNul, quote } from '../families/c/literals';
import { use } from './functions';
import { BSON, DOCUMENT, leaveIf, temporary } from './scope';
import { isArray, isBson, pointerTo, scalarOf } from './types';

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

/** Statements that put the value into a document, kept as `own` says, and leave the iterator `name` on it. */
export function box(value: Value, name: string, own: typeof temporary, context: Context): string {
  const holder = context.fresh(`${name}Bson`);
  if ((value.kind === 'string' || value.kind === 'symbol') && holdsNul(value)) {
    // BCON would stop at the NUL.
    own(DOCUMENT, holder, 'bson_new()', context);
    const append = value.kind === 'string' ? 'bson_append_utf8' : 'bson_append_symbol';
    context.setUp(`${append}(${holder}, "v", -1, ${quote(value.value)}, ${toUtf8(value.value).length});`);
  } else own(DOCUMENT, holder, newDocument([pair('"v", ', context.value(value))]), context);
  context.setUp(`bson_iter_t ${name};`, `bson_iter_init_find(&${name}, ${holder}, "v");`);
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
  const mayBeMissing = node.kind === 'field' && node.ifMissing === 'null';
  const steps = [
    ...(variable.type === 'optionalDocument' ? [source] : []),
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
  const path = quote([first, ...rest].join('.'));
  const message = mayBeMissing
    ? quote(`${noHolder(node).replaceAll('%', '%%')}\n`)
    : `"${context.name(variable)} has no field %s\\n", ${path}`;
  const [head, ...tail] = steps.map((step) => `!${step}`);
  const failed = rest.length
    ? pair(head!, indented(lines(tail.map((step) => `|| ${step}`))))
    : [head, ...tail].join(' || ');
  leaveIf(failed, message, context);
  if (mayBeMissing) context.setUp(`${use('find_or_null', context)}(&${name}, ${quote(lastKeyOf(node))});`);
  return name;
}

/** The name of a new `bson_iter_t` that is on the value. */
export function iteratorOf(value: Value, context: Context): string {
  if (value.kind === 'field' || value.kind === 'insertedId')
    return lookUp(value, context.fresh(`${value.variable.name}_${pathOf(value).at(-1)}`), context);
  return box(value, context.fresh('value'), temporary, context);
}

export function isIterator(variable: Variable): boolean {
  return !scalarOf(variable) && !isBson(variable.type) && variable.type !== 'names';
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
  const { variable } = value as ValueOf<'variable'>;
  return variable.type === 'names' ? arrayOfNames(variable, context) : pointerTo(variable, context);
}

/** A `const char *` for a name. */
export function textOf(value: Value, context: Context): string {
  if (holdsNul(value)) context.refuseType('a name that holds NUL', value);
  return value.kind === 'variable' ? context.name(value.variable) : quote((value as ValueOf<'string'>).value);
}

export function variableToken(node: ValueOf<'variable'>, context: Context): Doc {
  const { variable } = node;
  const scalar = scalarOf(variable);
  if (scalar) return `BCON_${scalar.macro}(${scalar.addressed ? '&' : ''}${context.name(variable)})`;
  if (isIterator(variable)) return `BCON_ITER(&${context.name(variable)})`;
  const macro = isArray(variable.type) || variable.type === 'names' ? 'ARRAY' : 'DOCUMENT';
  return `BCON_${macro}(${bsonOf(node, 'array', context)})`;
}

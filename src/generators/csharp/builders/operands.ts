import { isKnownAs } from '../../../idioms';
import type { Fits, Idiom } from '../../../idioms';
import { pascalCase } from '../../../ir/text';
import type { Value } from '../../../ir/values';
import { typeOf } from '../../../ir/variables';
import { chain, code, sequence } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { isNumberList } from '../../conventions/lists';
import { generic } from '../imports';
import { call, initialized, quote } from '../literals';
import { isUntyped } from '../supplied';
import { typed, unwrapped } from '../types';

/** The kinds whose spellings all have one C# type, which the driver's serializer sends as that kind. */
const ARRAY_ELEMENTS = new Set<Value['kind']>(['string', 'int32', 'int64', 'objectId', 'boolean']);

/** The methods that take a list or a number are generic, so its type need not be known. */
export const fits: Fits = (value, type) =>
  isKnownAs(value, type) ||
  (type === 'list' && /^(any|strings)$/.test(typeOf(value))) ||
  (type === 'number' && typeOf(value) === 'any');

/** A method of a builder, such as `.Gt("qty", 5)`. */
export const method = (name: string, field: string, ...operands: Doc[]): Doc =>
  call(`.${pascalCase(name)}`, [quote(field), ...operands]);

export const builder = (name: string): Doc => code`${generic('Builders')}.${name}`;

/** Builders are generic in their values, so the application's own number needs no conversion. */
export function numberOperand(value: Value, context: Context): Doc {
  return isUntyped(value, context) ? typed(value, 'any', context) : context.value(value);
}

/** The application's own list is converted, since a builder cannot serialize a Guid unless it is told how. */
export function operands(values: Value, context: Context): Doc {
  if (isUntyped(values, context)) return unwrapped(context.value(values), 'array');
  if (values.kind !== 'array') return typed(values, 'array', context);
  const kind = values.elements[0]?.kind;
  const isUniform = kind && ARRAY_ELEMENTS.has(kind) && values.elements.every((value) => value.kind === kind);
  return isUniform
    ? initialized('new[]', context.elements(values), isNumberList(values))
    : context.value(values);
}

export function withComments({ comments, source }: Idiom<string>, doc: Doc, context: Context): Doc {
  return context.commented({ start: source.start, end: source.end, comments }, doc);
}

/**
 * One definition from its parts: a chain where `methods` can say them all, and otherwise a Combine that has the
 * others as documents. Undefined where it can say none.
 */
export function combined<Part extends Idiom<string>>(
  name: string,
  parts: readonly Part[],
  methods: (part: Part) => Doc[] | undefined,
  context: Context,
): Doc | undefined {
  const said = parts.map(methods);
  if (!said.some(Boolean)) return undefined;
  const chained = (links: Doc[]): Doc =>
    links.length > 1 ? chain(builder(name), links) : sequence([builder(name), ...links]);
  if (said.every(Boolean) && parts.every(({ comments }) => !comments))
    return chained(said.flatMap((links) => links!));
  const definitions = parts.map((part, index) =>
    withComments(part, said[index] ? chained(said[index]) : context.value(part.source), context),
  );
  return call(code`${builder(name)}.Combine`, definitions);
}

// Composite literals: documents, lists, structs, and the driver's own types.
import type { Piece } from '../../evaluator/documents';
import { integerIn } from '../../evaluator/params';
import { builtinTerm, describe, unordered } from '../../evaluator/terms';
import type { Arguments, Builtin, Site, Symbols, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { lookUp } from '../../ir/tables';
import type { Value } from '../../ir/values';
import { BuilderClass } from '../typed/builders';
import { documentWith, listOf, merged, pieceOf } from '../typed/documents';
import type { Pair } from '../typed/documents';
import { BSON_STRUCTS } from './bson';
import { CONCERN_STRUCTS } from './concerns';
import { structWith, TYPES, zeroOf } from './conversions';
import { fieldsOf } from './fields';
import { asSent, documentOfPieces } from './mapping';
import { orNull } from './nil-slices';
import { optionStruct } from './options';
import { isDeclared, itemType, mapTypes, pointedBy, structOf, titleOf, underlying } from './types';

/** A literal's items. With `isKeyed`, each key comes before its value. */
interface Items extends Arguments {
  readonly isKeyed?: boolean;
}

/** A literal inside another that leaves its type out, and so waits for the outer one. */
class Elided {
  constructor(readonly items: Items) {}
}

const elidedIn = (term: Term): Items | undefined =>
  term.kind === 'builtin' && term.builtin.instance instanceof Elided
    ? term.builtin.instance.items
    : undefined;

/** Anywhere but in a `bson.D`, the driver takes a `bson.E` for a struct like others. */
const ELEMENT = new BuilderClass<readonly [Term, Term]>('bson.E', {}, ([key, value], site) =>
  documentWith(
    [
      ['key', key],
      ['value', value],
    ],
    site,
  ),
);

function pairOf(items: Items, site: Site): readonly [Term, Term] {
  const { Key: key = build.string('', site), Value: value = build.bare('null', site) } = fieldsOf(
    items,
    'bson.E',
    'Key Value',
    site,
  );
  return [key, orNull(asSent(value, site), site)];
}

/** The key and the value of a `bson.E`. Undefined for any other term. */
export function elementIn(term: Term, site: Site): readonly [Term, Term] | undefined {
  const items = elidedIn(term);
  if (items) return pairOf(items, { ...site, start: term.start, end: term.end });
  return term.kind === 'printable' ? term.pair : ELEMENT.stateOf(term, site);
}

function itemOf(term: Term, type: string, site: Site): Term {
  const items = elidedIn(term);
  if (!items)
    return orNull(asSent(type === 'any' ? term : TYPES.converted(term, type, site.evaluation), site), site);
  return composite(pointedBy(type), items, { ...site, start: term.start, end: term.end });
}

function orderedDocument({ positional }: Items, site: Site): Value {
  const pieces = positional.map((term) =>
    pieceOf(
      elementIn(term, site) ??
        refuse(
          'invalid-value',
          `a bson.D holds pairs such as {"key", value}, and this is ${describe(site.evaluation.constant(term))}`,
          term,
        ),
      site,
    ),
  );
  return documentOfPieces(pieces, site);
}

function map(
  { positional, keywords, isKeyed }: Items,
  [keyType, valueType]: readonly string[],
  site: Site,
): Value {
  const { evaluation } = site;
  if (!isKeyed && positional[0])
    refuse('invalid-value', 'a map needs a key and a colon before each value', positional[0]);
  if (underlying(keyType!, site, evaluation) !== 'string')
    applicationLogic('a map whose keys are not strings', site);
  const pairs: Pair[] = keywords.map(({ name, value, start }) => [
    evaluation.names.lookUp(name, { start, end: start + name.length }),
    value,
  ]);
  for (let place = 0; place < positional.length; place += 2)
    pairs.push([positional[place]!, positional[place + 1]!]);
  const pieces = pairs.map(([key, value]): Piece => pieceOf([key, itemOf(value, valueType!, site)], site));
  return unordered(documentOfPieces(pieces, site));
}

function slice({ positional }: Items, type: string, site: Site): Value {
  const { evaluation } = site;
  const item = itemType(type)!;
  const size = /^\[(\w*)/.exec(type)![1];
  if (size && Number(size) !== positional.length)
    applicationLogic('an array whose items are not all written out', site);
  const items = positional.map((term) => itemOf(term, item, site));
  if (item !== 'byte' && item !== 'uint8') return listOf(items, site);
  const bytes = items.map(
    (each) => integerIn(evaluation.constant(each)) ?? applicationLogic('a byte that is not constant', each),
  );
  return build.binary(0, Uint8Array.from(bytes, Number), site);
}

function composite(written: string, items: Items, site: Site): Term {
  const { evaluation } = site;
  const type = underlying(written, site, evaluation);
  const mapped = mapTypes(type);
  const typed = (value: Value): Term => TYPES.converted(value, written, evaluation);
  if (mapped) return typed(map(items, mapped, site));
  const isList = type === 'bson.D' || itemType(type);
  if (items.isKeyed || (isList && items.keywords.length))
    refuse(
      'invalid-value',
      type === 'bson.D'
        ? 'a bson.D holds pairs such as {"key", value}; for "key": value write bson.M'
        : `a ${type} takes no such keys here`,
      site,
    );
  if (isList) return typed(type === 'bson.D' ? orderedDocument(items, site) : slice(items, type, site));
  if (type === 'tag.Set')
    return merged(
      items.positional.map((tag) => itemOf(tag, 'tag.Tag', site)),
      site,
    );
  if (type === 'bson.E') {
    const pair = pairOf(items, site);
    return ELEMENT.make(pair, site, pair);
  }
  const own = lookUp(BSON_STRUCTS, type) ?? lookUp(CONCERN_STRUCTS, type) ?? optionStruct(type);
  if (own) return own(items, { ...site, name: type });
  const shape = structOf(type, evaluation);
  if (!shape)
    return items.positional.length + items.keywords.length
      ? applicationLogic(`making a ${type} in this way`, site)
      : zeroOf(type, site);
  if (!isDeclared(shape) && items.positional.length)
    refuse(
      'application-logic',
      `${titleOf(shape)} is not declared here, so nothing shows which fields these are; add its declaration`,
      site,
    );
  const names = isDeclared(shape) ? shape.fields : items.keywords;
  return structWith(
    shape,
    new Map(
      Object.entries(
        fieldsOf(items, titleOf(shape), names.map(({ name }) => name).join(' '), site) as Record<
          string,
          Term
        >,
      ),
    ),
    site,
  );
}

const literal = (isKeyed: boolean): Builtin => ({
  call: (args, site) => {
    const [type] = args.types!;
    const items = isKeyed ? { ...args, isKeyed } : args;
    if (type) return composite(type, items, site);
    const value = (at: Site): never =>
      refuse('invalid-value', 'this literal needs its type before it, such as bson.D', at);
    return builtinTerm('a literal without its type', { instance: new Elided(items), value }, site);
  },
});

export const COMPOSITES: Symbols = { '(composite)': literal(false), '(keyed)': literal(true) };

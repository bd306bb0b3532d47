// Reading a key of a document. A `Document` gives an `Option` from `get`, and fails in `apply`.
import { reference } from '../../ir/build';
import type { Value } from '../../ir/values';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { lastKeyOf, parentsOf } from '../conventions/fields';
import { enclosed } from '../expressions';
import { RANK } from '../flow-generator';
import { converted, held, NULL } from './conversions';
import { string } from './literals';
import { asPresence, optionOf } from './presence';
import { ANY, contentOf, shapeOf } from './shapes';

export interface Lookup {
  readonly holder: Doc;
  readonly key: Doc;
  /** Whether the holder ends in an option's `get`, which would seem to take the key. */
  readonly isUnwrapped?: boolean;
}

export function lookupIn(document: Value, key: Doc, context: Context): Lookup {
  const isUnwrapped = Boolean(contentOf(shapeOf(document, context)));
  return { holder: held(document, 'Document', context, RANK.atom), key, isUnwrapped };
}

export const required = ({ holder, key, isUnwrapped }: Lookup): Doc =>
  code`${holder}${isUnwrapped ? '.apply' : ''}(${key})`;

/** A key of the document that another lookup finds. */
export const below = (outer: Lookup, key: Doc): Lookup => ({
  holder: enclosed(converted(required(outer), ANY, 'Document'), RANK.atom),
  key,
});

export function lookupOf(value: Value, context: Context): Lookup | undefined {
  if (isOperator(value, 'get', 'require'))
    return lookupIn(value.operands[0]!, held(value.operands[1]!, 'String', context), context);
  if (value.kind !== 'field') return undefined;
  const [first, ...rest] = [...parentsOf(value), lastKeyOf(value)].map(string);
  return rest.reduce(below, lookupIn(reference(value.variable, value), first!, context));
}

const mayBeMissing = (value: Value): boolean =>
  isOperator(value, 'get') || (value.kind === 'field' && value.ifMissing === 'null' && !value.isPresent);

export function lookup(value: Value, context: Context): Doc {
  const found = lookupOf(value, context)!;
  return mayBeMissing(value) ? code`${found.holder}.getOrElse(${found.key}, ${NULL})` : required(found);
}

/** A `document?.key`, as an `Option[BsonValue]`. */
function safeLookup([test, whenTrue, whenFalse]: readonly Value[], context: Context): Doc | undefined {
  const presence = asPresence(test!, context);
  const [found, missing] = presence?.outcome ? [whenTrue!, whenFalse!] : [whenFalse!, whenTrue!];
  const isOwnKey = found.kind === 'field' && found.variable === presence?.variable && found.path.length === 1;
  if (!isOwnKey || missing.kind !== 'null' || found.ifMissing !== 'null') return undefined;
  return code`${optionOf(presence, context)}.flatMap(_.get(${string(lastKeyOf(found))}))`;
}

/** A lookup that gives null for a missing key, as an `Option[BsonValue]`. */
export function optionalLookup(value: Value, context: Context): Doc | undefined {
  if (isOperator(value, 'choose')) return safeLookup(value.operands, context);
  const found = mayBeMissing(value) ? lookupOf(value, context) : undefined;
  return found && pair(found.holder, code`.get(${found.key})`);
}

/** Any value as an `Option[BsonValue]`, which is empty only for a missing key. */
export const optional = (value: Value, context: Context): Doc =>
  optionalLookup(value, context) ?? code`Some(${held(value, ANY, context)})`;

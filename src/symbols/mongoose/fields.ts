// The fields that a query selects and sorts by, which Mongoose also takes as text.
import { numberIn } from '../../evaluator/params';
import { isRunTime, typeOfHeld } from '../../evaluator/run-time/types';
import type { Evaluation, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { DocumentValue, Entry, Value } from '../../ir/values';
import { documentOf } from '../../values/documents';
import { pathsOf } from './paths';
import { contentOf } from './scalars';
import type { Model } from './vocabulary';
import { warnOfLeftOut } from './warnings';

/** `"a -b"` as a document, in which a name with a minus has the value `minus`. With `keepsSign` it keeps the minus too. */
export function signedFields(text: string, minus: number, at: Span, keepsSign = false): DocumentValue {
  const entries = (text.match(/\S+/g) ?? []).map((name) => {
    const isMinus = name.startsWith('-');
    return build.entry(isMinus && !keepsSign ? name.slice(1) : name, build.int32(isMinus ? minus : 1, at));
  });
  return documentOf(entries, at);
}

/** Fields that are known only at run time can only be a document. */
export function fieldsAtRunTime(value: Value, { name, evaluation }: Site): Value {
  const type = typeOfHeld(value);
  if (type !== 'any' && type !== 'document')
    applicationLogic(`giving ${name} its fields as a text or a list that is made at run time`, value);
  if (type === 'any')
    evaluation.warn('assumed-type', `what ${name} is given is taken to be a document, and no text`, value);
  return value;
}

export function sortedBy(earlier: Value | undefined, term: Term, site: Site): Value {
  const { evaluation } = site;
  const value = evaluation.toValue(term);
  const content = contentOf(value, evaluation);
  const keys =
    content.kind === 'string'
      ? signedFields(content.value, -1, term)
      : isRunTime(content)
        ? fieldsAtRunTime(value, site)
        : value;
  if (!earlier) return keys;
  const [first, second] = [contentOf(earlier, evaluation), contentOf(keys, evaluation)];
  return first.kind === 'document' && second.kind === 'document'
    ? documentOf([...first.entries, ...second.entries], term)
    : applicationLogic('adding to a sort that is not written out', term);
}

/** Undefined for `$slice` and `$meta`, which make a projection neither inclusive nor exclusive. */
function includes({ value }: Entry): boolean | undefined {
  if (value.kind === 'document')
    return /^\$(slice|meta)$/.test(value.entries[0]?.key ?? '') ? undefined : true;
  return value.kind === 'boolean' ? value.value : numberIn(value) !== 0;
}

/** The first field that says so decides, and `_id` only where it stands alone. */
function isInclusive(entries: readonly Entry[]): boolean | undefined {
  const deciding = entries.filter(
    ({ key }) => !key.startsWith('+') && (key !== '_id' || entries.length === 1),
  );
  return deciding.map(includes).find((each) => each !== undefined);
}

function selection(value: Value, site: Site): Value {
  const content = contentOf(value, site.evaluation);
  const names =
    content.kind === 'array' ? content.elements.map((each) => contentOf(each, site.evaluation)) : [content];
  if (names.every((name) => name.kind === 'string'))
    return signedFields(names.map((name) => name.value).join(' '), 0, value, true);
  if (content.kind === 'document') return value;
  return isRunTime(content)
    ? fieldsAtRunTime(value, site)
    : refuse('invalid-argument', `${site.name} needs a text, a list of names or a document`, value);
}

/** A later selection of the other kind only takes fields out of the earlier one. */
export function selected(earlier: Value | undefined, term: Term, site: Site): Value {
  const { evaluation } = site;
  const fields = selection(evaluation.toValue(term), site);
  if (!earlier) return fields;
  const [first, second] = [contentOf(earlier, evaluation), contentOf(fields, evaluation)];
  if (first.kind !== 'document' || second.kind !== 'document')
    return applicationLogic('adding to a selection that is not written out', term);
  const kind = isInclusive(first.entries);
  const entries = second.entries.reduce(
    (all, entry) =>
      kind === undefined || (includes(entry) ?? true) === kind
        ? [...all, entry]
        : all.filter(({ key }) => !`${key}.`.startsWith(`${entry.key}.`)),
    first.entries,
  );
  return documentOf(entries, term);
}

/** What is sent for a selection. A `+` brings back a field that the schema hides. */
export function projectionOf(
  fields: Value | undefined,
  model: Model,
  at: Span,
  evaluation: Evaluation,
): Value {
  const paths = model.schema ? pathsOf(model.schema, true) : [];
  const flagged = (flag: boolean): string[] =>
    paths.flatMap(([key, path]) => ((path.isSelected ?? path.item?.isSelected) === flag ? key : []));
  const hidden = flagged(false);
  const content = fields ? contentOf(fields, evaluation) : build.document([], at);
  if (content.kind !== 'document') {
    if (hidden.length) warnOfLeftOut('hidden fields', model, content, evaluation);
    return fields!;
  }
  const unsigned = content.entries.map((entry) => ({ ...entry, key: entry.key.replace(/^-/, '') }));
  const isListed = isInclusive(unsigned);
  const shown = unsigned.flatMap(({ key }) => (key.startsWith('+') ? key.slice(1) : []));
  const entries = unsigned.filter(({ key }) => !key.startsWith('+'));
  const added = isListed
    ? [...shown.filter((key) => !model.schema || hidden.includes(key)), ...flagged(true)]
    : hidden.filter((key) => !shown.includes(key));
  for (const key of added)
    if (!entries.some((entry) => `${key}.`.startsWith(`${entry.key}.`)))
      entries.push(build.entry(key, build.int32(Number(Boolean(isListed)), { start: at.end, end: at.end })));
  const isSame =
    entries.length === content.entries.length &&
    entries.every(({ key }, index) => key === content.entries[index]!.key);
  return fields && isSame ? fields : build.document(entries, content);
}

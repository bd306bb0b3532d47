// The conditions that the driver's LINQ provider makes of a predicate, and how it joins, negates and writes them.
import { not } from '../../../evaluator/run-time/conditions';
import type { Site } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import type { Span } from '../../../ir/node';
import { lookUp } from '../../../ir/tables';
import { fieldOf } from '../../../ir/values';
import type { Entry, Value } from '../../../ir/values';
import { entriesOf, listOf, nested } from '../../typed/documents';
import { refuseLambda } from './paths';

export type Operation =
  | { readonly operator: string; readonly value: Value }
  | { readonly operator: '$not'; readonly inner: Operation }
  | { readonly operator: '$elemMatch'; readonly clause: Clause };

/** An empty key stands for the item of a list. */
type FieldClause = { readonly key: string; readonly operation: Operation };
type Junction = { readonly join: '$and' | '$or' | '$nor'; readonly clauses: readonly Clause[] };
export type Clause = boolean | FieldClause | Junction;

const isField = (clause: Clause): clause is FieldClause => typeof clause === 'object' && 'key' in clause;
const partsOf = (clause: Clause, join: Junction['join']): readonly Clause[] | undefined =>
  typeof clause === 'object' && 'join' in clause && clause.join === join ? clause.clauses : undefined;

export const clauseOn = (key: string, operator: string, value: Value): FieldClause => ({
  key,
  operation: { operator, value },
});

/** What the driver writes for a condition that nothing meets. It is never joined with another into one document. */
export const noDocument = (at: Span): FieldClause => clauseOn('_id', '$type', build.int32(-1, at));

export const junction = (join: '$and' | '$or', clauses: readonly Clause[]): Clause =>
  clauses.length === 1
    ? clauses[0]!
    : { join, clauses: clauses.flatMap((each) => partsOf(each, join) ?? [each]) };

const OPPOSITES: Readonly<Record<string, string>> = { $eq: '$ne', $ne: '$eq', $in: '$nin', $nin: '$in' };

export function negation(clause: Clause): Clause {
  if (typeof clause === 'boolean') return !clause;
  if (!isField(clause)) return partsOf(clause, '$nor')?.[0] ?? { join: '$nor', clauses: [clause] };
  const { key, operation } = clause;
  if ('inner' in operation) return { key, operation: operation.inner };
  const opposite = lookUp(OPPOSITES, operation.operator);
  return {
    key,
    operation:
      opposite && 'value' in operation
        ? { operator: opposite, value: operation.value }
        : { operator: '$not', inner: operation },
  };
}

export const someItem = (key: string, clause: Clause): Clause => ({
  key,
  operation: { operator: '$elemMatch', clause },
});

/** The value with which an operation compares the item itself, by one of these operators. */
function comparand(clause: Clause, ...operators: string[]): Value | undefined {
  const operation = isField(clause) && !clause.key ? clause.operation : undefined;
  return operation && 'value' in operation && operators.includes(operation.operator)
    ? operation.value
    : undefined;
}

/** `list.Any(…)`, where a choice among values is an `$in`. */
export function anyItem(key: string, clause: Clause, at: Span): Clause {
  const values = partsOf(clause, '$or')?.map((each) => comparand(each, '$eq'));
  return values?.every((each) => each !== undefined)
    ? clauseOn(key, '$in', build.array(values, at))
    : someItem(key, clause);
}

function operatorsOf(operation: Operation, site: Site): Value {
  const { operator } = operation;
  if ('value' in operation) return nested([operator], operation.value, site);
  if ('clause' in operation) return nested([operator], documentOfClause(operation.clause, site, true), site);
  const { inner } = operation;
  if ('value' in inner && inner.operator === '$exists') return nested(['$exists'], not(inner.value), site);
  const value =
    'value' in inner && inner.operator === '$regex'
      ? inner.value
      : 'clause' in inner && comparand(inner.clause, '$regex');
  const equal = 'clause' in inner && comparand(inner.clause, '$eq');
  return equal ? nested(['$ne'], equal, site) : nested(['$not'], value || operatorsOf(inner, site), site);
}

function documentOfField({ key, operation }: FieldClause, site: Site): Value {
  if (!key) return operatorsOf(operation, site);
  if ('clause' in operation) {
    const choices = partsOf(operation.clause, '$or');
    if (choices?.some((each) => isField(each) && !each.key))
      return documentOfClause({ join: '$or', clauses: choices.map((each) => someItem(key, each)) }, site);
  }
  const implied =
    'clause' in operation
      ? comparand(operation.clause, '$eq', '$regex')
      : comparand({ key: '', operation }, '$eq', '$regex');
  return nested([key], implied ?? operatorsOf(operation, site), site);
}

/** The conditions as one document, if no two of them ask the same of one field. */
function implicitAnd(clauses: readonly Clause[], site: Site): Value | undefined {
  const byKey = new Map<string, Entry>();
  for (const clause of clauses) {
    if (!isField(clause) || clause.operation.operator === '$type') return undefined;
    const [entry] = entriesOf(documentOfField(clause, site), site) as [Entry];
    const before = byKey.get(entry.key)?.value;
    const [added, second] = entry.value.kind === 'document' ? entry.value.entries : [];
    if (!before) byKey.set(entry.key, entry);
    else if (
      !clause.key ||
      before.kind !== 'document' ||
      second ||
      !added?.key.startsWith('$') ||
      fieldOf(before, added.key)
    )
      return undefined;
    else byKey.set(entry.key, { ...entry, value: build.document([...before.entries, added], site) });
  }
  return build.document([...byKey.values()], site);
}

export function documentOfClause(clause: Clause, site: Site, isOfItem = false): Value {
  if (clause === true) return build.document([], site);
  if (clause === false) return documentOfField(noDocument(site), site);
  if (isField(clause)) return clause.key || isOfItem ? documentOfField(clause, site) : refuseLambda(site);
  const implicit = clause.join === '$and' && implicitAnd(clause.clauses, site);
  return (
    implicit ||
    nested(
      [clause.join],
      listOf(
        clause.clauses.map((each) => documentOfClause(each, site)),
        site,
      ),
      site,
    )
  );
}

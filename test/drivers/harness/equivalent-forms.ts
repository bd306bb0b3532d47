import type { Document } from 'bson';

// Commands here are canonical Extended JSON, so a key that starts with "$" may be a type's wrapper, or a DBRef's.
const WRAPPER =
  /^\$(number\w+|date|oid|regularExpression|binary|timestamp|minKey|maxKey|code|scope|symbol|undefined|dbPointer|ref|id|db)$/;
const isOperator = (key: string) => key.startsWith('$') && !WRAPPER.test(key);
const keysOf = (value) => (typeof value === 'object' && value !== null ? Object.keys(value) : []);
const mapValues = (document: Document, change: (value, key: string) => unknown) =>
  Object.fromEntries(Object.entries(document).map(([key, value]) => [key, change(value, key)]));

function elementMatch(operand: Document) {
  return keysOf(operand).every((key) => !isOperator(key) || /^\$(and|n?or)$/.test(key))
    ? clauses(operand)
    : operand;
}

function withElementMatch(condition) {
  if (condition?.$elemMatch) return { ...condition, $elemMatch: elementMatch(condition.$elemMatch) };
  return condition?.$not ? { ...condition, $not: withElementMatch(condition.$not) } : condition;
}

function conditions(field: string, value): Document[] {
  const keys = keysOf(value);
  const belongTogether = keys.some((key) =>
    /^\$(regex|options|near|nearSphere|geoNear|m(in|ax)Distance)$/.test(key),
  );
  if (keys.length === 0 || !keys.every(isOperator) || belongTogether) return [{ [field]: value }];
  return keys.map((key) => {
    const isLiteral =
      key === '$eq' &&
      !keysOf(value.$eq).some(
        (inner) => isOperator(inner) || /^\$(regularExpression|undefined)$/.test(inner),
      );
    return { [field]: isLiteral ? value.$eq : withElementMatch({ [key]: value[key] }) };
  });
}

/** A filter as the list of its conditions, in order: the same for the forms of docs/builders.md, and for no others. */
export function clauses(filter: Document): Document[] {
  return Object.entries(filter).flatMap(([key, value]) => {
    if (key === '$and' && value.length > 0) return value.flatMap(clauses);
    if (key === '$or' || key === '$nor') return [{ [key]: value.map(clauses) }];
    return isOperator(key) ? [{ [key]: value }] : conditions(key, value);
  });
}

function stage(document: Document): Document {
  return mapValues(document, (operand, name) => {
    if (name === '$match') return clauses(operand);
    if (/^\$(limit|skip)$/.test(name) && operand.$numberInt) return { $numberLong: operand.$numberInt };
    if (name === '$facet') return mapValues(operand, (stages) => stages.map(stage));
    const holdsPipeline = (name === '$lookup' || name === '$unionWith') && operand.pipeline;
    return holdsPipeline ? { ...operand, pipeline: operand.pipeline.map(stage) } : operand;
  });
}

/** The command with each of its filters as `clauses`, and all else untouched. */
export function withClauses(command: Document): Document {
  return mapValues(command, (value, key) => {
    if (key === 'filter' || key === 'q' || key === 'query') return clauses(value);
    if (key === 'projection') return mapValues(value, withElementMatch);
    if (key === 'updates' || key === 'deletes') return value.map(withClauses);
    return key === 'pipeline' && Array.isArray(value) ? value.map(stage) : value;
  });
}

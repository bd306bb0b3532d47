import { SPRING_METHODS } from '../../../ir/spring-methods';
import type { SpringMethodName } from '../../../ir/spring-methods';
import { needs, pair } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { source } from '../../families/jvm/classes';
import { defineLast, hasMembers } from '../../families/jvm/members';
import { invoke } from '../../families/jvm/syntax';
import { syntax } from '../literals';

const CORE = 'org.springframework.data.mongodb.core';

const CLASSES_IN = {
  'java.util': 'Collection',
  'org.bson': 'BsonString',
  'org.springframework.dao': 'DataAccessException DuplicateKeyException',
  'org.springframework.data.domain': 'Sort',
  [CORE]: 'BulkOperations FindAndModifyOptions FindAndReplaceOptions MongoTemplate ReplaceOptions',
  [`${CORE}.aggregation`]: `Aggregation AggregationOperation AggregationOptions AggregationUpdate ArithmeticOperators
    ArrayOperators DateOperators Fields SetOperation StringOperators UnsetOperation`,
  [`${CORE}.index`]: 'Index PartialIndexFilter',
  [`${CORE}.query`]: 'BasicQuery BasicUpdate Collation Criteria Query Update',
};

/** The full name of each class that only this style uses. The driver has a `Collation` and a `ReplaceOptions` too. */
export const FULL_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries(CLASSES_IN).flatMap(([from, names]) =>
    names.split(/\s+/).map((name) => [name, `${from}.${name}`] as const),
  ),
);

export const importing = (name: string, doc: Doc): Doc => needs(FULL_NAMES.get(name)!, doc);

/** One of those classes, imported, and what follows it. */
export const spring = (name: string, rest: Doc = ''): Doc => importing(name, pair(name, rest));

/** A link of a chain. */
export const link = (method: string, ...args: Doc[]): Doc => invoke(syntax, `.${method}`, args);

/** The call of a static method. */
export const of = (name: string, method: string, args: readonly Doc[] = []): Doc =>
  invoke(syntax, spring(name, `.${method}`), args);

export const newObject = (name: string, ...args: Doc[]): Doc =>
  invoke(syntax, importing(name, `new ${name}`), args);

/** Defines one of the style's own methods, and gives its name. */
export function defined(name: SpringMethodName, context: Context): string {
  const text = SPRING_METHODS[name];
  const classes = (text.replace(/\/\/ .*/, '').match(/\w+/g) ?? []).filter((word) => FULL_NAMES.has(word));
  const definition = classes.reduce((doc, each) => importing(each, doc), source(text));
  return hasMembers(context) ? defineLast(name, definition, context) : context.define(name, definition);
}

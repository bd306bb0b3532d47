import { needs, pair, verbatim } from '../../layout';
import type { Doc } from '../../layout';
import { namesByModule, ranked } from '../conventions/imports';
import { PACKAGES as JAVA_PACKAGES } from '../families/jvm/classes';

const DRIVER = 'org.mongodb.scala';
const DURATIONS = 'scala.concurrent.duration';

/** The Scala driver's packages that have the classes of these under the same names. */
const MIRRORS: Record<string, string> = {
  'com.mongodb': DRIVER,
  'com.mongodb.bulk': DRIVER,
  'com.mongodb.client': DRIVER,
  'com.mongodb.client.model': `${DRIVER}.model`,
  'com.mongodb.client.model.changestream': `${DRIVER}.model.changestream`,
  'com.mongodb.client.result': `${DRIVER}.result`,
  'org.bson': `${DRIVER}.bson`,
  'org.bson.conversions': `${DRIVER}.bson.conversions`,
};

/** What is elsewhere than its Java namesake's mirror, or has no such namesake. */
const NAMES_IN = {
  'com.mongodb': 'CursorType ExplainVerbosity',
  'com.mongodb.client.model': 'CollationStrength TimeSeriesGranularity',
  'java.time.temporal': 'ChronoUnit',
  'java.util.concurrent': 'LinkedBlockingQueue',
  'org.bson': 'BsonDbPointer',
  [DRIVER]: 'Document MongoExecutionTimeoutException Observable Observer Subscription',
  [`${DRIVER}.bson`]: `BsonArray BsonBoolean BsonDateTime BsonDecimal128 BsonDocument BsonDouble BsonInt64 BsonJavaScript
    BsonJavaScriptWithScope BsonMaxKey BsonMinKey BsonNumber BsonObjectId BsonString BsonSymbol ObjectId`,
  'scala.annotation': 'tailrec',
  'scala.concurrent': 'Await ExecutionContext Future Promise',
  [DURATIONS]: 'Duration',
  'scala.util': 'Failure Success Try Using',
  'scala.util.control': 'Breaks ControlThrowable NonFatal',
  'scala.util.control.Breaks': 'break breakable',
};

/** Scala has classes of its own by these names. */
const BUILT_IN = /^(BigDecimal|List|Map|NoSuchElementException|Stream|Symbol)$/;

export const PACKAGES: ReadonlyMap<string, string> = new Map([
  ...[...JAVA_PACKAGES]
    .filter(([name]) => !BUILT_IN.test(name))
    .map(([name, from]) => [name, MIRRORS[from] ?? from] as const),
  ...Object.entries(NAMES_IN).flatMap(([from, names]) =>
    names.split(/\s+/).map((name) => [name, from] as const),
  ),
]);

/** The methods that only an implicit class has, by the package that must be imported whole for them. */
const EXTENSIONS = new Map(
  Object.entries({
    [DRIVER]: 'toFuture toFutureOption',
    [DURATIONS]: 'millis minutes seconds',
    'scala.jdk.CollectionConverters': 'asJava asScala',
  }).flatMap(([from, names]) => names.split(' ').map((name) => [name, from] as const)),
);

/** A call of such a method, from its dot. */
export const extension = (name: string, rest = ''): Doc => needs(name, pair(`.${name}`, rest));

/** Our own text, never the user's, with an import for whatever it names outside a comment. */
export function source(text: string): Doc {
  const names = text.replace(/\/\/ .*/g, '').match(/\b[A-Za-z]\w+/g) ?? [];
  return verbatim(
    text,
    names.filter((name) => PACKAGES.has(name) || EXTENSIONS.has(name)),
  );
}

/** A line for each package, with Java's and Scala's own last. */
export function imports(needed: readonly string[]): string[] {
  const named = needed.map((name) =>
    EXTENSIONS.has(name) ? `${EXTENSIONS.get(name)} _` : `${PACKAGES.get(name)} ${name}`,
  );
  const all = namesByModule(named.sort()).map(([from, names]) => {
    const chosen = names.includes('_') ? '_' : names.length > 1 ? `{${names.join(', ')}}` : names[0];
    return `import ${from}.${chosen}`;
  });
  return ranked(all, (line) => /^import (java|scala)\./.test(line));
}

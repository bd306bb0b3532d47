import { ranked } from '../conventions/imports';
import { slashComment } from '../conventions/literals';
import { PACKAGES, RELIED_ON } from '../families/jvm/classes';
import { onTheJvm } from '../families/jvm/generator';
import type { Generator } from '../generator';
import { words } from '../names';
import type { Driver } from './driver';
import { flowOf } from './flow';
import type { DriverFlow } from './flow';
import { program } from './program';
import { statementsOf } from './statements';

const LIBRARIES = {
  'com.mongodb': 'MongoExecutionTimeoutException',
  'kotlin.math': 'abs ceil floor round roundToLong',
  'kotlin.random': 'Random',
  'kotlin.system': 'exitProcess',
  'kotlin.time': 'TimeSource',
  'kotlin.time.Duration.Companion': 'minutes',
  'kotlinx.coroutines': 'CancellationException NonCancellable delay runBlocking withContext',
  'kotlinx.coroutines.flow': 'Flow collect firstOrNull takeWhile toList',
};

const LIBRARY_OF = new Map(
  Object.entries(LIBRARIES).flatMap(([from, names]) => names.split(' ').map((name) => [name, from] as const)),
);

const reserved = words(`
  as break class continue do else false for fun if in interface is null object package return super this throw true try
  typealias typeof val var when while it Any Int Random uri settings OUT ${RELIED_ON}
`);

/** In ktlint's order, with the platform's packages last. */
function imports(needed: readonly string[], driver: Driver): string[] {
  const packageOf = (name: string): string | undefined => {
    const from = LIBRARY_OF.get(name) ?? PACKAGES.get(name);
    return from === 'com.mongodb.client' ? driver.package : from;
  };
  // Java's List would hide Kotlin's own.
  const all = needed
    .filter((name) => name !== 'List')
    .map((name) => `import ${packageOf(name)}.${name}`)
    .sort();
  return ranked(all, (line) => /^import (java|kotlin)\./.test(line));
}

export const kotlinFor = (driver: Driver, flow: DriverFlow): Generator => ({
  ...onTheJvm(driver),
  title: 'Kotlin',
  naming: { reserved },
  comment: slashComment,
  imports: (needed) => imports(needed, driver),
  statements: statementsOf(driver),
  flow: flowOf(driver, flow),
  program: (body, connection, context) => program(body, connection, { ...driver, context }),
});

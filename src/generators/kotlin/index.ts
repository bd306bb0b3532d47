import { ranked } from '../conventions/imports';
import { slashComment } from '../conventions/literals';
import { PACKAGES, RELIED_ON } from '../families/jvm/classes';
import { onTheJvm } from '../families/jvm/generator';
import type { Generator } from '../generator';
import { words } from '../names';
import { flow } from './flow';
import { syntax } from './literals';
import { program } from './program';
import { statements } from './statements';

const reserved = words(`
  as break class continue do else false for fun if in interface is null object package return super this throw true try
  typealias typeof val var when while it Any Int uri settings OUT ${RELIED_ON}
`);

function packageOf(name: string): string | undefined {
  if (name === 'exitProcess') return 'kotlin.system';
  const from = PACKAGES.get(name);
  return from === 'com.mongodb.client' ? 'com.mongodb.kotlin.client' : from;
}

/** In ktlint's order, with the platform's packages last. */
function imports(needed: readonly string[]): string[] {
  // Java's List would hide Kotlin's own.
  const all = needed
    .filter((name) => name !== 'List')
    .map((name) => `import ${packageOf(name)}.${name}`)
    .sort();
  return ranked(all, (line) => /^import (java|kotlin)\./.test(line));
}

export const kotlin: Generator = {
  ...onTheJvm(syntax),
  title: 'Kotlin',
  naming: { reserved },
  comment: slashComment,
  imports,
  statements,
  flow,
  program,
};

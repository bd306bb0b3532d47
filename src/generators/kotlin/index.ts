import { code, needs } from '../../layout';
import { PACKAGES, RELIED_ON } from '../families/jvm/classes';
import { onTheJvm } from '../families/jvm/statements';
import { typed } from '../families/jvm/values';
import type { Generator } from '../generator';
import { words } from '../names';
import { dialect } from './literals';
import { program } from './program';
import { statements } from './statements';

const reserved = words(`
  as break class continue do else false for fun if in interface is null object package return super this throw true try
  typealias typeof val var when while it Any Int uri settings ${RELIED_ON}
`);

function packageOf(name: string): string | undefined {
  if (name === 'exitProcess') return 'kotlin.system';
  const from = PACKAGES.get(name);
  return from === 'com.mongodb.client' ? 'com.mongodb.kotlin.client' : from;
}

/** In ktlint's order, with the platform's packages last. */
function imports(needed: readonly string[]): string[] {
  const all = needed.map((name) => `import ${packageOf(name)}.${name}`).sort();
  const isPlatform = (line: string): boolean => /^import (java|kotlin)\./.test(line);
  return [...all.filter((line) => !isPlatform(line)), ...all.filter(isPlatform)];
}

export const kotlin: Generator = {
  ...onTheJvm(dialect),
  title: 'Kotlin',
  page: { width: 100, indent: '    ' },
  naming: { reserved },
  comment: (text) => `// ${text}`.trimEnd(),
  imports,
  collection: ({ database, name }, context) =>
    code`${context.target(database)}${needs('Document', '.getCollection<Document>')}(${typed(name, 'string', { ...dialect, context })})`,
  statements,
  program,
};

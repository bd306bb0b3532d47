import { needs } from '../../layout';
import type { Doc } from '../../layout';

/** Code that uses `name`, an export of the driver. */
export const fromDriver = (name: string, doc: Doc = name): Doc => needs(name, doc);

export const imports = (needed: readonly string[]): string[] => [
  `import { ${needed.join(', ')} } from "mongodb";`,
];

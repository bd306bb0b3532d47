import { needs, pair } from '../../layout';
import type { Doc } from '../../layout';

/** A member of the BSON module, and what follows it. */
export const fromBson = (name: string, rest: Doc = ''): Doc => needs('bson', pair(`BSON::${name}`, rest));

/** The driver loads `bson` itself. */
export function imports(needed: readonly string[]): string[] {
  return needed
    .filter((library) => library !== 'bson' || !needed.includes('mongo'))
    .map((library) => `require '${library}'`);
}

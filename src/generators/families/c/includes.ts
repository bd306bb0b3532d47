import { needs, verbatim } from '../../../layout';
import type { Doc } from '../../../layout';
import { ranked } from '../../conventions/imports';

export const including = (header: string, doc: Doc): Doc => needs(`#include <${header}>`, doc);

/** Standard headers, then the driver's, then using-declarations. */
export function imports(needed: readonly string[]): string[] {
  return ranked(needed, (line) => (line.startsWith('using') ? 2 : /<(bson|mongoc)/.test(line)));
}

/** A function's source, with its headers. */
export function definition(source: string, headers: readonly string[]): Doc {
  return headers.reduce((doc, header) => including(header, doc), verbatim(source));
}

import { refuse } from './diagnostics';
import type { Span } from './node';

export const TRANSLATABLE =
  'what can be translated is MongoDB operations, and the functions, loops, conditions and plain expressions around them';

export const notTranslatable = (what: string): string => `${what} is application logic; ${TRANSLATABLE}`;

export function applicationLogic(what: string, at: Span): never {
  return refuse('application-logic', notTranslatable(what), at);
}

import { refuse } from './diagnostics';
import type { Span } from './node';

export const TRANSLATABLE =
  'what can be translated is MongoDB operations, variables that hold constants or results, and printing';

export function applicationLogic(what: string, at: Span): never {
  return refuse('application-logic', `${what} is application logic; ${TRANSLATABLE}`, at);
}

import { refuse } from './diagnostics';
import type { Span } from './node';

export const MAX_SIZE = 16 * 1024 * 1024;
export const MAX_DEPTH = 256;
const MAX_STATEMENTS = 500_000;
/** What writing may take. V8 gives up on a heap of 1 GiB that stays four fifths full while work goes on in it. */
export const MAX_WORKING_MEMORY = 768 * 1024 * 1024;
/** What it may take at the end, when only the text still grows. */
export const MAX_MEMORY = 900 * 1024 * 1024;

export function checkSize(size: number, what: string, at: Span): void {
  if (size > MAX_SIZE) refuse('limit-exceeded', `${what} is larger than the limit of 16 MiB`, at);
}

export function checkStatements(count: number, at: Span): void {
  if (count > MAX_STATEMENTS)
    refuse('limit-exceeded', 'the script has more than the limit of 500,000 statements', at);
}

export function refuseTooManyNames(at: Span): never {
  return refuse('limit-exceeded', 'the input has more names and calls than the limit of a few million', at);
}

export function checkDepth(depth: number, at: Span): void {
  if (depth > MAX_DEPTH)
    refuse('limit-exceeded', `this is nested deeper than the limit of ${MAX_DEPTH} levels`, at);
}

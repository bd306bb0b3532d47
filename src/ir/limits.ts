import { refuse } from './diagnostics';
import type { Span } from './node';

export const MAX_SIZE = 16 * 1024 * 1024;
export const MAX_DEPTH = 256;

export function checkSize(size: number, what: string, at: Span): void {
  if (size > MAX_SIZE) refuse('limit-exceeded', `${what} is larger than the limit of 16 MiB`, at);
}

export function checkDepth(depth: number, at: Span): void {
  if (depth > MAX_DEPTH)
    refuse('limit-exceeded', `this is nested deeper than the limit of ${MAX_DEPTH} levels`, at);
}

import { Refusal } from '../ir/diagnostics';
import type { Span } from '../ir/node';

/** Lines and columns count from 1, in UTF-16 units, and the end is exclusive. */
export interface Problem {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly message: string;
}

export function describeProblem({ file, line, column, message }: Problem): string {
  return `${file}:${line}:${column}: ${message}`;
}

/** The mistakes in a definition, each with its place. */
export class WorkloadError extends Error {
  override readonly name = 'WorkloadError';

  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(describeProblem).join('\n'));
  }
}

/** Gives a message about some shell syntax its place in the definition's file. */
export type Place = (message: string, at: Span) => Problem;

/** Does the work, and turns its refusal into a WorkloadError. */
export function placing<T>(place: Place, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new WorkloadError([place(error.message, error.at)]) : error;
  }
}

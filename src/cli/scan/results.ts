// What a worker hands back, and what every format is written from.
import type { ErrorCode, Position, Warning } from '../../core';

export interface Target {
  readonly to: string;
  readonly style?: string;
  readonly builders?: boolean;
}

export interface QueryProblem extends Position {
  readonly code: ErrorCode;
  readonly message: string;
}

interface Site extends Position {
  readonly language: string;
  readonly operation: string;
  readonly collection: string | null;
  readonly receiver: string;
  readonly hasUnknownFilter: boolean;
  readonly parameters: readonly { readonly name: string; readonly source: string }[];
  readonly imports: readonly string[];
  readonly warnings: readonly Warning[];
}

export type Query = Site &
  (
    | { readonly code: string }
    | { readonly error: QueryProblem; readonly excerpt: readonly [source: string, carets: string] }
  );

/** `size` is the length of the queries as JSON. */
export type FileResult =
  | { readonly kind: 'scanned'; readonly queries: readonly Query[]; readonly size: number }
  | { readonly kind: 'bundle' }
  | { readonly kind: 'unreadable'; readonly reason: string };

export interface SourceFile {
  /** As the user would write it from the current folder. */
  readonly path: string;
  /** Whether it was an argument, and so is scanned whatever it looks like. */
  readonly isNamed: boolean;
}

/** Gives the text of one output format, piece by piece. */
export interface Format {
  start?(): string;
  query(path: string, query: Query): string;
  end?(): string;
}

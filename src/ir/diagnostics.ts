import type { Span } from './node';

export type ErrorCode =
  | 'syntax'
  | 'unsupported-syntax'
  | 'unknown-name'
  | 'invalid-argument'
  | 'invalid-value'
  | 'unknown-option'
  | 'application-logic'
  | 'free-variable'
  | 'unknown-type'
  | 'unsupported-type'
  | 'unsupported-option'
  | 'unsupported-operation'
  | 'unknown-language'
  | 'ambiguous-language'
  | 'truncated-query'
  | 'no-query'
  | 'no-entry'
  | 'limit-exceeded';

export type WarningCode =
  | 'exact-number'
  | 'whole-number'
  | 'key-order'
  | 'duplicate-key'
  | 'prototype-key'
  | 'operator-as-variable'
  | 'regex-flags'
  | 'function-as-code'
  | 'date-without-new'
  | 'assumed-utc'
  | 'bare-uuid'
  | 'json-literal'
  | 'extended-json-wrapper'
  | 'renamed-variable'
  | 'assumed-collection'
  | 'assumed-id'
  | 'assumed-type'
  | 'assumed-mapping'
  | 'unread-cursor'
  | 'unawaited-operation'
  | 'legacy-operation'
  | 'simplified-print'
  | 'ignored-setup'
  | 'ignored-option'
  | 'incomplete-log'
  | 'untranslated-line'
  | 'skipped-line'
  | 'lossy-output'
  | 'target-limit';

/** A refusal on its way to the library's edge, where its span becomes a line and a column. */
export class Refusal extends Error {
  /** How far the reader had come, which may be well past the fault. */
  reached?: number;

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly at: Span,
  ) {
    super(message);
  }
}

export function refuse(code: ErrorCode, message: string, at: Span): never {
  throw new Refusal(code, message, at);
}

export interface Notice {
  readonly code: WarningCode;
  readonly message: string;
  readonly at: Span;
  count: number;
}

export type Warn = (code: WarningCode, message: string, at: Span, count?: number) => void;

/** Keeps the first of each message and counts its repeats. */
export class Notices {
  private readonly byMessage = new Map<string, Notice>();

  readonly warn: Warn = (code, message, { start, end }, count = 1) => {
    const earlier = this.byMessage.get(message);
    if (earlier) earlier.count += count;
    else this.byMessage.set(message, { code, message, at: { start, end }, count });
  };

  get all(): Notice[] {
    return [...this.byMessage.values()];
  }
}

/** The user's text, short enough to stand in a message. */
export function excerpt(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 39)}…` : text);
}

export const SOURCES = ['shell', 'javascript', 'python'] as const;
export type Source = (typeof SOURCES)[number];

/** The ways in which each syntax says something, with `$1` for the first operand. */
export interface Spellings {
  javascript: string[];
  python: string[];
  pythonImport?: string;
}

export type Expression =
  | { type: 'idiom'; spellings: Spellings; args: Expression[] }
  | { type: 'literal'; value: number | string | boolean | null }
  | { type: 'name'; name: string }
  | { type: 'document'; fields: Record<string, Expression> }
  | { type: 'list'; items: Expression[] }
  | { type: 'binary'; operator: '+' | '-' | '>' | '==' | 'and' | 'or'; left: Expression; right: Expression }
  | { type: 'not'; operand: Expression }
  | { type: 'choice'; test: Expression; yes: Expression; no: Expression }
  | { type: 'call'; name: string; args: Expression[] }
  | { type: 'database'; name: string }
  | { type: 'collection'; database: Expression; name: string }
  /** The method has the name that Node gives it. */
  | { type: 'operation'; collection: Expression; method: string; args: Expression[]; session?: string }
  | { type: 'drained'; cursor: Expression }
  | { type: 'field'; document: Expression; name: string }
  | { type: 'insertedId'; result: Expression }
  | { type: 'clock' }
  | { type: 'time'; clock: string; hours: number };

export type Keyword = 'const' | 'let' | 'var';

export interface Routine {
  parameters: { name: string; fallback?: Expression; annotation?: string }[];
  /** The outer variables that it assigns, which Python must declare. */
  outer: Map<string, 'global' | 'nonlocal'>;
  body: Statement[];
}

export type Statement =
  | { type: 'declare'; keyword: Keyword; name: string; value: Expression }
  | { type: 'assign'; name: string; operator: '=' | '+='; value: Expression }
  | { type: 'evaluate'; value: Expression }
  | { type: 'print'; value: Expression }
  | { type: 'return'; value?: Expression }
  | { type: 'if'; test: Expression; yes: Statement[]; no?: Statement[] }
  | {
      type: 'try';
      body: Statement[];
      handler?: Statement[];
      finalizer?: Statement[];
      isForDuplicates?: boolean;
    }
  /** One line of text, which starts with the label. */
  | { type: 'say'; label: string; parts: Expression[] }
  | { type: 'each'; name: string; subject: Expression; isCursor: boolean; body: Statement[] }
  | { type: 'count'; name: string; from: Expression; to: Expression; step: number; body: Statement[] }
  | { type: 'while'; test: Expression; body: Statement[] }
  | { type: 'break' | 'continue' | 'rethrow' }
  | { type: 'throw'; message: string }
  | { type: 'exit'; status: number }
  /** A session with one transaction. An `explicit` one is started and ended by the script. */
  | {
      type: 'transaction';
      session: string;
      form: 'callback' | 'explicit';
      hasOptions: boolean;
      abortsIf?: Expression;
      work: Routine;
    }
  | { type: 'printEach'; keyword: Keyword; name: string; cursor: Expression }
  | ({ type: 'function'; name: string; isHoisted: boolean } & Routine)
  | { type: 'block'; body: Statement[] }
  | { type: 'use'; database: string }
  /** Node runs `meanwhile` after it starts the operation, and before the callback. */
  | { type: 'then'; promise: string; operation: Expression; callback: Routine; meanwhile: Statement[] };

export interface Program {
  /**
   * A `snippet` is given `db` and `client`. The others connect for themselves, except in the shell. The body of `main`
   * and of `asyncio` is that of a function.
   */
  frame: 'snippet' | 'connected' | 'main' | 'asyncio';
  /** The database that `db` starts as. */
  database: string;
  body: Statement[];
}

export const literal = (value: number | string | boolean | null): Expression => ({ type: 'literal', value });
export const named = (name: string): Expression => ({ type: 'name', name });
export const document = (fields: Record<string, Expression>): Expression => ({ type: 'document', fields });
export const list = (...items: Expression[]): Expression => ({ type: 'list', items });
export const evaluate = (value: Expression): Statement => ({ type: 'evaluate', value });

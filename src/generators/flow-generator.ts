// What a generator adds to write functions, blocks and run-time expressions.
import type { FlowStatement, Routine } from '../ir/flow';
import type { Operator } from '../ir/operators';
import type { Dialect, StatementOf } from '../ir/statements';
import type { Computed, Value } from '../ir/values';
import type { Doc } from '../layout';
import type { Context } from './context';

/** How tightly an expression binds, from the loosest. A language whose order differs asks for more of an operand. */
export const RANK = {
  choice: 1,
  or: 2,
  and: 3,
  /** Python's `not`. */
  not: 4,
  comparison: 5,
  sum: 6,
  product: 7,
  /** A sign, a cast or an `await`. */
  prefix: 8,
  /** A name, a literal, a call or a member. */
  atom: 9,
} as const;

/** An expression that may need parentheses. A plain doc never does. */
export interface Ranked {
  readonly rank: number;
  readonly code: Doc;
}

export type Expression = Doc | Ranked;

export const ranked = (rank: number, code: Doc): Ranked => ({ rank, code });

export const isRanked = (expression: Expression): expression is Ranked =>
  typeof expression === 'object' && 'rank' in expression;

export type OperatorEmitter = (node: Computed, context: Context) => Expression;

/** Each gives the language's own value of the node's type. `null` marks one that the language is not given. */
export type OperatorEmitters = Readonly<Record<Operator, OperatorEmitter | null>>;

/** One that writes all of its code as set-up, or as a definition, gives the empty string. */
export type FlowEmitters = {
  readonly [K in FlowStatement['kind']]: (statement: StatementOf<K>, context: Context) => Doc;
};

export interface FlowGenerator {
  readonly statements: FlowEmitters;
  readonly operators: OperatorEmitters;
  /** Whether arithmetic and ordering need their operands' types. */
  readonly isTyped: boolean;
  /** Set where the language is one of the inputs, so that its own operators need no warning. */
  readonly dialect?: Dialect;
  /** Whether a function sees the script's variables. If not, it is given what it uses as its first parameters. */
  readonly seesOuterVariables?: boolean;
  /** A function's name in the language's own case. */
  functionName?(name: string, routine: Routine): string;
  /** Any other value as an operand, where that differs from how it stands in a document, as `2` does from `new Double(2)`. */
  operand?(value: Exclude<Value, Computed>, context: Context): Expression | undefined;
  /** A run-time expression inside a document, where that needs more than the expression itself. */
  stored?(node: Computed, context: Context): Doc;
  /** What the statement would give its variable, in a language where that is one expression and needs no name. */
  expressionOf?(
    statement: StatementOf<'call' | 'collect' | 'invoke'>,
    context: Context,
  ): Expression | undefined;
}

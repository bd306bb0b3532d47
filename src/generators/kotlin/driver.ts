import type { Routine } from '../../ir/flow';
import type { Variable } from '../../ir/variables';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { JvmSyntax } from '../families/jvm/syntax';
import { documentOrNull, narrow } from './casts';
import { syntax } from './literals';

/** Kotlin's syntax, with what differs between its two drivers in the statements that they share. */
export interface Driver extends JvmSyntax {
  readonly package: string;
  readonly streams: Readonly<Record<'cursor' | 'changeStream', Doc>>;
  /** The method that gives each document of a result to a lambda. */
  each(result: Variable, context: Context): string;
  /** What stands before a function's `fun`. */
  modifier(routine: Routine, context: Context): string;
  /** The first line of a program's `main`. */
  main(connects: boolean, context: Context): Doc;
}

/** A driver, at work on one emit. */
export interface Kotlin extends Driver {
  readonly context: Context;
}

export const callSyntax: JvmSyntax = { ...syntax, narrow, documentOrNull };

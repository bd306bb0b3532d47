import type { Handler } from '../../../../ir/flow';
import type { StatementOf } from '../../../../ir/statements';
import type { Computed, Value } from '../../../../ir/values';
import type { Doc } from '../../../../layout';
import type { Context } from '../../../context';
import type { Expression } from '../../../flow-generator';
import type { Typing } from '../typing';
import type { Construct } from '../values';

/** What differs between Node and the shell in functions, blocks and run-time expressions. */
export interface Host {
  /** `await ` where an operation gives a promise, and else nothing. */
  readonly awaits: string;
  readonly typing?: Typing;
  readonly construct: Construct;
  /** One of the `bson` package's classes. */
  bsonClass(name: string): Doc;
  readonly decimal: string;
  readonly deepEqual: Doc;
  readonly print: string;
  readonly exit: string;
  readonly upsertedId: string;
  /** The member of a database that gives its name. */
  readonly databaseName: string;
  /** The keys of a write concern's journal and timeout. */
  readonly writeConcernKeys: readonly [string, string];
  client(context: Context): Doc;
  sleep(milliseconds: Doc): Doc;
  isError(
    error: string,
    catches: Extract<Handler['catches'], 'driver' | 'bulkWrite'>,
    isNegated: boolean,
  ): Expression;
  /** By default, a test of the error's code. */
  isDuplicateKey?(error: string, isNegated: boolean): Expression;
  parseDate(node: Computed, context: Context): Expression;
  insertedCount(result: Doc): Doc;
  /** What a loop over a cursor, a change stream or a list reads from. */
  itemsOf(subject: Value, context: Context): Doc;
  loop(subject: Value, items: Doc, item: string, body: readonly Doc[], context: Context): Doc;
  /** Where a function goes, given its definition. */
  place(statement: StatementOf<'function'>, definition: Doc, context: Context): Doc;
  result(statement: StatementOf<'call' | 'collect'>, context: Context): Expression;
}

// Options from older drivers and from Mongoose, which today's Node driver and mongosh never read.
import type { Evaluation, Keyword } from '../../evaluator/vocabulary';
import type { Span } from '../../ir/node';
import type { OperationName } from '../../ir/operations';
import { lookUp } from '../../ir/tables';

/** The operations in which each is ignored. Any other name is refused, as it may be a slip or an option that counts. */
const IGNORED: Readonly<Record<string, RegExp>> = {
  safe: /^(?!createCollection|createView|runCommand)/,
  dropDups: /^createIndex/,
  multi: /^(update|replace|delete|findOneAnd)/,
  justOne: /^delete/,
  upsert: /^(insert|delete|findOneAndDelete)/,
  new: /^(update|replace|findOneAnd)/,
  returnOriginal: /^(update|replace|findOneAnd)/,
  returnNewDocument: /^(update|replace|findOneAnd)/,
  runValidators: /^(update|replace|findOneAnd)/,
  strict: /^(update|replace|findOneAnd)/,
  useFindAndModify: /^findOneAnd/,
  background: /^dropIndex/,
};

export const isIgnored = ({ name }: Keyword, operation: OperationName): boolean =>
  Boolean(lookUp(IGNORED, name)?.test(operation));

export function warnOfIgnored(what: string, at: Span, { warn }: Evaluation, advice?: string): undefined {
  warn('ignored-option', `the driver ignores ${what}, so it is left out${advice ? `; ${advice}` : ''}`, at);
  return undefined;
}

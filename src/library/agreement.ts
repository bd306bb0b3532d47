// Whether two languages' readings of one text mean the same.
import { allStatements } from '../ir/blocks';
import { rewritten } from '../ir/rewriting';
import type { Script, Source, StatementOf } from '../ir/statements';

/** What a reading holds besides what is sent. */
const NOT_SENT = new Set([
  'start',
  'end',
  'comments',
  'awaited',
  'isAsync',
  'awaitedStarts',
  'unread',
  'dialect',
  'keepsLongs',
]);

/** Naming a collection sends nothing, and each call says where it goes. */
function sentBy(source: Source): Source {
  if (source.kind !== 'script') return source;
  return rewritten(source, (block) => block.filter(({ kind }) => kind !== 'target'));
}

function callOf(invoke: object): unknown[] {
  const { routine, arguments: args, variable } = invoke as StatementOf<'invoke'>;
  return [routine.variable, args, variable];
}

function isSameMeaning(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return Object.is(a, b);
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((each, index) => isSameMeaning(each, b[index]));
  const [first, second] = [a as Record<string, unknown>, b as Record<string, unknown>];
  // A variable's value is compared where it is declared, and so is a function.
  const isSkipped = (key: string): boolean => ('origin' in first ? key === 'value' : NOT_SENT.has(key));
  if (first.kind === 'invoke' && second.kind === 'invoke')
    return isSameMeaning(callOf(first), callOf(second));
  for (const key in first) if (!isSkipped(key) && !isSameMeaning(first[key], second[key])) return false;
  for (const key in second) if (!(key in first) && !isSkipped(key) && second[key] !== undefined) return false;
  return true;
}

export const agree = (a: Source, b: Source): boolean => isSameMeaning(sentBy(a), sentBy(b));

/** A script's operations and the values that it declares, without what becomes of the results. */
const stepsOf = ({ statements }: Script): unknown[] =>
  allStatements(statements).flatMap((statement): unknown =>
    statement.kind === 'call' ? statement.call : statement.kind === 'value' ? statement.value : [],
  );

/** Whether `part` has steps, and `whole` takes each of them, in the same order and on the same server. */
export function sendsPartOf(part: Source, whole: Source): boolean {
  if (part.kind !== 'script' || whole.kind !== 'script' || part.uri !== whole.uri) return false;
  const wanted = stepsOf(part);
  let found = 0;
  for (const step of stepsOf(whole)) if (isSameMeaning(wanted[found], step)) found++;
  return found > 0 && found === wanted.length;
}

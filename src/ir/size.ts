import { blocksIn } from './blocks';
import { commentLines } from './node';
import type { Node } from './node';
import { valuesIn, valuesOf } from './statements';
import type { Source, Statement } from './statements';
import type { Value } from './values';

// What these take in V8, in bytes.
const NODE = 64;
const EMPTY_LIST = 32;
const LIST = 40;
const BYTES = 200;
const STATEMENT = 96;
const REQUEST = 140;
const CALL = 210;
const ARGUMENT = 48;
const COMMENTS = 168;
const COMMENT_LINE = 16;

function sum<T>(items: readonly T[], sizeOf: (item: T) => number): number {
  let size = 0;
  for (const item of items) size += sizeOf(item);
  return size;
}

const commentsSize = (node: Node): number =>
  node.comments ? COMMENTS + commentLines(node).length * COMMENT_LINE : 0;

const listSize = ({ length }: readonly unknown[]): number => (length ? LIST : EMPTY_LIST);

function valueSize(value: Value): number {
  const own = NODE + commentsSize(value);
  switch (value.kind) {
    case 'array':
      return own + listSize(value.elements) + sum(value.elements, valueSize);
    case 'document':
      return (
        own +
        listSize(value.entries) +
        sum(value.entries, (entry) => NODE + commentsSize(entry) + valueSize(entry.value))
      );
    case 'code':
      return own + (value.scope ? valueSize(value.scope) : 0);
    default:
      return value.kind === 'binary' ? own + BYTES : own;
  }
}

function statementSize(statement: Statement): number {
  const own = STATEMENT + commentsSize(statement);
  if (statement.kind !== 'call')
    return own + sum(valuesIn(statement), valueSize) + sum(blocksIn(statement).flat(), statementSize);
  const requests = [statement.call, ...statement.call.requests];
  return (
    own +
    CALL +
    sum(
      requests,
      (request) =>
        REQUEST +
        request.arguments.length * ARGUMENT +
        commentsSize(request) +
        sum(valuesOf(request), valueSize),
    )
  );
}

/** Roughly the bytes of memory that what was read takes. */
export function sourceSize(source: Source): number {
  return source.kind === 'script' ? sum(source.statements, statementSize) : sum(source.values, valueSize);
}

import type { Block } from '../../ir/flow';
import { block } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { namesIn } from './builtins';

export function suite(statements: Block, context: Context): Doc[] {
  namesIn(context);
  const body = context.block(statements);
  return body.length ? body : ['pass'];
}

/** A line that ends in a colon, and the block under it. */
export const clause = (head: Doc, statements: Block, context: Context): Doc =>
  block(head, suite(statements, context));

export const awaited = (context: Context): string => (context.isAsync ? 'await ' : '');
export const asynchronous = (context: Context): string => (context.isAsync ? 'async ' : '');

import type { Block } from '../../ir/flow';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { Syntax } from '../families/dynamic/laziness';
import { wholeScript } from '../families/dynamic/outermost';

export function suite(statements: Block, context: Context): Doc[] {
  wholeScript(context);
  const body = context.block(statements);
  return body.length ? body : ['pass'];
}

/** A line that ends in a colon, and the block under it. */
export const clause = (head: Doc, statements: Block, context: Context): Doc =>
  block(head, suite(statements, context));

export const SYNTAX: Syntax = {
  declare: (name, value) => (value === undefined ? [] : [code`${name} = ${value}`]),
  assign: (name, value) => code`${name} = ${value}`,
  when: (test, whenTrue, whenFalse) =>
    lines([block(code`if ${test}:`, whenTrue), whenFalse && block('else:', whenFalse)]),
};

export const awaited = (context: Context): string => (context.isAsync ? 'await ' : '');
export const asynchronous = (context: Context): string => (context.isAsync ? 'async ' : '');

import type { Block } from '../../ir/flow';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { Syntax } from '../families/dynamic/laziness';
import { wholeScript } from '../families/dynamic/outermost';
import { outermost } from './wrapping';

export function suite(statements: Block, context: Context): Doc[] {
  wholeScript(context);
  const body = context.block(statements);
  return body.length ? body : ['pass'];
}

/** A line that ends in a colon, and the block under it. */
export const clause = (head: Doc, statements: Block, context: Context): Doc =>
  block(head, suite(statements, context));

const assign = (name: string, value: Doc): Doc => code`${name} = ${outermost(value)}`;

export const SYNTAX: Syntax = {
  declare: (name, value) => (value === undefined ? [] : [assign(name, value)]),
  assign,
  when: (test, whenTrue, whenFalse) =>
    lines([block(code`if ${outermost(test)}:`, whenTrue), whenFalse && block('else:', whenFalse)]),
};

/** A function of ours that the code calls. A snippet has it at its top, with PEP 8's second blank line below. */
export const helper = (name: string, definition: Doc, context: Context): string =>
  context.define(name, context.program ? definition : lines([definition, '']));

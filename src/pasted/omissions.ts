// What Node's util.inspect prints, and so mongosh and Mongoose, in place of what it leaves out.
import { excerpt, refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { outline } from './outline';

export const OMISSION = /\[(?:Object|Array|Circular \*\d+)\]|\.\.\. \d+ more (?:item|character|byte)s?/;

export function truncated(marker: string, at: Span): never {
  const message = `${excerpt(marker)} stands for a part that was not printed; print it whole, as EJSON.stringify does`;
  return refuse('truncated-query', message, at);
}

export function checkPrintedWhole(text: string): void {
  const found = OMISSION.test(text) && OMISSION.exec(outline(text).code);
  if (found) truncated(found[0], { start: found.index, end: found.index + found[0].length });
}

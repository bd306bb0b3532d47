import type { Warn } from '../../ir/diagnostics';
import { NODE, SHELL } from '../../symbols/javascript';
import { Reading } from '../../symbols/reading';
import type { Dialect } from '../../symbols/reading';
import type { Visitor } from '../visitor';
import { StatementVisitor } from './statements';

export function visitorOf(dialect: Dialect): Visitor {
  return (text: string, warn: Warn) => new StatementVisitor(text, new Reading(dialect, warn)).read();
}

export const shell = visitorOf(SHELL);
export const javascript = visitorOf(NODE);

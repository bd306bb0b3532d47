// Operands that are worked out only in some cases, and checks that come before a statement.
import type { Computed, Value } from '../../../ir/values';
import { partsOf } from '../../../ir/values';
import { print } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { guard } from '../../conventions/fields';
import { byStatements } from '../../expressions';
import type { Expression } from '../../flow-generator';

const NAMES: Readonly<Record<string, string>> = { and: 'holds', or: 'holds', map: 'items' };

/** What `write` gives, unless that needs statements before it. */
export function withoutSetUp<T>(context: Context, write: () => T): T | undefined {
  const { result, setUps } = context.apart(write);
  return setUps.length ? undefined : result;
}

/** The node as `write` joins its lazy operands, or as statements where one of those needs some. */
export function lazily<T>(
  node: Computed,
  context: Context,
  lazy: () => T,
  write: (operands: T) => Expression,
): Expression {
  const operands = withoutSetUp(context, lazy);
  if (operands !== undefined) return write(operands);
  return context.expression(byStatements(node, NAMES[node.operator] ?? 'value', context));
}

export function mayChange(value: Value): boolean {
  if ('variable' in value) return Boolean(value.variable.isAssigned || value.variable.isChanged);
  return partsOf(value).some(mayChange);
}

/** A doc on one line, and the imports that it needs. */
export const oneLine = (doc: Doc): ReturnType<typeof print> => print(doc, { width: 1 << 20, indent: '' });

/** Adds a check of the value before the statement, unless it has been made and must still hold. */
export function check(value: Value, statement: Doc, context: Context): void {
  if (mayChange(value)) context.setUp(statement);
  else guard(oneLine(statement).text, statement, context);
}

// The nodes that visitors of several languages make in the same way.
import { notTranslatable } from '../ir/application-logic';
import type { Refusal } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import type {
  Body,
  Expression,
  ExpressionOf,
  FunctionNode,
  Name,
  Opaque,
  Parameter,
  Part,
  Statement,
} from './tree';

export const name = (text: string, { start, end }: Span): Name => ({ kind: 'name', name: text, start, end });

export function intrinsicCall(
  global: string,
  args: ExpressionOf<'call'>['arguments'],
  { start, end }: Span,
): Expression {
  return {
    kind: 'call',
    first: { kind: 'intrinsic', name: global, start, end },
    arguments: args,
    start,
    end,
  };
}

/** One of the language's globals that takes a type, as a cast does. */
export const typedCall = (
  global: string,
  type: string,
  args: ExpressionOf<'call'>['arguments'],
  at: Span,
): Expression => ({
  ...(intrinsicCall(global, args, at) as ExpressionOf<'call'>),
  types: [type],
});

export const block = (statements: readonly Statement[], { start, end }: Span): Statement => ({
  kind: 'block',
  statements,
  start,
  end,
});

/** `what` is application logic, such as "a class". */
export function opaque(what: string, { start, end }: Span, parts?: readonly Statement[]): Opaque {
  return { kind: 'opaque', code: 'application-logic', message: notTranslatable(what), parts, start, end };
}

/** What stands for code that the grammar does not take. */
export function unparsed({ code, message, at: { start, end } }: Refusal): Opaque {
  return { kind: 'opaque', code, message, start, end };
}

export const isPart = (node: Expression): node is Part => node.kind === 'member' || node.kind === 'index';

const PLAIN = new Set([
  'name',
  'string',
  'int32',
  'int64',
  'double',
  'number',
  'integer',
  'bigint',
  'boolean',
  'null',
]);

/** Whether evaluating it twice is the same as once: a name, a literal, or a chain of members and plain keys. */
export function isRepeatable(node: Expression): boolean {
  let link = node;
  for (; isPart(link); link = link.first) if (link.kind === 'index' && !isRepeatable(link.key)) return false;
  return PLAIN.has(link.kind);
}

/** A function whose body is one expression, or is a body already. */
export function lambda(
  parameters: readonly Parameter[],
  result: Expression | Body,
  { start, end }: Span,
): FunctionNode {
  const body: Body =
    'kind' in result
      ? { statements: [{ kind: 'return', value: result, start: result.start, end: result.end }], locals: [] }
      : result;
  return { kind: 'function', parameters, body, isAsync: false, isArrow: true, start, end };
}

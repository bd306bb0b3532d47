import { childrenOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Context } from '../context';
import { perEmit } from '../families/jvm/survey';

/** Of the 64 KB of bytecode that a method may have, what is left for values. */
const MAX_BYTECODE = 60_000;
/** Estimates. An entry is a pair and a call of its transformer, and an element is at most the latter. */
const [ENTRY, ELEMENT] = [40, 24];

const written = perEmit(() => ({ bytes: 0 }));

export function countBytecode(node: Value, context: Context): void {
  const count = written(context);
  const before = count.bytes;
  count.bytes += childrenOf(node).length * (node.kind === 'document' ? ENTRY : ELEMENT);
  if (before <= MAX_BYTECODE && count.bytes > MAX_BYTECODE)
    context.warn('target-limit', 'this may not fit the 64 KB that the JVM allows one method', node);
}

// Which variables the code looks into. Those cannot hold an `(object) []`, which has no brackets and no iterator.
import { allStatements } from '../../ir/blocks';
import type { Block } from '../../ir/flow';
import { valuesIn } from '../../ir/statements';
import { childrenOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';

const ONLY_SENDS = /^(call|addWrite|printValue)$/;
const SEES_ONLY_THE_TOP = /^(length|keys|has|isFilled|isTruthy|isNull)$/;

function readBackIn(block: Block): Set<Variable> {
  const read = new Set<Variable>();
  const contents = new Map<Variable, Variable[]>();
  const mark = (variable: Variable): unknown => read.add(variable);

  function walk(value: Value, take: (variable: Variable) => unknown): void {
    if (value.kind === 'variable') take(value.variable);
    else if (value.kind === 'field') mark(value.variable);
    else if (value.kind !== 'computed') for (const child of childrenOf(value)) walk(child, take);
    else {
      const isShallow = SEES_ONLY_THE_TOP.test(value.operator);
      for (const operand of value.operands)
        walk(
          operand,
          (variable) => (!isShallow || variable.value || variable.type === 'any') && mark(variable),
        );
    }
  }

  for (const statement of allStatements(block)) {
    const { kind } = statement;
    let take: (variable: Variable) => unknown = ONLY_SENDS.test(kind) ? () => undefined : mark;
    if (kind === 'value' || kind === 'assign' || kind === 'set' || kind === 'append') {
      const inside = contents.get(statement.variable) ?? [];
      contents.set(statement.variable, inside);
      take = (variable) => inside.push(variable);
      if (
        statement.variable.isChanged &&
        (kind === 'value' || kind === 'assign') &&
        statement.value.kind === 'variable'
      )
        mark(statement.value.variable);
    }
    if ('path' in statement && statement.path.length > (kind === 'append' ? 0 : 1)) mark(statement.variable);
    for (const value of valuesIn(statement)) walk(value, take);
  }
  // A set visits what is added while it is being walked.
  for (const variable of read) contents.get(variable)?.forEach(mark);
  return read;
}

const BY_BLOCK = new WeakMap<Block, Set<Variable>>();

/** `block` is the one that declares the variable. */
export function isReadBack(variable: Variable, block: Block): boolean {
  if (!BY_BLOCK.has(block)) BY_BLOCK.set(block, readBackIn(block));
  return BY_BLOCK.get(block)!.has(variable);
}

// How a block uses its variables, which decides their Go types, and which of them Go would call unused.
import { allStatements, declaredBy } from '../../ir/blocks';
import type { Block } from '../../ir/flow';
import { eachOwnUse, valuesIn } from '../../ir/statements';
import type { Statement } from '../../ir/statements';
import { partsOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { isOperator } from '../conventions/conditions';

export interface Usage {
  readonly declared: Set<Variable | undefined>;
  readonly used: Set<Variable>;
  /** The documents whose fields are read. */
  readonly lookedInto: Set<Variable>;
  /** What is handed on whole or is an operand, and so needs the usual Go type for its type. */
  readonly handedOn: Set<Variable>;
  readonly returned: Set<Variable>;
  /** The documents that are changed below their own keys. */
  readonly changedInside: Set<Variable>;
}

const USAGES = new WeakMap<Block, Usage>();

function noteWhole(value: Value, onto: Set<Variable>): void {
  if (value.kind === 'variable') onto.add(value.variable);
  else if (isOperator(value, 'as')) noteWhole(value.operands[0]!, onto);
}

function noteValue(value: Value, usage: Usage): void {
  if (value.kind === 'field') usage.lookedInto.add(value.variable);
  if (value.kind === 'computed') {
    const { operator, operands } = value;
    if (/^(has|get|require)$/.test(operator)) noteWhole(operands[0]!, usage.lookedInto);
    else if (operator !== 'as') for (const operand of operands) noteWhole(operand, usage.handedOn);
  }
  for (const part of partsOf(value)) noteValue(part, usage);
}

function noteStatement(statement: Statement, usage: Usage): void {
  const { kind } = statement;
  eachOwnUse(statement, (variable) => usage.used.add(variable));
  for (const value of valuesIn(statement)) {
    noteValue(value, usage);
    if (/^(return|assign|invoke|append|forEach)$/.test(kind)) noteWhole(value, usage.handedOn);
    if (kind === 'return') noteWhole(value, usage.returned);
  }
  if ('path' in statement && statement.path.length > (kind === 'append' ? 0 : 1))
    usage.changedInside.add(statement.variable);
}

/** A function declares again, or is given, whatever it uses, so its body does not count. */
export function usageOf(block: Block): Usage {
  let usage = USAGES.get(block);
  if (!usage) {
    usage = {
      declared: new Set(block.map(declaredBy)),
      used: new Set(),
      lookedInto: new Set(),
      handedOn: new Set(),
      returned: new Set(),
      changedInside: new Set(),
    };
    for (const statement of allStatements(block.filter(({ kind }) => kind !== 'function')))
      noteStatement(statement, usage);
    USAGES.set(block, usage);
  }
  return usage;
}

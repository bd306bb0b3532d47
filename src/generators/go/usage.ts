// How a block uses its variables, which decides their Go types, and which of them Go would call unused.
import { allStatements, declaredBy } from '../../ir/blocks';
import type { Block } from '../../ir/flow';
import { eachOwnUse, valuesIn } from '../../ir/statements';
import type { Statement } from '../../ir/statements';
import { partsOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { isOperator } from '../conventions/conditions';
import { isFixed } from '../families/typed/paths';
import { asItemOrNull, filteredBy } from '../families/typed/tests';

export interface Usage {
  readonly declared: Set<Variable | undefined>;
  readonly used: Set<Variable>;
  /** The documents whose fields are read, and the lists of such documents. */
  readonly lookedInto: Set<Variable>;
  /** What is sent, printed, changed or handed on whole, so that the order of its fields matters. */
  readonly whole: Set<Variable>;
  /** What is handed on whole or is an operand, and so needs the usual Go type for its type. */
  readonly handedOn: Set<Variable>;
  readonly returned: Set<Variable>;
  /** The documents that are changed below their own keys. */
  readonly changedInside: Set<Variable>;
  /** Each variable that holds another's value or one of its items, with that other. */
  readonly sources: [taker: Variable, source: Variable][];
}

/** What a place does with a document or a list of them. A variable stands for whatever is done with it in turn. */
type Use = 'lookedInto' | 'whole' | 'tested' | Variable;

function useOfFirst(value: Value, use: Use): Use {
  if (value.kind !== 'computed') return 'whole';
  const { operator, type, item } = value;
  if (/^(has|get|require)$/.test(operator)) return 'lookedInto';
  if (/^(isNull|isTruthy|isFilled|length)$/.test(operator)) return 'tested';
  if (operator === 'at' || operator === 'as') return type === 'document' ? use : 'whole';
  return item ?? 'whole';
}

function noteWhole(value: Value, onto: Set<Variable>): void {
  if (value.kind === 'variable') onto.add(value.variable);
  else if (isOperator(value, 'as')) noteWhole(value.operands[0]!, onto);
}

function noteValue(value: Value, use: Use, usage: Usage): void {
  if (value.kind === 'field') usage.lookedInto.add(value.variable);
  if (value.kind === 'variable') {
    if (typeof use === 'object' && isFixed(use)) usage.sources.push([use, value.variable]);
    else if (use !== 'tested') usage[use === 'lookedInto' ? use : 'whole'].add(value.variable);
  }
  if (value.kind === 'computed' && value.operator !== 'as')
    for (const operand of value.operands) noteWhole(operand, usage.handedOn);
  const [list] =
    (value.kind === 'computed' && value.type === 'optionalDocument' && asItemOrNull(value)) || [];
  if (list) {
    noteWhole(list, usage.handedOn);
    return noteValue(list, use, usage);
  }
  const filtered = filteredBy(value);
  if (filtered && use !== 'tested') noteValue(filtered, use, usage);
  partsOf(value).forEach((part, index) => {
    if (!filtered || index !== 1) noteValue(part, index ? 'whole' : useOfFirst(value, use), usage);
  });
}

function useIn(statement: Statement): Use {
  if (statement.kind === 'forEach') return statement.item;
  return statement.kind === 'value' && statement.variable.type !== 'any' ? statement.variable : 'whole';
}

function noteStatement(statement: Statement, usage: Usage): void {
  const { kind } = statement;
  eachOwnUse(statement, (variable) => usage.used.add(variable));
  if (kind === 'printResult') usage.whole.add(statement.result);
  for (const value of valuesIn(statement)) {
    noteValue(value, useIn(statement), usage);
    if (/^(return|assign|invoke|append|forEach)$/.test(kind)) noteWhole(value, usage.handedOn);
    if (kind === 'return') noteWhole(value, usage.returned);
  }
  if ('path' in statement && statement.path.length > (kind === 'append' ? 0 : 1))
    usage.changedInside.add(statement.variable);
}

const USAGES = new WeakMap<Block, Usage>();

/** A function declares again, or is given, whatever it uses, so its body does not count. */
export function usageOf(block: Block): Usage {
  let usage = USAGES.get(block);
  if (!usage) {
    usage = {
      declared: new Set(block.map(declaredBy)),
      used: new Set(),
      lookedInto: new Set(),
      whole: new Set(),
      handedOn: new Set(),
      returned: new Set(),
      changedInside: new Set(),
      sources: [],
    };
    for (const statement of allStatements(block.filter(({ kind }) => kind !== 'function')))
      noteStatement(statement, usage);
    // A source comes before what takes from it, so going backwards passes a use along a whole chain.
    for (const [taker, source] of usage.sources.toReversed())
      for (const set of [usage.lookedInto, usage.whole]) if (set.has(taker)) set.add(source);
    USAGES.set(block, usage);
  }
  return usage;
}

/** Whether a document from the server, or a list of them, can be decoded into maps, which keep no order. */
export function isOnlyLookedInto(variable: Variable, block: Block): boolean {
  const { lookedInto, whole } = usageOf(block);
  return isFixed(variable) && lookedInto.has(variable) && !whole.has(variable);
}

// Which checks for a missing key or a null can be left out, because a test or an earlier check has settled them.
import { blocksIn, changedBy, isLoop, neverEnds, outerVariables } from '../../../ir/blocks';
import type { Block } from '../../../ir/flow';
import type { Statement, StatementOf } from '../../../ir/statements';
import { partsOf, resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import { repeatsFreshValue, somePart } from './operands';
import { operandsOf, perEmit, topLevel } from './survey';

/** Each is `has` or `filled`, for a key that is there or a value that is not null, and then a place. */
type Facts = Set<string>;

export const needsKey = (value: Value): boolean =>
  (value.kind === 'field' && value.ifMissing === 'error') || isOperator(value, 'require');

class Checks {
  /** One node may stand in several places, and is settled only if it is so in all. */
  readonly settled = new Map<Value, boolean>();
  /** The same for whether the document is there that a node reads, or a statement changes. */
  readonly found = new Map<Value | Statement, boolean>();
  private readonly numbers = new Map<Variable, number>();

  block(block: Block, facts: Facts): Facts {
    return block.reduce((known, statement) => this.statement(statement, known), facts);
  }

  /** No quoted key holds the characters around the number, as JSON escapes them. */
  private mark(variable: Variable): string {
    if (!this.numbers.has(variable)) this.numbers.set(variable, this.numbers.size);
    return `\x02${this.numbers.get(variable)}\x03`;
  }

  private entry(holder: Value, key: Value): string | undefined {
    const [outer, name] = [
      this.place(holder),
      key.kind === 'string' ? JSON.stringify(key.value) : this.place(key),
    ];
    return outer && name && `${outer}[${name}]`;
  }

  private place(value: Value): string | undefined {
    if (value.kind === 'variable') return this.mark(value.variable);
    if (value.kind === 'field')
      return this.mark(value.variable) + value.path.map((key) => `[${JSON.stringify(key)}]`).join('');
    const [first, key] = partsOf(value) as [Value, Value];
    if (isOperator(value, 'as')) return this.place(first);
    return isOperator(value, 'get', 'require') ? this.entry(first, key) : undefined;
  }

  private shownBy(test: Value, outcome: boolean): string[] {
    // Kotlin follows no test that has become several statements.
    if (test.kind !== 'computed' || somePart(test, repeatsFreshValue)) return [];
    const [first, second] = test.operands as [Value, Value];
    if (test.operator === 'not') return this.shownBy(first, !outcome);
    if (test.operator === (outcome ? 'and' : 'or'))
      return test.operands.flatMap((operand) => this.shownBy(operand, outcome));
    const entry = test.operator === 'has' && outcome && this.entry(first, second);
    if (entry) return [`has ${entry}`];
    const isFilled = outcome ? isOperator(test, 'isTruthy', 'isFilled', 'is') : test.operator === 'isNull';
    const place = isFilled && this.place(first);
    return place ? [`has ${place}`, `filled ${place}`] : [];
  }

  private where(test: Value, outcome: boolean, facts: Facts): Facts {
    return new Set([...facts, ...this.shownBy(test, outcome)]);
  }

  private without(changed: readonly Variable[], facts: Facts): Facts {
    const marks = changed.map((variable) => this.mark(variable));
    return new Set([...facts].filter((fact) => !marks.some((mark) => fact.includes(mark))));
  }

  private settle(node: Value, fact: 'has' | 'filled', facts: Facts): void {
    const place = this.place(node);
    this.settled.set(node, this.settled.get(node) !== false && facts.has(`${fact} ${place}`));
    if (place && fact === 'has') facts.add(`has ${place}`);
  }

  private use(node: Value | Statement, variable: Variable, facts: Facts): void {
    if (variable.type !== 'optionalDocument') return;
    this.found.set(node, this.found.get(node) !== false && facts.has(`filled ${this.mark(variable)}`));
  }

  private value(value: Value, facts: Facts): void {
    if ('variable' in value) this.use(value, value.variable, facts);
    const [first, second, third] = partsOf(value) as [Value, Value, Value?];
    if (isOperator(value, 'and', 'or', 'choose')) {
      this.value(first, facts);
      this.value(second, this.where(first, value.operator !== 'or', facts));
      if (third) this.value(third, this.where(first, false, facts));
    } else if (isOperator(value, 'map', 'orElse', 'environmentOr', 'environmentOrIfEmpty')) {
      this.value(first, facts);
      if (third) this.value(third, new Set(facts));
      this.value(second, third ? this.where(third, true, facts) : new Set(facts));
    } else if (isOperator(value, 'as')) {
      // A lookup that is cast gets no check of its own, so nothing may rely on one.
      this.value(first, new Set(facts));
      this.settle(value, 'filled', facts);
    } else {
      for (const part of partsOf(value)) this.value(part, facts);
      if (needsKey(value)) this.settle(value, 'has', facts);
    }
  }

  private branches({ test, whenTrue, whenFalse }: StatementOf<'if'>, facts: Facts): Facts {
    const afterTrue = this.block(whenTrue, this.where(test, true, facts));
    const afterFalse = this.block(whenFalse, this.where(test, false, facts));
    if (neverEnds(whenTrue)) return afterFalse;
    return neverEnds(whenFalse) ? afterTrue : new Set([...afterTrue].filter((fact) => afterFalse.has(fact)));
  }

  /** What holds at the start of a statement's blocks, beyond what holds around it. */
  private inside(statement: Statement): string[] {
    if (statement.kind === 'while') return this.shownBy(statement.test, true);
    if (statement.kind !== 'forEach') return [];
    const keys = resolved(statement.subject);
    const [holder] = isOperator(keys, 'keys') ? keys.operands : [];
    const isKept = holder?.kind === 'variable' && !holder.variable.isAssigned && !holder.variable.isChanged;
    return isKept ? [`has ${this.mark(holder.variable)}[${this.mark(statement.item)}]`] : [];
  }

  /** A loop or a transaction may come round again, and a handler may be reached from anywhere in the body. */
  private reentered(statement: Statement, before: Facts): Facts {
    const blocks = blocksIn(statement);
    const kept = this.without(outerVariables(blocks.flat()).changed, before);
    const isRepeated = statement.kind === 'while';
    const own = new Set(isRepeated ? kept : before);
    for (const value of operandsOf(statement)) this.value(value, own);
    for (const block of blocks)
      this.block(block, new Set([...(isRepeated ? own : kept), ...this.inside(statement)]));
    return kept;
  }

  private statement(statement: Statement, facts: Facts): Facts {
    if (isLoop(statement) || statement.kind === 'transaction' || statement.kind === 'try')
      return this.reentered(statement, facts);
    for (const value of operandsOf(statement)) this.value(value, facts);
    if (statement.kind === 'if') return this.branches(statement, facts);
    if (statement.kind === 'session') return this.block(statement.body, facts);
    if (statement.kind === 'function') this.block(statement.routine.body, new Set());
    const changed = changedBy(statement);
    if (!changed) return facts;
    this.use(statement, changed, facts);
    const after = this.without([changed], facts);
    return statement.kind === 'assign' ? after : after.add(`filled ${this.mark(changed)}`);
  }
}

const checksOf = perEmit((context) => {
  const checks = new Checks();
  checks.block(topLevel(context), new Set());
  return checks;
});

/** Whether a lookup is sure to find its key, or an `as` is sure to meet no null. */
export const isSettled = (node: Value, context: Context): boolean =>
  checksOf(context).settled.get(node) === true;

/** Whether the `optionalDocument` that a node or a change starts from is sure to hold a document. */
export const isFound = (node: Value | Statement, context: Context): boolean =>
  checksOf(context).found.get(node) === true;

// What a value may be when the code runs, as far as the script shows.
import { blocksIn, reaches } from '../../../ir/blocks';
import * as build from '../../../ir/build';
import type { Request } from '../../../ir/calls';
import type { Block, Place } from '../../../ir/flow';
import type { Statement } from '../../../ir/statements';
import { childrenOf, isEmpty } from '../../../ir/values';
import type { Computed, Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import type { Variable } from '../../../ir/variables';
import { asFallback } from '../../conventions/conditions';
import { optionalChainOf } from '../../families/ecmascript/flow/optional-chains';

/** A value of which nothing is known, not even its type. */
const anything = (at: Value): Value => build.computed('as', [], 'any', at);

/** Whether it may be, or hold, a document that the script does not show. */
export const isOpaque = (value: Value): boolean =>
  /^(variable|field|computed)$/.test(value.kind) &&
  /^(any|array|(optionalD|d)ocuments?)$/.test(heldType(value));

/** Whether JavaScript may give `undefined` for it. */
export const mayBeMissing = (value: Value): boolean =>
  value.kind === 'field'
    ? value.ifMissing === 'null' && !value.isPresent
    : value.kind === 'computed' && /^(get|environment)$/.test(value.operator);

/** The part of a variable that a change puts there. */
const placed = ({ path }: Place, value: Value): Value =>
  path.reduceRight(
    (inner, key) =>
      key.kind === 'string' ? build.document([build.entry(key.value, inner, key)], key) : anything(key),
    value,
  );

function append<K, V>(map: Map<K, V[]>, key: K, ...values: V[]): void {
  if (!map.get(key)?.push(...values)) map.set(key, values);
}

export class Origins {
  private readonly sources = new Map<Variable, Value[]>();
  private readonly requests = new Map<Variable, Request[]>();
  /** The lists that the variables of loops come from. */
  private readonly lists = new Map<Variable, Value>();

  constructor(statements: Block) {
    this.noteBlock(statements);
  }

  private noteBlock(block: Block): void {
    /** Those that are empty so far, and that nothing has sent. */
    const empty = new Set<Variable>();
    for (const statement of block) {
      const isFilled = statement.kind === 'set' || statement.kind === 'append';
      if (isFilled && empty.delete(statement.variable)) this.sources.get(statement.variable)!.shift();
      this.note(statement);
      for (const inner of blocksIn(statement)) this.noteBlock(inner);
      if (statement.kind === 'value' && isEmpty(statement.value)) empty.add(statement.variable);
      else if (empty.size && reaches([statement], ({ kind }) => kind === 'call')) empty.clear();
    }
  }

  private note(statement: Statement): void {
    const { sources } = this;
    switch (statement.kind) {
      case 'value':
      case 'assign':
        return append(sources, statement.variable, statement.value);
      case 'set':
        return append(sources, statement.variable, placed(statement, statement.value));
      case 'append':
        return append(
          sources,
          statement.variable,
          placed(statement, build.array([statement.value], statement)),
        );
      case 'unset':
        return append(
          sources,
          statement.variable,
          placed({ ...statement, path: statement.path.slice(0, -1) }, build.document([], statement)),
        );
      case 'addWrite':
        return append(this.requests, statement.variable, statement.request);
      case 'forEach':
        return void this.lists.set(statement.item, statement.subject);
      case 'function':
        for (const { variable, fallback } of statement.routine.parameters) {
          if (fallback) append(sources, variable, fallback);
          if (variable.isSupplied) append(sources, variable, build.reference(variable, statement));
        }
        return;
      case 'invoke':
        statement.arguments.forEach((value, index) =>
          append(sources, statement.routine.parameters[index]!.variable, value),
        );
    }
  }

  /** The writes that may be added to a variable. */
  requestsIn(writes: Variable): readonly Request[] {
    return this.requests.get(writes) ?? [];
  }

  /** Each thing that the value may be. Of a document or a list that is put together, each part counts as one. */
  of(value: Value, seen = new Set<Variable>()): Value[] {
    if (value.kind === 'computed') return this.computed(value, seen);
    if (value.kind !== 'variable') return [value];
    const { variable } = value;
    if (seen.has(variable)) return [];
    const list = this.lists.get(variable);
    const sources = this.sources.get(variable);
    if (!list && !sources) return [value];
    seen.add(variable);
    const items = list
      ? this.of(list, seen).flatMap((each) =>
          isOpaque(each) || each.kind !== 'array' ? value : childrenOf(each),
        )
      : [];
    return [...items, ...(sources ?? [])].flatMap((each) =>
      each.kind === 'variable' && each.variable === variable ? value : this.of(each, seen),
    );
  }

  private computed(value: Computed, seen: Set<Variable>): Value[] {
    const { operator, operands } = value;
    const all = (values: readonly Value[]): Value[] => values.flatMap((each) => this.of(each, seen));
    switch (operator) {
      case 'choose':
      case 'orElse': {
        const sides = operator === 'choose' ? asFallback(value) : operands;
        if (sides)
          return [
            ...all([sides[0]!]).map((each) => (mayBeMissing(each) ? value : each)),
            ...all([sides[1]!]),
          ];
        // An optional chain gives `undefined` even for a field that every document has.
        const isChain = Boolean(optionalChainOf(value));
        return all(operands.slice(1)).map((each) =>
          isChain && each.kind === 'field' ? { ...each, isPresent: false } : each,
        );
      }
      case 'as':
        return isOpaque(value) && operands.length ? all(operands) : [value];
      case 'map':
        this.lists.set(value.item!, operands[0]!);
        return [build.array([], value), build.array([operands[1]!], value)];
      case 'merge':
      case 'concatLists': {
        const parts = all(operands);
        const isFilled = operands.some((each) => childrenOf(each).length > 0);
        return isFilled ? parts.filter((each) => !isEmpty(each)) : parts;
      }
      default:
        return [value];
    }
  }
}

// Whether a model would send the parts of one call as they are.
import { childrenOf, fitsInt32, isEmpty, resolved } from '../../../ir/values';
import type { Entry, Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import { isOpaque } from './origins';
import type { Origins } from './origins';

/** A rewriting that only some run-time values would suffer. Without an assumption to state, it only fails or sends nothing. */
export interface Doubt {
  readonly at: Value;
  readonly assumption?: string;
}

/** Whether it is sent alike after it has been made one of JavaScript's own numbers. */
function isPlainNumber(value: Value): boolean {
  if (value.kind === 'double') return !Number.isInteger(value.value) || !fitsInt32(value.value);
  if (value.kind === 'computed' && value.operator.startsWith('store'))
    return /^store(Fitted|Integer)$/.test(value.operator);
  return value.kind !== 'int64' && /^(int32|int64|double|number)$/.test(heldType(value));
}

export class Inspection {
  /** Set once something is found that Mongoose is sure to rewrite, or whose rewriting could change what is written. */
  isRewritten = false;
  readonly doubts: Doubt[] = [];
  private readonly seen = new Map<string, Set<Value>>();

  constructor(readonly origins: Origins) {}

  rewrites(isSo = true): void {
    this.isRewritten ||= isSo;
  }

  doubt(at: Value, assumption?: string): void {
    this.doubts.push({ at, assumption });
  }

  /** What the value may be, but for what has been looked at in this role already. A variable may hold itself. */
  shapes(value: Value, role: string): Value[] {
    if (!this.seen.has(role)) this.seen.set(role, new Set());
    const seen = this.seen.get(role)!;
    if (seen.has(value)) return [];
    if (value.kind === 'variable' || value.kind === 'computed') seen.add(value);
    return this.origins.of(value);
  }

  /** The entries that a document may have. `unseen` is told where it may have others. */
  entries(value: Value, role: string, unseen?: (at: Value) => void): Entry[] {
    return this.shapes(value, role).flatMap((shape) => {
      if (shape.kind === 'document') return shape.entries;
      if (isOpaque(shape)) unseen?.(value);
      else this.rewrites();
      return [];
    });
  }

  /** The same for the items of a list. */
  items(value: Value, role: string, unseen?: (at: Value) => void): Value[] {
    return this.shapes(value, role).flatMap((shape) => {
      if (shape.kind === 'array') return shape.elements;
      if (isOpaque(shape) || heldType(shape) === 'strings') unseen?.(value);
      else this.rewrites();
      return [];
    });
  }

  /** Visits all that the value may be or hold. */
  deep(value: Value, role: string, visit: (part: Value) => void): void {
    for (const shape of this.shapes(value, role)) {
      visit(shape);
      for (const child of childrenOf(shape)) this.deep(child, role, visit);
    }
  }

  mayBeEmpty(value: Value): boolean {
    return this.origins.of(value).some(isEmpty);
  }

  /** For a document or a list that Mongoose treats differently when it is empty. */
  filled(value: Value, assumption?: string): void {
    if (isEmpty(resolved(value))) this.rewrites();
    else if (this.mayBeEmpty(value)) this.doubt(value, assumption);
  }

  /** For what Mongoose casts to a number, whatever the schema. */
  number(value: Value, assumption?: string): void {
    for (const shape of this.origins.of(value)) {
      if (heldType(shape) === 'any') this.doubt(value, assumption);
      else this.rewrites(!isPlainNumber(shape));
    }
  }

  /** For what Mongoose casts to text or to a boolean, or takes only as such. */
  typed(value: Value, type: 'string' | 'boolean'): void {
    for (const shape of this.origins.of(value)) {
      if (heldType(shape) === 'any') this.doubt(value);
      else this.rewrites(heldType(shape) !== type);
    }
  }
}

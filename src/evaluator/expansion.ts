import { refuse } from '../ir/diagnostics';
import { checkDepth, checkSize, MAX_DEPTH } from '../ir/limits';
import type { Span } from '../ir/node';
import { partsOf } from '../ir/values';
import type { Value } from '../ir/values';
import type { Variable } from '../ir/variables';
import { markHeld } from './fresh-values';

interface Extent {
  readonly size: number;
  readonly depth: number;
  /** The most variables that lead, one to the next, to any part of it. Generators follow them by recursion. */
  readonly links: number;
}

const ITEM_SIZE = 12;

/** Keeps what an input expands to, through variables, spreads and concatenation, within the limits. */
export class Expansion {
  private readonly extents = new Map<Variable, Extent>();
  private expanded = 0;
  private measured = 0;

  declare(variable: Variable, value: Value, at: Span): void {
    const before = this.measured;
    const extent = this.extentOf(value);
    if (extent.links >= MAX_DEPTH)
      refuse('limit-exceeded', `this value passes through more than the limit of ${MAX_DEPTH} variables`, at);
    this.extents.set(variable, { ...extent, links: extent.links + 1 });
    // A part taken from another variable is a copy of it.
    this.growBy(this.measured - before, at);
  }

  /** Counts what spreads and concatenation make, so that many large copies are refused as one would be. */
  grow(size: number, at: Span): void {
    checkSize(size, 'what this expands to', at);
    this.expanded += size;
    checkSize(this.expanded / 2, 'what the input expands to', at);
  }

  /** The same for copied entries or elements, each of which takes at least this much BSON in a large list. */
  growBy(items: number, at: Span): void {
    this.grow(items * ITEM_SIZE, at);
  }

  /** The least size and the depth of a value with its variables written out. Past a limit it is refused. */
  extentOf(value: Value, above = 0): Extent {
    const known = value.kind === 'variable' && this.extents.get(value.variable);
    if (known) {
      checkDepth(above + known.depth, value);
      return known;
    }
    this.measured++;
    markHeld(value);
    const isContainer = value.kind === 'document' || value.kind === 'array';
    if (isContainer) checkDepth(above + 1, value);
    let size =
      1 + (value.kind === 'string' ? value.value.length : value.kind === 'binary' ? value.bytes.length : 0);
    let [depth, links] = [0, 0];
    for (const child of partsOf(value)) {
      const extent = this.extentOf(child, above + Number(isContainer));
      size += extent.size + 1;
      depth = Math.max(depth, extent.depth);
      links = Math.max(links, extent.links);
      checkSize(size, 'what this expands to', value);
    }
    return { size, depth: depth + Number(isContainer), links };
  }
}

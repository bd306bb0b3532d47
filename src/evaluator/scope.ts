import type { Term } from './vocabulary';

/** Where a name is bound: in its block, in its function, or wherever it was declared. */
export type Reach = 'block' | 'function' | 'declaration';

export class Scope {
  readonly names = new Map<string, Term>();

  constructor(
    readonly parent?: Scope,
    private readonly isFunction = false,
  ) {}

  /** The scope, from this one outwards, that a name belongs to. Failing any other, it is the outermost. */
  owner(name: string, reach: Reach): Scope {
    const isHere = reach === 'block' || (reach === 'function' ? this.isFunction : this.names.has(name));
    return isHere || !this.parent ? this : this.parent.owner(name, reach);
  }
}

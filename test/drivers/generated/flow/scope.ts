import type { Routine } from '../program';

/**
 * An `int` is small, and an `any` may be missing. A `row` is a document with the fields of the starting data, and a
 * `found` is one or null. A `query` and `changes` are documents that the script builds.
 */
export type Type =
  | 'int'
  | 'real'
  | 'text'
  | 'flag'
  | 'any'
  | 'ints'
  | 'texts'
  | 'row'
  | 'rows'
  | 'found'
  | 'updated'
  | 'deleted'
  | 'query'
  | 'changes'
  | 'collection';

export interface Signature {
  parameters: { type: Type; isOptional: boolean }[];
  returns?: Type;
}

export interface Binding {
  name: string;
  holds: Type | Signature;
  isMutable?: boolean;
}

/** What a statement stands in, which decides what it may do. */
interface Place {
  /** The session whose transaction every operation must join, since any other would wait for its locks. */
  session?: string;
  /** The function that a `return` would leave. */
  routine?: Signature;
  isInLoop?: boolean;
  /** How many loops are around it, in its function or not. */
  loops: number;
  /** Whether an exit here would pass a handler or a clean-up, which each language treats in its own way. */
  isGuarded?: boolean;
}

/** Every name is declared once, as the other family of scripts tries shadowing. */
export class Scope {
  /** Of a function's own scope: the outer variables that it assigns. */
  readonly outer: Routine['outer'] = new Map();
  private readonly bindings: Binding[] = [];

  constructor(
    readonly place: Place = { loops: 0 },
    private readonly parent?: Scope,
    private readonly isFunction = false,
    private readonly sees: (binding: Binding) => boolean = () => true,
  ) {}

  block(place: Partial<Place> = {}): Scope {
    return new Scope({ ...this.place, ...place }, this);
  }

  function(place: Partial<Place>, sees?: (binding: Binding) => boolean): Scope {
    return new Scope({ ...this.place, isInLoop: false, routine: undefined, ...place }, this, true, sees);
  }

  private get chain(): Scope[] {
    return [this, ...(this.parent?.chain ?? [])];
  }

  get depth(): number {
    return this.chain.length - 1;
  }

  private get home(): Scope | undefined {
    return this.chain.find(({ isFunction }) => isFunction);
  }

  visible(): Binding[] {
    return [...this.bindings, ...(this.parent?.visible().filter(this.sees) ?? [])];
  }

  holding(type: Type): Binding[] {
    return this.visible().filter(({ holds }) => holds === type);
  }

  declare(binding: Binding): string {
    this.bindings.push(binding);
    return binding.name;
  }

  assign(binding: Binding): string {
    const { home } = this.chain.find(({ bindings }) => bindings.includes(binding))!;
    if (home !== this.home) this.home!.outer.set(binding.name, home ? 'nonlocal' : 'global');
    return binding.name;
  }
}

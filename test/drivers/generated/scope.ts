import type { Routine } from './program';

/** A name holds one kind of value throughout, so any assignment or shadowing leaves a script sound. Few names make both common. */
export const NAMES = {
  number: ['n', 'size', 'level'],
  flag: ['dry', 'enabled'],
  document: ['doc', 'entry'],
  database: ['db', 'source', 'target'],
  collection: ['items', 'store'],
  found: ['found', 'first'],
  inserted: ['result', 'added'],
};

export type Kind = keyof typeof NAMES;

export interface Signature {
  parameters: { kind: Kind; isOptional: boolean }[];
  returns?: Kind | Signature;
}

export interface Binding {
  name: string;
  /** A `value` may be anything that can be sent, undefined included. */
  holds: Kind | 'value' | 'clock' | Signature;
  isMutable: boolean;
}

/** Knows which names are sure to have a value at a point of a script, so that no script reads one that has none. */
export class Scope {
  readonly outer: Routine['outer'] = new Map();
  private readonly bindings = new Map<string, Binding>();
  /** Declaring one of these here would capture an earlier use of an outer variable. */
  private readonly mentioned = new Set<string>();
  /** These hide an outer variable, and may have no value. */
  private readonly unsure = new Set<string>();

  constructor(
    private readonly hasBlockScope: boolean,
    readonly type: 'function' | 'block' = 'function',
    private readonly parent?: Scope,
    readonly returns?: Signature['returns'],
  ) {}

  block(hidden: string[] = []): Scope {
    const scope = new Scope(this.hasBlockScope, 'block', this);
    hidden.forEach((name) => scope.unsure.add(name));
    return scope;
  }

  function(returns?: Signature['returns']): Scope {
    return new Scope(this.hasBlockScope, 'function', this, returns);
  }

  private get chain(): Scope[] {
    return [this, ...(this.parent?.chain ?? [])];
  }

  get depth(): number {
    return this.chain.length - 1;
  }

  /** The scope of the function that this is in, or of the whole script. */
  get home(): Scope {
    return this.chain.find(({ type }) => type === 'function')!;
  }

  private owner(name: string): Scope | undefined {
    return this.chain.find(({ bindings, unsure }) => bindings.has(name) || unsure.has(name));
  }

  visible(): Binding[] {
    return this.chain.flatMap((scope) =>
      [...scope.bindings.values()].filter(({ name }) => this.owner(name) === scope),
    );
  }

  holding(kind: Binding['holds']): Binding[] {
    return this.visible().filter(({ holds }) => holds === kind);
  }

  mention(name: string): string {
    this.chain.forEach(({ mentioned }) => mentioned.add(name));
    return name;
  }

  canDeclare(name: string): boolean {
    if (this.hasBlockScope) return !this.bindings.has(name) && !this.mentioned.has(name);
    return this.owner(name)?.home === this.home || !this.home.mentioned.has(name);
  }

  declare(binding: Binding): void {
    this.bindings.set(binding.name, binding);
    if (!this.hasBlockScope) this.home.unsure.add(binding.name);
  }

  assign(name: string): string {
    const { home } = this.owner(name)!;
    if (home !== this.home) this.home.outer.set(name, home.depth === 0 ? 'global' : 'nonlocal');
    return this.mention(name);
  }
}

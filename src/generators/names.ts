import type { Variable } from '../ir/variables';

export interface Naming {
  /** Keywords, and every name that the generator's own code relies on. */
  readonly reserved: ReadonlySet<string>;
  /** Applied to the names that we make up, which start in camelCase. */
  readonly casing?: (name: string) => string;
  /** Applied to the user's names, where the language insists on a form. */
  readonly legalize?: (name: string) => string;
}

export function words(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}

/** Gives each variable an identifier that is legal in the target and that nothing else has. */
export class Names {
  private readonly given = new Map<Variable, string>();
  private readonly taken = new Set<string>();
  private readonly repeats = new Map<string, number>();

  constructor(private readonly naming: Naming) {}

  of(variable: Variable): string {
    let name = this.given.get(variable);
    if (name === undefined) {
      name =
        variable.origin === 'generated' ? this.fresh(variable.name) : this.claim(this.legal(variable.name));
      this.given.set(variable, name);
    }
    return name;
  }

  alias(variable: Variable, name: string): void {
    this.given.set(variable, name);
  }

  fresh(base: string, qualifier = ''): string {
    const name = this.cased(base);
    return this.claim(this.isFree(name) ? name : this.cased(base + qualifier));
  }

  private isFree(name: string): boolean {
    return !this.taken.has(name) && !this.naming.reserved.has(name);
  }

  private cased(base: string): string {
    const name = base
      .replace(/[^A-Za-z0-9]+(.?)/g, (_, next: string) => next.toUpperCase())
      .replace(/^(?=\d|$)/, 'v');
    return this.naming.casing?.(name) ?? name;
  }

  private legal(name: string): string {
    const plain = name
      .normalize('NFKC')
      .replace(/^\$+/, '')
      .replace(/[^\p{L}\d_]|[\u{10000}-\u{10ffff}]/gu, '_')
      .replace(/^_*$/, 'value')
      .replace(/^(?=\d)/, '_');
    return this.naming.legalize?.(plain) ?? plain;
  }

  private claim(wanted: string): string {
    const base = this.naming.reserved.has(wanted) ? `${wanted}_` : wanted;
    let repeat = this.repeats.get(base) ?? 1;
    let name = base;
    while (!this.isFree(name)) name = `${base}${++repeat}`;
    this.repeats.set(base, repeat);
    this.taken.add(name);
    return name;
  }
}

import { camelCase, pascalCase } from '../ir/text';
import type { Variable } from '../ir/variables';

export interface Naming {
  /** Keywords, and every name that the generator's own code relies on. */
  readonly reserved: ReadonlySet<string>;
  /** From camelCase to the language's case, for the names that we make up and those that the input declares. */
  readonly casing?: (name: string) => string;
  /** Whether a constant that the input names in capitals stays so, as in Python. */
  readonly keepsCapitals?: boolean;
  /** Whether a collection's variable keeps its spelling, as one that holds a model does. */
  readonly keepsCollections?: boolean;
  /** Applied to all of the user's names, where the language insists on a form. */
  readonly legalize?: (name: string) => string;
  /** Whether a name stays taken after its block, as where all declarations stand at a function's top. */
  readonly outlivesBlocks?: boolean;
}

export function words(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}

/** Gives each variable an identifier that is legal in the target and that nothing else has. */
export class Names {
  private readonly given = new Map<Variable, string>();
  private readonly taken = new Set<string>();
  private repeats = new Map<string, number>();
  /** The names that the innermost open block has claimed, and those that blocks inside it have had. */
  private block: { own?: string[]; inner: Set<string> } = { inner: new Set() };

  /** `topics` gives the words that may tell a made-up name from an earlier one, the best first. */
  constructor(
    private readonly naming: Naming,
    private readonly topics: (base: string) => readonly string[] = () => [],
  ) {}

  of(variable: Variable): string {
    let name = this.given.get(variable);
    if (name === undefined) {
      name = variable.origin === 'generated' ? this.fresh(variable.name) : this.claim(this.legal(variable));
      this.given.set(variable, name);
    }
    return name;
  }

  /** A name for a variable whose scope is being written, perhaps for a second time. */
  anew(variable: Variable): string {
    this.given.delete(variable);
    return this.of(variable);
  }

  alias(variable: Variable, name: string): void {
    this.given.set(variable, name);
  }

  /** Keeps an identifier of another scope from being given again. */
  share(variable: Variable, name: string): void {
    this.alias(variable, name);
    this.taken.add(name);
  }

  /** A block beside this one may have the same names. The block around it may not, as C# forbids that. */
  inBlock<T>(run: () => T): T {
    if (this.naming.outlivesBlocks) return run();
    const { block: outer, repeats } = this;
    const block = (this.block = { own: [] as string[], inner: new Set<string>() });
    this.repeats = new Map();
    const result = run();
    for (const name of block.own) this.taken.delete(name);
    for (const name of [...block.own, ...block.inner]) outer.inner.add(name);
    [this.block, this.repeats] = [outer, repeats];
    return result;
  }

  fresh(base: string, qualifier = ''): string {
    const name = this.cased(base);
    if (this.isFree(name)) return this.claim(name);
    if (qualifier) return this.claim(this.cased(base + qualifier));
    const longer = this.topics(base).map((topic) => this.cased(topic + pascalCase(base)));
    return this.claim(longer.find((each) => this.isFree(each)) ?? longer[0] ?? name);
  }

  private isFree(name: string): boolean {
    return !this.taken.has(name) && !this.block.inner.has(name) && !this.naming.reserved.has(name);
  }

  private cased(base: string): string {
    const name = base
      .replace(/[^A-Za-z0-9]+(.?)/g, (_, next: string) => next.toUpperCase())
      .replace(/^(?=\d|$)/, 'v');
    return this.naming.casing?.(name) ?? name;
  }

  private legal(variable: Variable): string {
    const plain = variable.name
      .normalize('NFKC')
      .replace(/^\$+/, '')
      .replace(/[^\p{L}\d_]|[\u{10000}-\u{10ffff}]/gu, '_')
      .replace(/^_*$/, 'value')
      .replace(/^(?=\d)/, '_');
    const name = this.keepsSpelling(variable) ? plain : this.recased(plain);
    return this.naming.legalize?.(name) ?? name;
  }

  /** A free variable exists already, and a function's name is in its language's case by now. */
  private keepsSpelling({ origin, type, name, isParameter, isAssigned }: Variable): boolean {
    if (origin === 'free' || type === 'function') return true;
    if (type === 'collection' && this.naming.keepsCollections) return true;
    return Boolean(this.naming.keepsCapitals) && !isParameter && !isAssigned && /^[A-Z][A-Z\d_]+$/.test(name);
  }

  private recased(name: string): string {
    const camel = camelCase(name);
    return this.naming.casing?.(camel) ?? camel;
  }

  private claim(wanted: string): string {
    const base = this.naming.reserved.has(wanted) ? `${wanted}_` : wanted;
    let repeat = this.repeats.get(base) ?? 1;
    let name = base;
    while (!this.isFree(name)) name = `${base}${++repeat}`;
    this.repeats.set(base, repeat);
    this.taken.add(name);
    this.block.own?.push(name);
    return name;
  }
}

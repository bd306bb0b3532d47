// The types that are not known from one place alone. What must have one type shares one cell, which gathers its kinds.

/** Sets that are merged: each member stands for the one that it was last merged into. */
abstract class Merging<T extends Merging<T>> {
  protected parent?: T;

  get root(): T {
    let root = this as Merging<T> as T;
    while (root.parent) root = root.parent;
    if (this.parent) this.parent = root;
    return root;
  }

  merge(other: T | undefined): T {
    const [kept, gone] = [this.root, other?.root];
    if (gone && gone !== kept) {
      gone.parent = kept;
      kept.absorb(gone);
    }
    return this.root;
  }

  protected abstract absorb(other: T): void;
}

const ABSENT = ['null', 'undefined'];

/** A kind is the name of a type, or `array`, whose items have a cell of their own. */
export class Cell extends Merging<Cell> {
  private readonly own: Set<string>;
  private inner?: Cell;
  /** Whether the application gives it a value, which may then be of any type. */
  isSupplied = false;

  constructor(...kinds: string[]) {
    super();
    this.own = new Set(kinds);
  }

  static listOf(items: Cell | undefined): Cell {
    const list = new Cell('array');
    list.inner = items;
    return list;
  }

  get kinds(): Set<string> {
    return this.root.own;
  }

  get items(): Cell {
    return (this.root.inner ??= new Cell()).root;
  }

  /** The kinds but for null and undefined. */
  get present(): string[] {
    return [...this.kinds].filter((kind) => !ABSENT.includes(kind));
  }

  get isUnknown(): boolean {
    return !this.present.length || this.kinds.has('unknown');
  }

  protected absorb(other: Cell): void {
    for (const kind of other.own) this.own.add(kind);
    this.isSupplied ||= other.isSupplied;
    if (this.inner) this.inner.merge(other.inner);
    else this.inner = other.inner;
  }

  /** `around` holds the lists that it is an item of, among which it may be itself. */
  text(absent: readonly string[] = ABSENT, around: readonly Cell[] = []): string {
    if (this.isUnknown || around.includes(this.root)) return 'unknown';
    const spell = (kind: string): string => {
      if (kind !== 'array') return kind;
      const items = this.items.text(ABSENT, [...around, this.root]);
      return items !== 'unknown' && this.items.kinds.size > 1 ? `(${items})[]` : `${items}[]`;
    };
    return [...this.present.map(spell), ...absent.filter((kind) => this.kinds.has(kind))].join(' | ');
  }
}

/** A field at the top of a collection's documents. */
export class Field {
  readonly cell = new Cell();
  /** How many of the inserted documents have it. */
  inserts = 0;
  isRead = false;
  isOptional = false;
  /** Whether the code asks if it holds anything. */
  isTested = false;
  /** Whether the driver's types would reject one of its uses, were it declared. */
  isLeftOut = false;
  /** What its type must match for the driver's types to take each update of it. */
  readonly limits = new Set<RegExp>();

  absorb(other: Field): void {
    this.cell.merge(other.cell);
    this.inserts += other.inserts;
    this.isRead ||= other.isRead;
    this.isOptional ||= other.isOptional;
    this.isTested ||= other.isTested;
    this.isLeftOut ||= other.isLeftOut;
    for (const limit of other.limits) this.limits.add(limit);
  }
}

/** What the script shows of the documents of a collection, and of any other that they are copied to. */
export class Schema extends Merging<Schema> {
  readonly fields = new Map([['_id', new Field()]]);
  inserts = 0;
  /** Whether it is given documents whose fields are not known, or is read by a key that is not. */
  hasOtherFields = false;
  /** Whether it takes `$push` or `$pull`, which the driver's types reject where any field is allowed. */
  changesLists = false;
  isReplaced = false;
  /** Whether the application has typed the collection already. */
  isGiven = false;

  constructor(public title: string) {
    super();
  }

  field(key: string): Field {
    const { fields } = this.root;
    if (!fields.has(key)) fields.set(key, new Field());
    return fields.get(key)!;
  }

  protected absorb(other: Schema): void {
    for (const [key, field] of other.fields) this.field(key).absorb(field);
    this.title ||= other.title;
    this.inserts += other.inserts;
    this.hasOtherFields ||= other.hasOtherFields;
    this.changesLists ||= other.changesLists;
    this.isReplaced ||= other.isReplaced;
    this.isGiven ||= other.isGiven;
  }
}

import { refuse } from '../ir/diagnostics';
import { MAX_MEMORY, MAX_WORKING_MEMORY } from '../ir/limits';
import { NOWHERE } from '../ir/node';
import { sourceSize } from '../ir/size';
import type { Source } from '../ir/statements';
import type { Value } from '../ir/values';
import { sizeOf } from '../layout';
import type { Doc } from '../layout';

const MANY_ITEMS = 100_000;

/** The largest doc that is measured whole. A larger one is known by what its items took. */
const MEASURED = 4096;
const ITEM = 128;

/** What a statement, or a value that stands alone, takes on top of itself in each form of output. */
const STATEMENT_BYTES = {
  values: { call: 280, printValue: 0, loneValue: 0 },
  snippet: { call: 160, printValue: 220, loneValue: 200 },
  program: { call: 200, printValue: 520, loneValue: 360 },
};
const POINTERS = 16;

const IDIOM = 400;

/** At most how many idioms are held at once. A pipeline's stages are recognised one at a time. */
function idiomCount(value: Value): number {
  if (value.kind === 'array')
    return value.elements.reduce((most, stage) => Math.max(most, idiomCount(stage)), 0);
  if (value.kind !== 'document') return 0;
  return value.entries.reduce((count, { key, value: inner }) => {
    const clauses = inner.kind === 'array' && /^\$(and|n?or)$/.test(key) ? inner.elements : [inner];
    return clauses.reduce((sum, clause) => sum + idiomCount(clause), count + clauses.length);
  }, 0);
}

const BEYOND_LATIN_1 = /[^\0-\xff]/;

/**
 * Estimates the memory of one emit, and refuses the input before that would fill a heap of 1 GiB. An estimate gives
 * the same answer on every machine, and a browser has no way to ask for the true figure.
 */
export class Budget {
  /** Whether there are so many items that memory counts for more than the finest layout. Until then docs are free. */
  isTight = false;
  /** The docs of the items that wait to be printed. */
  itemBytes = 0;
  private setUpBytes = 0;
  private idiomBytes = 0;
  private lastingBytes = 0;
  private sourceBytes = 0;
  private lastItem?: Doc;
  private limit = MAX_WORKING_MEMORY;
  private items = 0;
  private characters = 0;
  private bytesPerCharacter = 1;

  constructor(
    private readonly source: Source = { kind: 'values', values: [] },
    private readonly text = '',
  ) {}

  /** Notes that so many elements, fields or statements are about to be written. */
  expect(count: number): void {
    this.items += count;
    if (this.items < MANY_ITEMS) return;
    if (!this.isTight) this.sourceBytes = sourceSize(this.source);
    this.isTight = true;
    this.check();
  }

  /** Counts what the source's statements or values are about to become, before that is made. */
  expectAs(form: keyof typeof STATEMENT_BYTES): void {
    const { source } = this;
    const bytes = STATEMENT_BYTES[form];
    if (source.kind === 'values') this.keep(source.values.length * bytes.loneValue);
    else
      for (const { kind } of source.statements)
        this.keep(kind === 'call' || kind === 'printValue' ? bytes[kind] : POINTERS);
    this.expect((source.kind === 'values' ? source.values : source.statements).length);
  }

  expectIdioms(value: Value): void {
    const count = idiomCount(value);
    this.idiomBytes = Math.max(this.idiomBytes, count * IDIOM);
    this.expect(count);
  }

  /** Counts an item's doc in place of those of the items inside it, which began when `itemBytes` was `before`. */
  holdItem(doc: Doc, before = this.itemBytes): void {
    if (!this.isTight) return;
    this.lastItem = doc;
    const size = sizeOf(doc, MEASURED);
    this.itemBytes = size > MEASURED ? Math.max(before + size, this.itemBytes + ITEM) : before + size;
    this.check();
  }

  /** Counts a doc that stays until its statement is printed. */
  holdSetUp(doc: Doc): void {
    this.expect(1);
    if (this.isTight && doc !== this.lastItem) this.setUpBytes += sizeOf(doc, MEASURED);
  }

  /** Counts what stays to the end, such as a name. */
  keep(bytes: number): void {
    this.lastingBytes += bytes;
  }

  /** Forgets the docs of a statement that is now text. */
  release(): void {
    this.itemBytes = 0;
    this.setUpBytes = 0;
    this.idiomBytes = 0;
  }

  /** Makes the function that counts the pieces of one printing. The output takes the place of a draft's text. */
  printing(stage: 'draft' | 'output'): (piece: string) => void {
    if (stage === 'output') this.limit = MAX_MEMORY;
    this.idiomBytes = 0;
    let characters = 0;
    return (piece) => {
      if (!characters && BEYOND_LATIN_1.test(this.text)) this.bytesPerCharacter = 2;
      characters += piece.length;
      this.characters = Math.max(this.characters, characters);
      this.check();
      if (BEYOND_LATIN_1.test(piece)) this.bytesPerCharacter = 2;
    };
  }

  private check(): void {
    const output = this.characters * this.bytesPerCharacter;
    const work = this.itemBytes + this.setUpBytes + this.idiomBytes + this.lastingBytes;
    // Whoever reads the output makes the engine copy its pieces into one string, but by then the work is gone.
    if (this.sourceBytes + output + work <= this.limit && this.sourceBytes + 2 * output <= MAX_MEMORY) return;
    refuse(
      'limit-exceeded',
      'writing this would take about 1 GiB of memory, which is the limit; convert it in parts',
      NOWHERE,
    );
  }
}

import type { InputReader } from '../ir/meaning';

interface InputDefinition {
  readonly name: string;
  readonly title: string;
  readonly aliases?: readonly string[];
  readonly reader: InputReader;
  /** Whether a text is plainly in this language, so that detection need try no other. */
  readonly recognizes?: (text: string) => boolean;
  /** For a language that detection tries only after the others have refused: its files, and what its code looks like. */
  readonly hints?: { readonly extension: string; readonly signs: RegExp };
}

/** What `bson-transpile/from/…` exports, for `createTranspiler`. Its contents are not part of the interface. */
export class InputLanguage {
  declare private readonly opaque: never;
  /** @internal */
  readonly definition: InputDefinition;

  /** @internal */
  constructor(definition: InputDefinition) {
    this.definition = definition;
  }
}

import type { InputReader } from '../ir/meaning';

interface InputDefinition {
  readonly name: string;
  readonly title: string;
  readonly aliases?: readonly string[];
  readonly reader: InputReader;
  /** Whether a text is plainly in this language, so that detection need try no other. */
  readonly recognizes?: (text: string) => boolean;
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

import type { ValueGenerator } from '../generators/generator';

interface OutputDefinition {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly generator: ValueGenerator;
}

/** What `bson-transpile/to/…` exports, for `createTranspiler`. Its contents are not part of the interface. */
export class OutputLanguage {
  declare private readonly opaque: never;
  /** @internal */
  readonly definition: OutputDefinition;

  /** @internal */
  constructor(definition: OutputDefinition) {
    this.definition = definition;
  }
}

import type { ValueGenerator } from '../generators/generator';

interface OutputDefinition {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly generator: ValueGenerator;
  /** The generators for the language's other drivers and libraries, by the name that `style` takes. */
  readonly styles?: Readonly<Record<string, ValueGenerator>>;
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

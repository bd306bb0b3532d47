import type { Context } from '../generators/context';
import type { Generator, Program } from '../generators/generator';
import type { ResultShape } from '../ir/operations';
import type { Variable } from '../ir/variables';
import type { Doc } from '../layout';
import type { Toolchain } from '../toolchains';

const TALLIED = [
  'cursor',
  'optionalDocument',
  'reply',
  'count',
  'values',
  'insertOneResult',
  'insertManyResult',
  'updateResult',
  'deleteResult',
  'bulkWriteResult',
] as const satisfies ResultShape[];

export type Tallied = (typeof TALLIED)[number];

export function isTallied(shape: ResultShape): shape is Tallied {
  return (TALLIED as readonly ResultShape[]).includes(shape);
}

/** One operation, with the identifiers that its body uses. */
export interface OperationFunction {
  /** The operation's name in a step: letters, digits and `_`. */
  readonly operation: string;
  /** `run` and that name, in the generator's casing. */
  readonly name: string;
  readonly database: string;
  readonly session: string;
  readonly usesSession: boolean;
  readonly usesParameters: boolean;
  readonly usesTally: boolean;
  /** The statements, then whatever they deferred. */
  readonly body: readonly Doc[];
}

/** What a language adds to its generator to write the file that its harness calls. See docs/harnesses.md. */
export interface Harness {
  readonly toolchain: Toolchain;
  /** The ordinary one, or a copy with changes. It must pass `call.session`, and report a failed call. */
  readonly generator: Generator;
  /** The harness whose files it has too, except where it has its own of the same name. */
  readonly extends?: string;
  /** The path of that file in a project. */
  readonly file: string;
  /** Names that a function's body must leave alone, beyond the generator's own. */
  readonly reserved: readonly string[];
  /** Whether statements are written as in a program (`context.program`). By default they are as in a snippet. */
  readonly program?: boolean;
  /** Declares the variable from the step's parameter of the same name. */
  parameter(variable: Variable, context: Context): Doc;
  /** Adds the result that an identifier holds to the digest. A cursor is unread, and any other result may be used again. */
  readonly tally: Readonly<Record<Tallied, (result: string, context: Context, variable: Variable) => Doc>>;
  operation(operation: OperationFunction, context: Context): Doc;
  /** The file below its imports: what the generator defined, the functions, and their table by name. It may have none. */
  module(functions: readonly (OperationFunction & { readonly doc: Doc })[], defined: readonly Doc[]): Program;
}

import type { Statement } from '../ir/statements';
import type { Variable } from '../ir/variables';
import type { Place, Problem } from './problems';
import type { Topology } from './definition/schema';
import type { Template } from './data/template';

export interface Collection {
  readonly name: string;
  readonly count: number;
  readonly document?: Template;
  readonly shardKey?: Template;
}

/** An operation's statements, which begin with a `parameter` for each one and have a `printResult` to tally each result. */
export interface Body {
  readonly statements: readonly Statement[];
  readonly database: Variable;
  readonly session?: Variable;
}

export interface Operation {
  /** Its name in a step and in the digest. */
  readonly name: string;
  readonly weight: number;
  readonly parameters: ReadonlyMap<string, Template>;
  readonly writes: boolean;
  /** A built-in has none. */
  readonly body?: Body;
  /** Finds a span of the body in the definition's file. */
  readonly place: Place;
}

/** A definition that has been checked. */
export interface Workload {
  readonly name: string;
  readonly description: string;
  readonly seed: number;
  readonly topology: Topology;
  readonly collections: readonly Collection[];
  /** Commands that make collections, and so must come before the data. */
  readonly creations: readonly Template[];
  readonly setup: readonly Template[];
  readonly operations: readonly Operation[];
  readonly iterations: number;
  readonly warmup: number;
  readonly threads: readonly number[];
  readonly documentBytes?: number;
  readonly warnings: readonly Problem[];
}

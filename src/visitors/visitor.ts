import type { Warn } from '../ir/diagnostics';
import type { Read } from './source';

/** Reads one input language into the IR, or throws a `Refusal`. */
export type Visitor = (text: string, warn: Warn) => Read;

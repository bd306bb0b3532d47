import { numberIn } from '../evaluator/params';
import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import type { OperationName } from '../ir/operations';
import type { DocumentValue, Entry, Value } from '../ir/values';

/** An operation of the table, before its arguments and options are checked against it. */
export interface Plan {
  readonly operation: OperationName;
  readonly terms: readonly (Value | undefined)[];
  /** Options beyond the fields that are left in the command. */
  readonly options?: readonly Entry[];
  readonly on?: 'database' | 'client';
}

export const isOn = (value: Value | undefined): boolean =>
  value !== undefined && (value.kind === 'boolean' ? value.value : numberIn(value) !== 0);

/** A command's fields. Those that nothing takes are its options. */
export class Fields {
  private readonly left: Map<string, Entry>;

  constructor(readonly document: DocumentValue) {
    this.left = new Map(document.entries.map((entry) => [entry.key, entry]));
  }

  static of(value: Value): Fields {
    return value.kind === 'document'
      ? new Fields(value)
      : refuse('invalid-argument', 'expected a document', value);
  }

  get rest(): Entry[] {
    return [...this.left.values()];
  }

  get(key: string): Value | undefined {
    return this.left.get(key)?.value;
  }

  take(key: string): Value | undefined {
    const value = this.get(key);
    this.left.delete(key);
    return value;
  }

  /** Drivers spell out switches that are off. */
  dropIfOff(...keys: string[]): void {
    for (const key of keys) if (!isOn(this.get(key))) this.take(key);
  }

  list(key: string): readonly Value[] {
    const list = this.take(key);
    return list?.kind === 'array'
      ? list.elements
      : refuse('invalid-argument', `${key} must be a list`, this.document);
  }
}

export function withoutKeys(document: DocumentValue, isDropped: (entry: Entry) => boolean): DocumentValue {
  return build.document(
    document.entries.filter((entry) => !isDropped(entry)),
    document,
  );
}

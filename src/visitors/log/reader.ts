import { Refusal, refuse } from '../../ir/diagnostics';
import type { Warn } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { NODE } from '../../symbols/javascript';
import { Reading } from '../../symbols/reading';
import type { Read } from '../source';
import { Fragment } from './fragment';
import { readMongoose } from './mongoose';
import { MONGOD_LINE } from './records';
import type { LogRecord } from './records';
import type { Repeats } from './repeats';
import { entriesIn, readEntry } from './server';
import { readSpring } from './spring';

const OLD_LOG =
  "this is the plain-text log of a server before 4.4, which is not read; use system.profile's entry";

/** Reads every record it can into one script, and keeps account of the others. */
export class LogReader {
  readonly skipped: Span[] = [];
  readonly failures: { refusal: Refusal; line: number }[] = [];
  private readonly reading: Reading;

  /** The readers of one log's parts share its `repeats`. */
  constructor(
    private readonly repeats: Repeats,
    warn: Warn,
  ) {
    this.reading = new Reading(NODE, warn);
  }

  read(record: LogRecord): void {
    const { format, text, offset } = record;
    const whole = { start: offset, end: offset + text.trimEnd().length };
    this.attempt(record, () => {
      if (format === 'old mongod') refuse('unsupported-syntax', OLD_LOG, whole);
      if (format === 'mongoose') readMongoose(record, this.reading);
      else if (format === 'spring') readSpring(record, this.reading);
      else if (format) this.readEntries(record);
      else this.skipped.push(whole);
    });
  }

  /** Undefined where no record held a query. */
  finish(): Read | undefined {
    const statements = this.reading.recording.finish();
    const { hasVariables } = this.reading;
    return statements.length ? { source: { kind: 'script', statements }, hasVariables } : undefined;
  }

  private readEntries(record: LogRecord): void {
    const { format, text, offset } = record;
    const from = format === 'mongod' ? text.search(MONGOD_LINE) : 0;
    const fragment = new Fragment(text.slice(from), offset + from, format === 'mongod' ? 'json' : 'either');
    for (const entry of entriesIn(fragment.value))
      this.attempt(
        record,
        () => readEntry(entry, fragment, this.repeats, this.reading) || this.skipped.push(entry),
      );
  }

  private attempt({ line }: LogRecord, step: () => void): void {
    try {
      step();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failures.push({ refusal: error, line });
    }
  }
}

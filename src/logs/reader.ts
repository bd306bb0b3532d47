import { recordedStatements } from '../evaluator/driver/recorded-statements';
import { EvaluationState } from '../evaluator/evaluation';
import { Refusal, refuse } from '../ir/diagnostics';
import type { Warn } from '../ir/diagnostics';
import type { Meaning } from '../ir/meaning';
import type { Span } from '../ir/node';
import { NODE } from '../symbols/javascript/node';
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
  private readonly evaluation: EvaluationState;

  /** The readers of one log's parts share its `repeats`. */
  constructor(
    private readonly repeats: Repeats,
    warn: Warn,
  ) {
    this.evaluation = new EvaluationState(NODE, warn);
  }

  read(record: LogRecord): void {
    const { format, text, offset } = record;
    const whole = { start: offset, end: offset + text.trimEnd().length };
    this.attempt(record, () => {
      if (format === 'old mongod') refuse('unsupported-syntax', OLD_LOG, whole);
      if (format === 'mongoose') readMongoose(record, this.evaluation);
      else if (format === 'spring') readSpring(record, this.evaluation);
      else if (format) this.readEntries(record);
      else this.skipped.push(whole);
    });
  }

  /** Undefined where no record held a query. */
  finish(): Meaning | undefined {
    const statements = [
      ...recordedStatements(this.evaluation.recording.outermost, this.evaluation.recording).keys(),
    ];
    const { hasVariables } = this.evaluation;
    return statements.length ? { source: { kind: 'script', statements }, hasVariables } : undefined;
  }

  private readEntries(record: LogRecord): void {
    const { format, text, offset } = record;
    const from = format === 'mongod' ? text.search(MONGOD_LINE) : 0;
    const fragment = new Fragment(text.slice(from), offset + from, format === 'mongod' ? 'json' : 'either');
    for (const entry of entriesIn(fragment.value))
      this.attempt(
        record,
        () => readEntry(entry, fragment, this.repeats, this.evaluation) || this.skipped.push(entry),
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

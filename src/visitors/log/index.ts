import { Refusal, refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { NODE } from '../../symbols/javascript';
import { Reading } from '../../symbols/reading';
import { linesOf } from '../pasted/outline';
import { nothingToRead } from '../source';
import type { Visitor } from '../visitor';
import { Fragment } from './fragment';
import { readMongoose } from './mongoose';
import { MONGOD_LINE, NO_QUERY, Records } from './records';
import type { LogRecord } from './records';
import { entriesIn, readEntry } from './server';
import { readSpring } from './spring';

function* recordsOf(text: string): Generator<LogRecord> {
  const records = new Records();
  for (const line of linesOf(text)) yield* records.push(line);
  yield* records.end();
}

/** Reads every record it can, and keeps account of the others. */
class LogReader {
  readonly skipped: Span[] = [];
  readonly failures: { refusal: Refusal; line: number }[] = [];

  constructor(private readonly reading: Reading) {}

  read(record: LogRecord): void {
    const { format, text, offset } = record;
    this.attempt(record, () => {
      if (format === 'mongoose') readMongoose(record, this.reading);
      else if (format === 'spring') readSpring(record, this.reading);
      else if (format) this.readEntries(record);
      else this.skipped.push({ start: offset, end: offset + text.trimEnd().length });
    });
  }

  private readEntries(record: LogRecord): void {
    const { format, text, offset } = record;
    const from = format === 'mongod' ? text.search(MONGOD_LINE) : 0;
    const fragment = new Fragment(text.slice(from), offset + from, format === 'mongod' ? 'json' : 'either');
    for (const entry of entriesIn(fragment.value))
      this.attempt(record, () => readEntry(entry, fragment, this.reading) || this.skipped.push(entry));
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

export const log: Visitor = (text, warn) => {
  if (!text.trim()) nothingToRead(text);
  const reading = new Reading(NODE, warn);
  const reader = new LogReader(reading);
  for (const record of recordsOf(text)) reader.read(record);
  const statements = reading.recording.finish();
  if (!statements.length) {
    if (reader.failures[0]) throw reader.failures[0].refusal;
    refuse('no-query', NO_QUERY, { start: 0, end: 0 });
  }
  // Equal messages are merged, so the line's number keeps each one's place.
  for (const { refusal, line } of reader.failures)
    warn('untranslated-line', `the query at line ${line} is left out: ${refusal.message}`, refusal.at);
  for (const at of reader.skipped) warn('skipped-line', 'a line that holds no query is skipped', at);
  return { source: { kind: 'script', statements }, hasVariables: reading.hasVariables };
};
log.skipsOtherText = true;

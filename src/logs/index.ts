import { refuse } from '../ir/diagnostics';
import { nothingToRead, refuseEntry } from '../ir/meaning';
import type { InputReader } from '../ir/meaning';
import { NOWHERE } from '../ir/node';
import { linesOf } from '../pasted/outline';
import { LogReader } from './reader';
import { NO_QUERY, Records } from './records';
import type { LogRecord } from './records';
import { Repeats } from './repeats';

function* recordsOf(text: string): Generator<LogRecord> {
  const records = new Records();
  for (const line of linesOf(text)) yield* records.push(line);
  yield* records.end();
}

export const log: InputReader = (text, warn, options) => {
  refuseEntry('a log', options);
  if (!text.trim()) nothingToRead(text);
  const reader = new LogReader(new Repeats(), warn);
  for (const record of recordsOf(text)) reader.read(record);
  const read = reader.finish();
  if (!read) {
    if (reader.failures[0]) throw reader.failures[0].refusal;
    refuse('no-query', NO_QUERY, NOWHERE);
  }
  // Equal messages are merged, so the line's number keeps each one's place.
  for (const { refusal, line } of reader.failures)
    warn('untranslated-line', `the query at line ${line} is left out: ${refusal.message}`, refusal.at);
  for (const at of reader.skipped)
    warn('skipped-line', 'a line that holds no query, or repeats one, is skipped', at);
  return read;
};
log.skipsOtherText = true;

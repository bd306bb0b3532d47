import { z } from 'zod';
import { TRIAGE_STATUSES, type TriageEntry } from '../triage';
import { name, object, optional, readStored, text } from './stored-format';

const FORMAT_VERSION = 1;

/** See docs/results.md. It also holds any field that this release does not know, to be written back. */
export interface TriageFile {
  formatVersion: typeof FORMAT_VERSION;
  entries: TriageEntry[];
}

export const NO_TRIAGE: TriageFile = { formatVersion: FORMAT_VERSION, entries: [] };

const ENTRY = object({
  name: text,
  metric: text,
  commit: name,
  direction: z.enum(['regression', 'improvement'], 'regression or improvement'),
  status: optional(z.enum(TRIAGE_STATUSES, TRIAGE_STATUSES.join(' or '))),
  note: optional(text),
});

const FILE = object({
  formatVersion: z.literal(FORMAT_VERSION, String(FORMAT_VERSION)).default(FORMAT_VERSION),
  entries: z.array(ENTRY, 'a list'),
});

export function parseTriage(json: string): TriageFile {
  let content;
  try {
    content = JSON.parse(json);
  } catch (error) {
    // The message can quote several lines of the file.
    throw new Error(`it is not JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`, { cause: error });
  }
  return readStored(content, FILE, FORMAT_VERSION);
}

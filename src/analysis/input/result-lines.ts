import { z } from 'zod';
import { LATENCIES, RESULT_FORMAT_VERSION, type Trial } from '../trial';
import { boolean, name, number, object, optional, readStored, text } from './stored-format';

export interface ParsedResults {
  trials: Trial[];
  /** One for each line that was cut short and left out. */
  warnings: string[];
}

const title = text.min(1, 'a name');
const time = text.refine(
  (value) => /^\d{4}-\d\d-\d\d/.test(value) && !isNaN(Date.parse(value)),
  'an ISO 8601 time',
);
const labels = z.record(z.string(), z.unknown(), 'an object').transform((given) => {
  const present = Object.entries(given).filter(([, value]) => value !== null);
  return Object.fromEntries(
    present.map(([key, value]) => [key, typeof value === 'string' ? value : JSON.stringify(value)]),
  );
});

const SETTINGS = object({
  governor: optional(text),
  turbo: optional(boolean),
  smt: optional(boolean),
  sleepStates: optional(boolean),
  sockets: optional(number),
  virtualized: optional(boolean),
  disk: optional(text),
});

/** Only the fields that the analysis reads are checked. */
const TRIAL = object({
  formatVersion: optional(z.literal(RESULT_FORMAT_VERSION, String(RESULT_FORMAT_VERSION))),
  workload: title,
  language: title,
  threads: number,
  trial: number,
  operations: number,
  opsPerSecond: number,
  digest: z.unknown().refine((digest) => digest !== undefined),
  canary: optional(boolean),
  megabytesPerSecond: optional(number),
  latencyMicros: optional(object(Object.fromEntries(LATENCIES.map((key) => [key, optional(number)])))),
  scale: optional(number),
  runId: optional(name),
  startedAt: optional(time),
  commit: optional(name),
  commitTime: optional(time),
  labels: optional(labels),
  driver: optional(object({ name: optional(name), version: optional(name) })),
  server: optional(object({ version: optional(name), topology: optional(name) })),
  machine: optional(
    object({
      hostname: optional(name),
      cpu: optional(name),
      cores: optional(number),
      settings: optional(SETTINGS),
    }),
  ),
});

/** Reads a result file's text. A run that was interrupted leaves a torn line, which is reported and left out. */
export function parseResults(text: string): ParsedResults {
  const trials: Trial[] = [];
  const warnings: string[] = [];
  for (const [i, untrimmed] of text.split(/\r\n|\r|\n/).entries()) {
    // Trimming also drops the byte order mark of each file that was concatenated.
    const line = untrimmed.trim();
    if (line === '') continue;
    if (!line.startsWith('{')) throw new Error(`line ${i + 1}: expected one JSON object per line.`);
    try {
      trials.push(readStored(JSON.parse(line), TRIAL, RESULT_FORMAT_VERSION) as Trial);
    } catch (error) {
      if ((error as Error).name !== 'SyntaxError') {
        throw new Error(`line ${i + 1}: ${(error as Error).message}`, { cause: error });
      }
      warnings.push(`line ${i + 1} is torn or is not JSON, and was left out.`);
    }
  }
  return { trials, warnings };
}

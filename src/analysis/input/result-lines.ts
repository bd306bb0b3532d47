import { RESULT_FORMAT_VERSION, type Trial } from '../trial';

export interface ParsedResults {
  trials: Trial[];
  /** One for each line that was cut short and left out. */
  warnings: string[];
}

interface Kind {
  expected: string;
  accepts(value: unknown): boolean;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const TEXT: Kind = { expected: 'text', accepts: (value) => typeof value === 'string' };
const NUMBER: Kind = { expected: 'a number', accepts: Number.isFinite };
const OBJECT: Kind = { expected: 'an object', accepts: isObject };
const NAME: Kind = {
  expected: 'text or a number',
  accepts: (value) => TEXT.accepts(value) || NUMBER.accepts(value),
};
const TIME: Kind = {
  expected: 'an ISO 8601 time',
  accepts: (value) =>
    typeof value === 'string' && /^\d{4}-\d\d-\d\d/.test(value) && !isNaN(Date.parse(value)),
};

const REQUIRED = {
  workload: TEXT,
  language: TEXT,
  threads: NUMBER,
  trial: NUMBER,
  operations: NUMBER,
  opsPerSecond: NUMBER,
};
const OPTIONAL = {
  formatVersion: NUMBER,
  megabytesPerSecond: NUMBER,
  scale: NUMBER,
  commit: NAME,
  runId: NAME,
  commitTime: TIME,
  startedAt: TIME,
  latencyMicros: OBJECT,
  labels: OBJECT,
  machine: OBJECT,
  server: OBJECT,
};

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
      trials.push(toTrial(JSON.parse(line)));
    } catch (error) {
      if ((error as Error).name !== 'SyntaxError') {
        throw new Error(`line ${i + 1}: ${(error as Error).message}`, { cause: error });
      }
      warnings.push(`line ${i + 1} is torn or is not JSON, and was left out.`);
    }
  }
  return { trials, warnings };
}

function toTrial(line: Record<string, unknown>): Trial {
  if (Number(line.formatVersion) > RESULT_FORMAT_VERSION) {
    throw new Error(
      `its formatVersion is ${line.formatVersion}, and this release reads up to ${RESULT_FORMAT_VERSION}. Upgrade bson-transpile.`,
    );
  }
  const missing = [...Object.keys(REQUIRED), 'digest'].find((field) => !(field in line));
  if (missing) throw new Error(`a result needs "${missing}".`);
  for (const [field, kind] of Object.entries(REQUIRED)) check(field, line[field], kind);
  for (const [field, kind] of Object.entries(OPTIONAL)) {
    if (line[field] === null || line[field] === '') delete line[field];
    if (field in line) check(field, line[field], kind);
    if (field in line && kind === NAME) line[field] = String(line[field]);
  }
  if (isObject(line.latencyMicros)) {
    line.latencyMicros = mapPresent(line.latencyMicros, (value, key) =>
      check(`latencyMicros.${key}`, value, NUMBER),
    );
  }
  if (isObject(line.labels)) {
    line.labels = mapPresent(line.labels, (value) =>
      typeof value === 'string' ? value : JSON.stringify(value),
    );
  }
  return line as unknown as Trial;
}

function check(field: string, value: unknown, { expected, accepts }: Kind): unknown {
  if (accepts(value)) return value;
  throw new Error(`"${field}" must be ${expected}, not ${JSON.stringify(value).slice(0, 40)}.`);
}

function mapPresent(record: Record<string, unknown>, map: (value: unknown, key: string) => unknown): object {
  const present = Object.entries(record).filter(([, value]) => value !== null);
  return Object.fromEntries(present.map(([key, value]) => [key, map(value, key)]));
}

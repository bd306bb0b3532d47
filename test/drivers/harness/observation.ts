import type { Document } from 'bson';

/** By namespace, as canonical Extended JSON. */
export type Contents = Record<string, Document[]>;

export interface Observation {
  failed: boolean;
  /** The exit status, where the script chose it. */
  status?: number;
  commands: Document[];
  data: Contents;
  /** The lines of plain text. */
  printed?: string[];
}

const HOUR_MS = 3_600_000;
/** An id or a date that is further than this from the present is the script's own, and is compared as it is. */
const RECENT_MS = 40 * 24 * HOUR_MS;

/** Numbers each distinct value in the order of its first appearance. */
function numbering() {
  const seen: unknown[] = [];
  return (value: unknown) => (seen.includes(value) ? seen.indexOf(value) + 1 : seen.push(value));
}

function withIdFirst(command: Document): Document {
  if (!command.insert) return command;
  return { ...command, documents: command.documents.map(({ _id, ...fields }) => ({ _id, ...fields })) };
}

/**
 * Takes out what differs between two runs of one script. A new ObjectId becomes its number, and a recent date becomes
 * the number of a clock reading and its offset, which in these scripts is whole hours.
 */
export function repeatable({ commands, ...rest }: Observation, now: number): Observation {
  const [idNumber, readingNumber] = [numbering(), numbering()];
  const isRecent = (time: number) => Math.abs(time - now) < RECENT_MS;
  const text = JSON.stringify({ commands: commands.map(withIdFirst), ...rest }, (key, value) => {
    if (key === '$oid' && isRecent(parseInt(value.slice(0, 8), 16) * 1000)) return `id ${idNumber(value)}`;
    if (key !== '$date' || !isRecent(Number(value.$numberLong))) return value;
    const time = Number(value.$numberLong);
    const hours = Math.round((time - now) / HOUR_MS);
    const reading = time - hours * HOUR_MS;
    return Math.abs(reading - now) < HOUR_MS / 20 ? `reading ${readingNumber(reading)} + ${hours} h` : value;
  });
  return JSON.parse(text);
}

const shown = (value: unknown) => JSON.stringify(value) ?? 'nothing';
const contrast = (what: string, expected: unknown, received: unknown) =>
  `${what} differs\nexpected ${shown(expected)}\nreceived ${shown(received)}`;

export interface Allowance {
  /** The translation may send such a command where the script does not. */
  extra?(command: Document): boolean;
  /** The translation may fail where the script does not. */
  failure?: boolean;
  /** Where both fail, the translation may stop printing earlier. */
  lostText?: boolean;
}

/** The first difference that is not allowed, in words. */
export function difference(
  expected: Observation,
  received: Observation,
  allowances: Allowance[] = [],
): string | undefined {
  let matched = 0;
  for (const command of received.commands) {
    if (shown(command) === shown(expected.commands[matched])) matched++;
    else if (!allowances.some(({ extra }) => extra?.(command)))
      return contrast(`command ${matched + 1}`, expected.commands[matched], command);
  }
  if (matched < expected.commands.length)
    return contrast(`command ${matched + 1}`, expected.commands[matched], undefined);
  const mayFail = received.failed && allowances.some(({ failure }) => failure);
  if (received.failed !== expected.failed && !mayFail)
    return contrast('whether it failed', expected.failed, received.failed);
  if (received.status !== expected.status)
    return contrast('the exit status', expected.status, received.status);
  const mayStop = expected.failed && allowances.some(({ lostText }) => lostText);
  const printed = mayStop ? expected.printed.slice(0, received.printed.length) : expected.printed;
  if (shown(received.printed) !== shown(printed))
    return contrast('the printed text', expected.printed, received.printed);
  const namespace = Object.keys({ ...expected.data, ...received.data }).find(
    (key) => shown(expected.data[key]) !== shown(received.data[key]),
  );
  return (
    namespace && contrast(`the data in ${namespace}`, expected.data[namespace], received.data[namespace])
  );
}

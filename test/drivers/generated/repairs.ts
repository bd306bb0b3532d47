import { BARE_OUT } from './data';
import type { Allowance } from '../harness/observation';
import type { Source } from './program';

export interface Repair extends Allowance {
  /** The warning that the translation must have. */
  code: string;
  /** What its message must say, where the code has other causes too. */
  message?: RegExp;
  /** The script as it was meant. Where a repair changes a write, the translation is held to a real run of this. */
  meant?(text: string, from: Source): string;
}

const BARE_OUT_STATEMENT = new RegExp(`^( *)(.*\\$out: "${BARE_OUT}".*);$`, 'gm');

export const REPAIRS: Repair[] = [
  {
    code: 'unread-cursor',
    // Only a cursor that has a name and writes nothing is generated with `$gte`.
    extra: ({ filter, pipeline }) =>
      (filter ?? (pipeline?.length === 1 && pipeline[0].$match))?.qty?.$gte !== undefined,
    meant: (text, from) =>
      from === 'javascript' ? text.replace(BARE_OUT_STATEMENT, '$1await $2.toArray();') : text,
  },
  {
    code: 'legacy-operation',
    meant: (text) => text.replace(/\.update\((.*), false, true\);$/gm, '.updateMany($1);'),
  },
  // A handler that only prints is left out, so the error ends the program. All the same commands must have been sent.
  { code: 'ignored-setup', failure: true },
  { code: 'simplified-print', message: /after a failure/, lostText: true },
];

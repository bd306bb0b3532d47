import { existsSync, fstatSync, statSync, writeSync } from 'node:fs';
import { OutputFile } from '../output-file';
import { standardOutput } from '../program';
import { STANDARD_INPUT } from './input';

export interface Output {
  readonly isTerminal: boolean;
  write(text: string): Promise<void>;
  /** Makes a file's new contents final. Without it, the file stays as it was. */
  commit(): void;
}

const STANDARD_OUTPUT = '-';
const EXIT_INTERRUPTED = 130;

/** What any pipe takes at once. */
const ATOMIC_LENGTH = 1024;
let hasWritten = false;

/** Making Node's stream costs a tenth of a short run, so one short result goes without it. */
async function writeToStandardOutput(text: string): Promise<void> {
  const isFirst = !hasWritten;
  hasWritten = true;
  if (isFirst && text.length <= ATOMIC_LENGTH && process.platform !== 'win32') writeSync(1, text);
  else await new Promise((resolve) => standardOutput().write(text, resolve));
}

/** What a regular file has in common under all its names. A device or a pipe is never replaced, so it needs none. */
function identityOf(path: string): string | undefined {
  if (path !== STANDARD_INPUT && !existsSync(path)) return undefined;
  const stats = path === STANDARD_INPUT ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
  return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

/** Whether the output is one of the inputs, be it through a link or as standard input. */
export function wouldReplace(output: string, inputs: readonly string[]): boolean {
  const identity = output === STANDARD_OUTPUT ? undefined : identityOf(output);
  return identity !== undefined && inputs.some((input) => identityOf(input) === identity);
}

export function openOutput(path: string | undefined): Output {
  if (path === undefined || path === STANDARD_OUTPUT) {
    return {
      get isTerminal() {
        return Boolean(process.stdout.isTTY);
      },
      write: writeToStandardOutput,
      commit: () => {},
    };
  }
  const file = new OutputFile(path);
  // A signal's default action would skip the exit handler that removes the draft.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(EXIT_INTERRUPTED));
  return { isTerminal: false, write: async (text) => file.write(text), commit: () => file.commit() };
}

import { OutputFile } from '../output-file';

export interface Output {
  readonly isTerminal: boolean;
  write(text: string): Promise<void>;
  /** Makes a file's new contents final. Without it, the file stays as it was. */
  commit(): void;
}

const EXIT_INTERRUPTED = 130;

export function openOutput(path: string | undefined): Output {
  if (path === undefined || path === '-') {
    return {
      isTerminal: Boolean(process.stdout.isTTY),
      write: (text) => new Promise((resolve) => process.stdout.write(text, () => resolve())),
      commit: () => {},
    };
  }
  const file = new OutputFile(path);
  // A signal's default action would skip the exit handler that removes the draft.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(EXIT_INTERRUPTED));
  return { isTerminal: false, write: async (text) => file.write(text), commit: () => file.commit() };
}

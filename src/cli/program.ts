import { Command } from 'commander';

export const EXIT_BAD_INPUT = 1;
const EXIT_BAD_USAGE = 2;

/** A command whose usage errors, and those of its subcommands, exit with status 2. */
export function createProgram(name: string): Command {
  return new Command(name)
    .showHelpAfterError('(add --help for usage)')
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_BAD_USAGE));
}

/** Standard output, which ends the process quietly once its reader has gone, as after `| head`. */
export function standardOutput(): NodeJS.WriteStream {
  if (!process.stdout.listenerCount('error')) process.stdout.on('error', stopWithError);
  return process.stdout;
}

function stopWithError(error: NodeJS.ErrnoException): never {
  if (error.code === 'EPIPE') process.exit();
  process.stderr.write(`error: ${error.message}\n`);
  process.exit(EXIT_BAD_INPUT);
}

/** The end of a subcommand's help. */
export function examples(command: string, ...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  bson-transpile ${command} ${line}`).join('\n')}`;
}

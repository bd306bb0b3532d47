import type { Command } from 'commander';
import { existsSync, realpathSync } from 'node:fs';
import { version } from '../../../package.json';
import { generatorFor, readerFor } from '../../library/languages';
import { EXIT_BAD_INPUT } from '../program';
import { Conversion } from './conversion';
import { transpileCommand } from './flags';
import type { Flags } from './flags';
import { STANDARD_INPUT } from './input';
import { openOutput } from './output';

function checkUsage(command: Command, flags: Flags, files: readonly string[]): void {
  try {
    generatorFor(flags.to);
    if (flags.from !== undefined) readerFor(flags.from);
  } catch (error) {
    command.error(`error: ${(error as Error).message}`);
  }
  if (flags.eval !== undefined && files.length) command.error('error: give either files or -e, not both');
  if (flags.program && files.length > 1) command.error('error: --program takes one input');
  if (flags.eval === undefined && !files.length && process.stdin.isTTY)
    process.stderr.write('Paste a query, then press Ctrl-D.\n');
  const output = flags.output && existsSync(flags.output) && realpathSync(flags.output);
  if (output && files.some((file) => existsSync(file) && realpathSync(file) === output))
    command.error(`error: -o would overwrite the input ${flags.output}`);
}

export async function run(args: string[]): Promise<void> {
  const command = transpileCommand(version);
  if (!args.length) command.help({ error: true });
  const flags = command.parse(args, { from: 'user' }).opts<Flags>();
  checkUsage(command, flags, command.args);

  const output = openOutput(flags.output);
  const conversion = new Conversion(flags, output);
  const outcomes: boolean[] = [];
  if (flags.eval !== undefined)
    outcomes.push(await conversion.ofText({ name: '<eval>', text: flags.eval, line: 1, column: 1 }));
  else
    for (const path of command.args.length ? command.args : [STANDARD_INPUT])
      outcomes.push(await conversion.ofFile(path));

  if (outcomes.every(Boolean)) output.commit();
  else process.exitCode = EXIT_BAD_INPUT;
}

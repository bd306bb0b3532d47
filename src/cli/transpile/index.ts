import type { Command } from 'commander';
import { version } from '../../../package.json';
import { createTranspiler } from '../../core';
import { LanguageSet } from '../../library/languages';
import { EXIT_BAD_INPUT } from '../program';
import { Conversion } from './conversion';
import { transpileCommand } from './flags';
import type { Flags } from './flags';
import { STANDARD_INPUT } from './input';
import { loadLanguages } from './languages';
import { openOutput, wouldReplace } from './output';

function pathsToRead(flags: Flags, files: readonly string[]): readonly string[] {
  return files.length || flags.eval !== undefined ? files : [STANDARD_INPUT];
}

function checkUsage(command: Command, flags: Flags, languages: LanguageSet, files: readonly string[]): void {
  try {
    languages.target(flags);
    if (flags.from !== undefined) languages.readerFor(flags.from);
  } catch (error) {
    command.error(`error: ${(error as Error).message}`);
  }
  if (flags.eval !== undefined && files.length) command.error('error: give either files or -e, not both');
  if (flags.program && files.length > 1) command.error('error: --program takes one input');
  if (flags.eval === undefined && !files.length && process.stdin.isTTY)
    process.stderr.write('Paste a query, then press Ctrl-D.\n');
  if (flags.output !== undefined && wouldReplace(flags.output, pathsToRead(flags, files)))
    command.error(`error: -o would overwrite the input ${flags.output}`);
}

export async function run(args: string[]): Promise<void> {
  const command = transpileCommand(version);
  if (!args.length) command.help({ error: true });
  const flags = command.parse(args, { from: 'user' }).opts<Flags>();
  const { inputs, outputs } = await loadLanguages(flags.from, flags.to);
  checkUsage(command, flags, new LanguageSet(inputs, outputs), command.args);

  const output = openOutput(flags.output);
  const conversion = new Conversion(createTranspiler({ inputs, outputs }), flags, output);
  const outcomes: boolean[] = [];
  if (flags.eval !== undefined)
    outcomes.push(await conversion.ofText({ name: '<eval>', text: flags.eval, line: 1, column: 1 }));
  for (const path of pathsToRead(flags, command.args)) outcomes.push(await conversion.ofFile(path));

  if (outcomes.every(Boolean)) output.commit();
  else process.exitCode = EXIT_BAD_INPUT;
}

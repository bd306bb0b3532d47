import { Option } from 'commander';
import type { Command } from 'commander';
import { resolve } from 'node:path';
import { LanguageSet } from '../../library/languages';
import type { Language } from '../../library/languages';
import { printable } from '../plain-text';
import { createProgram, examples } from '../program';
import { repositoryOf } from '../scan/ignore-rules';
import { jsonFormat } from '../scan/json-format';
import type { Target } from '../scan/results';
import { scan } from '../scan/run';
import { SarifFormat } from '../scan/sarif-format';
import { Summary } from '../scan/summary';
import { TextFormat } from '../scan/text-format';
import { listSources } from '../scan/walk';
import { loadOutputs, OUTPUT_NAMES, STYLE_HELP } from '../transpile/languages';
import { openOutput, wouldReplace } from '../transpile/output';

const FORMATS = ['text', 'json', 'sarif'] as const;

interface Flags extends Target {
  readonly format: (typeof FORMATS)[number];
  readonly json?: boolean;
  readonly output?: string;
}

const MORE_HELP = `
It reads JavaScript, TypeScript, Python, Java, C# and Go, and changes no file. It honours .gitignore,
and skips vendored, built and minified code unless that is named as a PATH.
${examples('scan', 'src --to go', '--json > queries.jsonl', '--format sarif -o queries.sarif')}

Exit status: 0 even if some files or queries cannot be read, 1 for a missing PATH, 2 for bad usage.`;

function scanCommand(): Command {
  return createProgram('bson-transpile scan')
    .description("Finds the MongoDB queries in an application's source, and converts each one.")
    .argument('[PATH...]', 'files and folders to scan (default: the current folder)')
    .option('-t, --to <LANG>', OUTPUT_NAMES.join(', '), 'shell')
    .option('--style <NAME>', STYLE_HELP)
    .option('--builders', "use the driver's builders where they mean the same")
    .addOption(new Option('--format <NAME>', 'how to print the queries').choices(FORMATS).default('text'))
    .option('--json', 'the same as --format json: one line for each query')
    .option('-o, --output <FILE>', 'write to this file')
    .addHelpText('after', MORE_HELP);
}

async function languageNamed(target: Target, command: Command): Promise<Language> {
  const languages = new LanguageSet([], await loadOutputs(target.to));
  try {
    languages.target(target);
  } catch (error) {
    command.error(`error: ${(error as Error).message}`);
  }
  return languages.list[0]!;
}

export async function run(args: string[]): Promise<void> {
  const command = scanCommand().parse(args, { from: 'user' });
  const { to, style, builders, json, output: outputPath, ...flags } = command.opts<Flags>();
  if (json && flags.format !== 'json' && command.getOptionValueSource('format') === 'cli')
    command.error(`error: give either --json or --format ${flags.format}, not both`);
  const formatName = json ? 'json' : flags.format;
  const language = await languageNamed({ to, style }, command);
  const paths = command.args.length ? command.args : ['.'];
  const listing = listSources(paths);
  if (
    outputPath !== undefined &&
    wouldReplace(
      outputPath,
      listing.files.map(({ path }) => path),
    )
  )
    command.error(`error: -o would overwrite the input ${outputPath}`);

  const output = openOutput(outputPath);
  const summary = new Summary(listing.skipped);
  const format = {
    text: () => new TextFormat(summary, output.isTerminal && process.stdout.hasColors()),
    json: () => jsonFormat,
    sarif: () => new SarifFormat(summary, repositoryOf(resolve(paths[0]!)) ?? process.cwd(), language),
  }[formatName]();
  await scan(listing, { to, style, builders }, { format, summary, output });
  if (process.stderr.isTTY && !(formatName === 'text' && (output.isTerminal || outputPath === undefined)))
    for (const line of summary.totals()) process.stderr.write(`${printable(line)}\n`);
}

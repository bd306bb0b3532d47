import { readFileSync } from 'node:fs';
import { transpile, TranspileError } from '../index';
import { createProgram } from './program';
import { formatDiagnostic } from './report';

export async function run(args: string[]): Promise<void> {
  const command = createProgram('bson-transpile')
    .argument('[file]')
    .option('--from <lang>')
    .option('--to <lang>')
    .option('-e, --eval <code>')
    .option('--imports')
    .option('--program')
    .option('--builders')
    .option('--db <name>')
    .option('--width <n>', '', Number)
    .parse(args, { from: 'user' });
  const flags = command.opts();
  const piece = {
    name: 'input',
    text: flags.eval ?? readFileSync(command.args[0] ?? 0, 'utf8'),
    line: 1,
    column: 1,
  };
  try {
    const { code, imports, warnings } = transpile(piece.text, { ...flags, to: flags.to });
    for (const warning of warnings) process.stderr.write(formatDiagnostic('warning', warning, piece));
    process.stdout.write(
      `${flags.imports && !flags.program && imports.length ? `${imports.join('\n')}\n\n` : ''}${code}\n`,
    );
  } catch (error) {
    if (!(error instanceof TranspileError)) throw new Error((error as Error).stack);
    process.stderr.write(formatDiagnostic('error', error, piece));
    process.exitCode = 1;
  }
}

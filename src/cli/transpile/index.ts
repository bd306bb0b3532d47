import type { Command } from 'commander';
import { existsSync, realpathSync } from 'node:fs';
import { version } from '../../../package.json';
import { emit, parse, TranspileError } from '../../index';
import type { TranspileOptions } from '../../index';
import { hasWrappers } from '../../library/detection';
import { generatorFor, visitorFor } from '../../library/languages';
import { elementsOf } from '../../library/transpile';
import { isLog } from '../../visitors/log/detection';
import { EXIT_BAD_INPUT } from '../program';
import { transpileCommand } from './flags';
import type { Flags } from './flags';
import { Input, STANDARD_INPUT } from './input';
import { LogConversion } from './log-stream';
import { openOutput } from './output';
import type { Output } from './output';
import { formatDiagnostic } from './report';
import type { Piece } from './report';
import { convertStream, PieceError } from './streaming';

function checkUsage(command: Command, flags: Flags, files: readonly string[]): void {
  try {
    generatorFor(flags.to);
    if (flags.from !== undefined) visitorFor(flags.from);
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

class Conversion {
  private readonly needsWhole: boolean;
  private written = 0;

  constructor(
    private readonly flags: Flags,
    private readonly output: Output,
  ) {
    this.needsWhole = Boolean(flags.imports || flags.json || flags.program);
  }

  /** Whether it succeeded. */
  async ofText(piece: Piece, filename?: string): Promise<boolean> {
    const { flags } = this;
    let result;
    try {
      const parsed = parse(piece.text, { from: flags.from, filename });
      result = emit(flags.each ? elementsOf(parsed) : parsed, flags);
    } catch (error) {
      return this.failed(error, piece);
    }
    const isRefused = Boolean(flags.failOnWarning) && result.warnings.length > 0;
    if (flags.json) await this.output.write(`${JSON.stringify(result)}\n`);
    else {
      for (const warning of result.warnings)
        process.stderr.write(formatDiagnostic('warning', warning, piece));
      const imports =
        flags.imports && !flags.program && result.imports.length ? `${result.imports.join('\n')}\n\n` : '';
      if (!isRefused && result.code)
        await this.output.write(`${this.written++ ? '\n' : ''}${imports}${result.code}\n`);
    }
    return !isRefused;
  }

  async ofFile(path: string): Promise<boolean> {
    const { flags } = this;
    const input = new Input(path);
    const piece = { name: input.name, text: '', line: 1, column: 1 };
    try {
      const isOfLog = (head: string): boolean =>
        !this.needsWhole &&
        !flags.each &&
        (flags.from === undefined ? isLog(head) : flags.from.toLowerCase() === 'log');
      await input.readHead(isOfLog);
      if (isOfLog(input.head)) {
        const hasWarnings = await new LogConversion(input, this.output, { ...flags, from: 'log' }).run();
        return !(hasWarnings && flags.failOnWarning);
      }
      const isDump = flags.each || /^\s*\{/.test(input.head);
      if (input.hasEnded || this.needsWhole || !isDump)
        return await this.ofText({ ...piece, text: await input.whole(this.advice(input)) }, path);
      const options: TranspileOptions = {
        ...flags,
        from: flags.from ?? (hasWrappers(input.head) ? 'ejson' : undefined),
        filename: path,
      };
      const hasWarnings = await convertStream(input, this.output, options, Boolean(flags.each));
      return !(hasWarnings && flags.failOnWarning);
    } catch (error) {
      return error instanceof PieceError
        ? await this.failed(error.refusal, error.piece)
        : await this.failed(error, piece);
    } finally {
      await input.close();
    }
  }

  private advice({ head }: Input): string {
    if (this.needsWhole)
      return '; --imports, --json and --program need it whole, and without them a dump may be any size';
    return /^\s*\[/.test(head) ? '; --each converts an array of any size' : '';
  }

  private async failed(error: unknown, piece: Piece): Promise<false> {
    if (!(error instanceof TranspileError)) throw error;
    if (this.flags.json) process.stdout.write(`${JSON.stringify({ error })}\n`);
    else process.stderr.write(formatDiagnostic('error', error, piece));
    return false;
  }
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

import { createTranspiler, TranspileError } from '../../core';
import type { Parsed, Transpiler } from '../../core';
import { refuseEntry } from '../../ir/meaning';
import { located } from '../../library/diagnostics';
import { elementsOf } from '../../library/transpile';
import { isLog } from '../../logs/detection';
import { convertDump, isDump } from './dump-stream';
import type { Flags } from './flags';
import { Input } from './input';
import { loadAllInputs } from './languages';
import type { Output } from './output';
import { formatDiagnostic, PieceError } from './report';
import type { Piece } from './report';

export class Conversion {
  private readonly needsWhole: boolean;
  private written = 0;

  constructor(
    private readonly transpiler: Transpiler,
    private readonly flags: Flags,
    private readonly output: Output,
  ) {
    this.needsWhole = Boolean(flags.imports || flags.json || flags.program);
  }

  /** Whether it succeeded. */
  async ofText(piece: Piece, filename?: string): Promise<boolean> {
    const { transpiler, flags } = this;
    let result;
    try {
      const parsed = await this.parsed(piece.text, filename);
      result = transpiler.emit(flags.each ? elementsOf(parsed) : parsed, flags);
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

  private async parsed(text: string, filename?: string): Promise<Parsed> {
    const { from, entry } = this.flags;
    try {
      return this.transpiler.parse(text, { from, entry, filename });
    } catch (error) {
      if (from !== undefined || !(error instanceof TranspileError) || error.code === 'limit-exceeded')
        throw error;
      return createTranspiler({ inputs: await loadAllInputs(), outputs: [] }).parse(text, {
        entry,
        filename,
      });
    }
  }

  async ofFile(path: string): Promise<boolean> {
    const input = new Input(path);
    const piece = { name: input.name, text: '', line: 1, column: 1 };
    try {
      const hasWarnings = this.needsWhole ? undefined : await this.streamed(input);
      if (hasWarnings !== undefined) return !(hasWarnings && this.flags.failOnWarning);
      return await this.ofText({ ...piece, text: await input.whole((head) => this.advice(head)) }, path);
    } catch (error) {
      return error instanceof PieceError
        ? this.failed(error.refusal, error.piece)
        : this.failed(error, piece);
    } finally {
      await input.close();
    }
  }

  /** Converts a log or a large dump as it arrives, and gives whether there were warnings. Undefined for other input. */
  private async streamed(input: Input): Promise<boolean | undefined> {
    const { transpiler, flags, output } = this;
    const isOfLog = (head: string): boolean =>
      !flags.each && (flags.from === undefined ? isLog(head) : flags.from.toLowerCase() === 'log');
    await input.readHead(isOfLog);
    if (isOfLog(input.head)) {
      located('', () => refuseEntry('a log', flags));
      // The log reader brings the shell's with it, which a run may not need.
      const { LogConversion } = await import('./log-stream');
      return new LogConversion(transpiler, input, output, flags).run();
    }
    if (input.hasEnded) return undefined;
    if (!flags.each && !isDump(input.head)) return undefined;
    located('', () => refuseEntry('a dump', flags));
    return convertDump(transpiler, input, output, flags);
  }

  private advice(head: string): string {
    if (this.needsWhole)
      return '; --imports, --json and --program need it whole, and without them a dump may be any size';
    return /^\s*\[/.test(head) ? '; --each converts an array of any size' : '';
  }

  private failed(error: unknown, piece: Piece): false {
    if (!(error instanceof TranspileError)) throw error;
    if (this.flags.json) process.stdout.write(`${JSON.stringify({ error })}\n`);
    else process.stderr.write(formatDiagnostic('error', error, piece));
    return false;
  }
}

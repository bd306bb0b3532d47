import { TranspileError } from '../../core';
import type { EmitOptions, Transpiler, Warning } from '../../core';
import { Notices } from '../../ir/diagnostics';
import { MAX_SIZE } from '../../ir/limits';
import { errorOf, warningsOf } from '../../library/diagnostics';
import { asParsed } from '../../library/transpile';
import { LogReader } from '../../logs/reader';
import { NO_QUERY, Records } from '../../logs/records';
import type { LogRecord } from '../../logs/records';
import { Repeats } from '../../logs/repeats';
import { linesOf } from '../../pasted/outline';
import type { Input } from './input';
import type { Output } from './output';
import { progressLine } from './progress';
import { formatDiagnostic, PieceError } from './report';
import type { Piece } from './report';

const counted = (count: number, one: string, many: string): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

/** Converts a log as its lines arrive, in flat memory. */
export class LogConversion {
  private converted = 0;
  private skipped = 0;
  private leftOut = 0;
  private readonly repeats = new Repeats();
  private readonly warned = new Set<string>();
  /** A refusal is held until a query converts: if none does, it is the run's error. */
  private held: PieceError | undefined;

  constructor(
    private readonly transpiler: Transpiler,
    private readonly input: Input,
    private readonly output: Output,
    private readonly options: EmitOptions,
  ) {}

  /** It gives whether there were warnings. */
  async run(): Promise<boolean> {
    const records = new Records();
    const progress = progressLine(this.input, this.output, 'queries');
    let unfinished = '';
    try {
      for await (const text of this.input.stream()) {
        const end = text.lastIndexOf('\n') + 1;
        const lines = end ? linesOf(unfinished + text.slice(0, end)) : [];
        unfinished = (end ? '' : unfinished) + text.slice(end);
        await this.write(lines.flatMap((line) => [...records.push(line)]));
        if (unfinished.length > MAX_SIZE)
          throw new TranspileError('limit-exceeded', 'one line is larger than the limit of 16 MiB');
        progress.show(this.converted);
      }
      await this.write([...linesOf(unfinished).flatMap((line) => [...records.push(line)]), ...records.end()]);
    } finally {
      progress.clear();
    }
    if (!this.converted) throw this.held ?? new TranspileError('no-query', NO_QUERY);
    if (this.skipped || this.leftOut) {
      const others = `${counted(this.skipped, 'other line', 'other lines')} skipped`;
      process.stderr.write(
        `${counted(this.converted, 'record', 'records')} converted, ${this.leftOut} left out, ${others}\n`,
      );
    }
    return this.leftOut > 0 || this.warned.size > 0;
  }

  private async write(records: readonly LogRecord[]): Promise<void> {
    const code = records.map((record) => this.convert(record)).join('');
    if (code) await this.output.write(code);
  }

  private convert(record: LogRecord): string {
    if (!record.format) {
      this.skipped++;
      return '';
    }
    const { text, line } = record;
    const piece = { name: this.input.name, text, line, column: 1 };
    const notices = new Notices();
    const reader = new LogReader(this.repeats, notices.warn);
    reader.read({ ...record, offset: 0 });
    this.skipped += reader.skipped.length;
    for (const { refusal } of reader.failures) this.leaveOut(errorOf(refusal, text), piece);
    const read = reader.finish();
    if (!read) {
      this.warn(warningsOf(notices.all, text), piece);
      return '';
    }
    try {
      const { code, warnings } = this.transpiler.emit(
        asParsed({ ...read, text, notices: notices.all }),
        this.options,
      );
      this.release();
      this.warn(warnings, piece);
      return `${this.converted++ ? '\n' : ''}${code}\n`;
    } catch (error) {
      if (!(error instanceof TranspileError)) throw error;
      this.leaveOut(error, piece);
      return '';
    }
  }

  private warn(warnings: readonly Warning[], piece: Piece): void {
    for (const warning of warnings) {
      if (!this.warned.has(warning.message))
        process.stderr.write(formatDiagnostic('warning', warning, piece));
      this.warned.add(warning.message);
    }
  }

  private leaveOut(error: TranspileError, piece: Piece): void {
    this.leftOut++;
    this.release();
    this.held = new PieceError(error, piece);
    if (this.converted) this.release();
  }

  private release(): void {
    if (this.held) process.stderr.write(formatDiagnostic('warning', this.held.refusal, this.held.piece));
    this.held = undefined;
  }
}

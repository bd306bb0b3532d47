import { transpile, TranspileError } from '../../index';
import type { TranspileOptions } from '../../index';
import { MAX_SIZE } from '../../ir/limits';
import { NO_QUERY, Records } from '../../visitors/log/records';
import type { LogRecord } from '../../visitors/log/records';
import { linesOf } from '../../visitors/pasted/outline';
import type { Input } from './input';
import type { Output } from './output';
import { formatDiagnostic } from './report';
import { PieceError, progressLine } from './streaming';

const counted = (count: number, one: string, many: string): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

/** Converts a log as its lines arrive, in flat memory. */
export class LogConversion {
  private converted = 0;
  private skipped = 0;
  private leftOut = 0;
  private readonly warned = new Set<string>();
  /** A refusal is held until a query converts: if none does, it is the run's error. */
  private held: PieceError | undefined;

  constructor(
    private readonly input: Input,
    private readonly output: Output,
    private readonly options: TranspileOptions,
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

  private convert({ format, text, line }: LogRecord): string {
    if (!format) return this.skip();
    const piece = { name: this.input.name, text, line, column: 1 };
    try {
      const { code, warnings } = transpile(text, this.options);
      this.release();
      for (const warning of warnings) {
        if (warning.code === 'skipped-line') this.skipped += warning.count;
        else if (warning.code === 'untranslated-line') {
          this.leftOut += warning.count;
          // The message counts lines from the record's start, not the file's.
          const message = warning.message.replace(/^the query at line \d+/, 'this query');
          process.stderr.write(formatDiagnostic('warning', { ...warning, message }, piece));
        } else if (!this.warned.has(warning.message)) {
          this.warned.add(warning.message);
          process.stderr.write(formatDiagnostic('warning', warning, piece));
        }
      }
      return `${this.converted++ ? '\n' : ''}${code}\n`;
    } catch (error) {
      if (!(error instanceof TranspileError)) throw error;
      if (error.code === 'no-query') return this.skip();
      this.leftOut++;
      this.release();
      this.held = new PieceError(error, piece);
      if (this.converted) this.release();
      return '';
    }
  }

  private skip(): string {
    this.skipped++;
    return '';
  }

  private release(): void {
    if (this.held) process.stderr.write(formatDiagnostic('warning', this.held.refusal, this.held.piece));
    this.held = undefined;
  }
}

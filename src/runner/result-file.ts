import { closeSync, fstatSync, openSync, readSync, writeSync } from 'node:fs';
import type { RecordedTrial } from '../analysis/trial';

const HEAD_BYTES = 64 * 1024;

function textAt(file: number, position: number, length: number): string {
  const bytes = new Uint8Array(length);
  return new TextDecoder().decode(bytes.subarray(0, readSync(file, bytes, 0, length, position)));
}

/** A result file that is added to a whole line at a time, so that a run that dies keeps its finished trials. */
export class ResultFile {
  private readonly file: number;
  private gap = '';

  constructor(path: string) {
    this.file = openSync(path, 'a+');
    const { size } = fstatSync(this.file);
    if (!size) return;
    if (!/^\s*($|\{.*"workload"\s*:)/.test(textAt(this.file, 0, HEAD_BYTES))) {
      this.close();
      throw new Error('it holds something other than results; name another file with -o');
    }
    if (textAt(this.file, size - 1, 1) !== '\n') this.gap = '\n';
  }

  append(trial: RecordedTrial): void {
    writeSync(this.file, `${this.gap}${JSON.stringify(trial)}\n`);
    this.gap = '';
  }

  close(): void {
    closeSync(this.file);
  }
}

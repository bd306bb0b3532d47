import {
  closeSync,
  existsSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';

/** A file that is replaced in one step, so that a failure leaves what was there before. */
export class OutputFile {
  private readonly target: string;
  private readonly draft: string;
  private readonly descriptor: number;

  constructor(path: string) {
    const existing = existsSync(path) ? statSync(path) : undefined;
    if (existing?.isDirectory()) throw new Error(`cannot write ${path}: it is a folder`);
    this.target = existing?.isFile() ? realpathSync(path) : path;
    // A device or a pipe must not be replaced.
    this.draft = existing && !existing.isFile() ? path : `${this.target}.${process.pid}.tmp`;
    try {
      this.descriptor = openSync(this.draft, 'w', existing?.mode);
    } catch (error) {
      throw new Error(`cannot write ${path}: ${reasonOf(error)}`, { cause: error });
    }
    process.once('exit', this.discard);
  }

  write(text: string): void {
    writeFileSync(this.descriptor, text);
  }

  commit(): void {
    closeSync(this.descriptor);
    if (this.draft !== this.target) renameSync(this.draft, this.target);
    process.off('exit', this.discard);
  }

  private readonly discard = (): void => {
    if (this.draft !== this.target) rmSync(this.draft, { force: true });
  };
}

export function writeWhole(path: string, content: string): void {
  const file = new OutputFile(path);
  file.write(content);
  file.commit();
}

/** A file system error in the system's words, without the call that met it. */
export function reasonOf(error: unknown): string {
  return (error as Error).message.replace(/^E[A-Z]+: ([^,]+),.*/, '$1');
}

/** Says what is going on: on one line that is rewritten in a terminal, and line by line in a log. */
export class Progress {
  private readonly started = Date.now();

  show(message: string): void {
    const line = `[${Math.round((Date.now() - this.started) / 1000)} s] ${message}`;
    this.clear();
    process.stderr.write(
      process.stderr.isTTY ? line.slice(0, (process.stderr.columns || 80) - 1) : `${line}\n`,
    );
  }

  clear(): void {
    if (!process.stderr.isTTY) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
  }
}

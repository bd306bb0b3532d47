import { createReadStream, readFileSync, statSync } from 'node:fs';
import { TranspileError } from '../../core';
import { MAX_SIZE } from '../../ir/limits';
import { reasonOf } from '../output-file';

/** Up to this size an input is converted whole. A larger one is streamed where it is a run of documents. */
const HEAD = 256 * 1024;

export const STANDARD_INPUT = '-';

async function* bytesOf(path: string): AsyncGenerator<Uint8Array> {
  try {
    const stats = path === STANDARD_INPUT ? undefined : statSync(path);
    if (stats?.isFile() && stats.size <= HEAD) yield readFileSync(path);
    else yield* stats ? createReadStream(path) : process.stdin;
  } catch (error) {
    throw new Error(`cannot read ${path}: ${reasonOf(error)}`, { cause: error });
  }
}

/** The text of a file or of standard input, read no further than it is asked for. */
export class Input {
  readonly name: string;
  bytes = 0;
  private readonly chunks: AsyncGenerator<Uint8Array>;
  private readonly decoder = new TextDecoder('utf-8', { fatal: true });
  /** What has been read and not yet taken. */
  head = '';
  hasEnded = false;

  constructor(readonly path: string) {
    this.name = path === STANDARD_INPUT ? '<stdin>' : path;
    this.chunks = bytesOf(path);
  }

  /** Reads until `isEnough` holds of the text so far, or it is too large to be converted whole at once. */
  async readHead(isEnough: (head: string) => boolean): Promise<void> {
    while (!this.hasEnded && this.bytes <= HEAD && !isEnough(this.head)) await this.readMore();
  }

  async whole(advice: (head: string) => string): Promise<string> {
    while (!this.hasEnded) {
      await this.readMore();
      if (this.bytes > MAX_SIZE)
        throw new TranspileError(
          'limit-exceeded',
          `the input is larger than the limit of 16 MiB${advice(this.head)}`,
        );
    }
    return this.head;
  }

  async *stream(): AsyncGenerator<string> {
    for (;;) {
      const text = this.head;
      this.head = '';
      yield text;
      if (this.hasEnded) return;
      await this.readMore();
    }
  }

  async close(): Promise<void> {
    await this.chunks.return(undefined);
  }

  private async readMore(): Promise<void> {
    const { value, done } = await this.chunks.next();
    this.hasEnded = Boolean(done);
    this.bytes += value?.length ?? 0;
    try {
      this.head += this.decoder.decode(value, { stream: !done });
    } catch {
      throw new TranspileError('syntax', 'the input is not UTF-8; save it with that encoding');
    }
  }
}

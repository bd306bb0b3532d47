// The workers are processes. A thread that passes its heap limit in one large allocation ends the whole process.
import { availableParallelism } from 'node:os';
import { pool } from 'workerpool';
import type { Pool } from 'workerpool';
import { packagePath } from '../../package-path';
import type { FileResult, SourceFile, Target } from './results';

export interface PoolSettings {
  readonly script: string;
  readonly workers: number;
  /** The limits for one file. */
  readonly seconds: number;
  readonly mebibytes: number;
}

const SETTINGS: PoolSettings = {
  script: packagePath('dist', 'scan-worker.cjs'),
  // With two, a slow file never holds up the others. Each one more costs a heap and warms up on its own.
  workers: Math.min(Math.max(availableParallelism(), 2), 3),
  seconds: 10,
  mebibytes: 128,
};

/** How much text may wait for an earlier file, or for a slow reader of the output, before the workers pause. */
const MAX_WAITING = 16_000_000;

async function scanWithinLimits(
  workers: Pool,
  file: SourceFile,
  target: Target,
  { seconds, mebibytes }: PoolSettings,
): Promise<FileResult> {
  let lastWords = '';
  const task = workers.exec('scanFile', [file, target], { on: ({ stderr = '' }) => (lastWords += stderr) });
  // If this process was itself held up, as by a paused terminal, a result that came meanwhile is taken first.
  const timer = setTimeout(() => setImmediate(() => task.cancel()), seconds * 1000);
  try {
    return await task;
  } catch (error) {
    const { name, message } = error as Error;
    if (name === 'CancellationError')
      return { kind: 'unreadable', reason: `it takes longer than the limit of ${seconds} s` };
    if (lastWords.includes('out of memory'))
      return { kind: 'unreadable', reason: `it needs more memory than the limit of ${mebibytes} MiB` };
    return { kind: 'unreadable', reason: `bson-transpile failed on it: ${message.split('\n', 1)[0]}` };
  } finally {
    clearTimeout(timer);
  }
}

const sizeOf = (result: FileResult): number => (result.kind === 'scanned' ? result.size : 0);

/** Scans the files in worker processes, and gives their results in the order of the files. */
export async function* scanFiles(
  files: readonly SourceFile[],
  target: Target,
  settings = SETTINGS,
): AsyncGenerator<[SourceFile, FileResult]> {
  // A busy worker would not notice that this process has gone, as after `| head`.
  const leaving = new AbortController();
  const stopWorkers = (): void => leaving.abort();
  process.once('exit', stopWorkers);
  const workers = pool(settings.script, {
    workerType: 'process',
    maxWorkers: settings.workers,
    workerTerminateTimeout: 10,
    emitStdStreams: true,
    forkOpts: { execArgv: [`--max-old-space-size=${settings.mebibytes}`], signal: leaving.signal },
  });
  const results = new Map<SourceFile, Promise<FileResult>>();
  let [next, running, waiting] = [0, 0, 0];

  // No file is queued behind another, as its time would run out while it waits.
  function startMore(): void {
    while (next < files.length && running < settings.workers && waiting < MAX_WAITING) {
      const file = files[next++]!;
      running++;
      results.set(file, scanWithinLimits(workers, file, target, settings).then(finished));
    }
  }

  function finished(result: FileResult): FileResult {
    running--;
    waiting += sizeOf(result);
    startMore();
    return result;
  }

  try {
    for (const file of files) {
      startMore();
      const result = await results.get(file)!;
      results.delete(file);
      waiting -= sizeOf(result);
      yield [file, result];
    }
  } finally {
    next = files.length;
    await workers.terminate(true);
    process.off('exit', stopWorkers);
  }
}

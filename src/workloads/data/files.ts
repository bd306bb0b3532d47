import { calculateObjectSize, serialize, setInternalBufferSize } from 'bson';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Workload } from '../workload';
import { createCommands, fillCommands, steps } from './draws';

const DATA_FORMAT_VERSION = 1;
const BUFFER_BYTES = 4 * 1024 * 1024;

async function writeDocuments(
  path: string,
  documents: Iterable<object>,
  signal?: AbortSignal,
): Promise<void> {
  function* encoded(): Generator<Uint8Array> {
    for (const document of documents) {
      // A step may be larger than the 17 MiB that `serialize` has room for by default.
      if ('parameters' in document) setInternalBufferSize(calculateObjectSize(document));
      yield serialize(document);
    }
  }
  await pipeline(encoded, createWriteStream(path, { highWaterMark: BUFFER_BYTES }), { signal });
}

/** Writes the load.bson of docs/harnesses.md. */
export function writeLoadFile(workload: Workload, path: string): Promise<void> {
  function* commands(): Generator<object> {
    yield* createCommands(workload);
    yield* fillCommands(workload);
  }
  return writeDocuments(path, commands());
}

/** Writes the steps.bson of docs/harnesses.md, and counts the timed steps of each operation. */
export async function writeStepsFile(
  workload: Workload,
  path: string,
  signal?: AbortSignal,
): Promise<Record<string, number>> {
  const { name, warmup, threads } = workload;
  const counts = new Map<string, number>();
  function* documents(): Generator<object> {
    yield { formatVersion: DATA_FORMAT_VERSION, workload: name, threads: threads[0], warmup };
    let index = 0;
    for (const step of steps(workload)) {
      if (index++ >= warmup) counts.set(step.operation, (counts.get(step.operation) ?? 0) + 1);
      yield step;
    }
  }
  await writeDocuments(path, documents(), signal);
  return Object.fromEntries(counts);
}

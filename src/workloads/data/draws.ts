import { calculateObjectSize, serialize, setInternalBufferSize } from 'bson';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { Random } from './random';
import { MAX_COUNT } from '../definition/schema';
import { documentOf } from './template';
import type { Drawing, Template } from './template';
import type { Collection, Workload } from '../workload';

const DATA_FORMAT_VERSION = 1;

const BATCH_BYTES = 4 * 1024 * 1024;
const BATCH_DOCUMENTS = 1000;
/** A harness holds every step in memory, decoded. */
const MAX_STEPS = 10_000_000;
const MAX_STEP_BYTES = 1024 ** 3;

export type BsonDocument = Map<string, unknown>;

function drawingFor({ seed, collections }: Workload, stream: string): Drawing {
  const counts = new Map(collections.map(({ name, count }) => [name, count]));
  return { random: new Random(seed, stream), counts, sequences: new Map() };
}

export function drawDocument(workload: Workload, template: Template): BsonDocument {
  return template.draw(drawingFor(workload, 'setup')) as BsonDocument;
}

function* insertCommands(workload: Workload, { name, count, document }: Collection): Generator<BsonDocument> {
  if (!document) return;
  const drawing = { ...drawingFor(workload, `collection ${name}`), filling: name };
  const batch = Math.min(BATCH_DOCUMENTS, Math.max(1, Math.floor(BATCH_BYTES / document.bytes)));
  for (let done = 0; done < count; done += batch) {
    const documents = Array.from({ length: Math.min(batch, count - done) }, () => document.draw(drawing));
    yield new Map<string, unknown>([
      ['insert', name],
      ['documents', documents],
    ]);
  }
}

/** The commands that make every collection, so that no timed write has to. */
export function* createCommands(workload: Workload): Generator<BsonDocument> {
  const creations = workload.creations.map((command) => drawDocument(workload, command));
  yield* creations;
  for (const { name } of workload.collections) {
    if (!creations.some((command) => command.get('create') === name)) yield new Map([['create', name]]);
  }
}

/** The commands that fill the collections and then set them up. */
export function* fillCommands(workload: Workload): Generator<BsonDocument> {
  for (const collection of workload.collections) yield* insertCommands(workload, collection);
  const drawing = drawingFor(workload, 'setup');
  for (const command of workload.setup) yield command.draw(drawing) as BsonDocument;
}

export interface Step {
  readonly operation: string;
  readonly parameters: BsonDocument;
}

/** The warm-up's steps, then the timed ones. */
export function* steps(workload: Workload): Generator<Step> {
  const drawing = drawingFor(workload, 'steps');
  const mix = workload.operations.map((each) => ({ ...each, parameters: documentOf([...each.parameters]) }));
  for (let step = 0; step < workload.warmup + workload.iterations; step++) {
    const { name, parameters } = drawing.random.weighted(mix);
    yield { operation: name, parameters: parameters.draw(drawing) as BsonDocument };
  }
}

export function checkLimits({ name, collections, operations, warmup, iterations }: Workload): void {
  const refuse = (what: string): never => {
    throw new RangeError(`${name} would have ${what}; lower the number, or the scale`);
  };
  const count = warmup + iterations;
  let [weights, bytes] = [0, 0];
  for (const { weight, parameters } of operations) {
    weights += weight;
    bytes += weight * documentOf([...parameters]).bytes;
  }
  if (collections.some((collection) => collection.count > MAX_COUNT))
    refuse('over a billion documents in a collection');
  if (count > MAX_STEPS) refuse('over 10 million operations in a trial');
  if ((count * bytes) / weights > MAX_STEP_BYTES) refuse('over 1 GiB of parameters in a trial');
}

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
  await pipeline(encoded, createWriteStream(path, { highWaterMark: BATCH_BYTES }), { signal });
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

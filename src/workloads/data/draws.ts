import { Random } from './random';
import { documentOf } from './template';
import type { Drawing, Template } from './template';
import type { Collection, Workload } from '../workload';

const BATCH_BYTES = 4 * 1024 * 1024;
const BATCH_DOCUMENTS = 1000;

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

interface Step {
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

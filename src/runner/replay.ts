import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { summarizeLatencies } from '../analysis/summary';
import type { RecordedTrial } from '../analysis/trial';
import { writeStepsFile } from '../workloads/data/files';
import type { Workload } from '../workloads/workload';
import type { Build } from '../toolchains';

/** The part of a result line that a trial itself decides. */
export type Measurement = Pick<
  RecordedTrial,
  | 'threads'
  | 'operations'
  | 'seconds'
  | 'opsPerSecond'
  | 'megabytesPerSecond'
  | 'latencyMicros'
  | 'digest'
  | 'concurrency'
>;

/** A workload whose steps are in `folder`. */
export interface Steps {
  readonly workload: Workload;
  readonly folder: string;
  /** The timed steps of each operation. */
  readonly counts: Record<string, number>;
}

interface Target {
  readonly uri: string;
  readonly databaseName: string;
}

const COMPLAINT_LENGTH = 2000;

const reportSchema = z.object({
  threads: z.int(),
  seconds: z.number().positive(),
  concurrency: z.enum(['threads', 'async', 'processes']),
  digest: z.object({ operations: z.record(z.string(), z.int()), returned: z.int(), changed: z.int() }),
});

function readReport(stdout: string): z.output<typeof reportSchema> {
  try {
    return reportSchema.parse(JSON.parse(stdout.trim().split('\n').at(-1)!));
  } catch {
    throw new Error(`the harness printed no result: ${stdout.trim().slice(-COMPLAINT_LENGTH)}`);
  }
}

/** Writes the workload's steps into a new folder under `parent`. */
export async function prepareSteps(workload: Workload, parent: string, signal?: AbortSignal): Promise<Steps> {
  const folder = mkdtempSync(join(parent, 'steps-'));
  return { workload, folder, counts: await writeStepsFile(workload, join(folder, 'steps.bson'), signal) };
}

/** Runs one trial, and throws unless the harness did every step. */
export async function replay(
  program: Pick<Build, 'start'>,
  { workload, folder, counts }: Steps,
  threads: number,
  target: Target,
  signal?: AbortSignal,
): Promise<Measurement> {
  const latencyFile = join(folder, 'latencies.txt');
  rmSync(latencyFile, { force: true });
  const env = {
    MONGODB_URI: target.uri,
    WORKLOAD_DATABASE: target.databaseName,
    WORKLOAD_DATA: folder,
    WORKLOAD_THREADS: String(threads),
    WORKLOAD_LATENCIES: latencyFile,
  };
  const child = program.start([], { env, signal });
  child.process.stdin.end();
  const { status, stdout, stderr } = await child.exited;
  signal?.throwIfAborted();
  if (status !== 0) {
    const complaint = (stderr.trim() || stdout.trim()).replace(/^error: /m, '');
    throw new Error(complaint.slice(-COMPLAINT_LENGTH) || `the harness exited with ${status}`);
  }

  const { seconds, concurrency, digest, ...report } = readReport(stdout);
  const done = Object.fromEntries(
    Object.entries(digest.operations)
      .filter(([, count]) => count > 0)
      .sort(),
  );
  const latencies = Float64Array.from(
    readFileSync(latencyFile, 'utf8').match(/\S+/g) ?? [],
    (ns) => Number(ns) / 1000,
  );
  const { iterations: operations, documentBytes } = workload;
  const [did, asked] = [
    { operations: done, latencies: latencies.length, threads: report.threads },
    { operations: counts, latencies: operations, threads },
  ];
  if (!isDeepStrictEqual(did, asked)) {
    throw new Error(`the harness reported ${JSON.stringify(did)} instead of ${JSON.stringify(asked)}`);
  }
  return {
    threads,
    operations,
    seconds,
    opsPerSecond: operations / seconds,
    megabytesPerSecond: documentBytes && (documentBytes * (digest.returned + digest.changed)) / 1e6 / seconds,
    latencyMicros: summarizeLatencies(latencies),
    digest: { ...digest, operations: done },
    concurrency,
  };
}

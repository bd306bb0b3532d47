import { isCanary } from '../analysis/trial';
import type { RecordedTrial } from '../analysis/trial';
import type { Deployment } from './deployment';
import { DISK_CANARIES, measureDisk } from './disk-canaries';
import type { Program, Reporter } from './programs';
import { replay } from './replay';
import type { Measurement, Steps } from './replay';
import { CommandError } from '../toolchains';

export interface Prepared extends Steps {
  readonly programs: readonly Program[];
}

export type Finished = Measurement &
  Pick<RecordedTrial, 'workload' | 'language' | 'trial' | 'canary' | 'startedAt' | 'driver'>;

export interface TrialSettings {
  readonly trials: number;
  readonly scale: number;
  readonly signal: AbortSignal;
  /** Where fio may write. Without it there are no disk canaries. */
  readonly diskFolder?: string;
}

function rotated<T>(items: readonly T[], by: number): T[] {
  const first = by % items.length;
  return [...items.slice(first), ...items.slice(0, first)];
}

/** The trials on one deployment. */
export class Trials {
  private diskFolder: string | undefined;

  constructor(
    private readonly deployment: Deployment,
    private readonly settings: TrialSettings,
    private readonly reporter: Reporter,
    private readonly record: (finished: Finished) => void,
  ) {
    this.diskFolder = settings.diskFolder;
  }

  /** Languages take turns, and a different one goes first in each trial, so that drift falls on all alike. */
  async run(prepared: Prepared, canaries?: readonly Prepared[]): Promise<void> {
    const { workload, programs } = prepared;
    const writes = workload.operations.some((operation) => operation.writes);
    let isLoaded = false;
    for (let trial = 1; trial <= this.settings.trials; trial++) {
      if (canaries) await this.runCanaries(canaries, trial);
      for (const threads of workload.threads) {
        for (const program of rotated(programs, trial - 1)) {
          if (!isLoaded) {
            this.reporter.progress(`loading the data of ${workload.name}`);
            await this.deployment.load(workload, this.settings.signal);
          }
          await this.runOne(prepared, program, threads, trial);
          isLoaded = !writes;
        }
      }
    }
  }

  private async runOne(
    steps: Steps,
    { language, driver, build }: Program,
    threads: number,
    trial: number,
  ): Promise<void> {
    const { name: workload } = steps.workload;
    const subject = `${workload} in ${language}, ${threads} ${threads === 1 ? 'thread' : 'threads'}, trial ${trial}`;
    const startedAt = new Date().toISOString();
    this.reporter.progress(`running ${subject} of ${this.settings.trials}`);
    const measurement = await replay(build, steps, threads, this.deployment, this.settings.signal).catch(
      async (error: Error) => {
        this.settings.signal.throwIfAborted();
        const cause = (await this.deployment.isReachable()) ? 'failed' : 'lost the server';
        throw new Error(`${subject} ${cause}: ${error.message}`, { cause: error });
      },
    );
    this.record({
      workload,
      language,
      trial,
      ...measurement,
      canary: isCanary({ workload }) || undefined,
      startedAt,
      driver,
    });
  }

  private async runCanaries(canaries: readonly Prepared[], trial: number): Promise<void> {
    for (const canary of canaries) await this.runOne(canary, canary.programs[0]!, 1, trial);
    try {
      for (const canary of this.diskFolder ? DISK_CANARIES : []) {
        const startedAt = new Date().toISOString();
        this.reporter.progress(`running ${canary.name}, trial ${trial} of ${this.settings.trials}`);
        const measurement = await measureDisk(
          canary,
          this.diskFolder!,
          this.settings.scale,
          this.settings.signal,
        );
        this.record({
          workload: canary.name,
          language: 'fio',
          trial,
          ...measurement,
          canary: true,
          startedAt,
        });
      }
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      this.reporter.warn(`the disk canaries are left out, because ${error.message.split('\n', 2).join(' ')}`);
      this.diskFolder = undefined;
    }
  }
}

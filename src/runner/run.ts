import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isCanary, RESULT_FORMAT_VERSION } from '../analysis/trial';
import type { RecordedTrial } from '../analysis/trial';
import { findWorkload, shippedNames } from '../workloads/catalogue';
import type { Topology } from '../workloads/definition/schema';
import { scaled } from '../workloads/scale';
import type { Workload } from '../workloads/workload';
import { serverFolderOf, startCluster } from './cluster';
import type { ClusterSettings } from './cluster';
import { describeCommit } from './commit';
import { Deployment } from './deployment';
import { describeMachine } from './machine';
import { buildPrograms, findDrivers } from './programs';
import type { BuildSettings, Program, Reporter } from './programs';
import { redacted, withoutCredentials } from './redaction';
import { prepareSteps } from './replay';
import { findTool } from '../toolchains';
import { Trials } from './trials';
import type { Finished, Prepared } from './trials';

export interface RunSettings extends BuildSettings, ClusterSettings {
  readonly workloads: readonly Workload[];
  /** An existing deployment. Without one, throwaway clusters are started. */
  readonly uri?: string;
  /** Instead of each workload's own. */
  readonly topology?: Topology;
  readonly threads?: readonly number[];
  readonly trials: number;
  readonly clusters: number;
  readonly scale: number;
  readonly canaries: boolean;
  readonly labels: Readonly<Record<string, string>>;
  readonly commit?: string;
}

export interface RunReporter extends Reporter {
  trial(trial: RecordedTrial): void;
}

/** A sharded cluster is made of replica sets, so it serves a workload that needs one. */
function checkTopology({ name, topology: needed }: Workload, given: Topology): void {
  if (needed !== given && (given === 'standalone' || needed === 'sharded')) {
    throw new Error(`${name} needs the topology ${needed}, and this is ${given}`);
  }
}

class Run {
  private readonly folder = mkdtempSync(join(tmpdir(), 'bson-transpile-run-'));
  private readonly runId = randomUUID();
  private readonly machine = describeMachine();
  private commit: Awaited<ReturnType<typeof describeCommit>> = {};

  constructor(
    private readonly settings: RunSettings,
    private readonly reporter: RunReporter,
  ) {}

  async conduct(workloads: readonly Workload[]): Promise<void> {
    const { settings, reporter } = this;
    this.commit = await describeCommit(settings.commit ?? settings.labels.commit);
    const drivers = await findDrivers(settings, reporter);
    const prepared: Prepared[] = [];
    for (const workload of workloads) {
      prepared.push(await this.prepare(workload, await buildPrograms(workload, drivers, settings, reporter)));
    }
    const canaries = settings.canaries ? await this.prepareCanaries(prepared) : undefined;

    const topologyOf = ({ workload }: Prepared): Topology | undefined =>
      settings.uri ? undefined : (settings.topology ?? workload.topology);
    const topologies = [...new Set(prepared.map(topologyOf))];
    for (let cluster = 1; cluster <= settings.clusters; cluster++) {
      for (const topology of topologies) {
        const group = prepared.filter((each) => topologyOf(each) === topology);
        await this.withDeployment(topology, (deployment) =>
          this.runTrials(deployment, cluster, group, topology === topologies[0] ? canaries : undefined),
        );
      }
    }
  }

  cleanUp(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }

  private async prepare(workload: Workload, programs: readonly Program[]): Promise<Prepared> {
    return { ...(await prepareSteps(workload, this.folder, this.settings.signal)), programs };
  }

  /** They are built-ins, so the first language's harness runs them as it is. */
  private async prepareCanaries(prepared: readonly Prepared[]): Promise<Prepared[]> {
    const isAsked = (name: string): boolean => prepared.some(({ workload }) => workload.name === name);
    const canaries: Prepared[] = [];
    for (const name of shippedNames().filter((workload) => isCanary({ workload }) && !isAsked(workload))) {
      canaries.push(
        await this.prepare(scaled(findWorkload(name), this.settings.scale), prepared[0]!.programs),
      );
    }
    return canaries;
  }

  private async withDeployment(
    topology: Topology | undefined,
    use: (deployment: Deployment) => Promise<void>,
  ): Promise<void> {
    const { settings, reporter } = this;
    const verb = topology && !serverFolderOf(settings) ? 'downloading and starting' : 'starting';
    reporter.progress(topology ? `${verb} a ${topology} server` : 'connecting');
    const cluster = topology && (await startCluster(topology, settings, settings.signal));
    try {
      const deployment = await Deployment.connect(cluster?.uri ?? settings.uri!, settings.signal);
      try {
        await use(deployment);
      } finally {
        if (!cluster && !(await deployment.drop())) {
          reporter.warn(
            `the database ${deployment.databaseName} could not be dropped; drop it if it is there`,
          );
        }
        await deployment.close();
      }
    } finally {
      await cluster?.stop();
    }
  }

  private async runTrials(
    deployment: Deployment,
    cluster: number,
    group: readonly Prepared[],
    canaries?: Prepared[],
  ): Promise<void> {
    const { settings, reporter, runId, machine, commit } = this;
    const { scale, serverOptions = [] } = settings;
    const { version, topology } = deployment;
    const server = {
      version,
      topology,
      options: serverOptions.length ? serverOptions.map(withoutCredentials) : undefined,
    };
    const labels = Object.fromEntries(
      Object.entries(settings.labels).map(([key, text]) => [key, withoutCredentials(text)]),
    );
    const record = (finished: Finished): void =>
      reporter.trial({
        formatVersion: RESULT_FORMAT_VERSION,
        ...finished,
        cluster,
        scale,
        runId,
        ...commit,
        labels,
        server,
        machine,
      });

    for (const { workload } of group) checkTopology(workload, topology);
    const trials = new Trials(
      deployment,
      { ...settings, diskFolder: findTool('fio') && this.folder },
      reporter,
      record,
    );
    for (const prepared of group) await trials.run(prepared, prepared === group[0] ? canaries : undefined);
  }
}

/** Reports each trial as it finishes. Whatever ends the run, nothing that it started or made is left. */
export async function runWorkloads(settings: RunSettings, reporter: RunReporter): Promise<void> {
  const workloads = settings.workloads.map((workload) => ({
    ...scaled(workload, settings.scale),
    threads: settings.threads ?? workload.threads,
  }));
  if (settings.topology) for (const workload of workloads) checkTopology(workload, settings.topology);
  const run = new Run(settings, reporter);
  try {
    await run.conduct(workloads);
  } catch (error) {
    settings.signal.throwIfAborted();
    throw Object.assign(error as Error, { message: redacted((error as Error).message, settings.uri) });
  } finally {
    run.cleanUp();
  }
}

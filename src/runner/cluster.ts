import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { packagePath } from '../package-path';
import type { Topology } from '../workloads/definition/schema';
import { execute, findTool, toolchainsPath } from '../toolchains';

export interface ClusterSettings {
  /** The folder of mongod and mongos. By default they are looked for on PATH, and else downloaded. */
  readonly serverFolder?: string;
  /** For each mongod that holds data. */
  readonly serverOptions?: readonly string[];
}

export interface Cluster {
  readonly uri: string;
  stop(): Promise<void>;
}

/** These would take the data, the log or the process out of the runner's hands. */
const OURS = /^(-f|--(config|dbpath|logpath|syslog|fork|port|replSet|shutdown|repair))(=|$)/;
/** A server on this machine that is silent for this long is dead. */
const SELECTION_TIMEOUT_MS = 10_000;

export function checkServerOption(option: string): void {
  if (!option.startsWith('-'))
    throw new Error('It must be an option of mongod, such as --wiredTigerCacheSizeGB=1.');
  if (OURS.test(option))
    throw new Error('The runner sets that itself; start such a server yourself and use --uri.');
}

function layoutOf(topology: Topology, args: readonly string[]): object {
  if (topology === 'standalone') return { topology, args };
  if (topology === 'replica-set') return { topology: 'replset', secondaries: 2, args };
  // The first is the config server.
  return { topology, secondaries: 0, shards: [{}, { args }, { args }] };
}

export function serverFolderOf({ serverFolder }: ClusterSettings): string | undefined {
  const mongod = findTool(serverFolder ? join(serverFolder, 'mongod') : 'mongod');
  if (serverFolder && !mongod) throw new Error(`there is no mongod in ${serverFolder}`);
  return mongod && dirname(mongod);
}

/** Starts servers on loopback, with their data in a new temporary folder. */
export async function startCluster(
  topology: Topology,
  settings: ClusterSettings,
  signal: AbortSignal,
): Promise<Cluster> {
  const binDir = serverFolderOf(settings);
  if (topology === 'sharded' && binDir && !findTool(join(binDir, 'mongos'))) {
    throw new Error(`a sharded cluster needs mongos beside mongod, in ${binDir}`);
  }
  // mongodb-runner drops what mongod says of a wrong option.
  if (binDir && settings.serverOptions?.length) {
    await execute([join(binDir, 'mongod'), ...settings.serverOptions, '--outputConfig'], { signal });
  }
  const tmpDir = mkdtempSync(join(tmpdir(), 'bson-transpile-cluster-'));
  const options = {
    ...layoutOf(topology, settings.serverOptions ?? []),
    binDir,
    tmpDir,
    downloadDir: toolchainsPath('servers'),
  };
  const host = spawn(process.execPath, [packagePath('bin', 'cluster-host.cjs')], {
    detached: true,
    env: { ...process.env, CLUSTER_OPTIONS: JSON.stringify(options) },
  });
  const complaint = text(host.stderr);
  const stop = async (): Promise<void> => {
    host.stdin.destroy();
    await complaint;
    rmSync(tmpDir, { recursive: true, force: true, maxRetries: 5 });
  };

  try {
    const started = once(createInterface(host.stdout), 'line', { signal }) as Promise<[string]>;
    const [uri] = await Promise.race([started, complaint.then(() => [])]);
    if (uri)
      return {
        uri: `${uri}${uri.includes('?') ? '&' : '?'}serverSelectionTimeoutMS=${SELECTION_TIMEOUT_MS}`,
        stop,
      };
    const advice = binDir
      ? ''
      : '\nmongod is not on PATH. Install MongoDB Community Server, or use --server-folder or --uri.';
    throw new Error(`the ${topology} server did not start: ${(await complaint).trim()}${advice}`);
  } catch (error) {
    await stop();
    throw error;
  }
}

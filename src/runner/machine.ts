import { existsSync, readdirSync, readFileSync, realpathSync, statfsSync, statSync } from 'node:fs';
import { availableParallelism, cpus, hostname, machine, release, tmpdir, totalmem, type } from 'node:os';
import { dirname, join } from 'node:path';
import type { Machine, MachineSettings } from '../analysis/trial';

const CPU = 'sys/devices/system/cpu';
/** Waking from C1 takes a few microseconds, and from any deeper state longer than this. */
const C1_LATENCY_MICROS = 10;
/** By the magic number that statfs gives: tmpfs, NFS, CIFS and SMB2. */
const FILE_SYSTEMS = new Map([
  [0x01021994, 'memory'],
  [0x6969, 'network'],
  [0xff534d42, 'network'],
  [0xfe534d42, 'network'],
]);

function read(...path: string[]): string | undefined {
  try {
    return readFileSync(join(...path), 'utf8').trim();
  } catch {
    return undefined;
  }
}

const equals = (text: string | undefined, value: string): boolean | undefined =>
  text === undefined ? undefined : text === value;

function hasSleepStates(folder: string): boolean | undefined {
  if (!existsSync(folder)) return undefined;
  return readdirSync(folder).some(
    (state) =>
      Number(read(folder, state, 'latency')) > C1_LATENCY_MICROS && read(folder, state, 'disable') === '0',
  );
}

function diskUnder(folder: string, root: string): string | undefined {
  const { dev } = statSync(folder);
  const device = join(
    root,
    'sys/dev/block',
    `${(dev >> 8) & 0xfff}:${(dev & 0xff) | ((dev >> 12) & 0xfff00)}`,
  );
  // A partition's queue is its disk's, one folder up from where the link leads.
  const disk = read(device, 'partition') ? dirname(realpathSync(device)) : device;
  const rotational = read(disk, 'queue/rotational');
  return (
    FILE_SYSTEMS.get(statfsSync(folder).type) ?? (rotational && (rotational === '1' ? 'rotational' : 'ssd'))
  );
}

/** What Linux says of the settings that add noise. Nothing is ever changed. */
export function readSettings(root = '/'): MachineSettings {
  const processors = read(root, 'proc/cpuinfo') ?? '';
  const flags = /^flags\s*:(.*)$/m.exec(processors)?.[1];
  const virtualized = flags?.split(' ').includes('hypervisor');
  const disk = diskUnder(tmpdir(), root);
  return {
    governor: read(root, CPU, 'cpu0/cpufreq/scaling_governor'),
    turbo:
      equals(read(root, CPU, 'intel_pstate/no_turbo'), '0') ?? equals(read(root, CPU, 'cpufreq/boost'), '1'),
    smt: equals(read(root, CPU, 'smt/active'), '1'),
    sleepStates: hasSleepStates(join(root, CPU, 'cpu0/cpuidle')),
    sockets: new Set(processors.match(/^physical id.*$/gm)).size || undefined,
    virtualized,
    // A virtual disk says that it rotates, whatever is behind it.
    disk: virtualized && disk === 'rotational' ? undefined : disk,
  };
}

export function describeMachine(): Machine {
  return {
    hostname: hostname(),
    os: `${type()} ${release()} ${machine()}`,
    cpu: cpus()[0]?.model ?? 'unknown',
    cores: availableParallelism(),
    memoryBytes: totalmem(),
    settings: readSettings(),
  };
}

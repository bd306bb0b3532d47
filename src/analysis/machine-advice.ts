import { groupBy } from './grouping';
import type { MachineSettings, Trial } from './trial';

export interface Advice {
  hostname?: string;
  setting: string;
  value: string | number | boolean;
  advice: string;
}

interface Rule {
  setting: keyof MachineSettings;
  addsNoise(value: unknown): boolean;
  advice: string;
}

const isOn = (value: unknown) => value === true;

const RULES: Rule[] = [
  {
    setting: 'governor',
    addsNoise: (governor) => governor !== 'performance',
    advice: 'The clock speed follows the load. Use the performance governor.',
  },
  {
    setting: 'turbo',
    addsNoise: isOn,
    advice: 'The clock speed follows the temperature and the other cores. Turn turbo boost off.',
  },
  {
    setting: 'smt',
    addsNoise: isOn,
    advice: 'Two threads share each core, so speed depends on the neighbour. Turn hyperthreading off.',
  },
  {
    setting: 'sleepStates',
    addsNoise: isOn,
    advice: 'Idle cores wake slowly, which shows in IO-bound tests too. Allow no sleep state below C1.',
  },
  {
    setting: 'sockets',
    addsNoise: (sockets) => Number(sockets) > 1,
    advice: "The other socket's memory is slower. Keep the run on one socket, with numactl.",
  },
  {
    setting: 'virtualized',
    addsNoise: isOn,
    advice: 'Other guests may share the host. Prefer a dedicated one, and watch the canaries.',
  },
  {
    setting: 'disk',
    addsNoise: (disk) => /rotational|hdd|network|nfs/i.test(String(disk)),
    advice: "This disk's speed varies. Use an SSD with provisioned IOPS.",
  },
];

/** Advice on each recorded setting that is known to add noise. */
export function adviseOn(trials: Trial[]): Advice[] {
  const machines = groupBy(trials, ({ machine }) => [machine?.hostname, machine?.settings]);
  const advice = machines.flatMap(([trial]) =>
    RULES.flatMap(({ setting, addsNoise, advice }) => {
      const { hostname, settings } = trial!.machine ?? {};
      const value = settings?.[setting] ?? null;
      return value !== null && addsNoise(value) ? { hostname, setting, value, advice } : [];
    }),
  );
  return groupBy(advice, (each) => each).map(([first]) => first!);
}

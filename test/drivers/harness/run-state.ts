import type { Driver } from '../../../src/toolchains';

export type Availability =
  | { missing: string }
  | ({ missing?: undefined; version: string } & Pick<Driver['recipe'], 'origin' | 'lacks'>);

/** What the global set-up found. Jest must know it before a test file declares its tests. */
export interface RunState {
  folder: string;
  /** Why there is no server. */
  noServer?: string;
  /** Why scripts have nothing to be compared with. */
  noMongosh?: string;
  languages: Record<string, Availability>;
}

export function publishRunState(state: RunState): void {
  process.env.DRIVER_TESTS_STATE = JSON.stringify(state);
}

export function runState(): RunState {
  return JSON.parse(process.env.DRIVER_TESTS_STATE!);
}

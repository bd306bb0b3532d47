import type { Dice } from './dice';

/**
 * The percentage of scripts that may use each feature. A script has only some, so that one refused feature does not hide
 * the faults of all the others. Those that often cannot be translated without a block in the output are rare.
 */
const SHARES = {
  functions: 60,
  closures: 35,
  defaults: 40,
  branches: 45,
  choices: 35,
  blocks: 35,
  hoisting: 30,
  databases: 50,
  documents: 35,
  results: 45,
  missingFields: 50,
  cursors: 35,
  out: 12,
  clock: 20,
  failures: 20,
  promises: 30,
  legacy: 12,
  try: 10,
  leakedLoops: 5,
};

export type Features = Record<keyof typeof SHARES, boolean>;

export function someFeatures(dice: Dice): Features {
  const entries = Object.entries(SHARES).map(([feature, share]) => [feature, dice.chance(share)]);
  return Object.fromEntries(entries);
}

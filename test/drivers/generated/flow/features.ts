import type { Dice } from '../dice';

/** The percentage of scripts that may use each feature. A script has only some, so that faults do not hide each other. */
const SHARES = {
  functions: 50,
  loops: 75,
  errors: 45,
  transactions: 40,
  building: 40,
  arithmetic: 45,
  text: 40,
  choices: 40,
  /** A function changes a variable of the script. */
  sharedCounters: 10,
  /** Nothing shows the type of a field that is worked with, which a target with static types may refuse. */
  untypedFields: 12,
  exits: 5,
};

export type Feature = keyof typeof SHARES;
export type Features = Record<Feature, boolean>;

const BEYOND_C: Feature[] = ['building', 'arithmetic', 'text', 'choices', 'untypedFields'];

export function someFeatures(dice: Dice, target: string): Features {
  const lacking = target === 'c' || target === 'cpp' ? BEYOND_C : [];
  const entries = Object.entries(SHARES).map(([feature, share]) => [
    feature,
    dice.chance(share) && !lacking.includes(feature as Feature),
  ]);
  return Object.fromEntries(entries);
}

import { Dice } from './dice';
import { randomFlow } from './flow/statements';
import { printJavaScript } from './print-javascript';
import { printPython } from './print-python';
import { SOURCES, type Source } from './program';
import { randomProgram } from './statements';

/** Scripts run side by side, and each lane has databases of its own. */
export const LANES = [
  ['shop', 'archive'],
  ['depot', 'backup'],
];

/** A `folded` script's course is known before it runs, and tries scopes and order. A `flow` script's depends on the data. */
export const FAMILIES = ['folded', 'flow'] as const;
export type Family = (typeof FAMILIES)[number];

export interface Script {
  family: Family;
  name: string;
  from: Source;
  to: string;
  /** One of `LANES`. The first is `db`. */
  databases: string[];
  text: string;
  /** It makes its own `client` and `db`. */
  connects: boolean;
}

/** A script's text depends on the seed, its index and whether its target is C or C++, so it can be run again by itself. */
export function generateScript(family: Family, seed: string, index: number, targets: string[]): Script {
  const dice = new Dice(`${seed} ${index}`);
  const from = SOURCES[index % SOURCES.length];
  const to = targets[Math.floor(index / SOURCES.length) % targets.length];
  const databases = LANES[index % LANES.length];
  const program =
    family === 'flow' ? randomFlow(dice, from, to, databases[0]) : randomProgram(dice, from, databases);
  const text =
    from === 'python' ? printPython(program, dice) : printJavaScript(program, dice, from === 'shell');
  const connects = from !== 'shell' && program.frame !== 'snippet';
  return { family, name: `${family}/${index}`, from, to, databases, text, connects };
}

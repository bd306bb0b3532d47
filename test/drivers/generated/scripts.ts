import { Dice } from './dice';
import { printJavaScript } from './print-javascript';
import { printPython } from './print-python';
import { SOURCES, type Source } from './program';
import { randomProgram } from './statements';

/** Scripts run side by side, and each lane has databases of its own. */
export const LANES = [
  ['shop', 'archive'],
  ['depot', 'backup'],
];

export interface Script {
  name: string;
  from: Source;
  to: string;
  /** One of `LANES`. The first is `db`. */
  databases: string[];
  text: string;
  /** It makes its own `client` and `db`. */
  connects: boolean;
}

/** A script's text depends on the seed and its index alone, so it can be run again by itself. */
export function generateScript(seed: string, index: number, targets: string[]): Script {
  const dice = new Dice(`${seed} ${index}`);
  const from = SOURCES[index % SOURCES.length];
  const to = targets[Math.floor(index / SOURCES.length) % targets.length];
  const databases = LANES[index % LANES.length];
  const program = randomProgram(dice, from, databases);
  const text =
    from === 'python' ? printPython(program, dice) : printJavaScript(program, dice, from === 'shell');
  const connects = from !== 'shell' && program.frame !== 'snippet';
  return { name: `generated/${index}`, from, to, databases, text, connects };
}

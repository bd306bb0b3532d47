import type { EmitOptions } from '../../src';
import { chosenQueries } from '../drivers/cases/queries';
import { compilable, runnable } from '../drivers/cases/scripts';
import { valuePrograms } from '../drivers/cases/value-programs';
import { ownValues } from '../drivers/cases/values';
import type { Case } from '../drivers/harness/trial';

export interface Suite {
  cases: Case[];
  options?: Partial<EmitOptions>;
  /** Whether each style has this golden too. A style writes values as its language does. */
  forStyles?: boolean;
}

/** Random cases change with SEED and with the version of fast-check, so they have no golden. */
const fixed = (cases: Case[]) => cases.filter(({ name }) => !/(^|\/)random\//.test(name));
const isHostile = ({ name }: Case) => name.startsWith('hostile/');

const scripts = [...new Set([...runnable, ...compilable])];

/** The driver tests' own cases. Those of MongoDB's specifications stay out, because of their licence. */
export const SUITES: Record<string, Suite> = {
  values: { cases: fixed(ownValues).filter((item) => !isHostile(item)) },
  hostile: { cases: ownValues.filter(isHostile) },
  'value-programs': { cases: fixed(valuePrograms), options: { program: true } },
  snippets: { cases: scripts, forStyles: true },
  programs: { cases: scripts, options: { program: true }, forStyles: true },
  builders: { cases: chosenQueries, options: { builders: true } },
};

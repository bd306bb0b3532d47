// Neither language has `finally`, so each jump out of its `try` stops at the clean-up, and goes on after it.
import { neverEnds } from '../../../ir/blocks';
import type { StatementOf } from '../../../ir/statements';
import { block, label } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { newLabel } from './frames';
import type { Exit, Landings } from './frames';

type Detoured = Exclude<Exit, 'exit'>;

const FLAGS: Record<Detoured, string> = {
  failure: 'hasFailed',
  break: 'isBreaking',
  continue: 'isContinuing',
  return: 'isReturning',
};

export class Detours {
  readonly landings: Landings = {};
  /** The ways out that were taken, each with the flag that tells it from the others. */
  private readonly taken = new Map<Detoured, string | undefined>();
  private readonly target: string;
  /** Whether only a jump gets to the clean-up, so that the first of them needs no flag. */
  readonly isAlwaysLeft: boolean;

  constructor(statement: StatementOf<'try'>, exits: readonly Detoured[], context: Context) {
    this.target = newLabel('finally', context);
    this.isAlwaysLeft = neverEnds([{ ...statement, cleanUp: [] }]);
    for (const exit of exits) {
      const flag = context.fresh(FLAGS[exit]);
      this.landings[exit] = () => this.jump(exit, flag);
    }
  }

  private jump(exit: Detoured, flag: string): Doc[] {
    const { taken } = this;
    if (!taken.has(exit)) taken.set(exit, this.isAlwaysLeft && !taken.size ? undefined : flag);
    return [...(taken.get(exit) ? [`${flag} = true;`] : []), `goto ${this.target};`];
  }

  takes(exit: Detoured): boolean {
    return this.taken.has(exit);
  }

  get declarations(): Doc[] {
    return [...this.taken.values()].flatMap((flag) => (flag ? `bool ${flag} = false;` : []));
  }

  /** What stands before the clean-up. A declaration may not follow a label, so it has an empty statement. */
  get label(): Doc[] {
    return this.taken.size ? [label(`${this.target}:;`)] : [];
  }

  /** What follows the clean-up. */
  resumed(resume: (exit: Detoured) => Doc[]): Doc[] {
    return [...this.taken]
      .reverse()
      .flatMap(([exit, flag]) => (flag ? block(`if (${flag}) {`, resume(exit), '}') : resume(exit)));
  }
}

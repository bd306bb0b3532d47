// The parts of Spring's objects that become variables of the output once they are changed under a condition.
import { Frame } from '../../../evaluator/driver/frame';
import { inRole } from '../../../evaluator/driver/roles';
import { giveValue } from '../../../evaluator/flow/changed-variables';
import { integerIn } from '../../../evaluator/params';
import type { Site, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import type { Value } from '../../../ir/values';
import type { Variable, VariableType } from '../../../ir/variables';
import { current } from './classes';

/** Something that is made in one block, and may be changed in those inside it. */
export class Changing {
  protected readonly frame: Frame;
  /** The blocks in which it has been used. */
  private readonly readers = new Set<Frame>();

  constructor({ evaluation }: Site) {
    this.frame = evaluation.recording.frame;
  }

  isSure({ evaluation }: Site): boolean {
    return evaluation.recording.frame === this.frame;
  }

  protected noteRead({ evaluation }: Site): void {
    for (const frame of evaluation.recording.frame.upTo(this.frame)) this.readers.add(frame);
  }

  /** A use that was written out would miss a change that comes before its next run. */
  protected checkUnread(site: Site): void {
    const repeats = ({ kind, isOpen }: Frame): boolean => kind === 'function' || (kind === 'loop' && isOpen);
    if (this.readers.size && [...this.readers].some(repeats))
      applicationLogic('changing this after a loop or a function has used it', site);
  }

  /** Declares its variable in its own block, before the statement that is being recorded there. */
  protected declare(
    name: string,
    type: VariableType,
    traits: Partial<Variable>,
    first: () => Value,
    site: Site,
  ): Variable {
    const { evaluation } = site;
    const { recording, variables } = evaluation;
    const inner = recording.frame;
    if (!this.frame.isOpen) applicationLogic('changing this outside the block that makes it', site);
    variables.needSharing();
    recording.frame = this.frame;
    const variable = variables.generate(name, type, `${name} ${site.start}`, traits);
    const value = first();
    giveValue('value', variable, value, { start: value.start, end: value.start }, evaluation);
    recording.frame = inner;
    return variable;
  }
}

/** A skip or a limit, which means nothing at 0. */
export class Count extends Changing {
  private value: Value | undefined;
  private variable: Variable | undefined;

  constructor(
    private readonly name: string,
    site: Site,
  ) {
    super(site);
  }

  set(term: Term, site: Site): void {
    const { evaluation } = site;
    const known = integerIn(evaluation.constant(term));
    const value =
      known !== undefined && known <= 0n
        ? build.int32(0, term)
        : inRole(term, 'int32', this.name, evaluation);
    if (!this.variable) this.checkUnread(site);
    if (!this.variable && this.isSure(site))
      return void (this.value = known !== undefined && known <= 0n ? undefined : value);
    this.variable ??= this.declare(
      this.name,
      'int32',
      { isAssigned: true },
      () => current(this.value ?? build.int32(0, site), site),
      site,
    );
    evaluation.names.assignments.change(this.variable, site);
    giveValue('assign', this.variable, value, site, evaluation);
  }

  read(site: Site): Value | undefined {
    this.noteRead(site);
    return this.variable ? build.reference(this.variable, site) : this.value && current(this.value, site);
  }
}

// The objects of a library that collect settings or the parts of a query, and that a chain of methods changes.
import type { Frame } from '../../evaluator/driver/frame';
import { markHeld } from '../../evaluator/fresh-values';
import { builtinTerm } from '../../evaluator/terms';
import type { Holding } from '../../evaluator/variables';
import type { Arguments, Builtin, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import { refuse } from '../../ir/diagnostics';
import { didYouMean } from '../../ir/suggestions';
import { lookUp } from '../../ir/tables';
import type { Value } from '../../ir/values';

/** One that gives nothing has changed the state, and so gives the builder itself. */
export type BuilderMethod<State> = (state: State, args: Arguments, site: Site) => Term | void;

/** The output has no such object, so all that is done to it must be sure to happen, and in the order in which it is read. */
class Instance<State> {
  private readonly frame: Frame;
  private readonly depends: NonNullable<Holding['depends']>[number][] = [];
  private isReadByFunction = false;

  constructor(
    readonly kind: BuilderClass<State>,
    private readonly state: State,
    { evaluation }: Site,
  ) {
    this.frame = evaluation.recording.frame;
  }

  /** Takes note of the variables in what it has been given. */
  hold(terms: readonly Term[], { evaluation }: Site): void {
    for (const term of terms) {
      markHeld(term as Value);
      this.depends.push(...(evaluation.variables.mutableIn(term as Value) ?? []));
    }
  }

  read(site: Site): State {
    const { recording, variables } = site.evaluation;
    const isStale =
      !variables.isUnchanged(this.depends) ||
      (this.depends.length > 0 && recording.frame.repeatsIn(this.frame));
    if (isStale)
      applicationLogic(`using this ${this.kind.name} after a variable in it may have changed`, site);
    this.isReadByFunction ||= recording.frame.upTo(this.frame).some(({ kind }) => kind === 'function');
    return this.state;
  }

  change(site: Site): void {
    site.evaluation.recording.change(this.frame, site);
    if (this.isReadByFunction)
      applicationLogic(`changing this ${this.kind.name} after a function has used it`, site);
  }
}

export class BuilderClass<State> {
  constructor(
    readonly name: string,
    private readonly methods: Readonly<Record<string, BuilderMethod<State>>>,
    /** What it is where a value is needed. */
    private readonly value?: (state: State, site: Site) => Term,
  ) {}

  /** `held` are the terms that the state was made of. */
  make(state: State, site: Site, held: readonly Term[] = []): Term {
    const instance = new Instance(this, state, site);
    instance.hold(held, site);
    const call = (method: BuilderMethod<State>, args: Arguments, at: Site): Term => {
      const given = method(instance.read(at), args, at);
      if (given) return given;
      instance.change(at);
      instance.hold([...args.positional, ...args.keywords.map(({ value }) => value)], at);
      return builtinTerm(this.name, builtin, at);
    };
    const builtin: Builtin = {
      instance,
      value: this.value && ((at) => this.value!(instance.read(at), at)),
      otherMembers: (name, at) => {
        const method =
          lookUp(this.methods, name) ??
          refuse(
            'unknown-option',
            `${this.name} has no ${name} that can be translated${didYouMean(name, Object.keys(this.methods))}`,
            at,
          );
        return builtinTerm(name, { call: (args, each) => call(method, args, each) }, at);
      },
      // As in C#'s `options.Limit = 5`, which calls the method of that name.
      assign: (name, value, at) => {
        const method = lookUp(this.methods, name);
        return Boolean(method && call(method, { positional: [value], keywords: [] }, at));
      },
    };
    return builtinTerm(this.name, builtin, site);
  }

  /** Undefined for a term that is not of this class. */
  stateOf(term: Term | undefined, site: Site): State | undefined {
    const instance = term?.kind === 'builtin' && term.builtin.instance;
    return instance instanceof Instance && instance.kind === this
      ? (instance as Instance<State>).read(site)
      : undefined;
  }
}

// Spring's objects, which the output does not have. Each keeps what it is given until an operation sends it.
import { Frame } from '../../../evaluator/driver/frame';
import { isText } from '../../../evaluator/driver/printing';
import { markHeld } from '../../../evaluator/fresh-values';
import { typeOfHeld } from '../../../evaluator/run-time/types';
import { builtinTerm, describe } from '../../../evaluator/terms';
import type { Holding } from '../../../evaluator/variables';
import type { Arguments, Builtin, Evaluation, Site, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import { refuse } from '../../../ir/diagnostics';
import { isListType } from '../../../ir/operators';
import { eachVariableIn } from '../../../ir/statements';
import { didYouMean } from '../../../ir/suggestions';
import { lookUp } from '../../../ir/tables';
import { someValue } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { declaredKind } from '../../typed/conversions';
import { itemsOf } from '../../typed/documents';
import { counted } from '../../typed/methods';
import type { Terms } from '../../typed/methods';
import { bringIntoSight } from '../declared';

/** A property, unlike a map's entry, goes with each copy. */
const GIVEN = Symbol('given');
type Given = Term & { readonly [GIVEN]?: { depends: Holding['depends']; frame: Frame } };

/** The argument, with a note of what its variables hold now. */
export function given(term: Term, { variables, recording }: Evaluation): Given {
  markHeld(term as Value);
  const depends = variables.mutableIn(term as Value);
  return depends ? { ...term, [GIVEN]: { depends, frame: recording.frame } } : term;
}

/** The value, which may be written out here only if that gives what Spring's objects were given. */
export function current(value: Value, site: Site): Value {
  const { variables, recording, sharing } = site.evaluation;
  eachVariableIn(value, (variable) => sharing.checkSent(variable, site));
  const isStale = ({ [GIVEN]: note }: Given): boolean =>
    note !== undefined && (!variables.isUnchanged(note.depends) || recording.frame.repeatsIn(note.frame));
  return variables.hasMutable && someValue(value, isStale)
    ? applicationLogic('using this after a variable in it may have changed', site)
    : value;
}

/** One that gives nothing has changed the state, and so gives the object itself. */
export type SpringMethod<State> = (state: State, args: Arguments, site: Site) => Term | void;
export type SpringMethods<State> = Readonly<Record<string, SpringMethod<State>>>;

export const taking =
  <State>(
    least: number,
    most: number,
    process: (state: State, terms: Terms, site: Site) => Term | void,
  ): SpringMethod<State> =>
  (state, args, site) =>
    process(
      state,
      counted(args, least, most, site).map((term) => given(term, site.evaluation)) as unknown as Terms,
      site,
    );

/** A constructor or a static method. */
export const factory = (
  least: number,
  most: number,
  process: (terms: Terms, site: Site) => Term,
): Builtin => ({
  call: (args, site) => taking<void>(least, most, (_, terms) => process(terms, site))(undefined, args, site)!,
});

interface Traits<State> {
  /** What it is where a value is needed. */
  value?(state: State, site: Site): Term;
  /** Whether a name that holds the first may go on holding it, where it is assigned the second. */
  absorbs?(state: State, next: State, site: Site): boolean;
}

class Instance<State> {
  constructor(
    readonly kind: SpringClass<State>,
    readonly state: State,
  ) {}
}

export class SpringClass<State> {
  constructor(
    private readonly name: string,
    private readonly methods: SpringMethods<State>,
    private readonly traits: Traits<State> = {},
  ) {}

  /** `origin` is where the chain starts that made the object. Any other chain reaches it by a name, to change it. */
  make(state: State, site: Site, origin = site.start): Term {
    const {
      name,
      methods,
      traits: { value, absorbs },
    } = this;
    const builtin: Builtin = {
      instance: new Instance(this, state),
      isSetUp: site.start !== origin,
      isOperand: Boolean(value),
      value: value && ((at) => value(state, at)),
      renew: ({ instance }, at) =>
        instance instanceof Instance &&
        instance.kind === this &&
        (instance.state === state || Boolean(absorbs?.(state, instance.state, at))),
      otherMembers: (member, at) => {
        const found =
          lookUp(methods, member) ??
          refuse(
            'unknown-name',
            `${name} has no ${member} that can be translated${didYouMean(member, Object.keys(methods))}`,
            at,
          );
        return builtinTerm(
          member,
          { call: (args, each) => found(state, args, each) ?? this.make(state, each, origin) },
          at,
        );
      },
    };
    return builtinTerm(name, builtin, site);
  }

  /** Undefined for a term that is not of this class. */
  stateOf(term: Term | undefined): State | undefined {
    const instance = term?.kind === 'builtin' && term.builtin.instance;
    return instance instanceof Instance && instance.kind === this ? instance.state : undefined;
  }

  required(term: Term, site: Site): State {
    bringIntoSight(term, site);
    return (
      this.stateOf(term) ??
      refuse(
        'invalid-argument',
        `${site.name} needs ${this.name} as it is written out here, and this is ${describe(term)}`,
        term,
      )
    );
  }
}

/** The same entry for each of these names. */
export const eachNamed = <T>(names: string, entryOf: (name: string) => T): Record<string, T> =>
  Object.fromEntries(names.split(' ').map((name) => [name, entryOf(name)]));

export function constantText(term: Term, site: Site): string {
  const known = site.evaluation.constant(term);
  return known.kind === 'string'
    ? known.value
    : refuse(
        'invalid-argument',
        `${site.name} needs a constant text here, and this is ${describe(known)}`,
        term,
      );
}

/** The arguments of a method that takes either a list that is written out or its items. */
export function spread(terms: readonly Term[], site: Site): readonly Term[] {
  const [only, second] = terms;
  if (!only || second || only.kind === 'result') return terms;
  const type = declaredKind(only, site.evaluation) ?? typeOfHeld(site.evaluation.constant(only) as Value);
  return isListType(type) ? itemsOf(only, site) : terms;
}

/** A String that the application supplies shows its type only by its declaration. */
export const isString = (term: Term, evaluation: Evaluation): boolean =>
  isText(term, evaluation) || declaredKind(term, evaluation) === 'string';

// An Optional is read as its value, or as null where it is empty. Its methods are not its value's, so it carries a mark.
import { call } from '../../evaluator/access';
import type { Frame } from '../../evaluator/driver/frame';
import { branch } from '../../evaluator/flow/branches';
import { raise } from '../../evaluator/flow/throwing';
import { truthOf, unlessAbsent } from '../../evaluator/operators';
import { isNull, not } from '../../evaluator/run-time/conditions';
import { isRunTime, valueOf } from '../../evaluator/run-time/types';
import { namespace } from '../../evaluator/signatures';
import { inert, placed } from '../../evaluator/terms';
import type { Builtin, Evaluation, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { lookUp } from '../../ir/tables';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { boundTo, method, valueMethod } from '../typed/methods';
import type { ValueMethod } from '../typed/methods';
import { withDefault } from '../typed/values';
import { contextOf } from './context';
import { bringIntoSight, declaredClass } from './declared';

/** A property, unlike a map's entry, goes with each copy. It is false on what has been taken out of an Optional. */
const OPTIONAL = Symbol('optional');
type Marked = Term & { readonly [OPTIONAL]?: boolean };

/** Only a value keeps its mark until a method is called on it. */
const marked = (term: Term, isOptional: boolean, evaluation: Evaluation): Marked => ({
  ...(isOptional && isRunTime(term) ? valueOf(term, evaluation) : term),
  [OPTIONAL]: isOptional,
});

export function asOptional(term: Term, evaluation: Evaluation): Term {
  contextOf(evaluation).hasOptional = true;
  return marked(term, true, evaluation);
}

function isOptional(term: Marked, evaluation: Evaluation): boolean {
  if (term[OPTIONAL] !== undefined) return term[OPTIONAL];
  if (declaredClass(term, evaluation) === 'Optional') return true;
  const source = term.kind === 'variable' && evaluation.variables.of(term.variable).source;
  return Boolean(((source || evaluation.constant(term)) as Marked)[OPTIONAL]);
}

const content = (optional: Term, site: Site): Term => marked(placed(optional, site), false, site.evaluation);

/** The block in which the text last asked whether an Optional is empty. */
const tested = new WeakMap<Variable, Frame>();

function isAbsent(optional: Term, site: Site): Value {
  if (optional.kind === 'variable') tested.set(optional.variable, site.evaluation.recording.frame);
  return isNull(valueOf(optional, site.evaluation), site, site.evaluation);
}

/** A branch that follows that question is taken for the one in which there is a value. */
function isGuarded(optional: Term, { recording: { frame } }: Evaluation): boolean {
  const asked = optional.kind === 'variable' && tested.get(optional.variable);
  return Boolean(asked && asked.isOpen && frame.upTo(asked).some(({ kind }) => kind === 'branch'));
}

function when(condition: Value, run: () => void, site: Site): void {
  const holds = truthOf(condition, site.evaluation);
  if (holds.kind !== 'boolean') branch(holds, run, () => {}, site, site.evaluation);
  else if (holds.value) run();
}

const applied = (action: Term, positional: readonly Term[], site: Site): Term =>
  call(action, { positional, keywords: [] }, action, site.evaluation);

/** The visitor has made a lambda throw the error that it gives. */
const orElseThrow = valueMethod(0, 1, (optional, [thrower], site) => {
  const fail = (): void => {
    if (thrower?.kind === 'function') applied(thrower, [], site);
    raise(build.string('No value present', site), site, site.evaluation);
  };
  when(isAbsent(optional, site), fail, site);
  return content(optional, site);
});

/** The methods that only an Optional has, and which so need no mark. */
export const OPTIONAL_METHODS: Readonly<Record<string, ValueMethod>> = {
  isPresent: valueMethod(0, 0, (optional, _, site) => not(isAbsent(optional, site))),
  orElse: valueMethod(1, 1, (optional, [fallback], site) =>
    content(withDefault(valueOf(optional, site.evaluation), fallback, site), site),
  ),
  orElseThrow,
  ifPresent: valueMethod(1, 1, (optional, [action], site) => {
    when(not(isAbsent(optional, site)), () => applied(action, [content(optional, site)], site), site);
    return inert(site);
  }),
};

const METHODS: Readonly<Record<string, ValueMethod>> = {
  ...OPTIONAL_METHODS,
  isEmpty: valueMethod(0, 0, (optional, _, site) => isAbsent(optional, site)),
  get: (optional, args, site) =>
    isGuarded(optional, site.evaluation) ? content(optional, site) : orElseThrow(optional, args, site),
  map: valueMethod(1, 1, (optional, [action], site) => {
    const { evaluation, start, end } = site;
    const run = (): Term => applied(action, [content(optional, site)], site);
    return asOptional(unlessAbsent(optional, run, { start, end }, evaluation), evaluation);
  }),
};

/** Undefined where the receiver is not known to be an Optional. */
export function optionalMethod(receiver: Term, name: string, evaluation: Evaluation): Builtin | undefined {
  if (!isOptional(receiver, evaluation)) {
    // What a function returns has lost its mark.
    if (contextOf(evaluation).hasOptional && /^(isEmpty|map|filter)$/.test(name))
      bringIntoSight(receiver, { evaluation });
    return undefined;
  }
  return (
    boundTo(receiver, lookUp(METHODS, name)) ?? {
      call: (_, site) => applicationLogic(`calling ${name} of an Optional`, site),
    }
  );
}

const OF = method(1, 1, ([term], site) => asOptional(placed(term, site), site.evaluation));

export const OPTIONAL_CLASS = namespace({
  of: OF,
  ofNullable: OF,
  empty: method(0, 0, (_, site) => asOptional(build.bare('null', site), site.evaluation)),
});

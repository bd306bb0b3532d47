// The calls of a function that stays one.
import { applicationLogic } from '../../ir/application-logic';
import { outerVariables } from '../../ir/blocks';
import * as build from '../../ir/build';
import type { Target } from '../../ir/calls';
import type { Span } from '../../ir/node';
import type { Value } from '../../ir/values';
import { CLIENT } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import type { FunctionNode } from '../../syntax/tree';
import { freeClient, handleOf } from '../driver/handles';
import { widen } from '../flow/variable-types';
import { absenceOf } from '../run-time/absence';
import { fit, inferType, isOpen } from '../run-time/types';
import { describe, inert, isUndefined, undefinedValue } from '../terms';
import type { Evaluation, Term } from '../vocabulary';
import type { Given } from './arguments';
import { argumentValue, checkPlain, isSession, parameterKey } from './parameters';
import type { Inlet } from './parameters';
import type { Kept } from './routines';

function handleArgument(
  variable: Variable,
  term: Term | undefined,
  at: Span,
  { recording }: Evaluation,
): Value {
  if (term?.kind !== 'handle' || term.target.kind !== variable.type) {
    const what = `passing ${term ? describe(term) : 'nothing'} for the ${variable.type} ${variable.name}`;
    return applicationLogic(what, term ?? at);
  }
  checkPlain(term, term);
  recording.reach(term);
  const { target } = term;
  if (target.kind === 'client') return build.reference(CLIENT, term);
  const base = target.name?.kind === 'string' ? target.name.value : variable.name;
  const named = recording.named(target.kind === 'database' ? `${base} db` : base, target, term, 'generated');
  return build.reference((named as Exclude<Target, { kind: 'client' }>).variable!, term);
}

/** What the application supplies, followed along a path to a client, a database or a collection. */
function followed(
  term: Term | undefined,
  { variable, path = [] }: Inlet,
  at: Span,
  evaluation: Evaluation,
): Term | undefined {
  if (term?.kind === 'variable' && isOpen(term, evaluation))
    evaluation.variables.learn(term.variable, { isHandle: true });
  if (term?.kind !== 'unknown')
    return path.length ? applicationLogic('passing this to a function', term ?? at) : term;
  const written = { ...term, path: [...term.path, ...path] };
  if (variable.type === 'client') return freeClient(written, term);
  if (variable.type === 'database') return evaluation.freeDatabase(written);
  if (variable.type !== 'collection') return written;
  const own = evaluation.free.variable(written, 'collection', written);
  const database = { kind: 'database' as const, variable: evaluation.free.impliedDatabase() };
  return handleOf(
    { kind: 'collection', database, name: build.string(own.name, term), variable: own },
    {},
    term,
  );
}

/** The argument and the parameter learn each other's types. */
function valueArgument(
  value: Value,
  { variable, path, fallback, isLate }: Inlet,
  key: string,
  evaluation: Evaluation,
): Value {
  const { variables, hindsight, rules, sharing } = evaluation;
  if (fallback && value.kind === 'field' && value.ifMissing === 'null' && rules.runTime.isMissing)
    applicationLogic('passing a field for a parameter that has a default', value);
  const isSupplied = isOpen(value, evaluation);
  if (isLate && !isSupplied && absenceOf(value, evaluation).mayBeNull)
    applicationLogic('passing null for a parameter whose default is no constant', value);
  if (isSupplied) {
    const { mayBeNull, mayBeUndefined } = variables.factsOf(variable);
    if ((mayBeNull || mayBeUndefined) && value.variable.type === 'any')
      hindsight.note(variables.of(value.variable).key, { mayBeNull: true, mayBeUndefined: true });
    inferType(value.variable, variable.type, evaluation);
  }
  if (!path && !variable.isSupplied && !(isSupplied && variables.of(variable).isOpen))
    widen(key, value, true, value, evaluation);
  if (
    sharing.isStamped(variable) &&
    value.kind === 'variable' &&
    evaluation.recording.frame !== evaluation.entry
  )
    applicationLogic('passing a document to a function that inserts it', value);
  return fit(value, variable.type, evaluation);
}

function argumentsOf(
  { routine, inlets }: Kept,
  node: FunctionNode,
  given: Given,
  at: Span,
  evaluation: Evaluation,
): Value[] {
  if (given.some((term, place) => isSession(term) && inlets.every(({ position }) => position !== place)))
    applicationLogic('passing a session in only some calls of a function', at);
  const written = inlets.map((inlet): Value | undefined => {
    const { variable, position, fallback } = inlet;
    const term = inlet.path ? followed(given[position], inlet, at, evaluation) : given[position];
    if (/^(client|database|collection)$/.test(variable.type))
      return handleArgument(variable, term, at, evaluation);
    if (fallback && (!term || isUndefined(term))) return undefined;
    const value = term ? argumentValue(term, evaluation) : undefinedValue(at);
    return valueArgument(value, inlet, parameterKey(node, position), evaluation);
  });
  const last = written.findLastIndex((value, index) => value || !routine.parameters[index]!.fallback);
  return written.slice(0, last + 1).map((value, index) => value ?? inlets[index]!.fallback!);
}

/** Adds the call, and gives its result. */
export function invoke(kept: Kept, node: FunctionNode, given: Given, at: Span, evaluation: Evaluation): Term {
  const { recording, variables, sharing } = evaluation;
  const { routine, absence, lent } = kept;
  const { start, end } = at;
  const args = argumentsOf(kept, node, given, at, evaluation);
  for (const used of outerVariables(routine.body).all) {
    if (!variables.has(used) || used.isParameter) continue;
    if (!variables.of(used).frame.isOpen)
      applicationLogic(`calling a function after the block that has its ${used.name}`, at);
    sharing.checkWhole(used, at);
  }
  const variable =
    routine.returns === 'none'
      ? undefined
      : variables.generate('result', routine.returns, `call ${start} ${end}`);
  recording.add({ kind: 'invoke', routine, arguments: args, variable, start, end });
  if (!variable) return inert(at);
  Object.assign(variables.of(variable), {
    isNameless: true,
    model: kept.model,
    absence,
    isLent: lent.length > 0,
    opening: { by: node.start, writes: recording.sent.writes },
  });
  for (const value of [...args, ...lent]) sharing.hold(variable, value);
  return build.reference(variable, at);
}

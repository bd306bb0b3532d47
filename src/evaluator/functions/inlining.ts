// A call that is replaced by what its function does.
import { applicationLogic } from '../../ir/application-logic';
import { allStatements, blocksIn, declaredBy } from '../../ir/blocks';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Block } from '../../ir/flow';
import type { Span } from '../../ir/node';
import { eachInTarget } from '../../ir/statements';
import type { Statement } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { namesIn } from '../../syntax/locals';
import type { Pattern } from '../../syntax/tree';
import { noteAbsence } from '../run-time/absence';
import { fit, typeOfAll, valueOf } from '../run-time/types';
import { inert, isUndefined, placed, runTimeValue, undefinedValue } from '../terms';
import type { Caller, CallSettings, Evaluation, Term } from '../vocabulary';
import type { Activation } from './activation';
import type { Given } from './arguments';
import { withoutReturns } from './early-returns';
import { looksLikeHandle } from './parameters';

/** Where the caller is not in the input, a parameter is whatever that caller supplies. */
function bindMissing(
  name: string,
  pattern: Pattern,
  isCalled: boolean,
  at: Span,
  { evaluation, settings, node }: Activation,
): void {
  const { names } = evaluation;
  if (pattern.kind === 'opaque') refuse(pattern.code, pattern.message, pattern);
  if (isCalled && pattern.kind !== 'name')
    refuse('invalid-argument', `${name} needs a value to take apart`, at);
  for (const each of namesIn(pattern)) {
    if (isCalled) names.declare(each, undefinedValue(at), pattern);
    else
      names.bind(
        each,
        names.free(
          each,
          pattern,
          settings.isInline && !looksLikeHandle({ pattern }) ? `a parameter of ${node.start}` : 'a parameter',
        ),
      );
  }
}

type Run = (leave: CallSettings['leave']) => Term | undefined;

/** Whether the term is only clients, databases or collections, whose names no block inside the body declares. */
function isKnownAfter(term: Term, body: Block): boolean {
  const parts =
    term.kind === 'printable'
      ? term.items
      : term.kind === 'object'
        ? [...term.members.bindings.values()].map(({ content }) => content!)
        : undefined;
  if (parts) return parts.every((part) => isKnownAfter(part, body));
  if (term.kind !== 'handle' || term.session) return false;
  const inner = new Set(allStatements(body.flatMap(blocksIn).flat()).map(declaredBy));
  let isKnown = true;
  eachInTarget(term.target, (variable) => (isKnown &&= !inner.has(variable) && !variable.isAssigned));
  return isKnown;
}

/** Each `return` leaves its value in one variable, if anything uses that. */
function withEarlyReturns(run: Run, at: Span, evaluation: Evaluation): Term {
  const { recording, hindsight, variables } = evaluation;
  const key = `returned ${at.start} ${at.end}`;
  const isWanted = hindsight.of(key).isAssigned;
  const variable: Variable = { name: 'outcome', type: 'any', origin: 'generated', isAssigned: true };
  const returns = new Set<Statement>();
  const assignments: (Span & { kind: 'assign'; variable: Variable; value: Value })[] = [];
  const terms: Term[] = [];
  const leave = (returned: Term, { start, end }: Span): void => {
    const term = returned.kind === 'promise' ? evaluation.awaited(returned, returned) : returned;
    terms.push(term);
    if (isWanted) {
      const value = term.kind === 'inert' ? undefinedValue(term) : valueOf(term, evaluation);
      assignments.push({ kind: 'assign', variable, value, start, end });
      recording.add(assignments.at(-1)!);
    }
    const statement: Statement = { kind: 'return', start, end };
    returns.add(statement);
    recording.addFlow(statement);
  };
  const body = evaluation.block('call', (frame) => {
    run(leave);
    if (!frame.hasEnded) leave(inert(at), { start: at.end, end: at.end });
  });
  if (isWanted) {
    const values = assignments.map(({ value }) => value);
    variable.type =
      typeOfAll(values, evaluation) ??
      applicationLogic('a function that gives results of different kinds', at);
    variables.add(variable, key).isNameless = true;
    noteAbsence(variable, values, evaluation);
    for (const each of assignments) {
      each.value = fit(each.value, variable.type, evaluation);
      evaluation.sharing.hold(variable, each.value);
    }
    recording.add({ kind: 'declare', variable, start: at.start, end: at.start });
  }
  for (const statement of withoutReturns(body, (each) => returns.has(each))) recording.addFlow(statement);
  if (terms.length === 1 && isKnownAfter(terms[0]!, body)) return placed(terms[0]!, at);
  if (isWanted) return build.reference(variable, at);
  return runTimeValue('what this function gives', at, { wanted: key, isIncidental: true });
}

export function inline(
  name: string,
  caller: Caller,
  given: Given | undefined,
  activation: Activation,
  at: Span,
): Term {
  const { evaluation, walker, settings, node } = activation;
  const run: Run = (leave) =>
    activation.within(() => {
      activation.parameters.forEach((parameter, position) => {
        let term = given?.[position];
        if (parameter.fallback && caller !== 'paste')
          term =
            !term || isUndefined(term)
              ? activation.fallbackOf(parameter)
              : activation.orFallback(term, parameter);
        if (term) walker.bindParameter(parameter.pattern, term);
        else bindMissing(name, parameter.pattern, Boolean(given), at, activation);
      });
      return activation.runBody(leave);
    });
  if (!settings.leave && evaluation.hindsight.of(node.start).leavesEarly)
    return withEarlyReturns(run, at, evaluation);
  return placed(run(settings.leave) ?? inert(at), at);
}

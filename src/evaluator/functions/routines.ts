// The input's functions that stay functions in the output.
import { applicationLogic } from '../../ir/application-logic';
import { allStatements, neverEnds } from '../../ir/blocks';
import * as build from '../../ir/build';
import type { Block, Routine } from '../../ir/flow';
import type { Span } from '../../ir/node';
import { eachVariableIn } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { Frame } from '../driver/frame';
import { absenceOfAny } from '../run-time/absence';
import type { Absence } from '../run-time/absence';
import { fit, typeOfAll, typeOfHeld, valueOf } from '../run-time/types';
import { begun, isUndefined, modelOf, undefinedValue } from '../terms';
import type { Evaluation, Term } from '../vocabulary';
import type { Activation } from './activation';
import type { Given } from './arguments';
import { mayBeHandle, Parameters } from './parameters';
import type { Inlet } from './parameters';

/** What each call needs to know of a function that has been written. */
export interface Kept {
  readonly routine: Routine;
  readonly inlets: readonly Inlet[];
  readonly owner: Activation['owner'];
  /** The text of the type that its result is mapped to. */
  readonly model?: string;
  readonly sends: boolean;
  readonly writes: boolean;
  readonly givesPromise: boolean;
  readonly absence: Absence;
  /** The variables from outside that its result may be, or hold. */
  readonly lent: readonly Value[];
}

type Return = Span & { readonly kind: 'return'; value?: Value };

const isNothing = (term: Term): boolean =>
  term.kind === 'inert' || isUndefined(term) || (term.kind === 'result' && term.step.shape === 'none');

/** The documents and lists from outside the function that a result shares with its caller. */
function lentBy(value: Value, body: Frame, { recording, variables }: Evaluation): Value[] {
  if (/^(int|double|string|boolean)/.test(typeOfHeld(value))) return [];
  const own = recording.frame.upTo(body.parent);
  const lent: Value[] = [];
  eachVariableIn(value, (variable) => {
    if (own.includes(variables.of(variable).frame)) return;
    if (variable.isChanged) applicationLogic('returning something that is changed elsewhere', value);
    lent.push(build.reference(variable, value));
  });
  return lent;
}

/** Gives all returns one type, and a function with a result a `return` at its end. */
function withResult(
  block: Block,
  returns: Return[],
  at: Span,
  evaluation: Evaluation,
): Pick<Routine, 'body' | 'returns'> & Pick<Kept, 'absence'> {
  if (!returns.some(({ value }) => value))
    return {
      body: block.at(-1)?.kind === 'return' ? block.slice(0, -1) : block,
      returns: 'none',
      absence: {},
    };
  const end = { start: at.end - 1, end: at.end };
  const nothing = evaluation.rules.runTime.isMissing ? undefinedValue(end) : build.bare('null', end);
  const last: Return[] = neverEnds(block) ? [] : [{ kind: 'return', ...end }];
  const all = [...returns, ...last];
  const values = all.map(({ value = nothing }) => value);
  const type = typeOfAll(values, evaluation);
  if (!type || type === 'session' || type === 'error')
    applicationLogic('a function that gives results of different kinds', at);
  all.forEach((each, index) => (each.value = fit(values[index]!, type, evaluation)));
  return { body: [...block, ...last], returns: type, absence: absenceOfAny(values, evaluation) };
}

/** Evaluates a function's body once, for all its calls. Without `given`, the application calls it. */
export function define(name: string, activation: Activation, given: Given | undefined): Kept {
  const { evaluation, node, owner } = activation;
  const { recording, names } = evaluation;
  const { assignments } = names;
  const before = { sent: { ...recording.sent }, assigned: recording.assigned, pending: assignments.pending };
  const parameters = new Parameters(activation, given);
  const returns: Return[] = [];
  const lent: Value[] = [];
  let givesPromise = false;

  recording.assigned = new Set(before.assigned);
  assignments.pending = [];
  const block = evaluation.block('function', (frame) => {
    assignments.functions.set(frame, node.start);
    const leave = (written: Term, { start, end }: Span): void => {
      // The application awaits the query that it asks for, but a call in the text may go on building it.
      const returned = given ? written : begun(written);
      givesPromise ||= returned.kind === 'promise';
      const term = returned.kind === 'promise' ? evaluation.awaited(returned, returned) : returned;
      if (term.kind === 'result' && term.step.isCold) {
        // The application subscribes to what it asks for, but a call in the text may not.
        if (given) applicationLogic('returning a publisher', term);
        term.step.isCold = false;
      }
      if (mayBeHandle(term)) applicationLogic('returning a member of a client or a database', term);
      if (given && term.kind === 'object' && term.shape && !evaluation.rules.functions.selfName)
        applicationLogic('returning a struct that the text goes on to use', term);
      const isLost = term.kind === 'printable' && term.isIncidental && !term.wanted;
      if (isLost)
        evaluation.warn(
          'ignored-setup',
          'what is returned here cannot be translated, so nothing is returned',
          term,
        );
      const value = isLost || isNothing(term) ? undefined : valueOf(term, evaluation);
      if (value && given) lent.push(...lentBy(value, frame, evaluation));
      if (
        value?.kind === 'document' &&
        value.entries.some((entry) => entry.value.kind === 'code' && !entry.key.startsWith('$'))
      )
        applicationLogic('a function that gives others', value);
      returns.push({ kind: 'return', value, start, end });
      recording.addFlow(returns.at(-1)!);
    };
    activation.within(() => {
      activation.parameters.forEach((parameter, position) => parameters.enter(parameter, position));
      activation.runBody(leave);
    });
  });
  recording.assigned = before.assigned;
  assignments.pending = before.pending;

  const { absence, ...result } = withResult(block, returns, node, evaluation);
  if (allStatements(block).some((each) => each.kind === 'set' && each.variable.isParameter))
    applicationLogic("changing a function's argument", node);
  const inlets = parameters.finish();
  const lastNeeded = inlets.findLastIndex(({ fallback }) => !fallback);
  const routine: Routine = {
    variable: { name, type: 'function', origin: 'declared' },
    parameters: inlets.map(({ variable, fallback }, index) => ({
      variable,
      fallback: index > lastNeeded ? fallback : undefined,
    })),
    ...result,
    isPublic: !given,
  };
  recording.functions.push({ kind: 'function', routine, start: node.start, end: node.end });
  const sends = recording.sent.all > before.sent.all;
  const writes = recording.sent.writes > before.sent.writes;
  const model = returns.map(({ value }) => value && modelOf(value, evaluation)).find(Boolean);
  return { routine, inlets, owner, model, sends, writes, givesPromise, absence, lent };
}

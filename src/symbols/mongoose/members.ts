// What a document of Mongoose's has besides its fields.
import { member } from '../../evaluator/access';
import { constant } from '../../evaluator/signatures';
import { modelOf } from '../../evaluator/terms';
import type { Builtin, Evaluation, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { compute } from '../../evaluator/run-time/types';
import { hasSign, stateOf } from './state';
import type { Model } from './vocabulary';

/** The variables that hold what `create` or `save` gives. */
export const CREATED = new WeakMap<Variable, Model>();

export function refuseSaving(at: Span): never {
  const message =
    'save sends only what has changed in a stored document, which is known only at run time; write updateOne or findByIdAndUpdate';
  return refuse('application-logic', message, at);
}

function documentMember(
  document: Value,
  { schema }: Model,
  name: string,
  isCalled: boolean,
): Builtin | undefined {
  if (isCalled && name === 'save') refuseSaving(document);
  if (isCalled) return /^to(Object|JSON)$/.test(name) ? { call: () => document } : undefined;
  if (schema?.virtuals.has(name)) applicationLogic(`the virtual ${name}`, document);
  if (name !== 'id' || schema?.paths.has(name)) return undefined;
  return constant(({ evaluation, ...at }) =>
    compute('text', [evaluation.toValue(member(document, '_id', at, evaluation))], 'string', at),
  );
}

export function foundMember(
  receiver: Value,
  name: string,
  isCalled: boolean,
  evaluation: Evaluation,
): Builtin | undefined {
  if (name === 'save' && isCalled && hasSign(evaluation)) refuseSaving(receiver);
  const model = stateOf(evaluation).found.get(modelOf(receiver, evaluation) ?? '');
  return model && documentMember(receiver, model, name, isCalled);
}

export function createdMember(
  receiver: Term,
  name: string,
  written: Term,
  isCalled: boolean,
): Builtin | undefined {
  if (receiver.kind !== 'document' || written.kind !== 'variable') return undefined;
  let { variable } = written;
  while (!CREATED.has(variable) && variable.value?.kind === 'variable') ({ variable } = variable.value);
  const model = CREATED.get(variable);
  return model && documentMember(written, model, name, isCalled);
}

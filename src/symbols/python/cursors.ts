import { isGiven } from '../../evaluator/driver/methods';
import type { Recording } from '../../evaluator/driver/recording';
import { collect, nextDocument, reopen, withCursorOption } from '../../evaluator/driver/results';
import { inRole } from '../../evaluator/driver/roles';
import type { Step } from '../../evaluator/driver/step';
import { numberIn } from '../../evaluator/params';
import { demand } from '../../evaluator/run-time/types';
import { bind } from '../../evaluator/signatures';
import type { Handle, Method, Site, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { writesOutput } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import { resolved } from '../../ir/values';

/** Whether the input is async may show only after its aggregation. */
const aggregations = new WeakMap<Step, Recording>();

export const lazyIfAsync =
  (aggregate: Method<Handle>): Method<Handle> =>
  (handle, args, site) => {
    const result = aggregate(handle, args, site);
    if (result.kind === 'result') aggregations.set(result.step, site.evaluation.recording);
    return result;
  };

/** Motor's `aggregate` is not awaited, and sends nothing until its cursor is read. */
export const isLazy = (step: Step): boolean =>
  step.operation === 'find' || Boolean(aggregations.get(step)?.isAsync && !step.awaits?.call);

function limitFind(step: Step, length: Term, site: Site): void {
  const { evaluation } = site;
  const limit = step.options.find(({ name }) => name === 'limit')?.value;
  if (limit) {
    const wanted = inRole(length, 'int32', 'length', evaluation);
    if (limit.kind === 'variable' && wanted.kind === 'variable' && limit.variable === wanted.variable) return;
    const [most, asked] = [limit, length].map((each) => numberIn(evaluation.constant(each)));
    if (most === undefined || asked === undefined)
      refuse('invalid-argument', 'this cursor has a limit already; write to_list()', length);
    if (most && Math.abs(most) <= asked) return;
  }
  withCursorOption(step, 'limit', length, site);
}

function limitPipeline(step: Step, length: Term, site: Site): void {
  const { evaluation } = site;
  // One that writes gives no documents.
  if (writesOutput(step)) return;
  const known = evaluation.constant(length);
  if (step.variable && known.kind !== 'int32')
    refuse('invalid-argument', 'the length of this list must be a number that is written out', length);
  const stage = build.record({ $limit: known.kind === 'int32' ? known : evaluation.toValue(length) }, length);
  const pipeline = step.arguments[0]!;
  const written = resolved(pipeline);
  reopen(step, site);
  step.arguments[0] =
    written.kind === 'array'
      ? build.array([...written.elements, stage], pipeline)
      : build.computed(
          'concatLists',
          [demand(pipeline, 'documents', evaluation), build.array([stage], length)],
          'documents',
          pipeline,
        );
  evaluation.warn(
    'lossy-output',
    'to_list only stops reading at its length; a last $limit stage gives the same documents, and fails after $out or $merge',
    length,
  );
}

export const toList: Method<Step> = (step, args, site) => {
  const { evaluation } = site;
  const [length] = bind(args, ['length'], site).bound;
  if (isGiven(length, evaluation)) {
    if ((numberIn(evaluation.constant(length)) ?? 1) < 1)
      refuse(
        'invalid-argument',
        'to_list needs a length of 1 or more; for every document write None',
        length,
      );
    (step.operation === 'aggregate' ? limitPipeline : limitFind)(step, length, site);
  }
  return collect(step, site);
};

export const nextOrRaise: Method<Step> = (step, args, site) => {
  const message = 'next raises an error where there is no document, and the output goes on with none';
  if (!step.takeItem) site.evaluation.warn('lossy-output', message, site);
  return nextDocument(step, args, site);
};

// The methods that ask whether a document, a collection or an index is there.
import { collectionName } from '../../evaluator/driver/administration';
import { databaseOf } from '../../evaluator/driver/handles';
import { perform } from '../../evaluator/driver/methods';
import { collect, nextDocument } from '../../evaluator/driver/results';
import type { Step } from '../../evaluator/driver/step';
import { isNull, not } from '../../evaluator/run-time/conditions';
import { contains } from '../../evaluator/run-time/documents';
import { demand, valueOf } from '../../evaluator/run-time/types';
import { runTimeValue } from '../../evaluator/terms';
import type { Handle, Method, Site } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Value } from '../../ir/values';
import { firstOrNull, hasAny, namesIn } from '../run-time';
import { positional } from './driver-methods';

const documentsOf = (step: Step, site: Site): Value => valueOf(collect(step, site), site.evaluation);

/** A cursor without a name cannot be asked again, so the answer is whether it has any document. */
export const hasNext: Method<Step> = (step, args, site) => {
  const { evaluation } = site;
  if (step.variable)
    return runTimeValue('asking a named cursor for hasNext outside the head of a while loop', site, {
      loopsOver: step,
    });
  if (step.operation !== 'find') return hasAny(documentsOf(step, site), site);
  return not(isNull(valueOf(nextDocument(step, args, site), evaluation), site, evaluation));
};

/** mongosh gives the collection's description, or null. */
export const exists: Method<Handle> = (handle, args, site) => {
  positional(args, 0, site);
  const filter = build.record({ name: collectionName(handle, site) }, site);
  const { step } = perform('listCollections', databaseOf(handle, site, site.evaluation), [filter], [], site);
  return firstOrNull(documentsOf(step, site), site);
};

export const indexExists: Method<Handle> = (handle, args, site) => {
  const { evaluation } = site;
  const [name = refuse('invalid-argument', `${site.name} needs a name`, site)] = positional(args, 1, site);
  const sought = demand(valueOf(name, evaluation), 'string', evaluation);
  const indexes = documentsOf(perform('listIndexes', handle, [], [], site).step, site);
  return contains(namesIn(indexes, site), sought, site, evaluation);
};

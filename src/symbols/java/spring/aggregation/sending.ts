// What a template sends for an Aggregation, and what it gives.
import { valueOf } from '../../../../evaluator/run-time/types';
import { builtinTerm, placed } from '../../../../evaluator/terms';
import type { Site, Term, TermOf } from '../../../../evaluator/vocabulary';
import { forEach } from '../../../callbacks';
import { firstOrNull } from '../../../run-time';
import { listOf } from '../../../typed/documents';
import { method } from '../../../typed/methods';
import { asArgument } from '../../../typed/sending';
import { ITERABLE, readAll } from '../../iterables';
import { eachNamed } from '../classes';
import { settleEarly } from '../early';
import { entityOf, warnIfUnshown } from '../entities';
import { Mapper } from '../mapping';
import { sendAt, withCollation } from '../operations';
import type { Place } from '../operations';
import { AGGREGATION_OPTIONS } from '../options';
import { AGGREGATION, pipelineOf } from './pipelines';

export function aggregate(place: Place, term: Term, site: Site): TermOf<'result'> {
  const { evaluation } = site;

  const { stages, type, options } = AGGREGATION.required(term, site);
  const mapper = new Mapper(type ? entityOf(type, evaluation) : place.entity, site);
  warnIfUnshown(mapper.entity, site, evaluation);
  const pipeline = pipelineOf(stages, mapper);
  settleEarly(mapper);
  const given = AGGREGATION_OPTIONS.keywordsIn(options, site).map((keyword) => ({
    ...keyword,
    value: asArgument(keyword.value, site),
  }));
  const sent = given.filter(({ name }) => name !== 'skipOutput');
  const result = sendAt(
    { ...place, entity: place.entity ?? mapper.entity },
    'aggregate',
    [pipeline],
    type ? withCollation(sent, mapper) : sent,
    site,
  );
  if (sent.length < given.length) ITERABLE.toCollection!(result.step, { positional: [], keywords: [] }, site);
  return result;
}

/** AggregationResults. Its documents have been read by the time that it exists. */
export function aggregationResults(place: Place, result: TermOf<'result'>, site: Site): Term {
  if (place.isReactive) return result;
  const list = result.step.consumed ? listOf([], site) : readAll(result.step, site);
  const members = {
    ...eachNamed('getMappedResults all', () => method(0, 0, (_, at) => placed(list, at))),
    getUniqueMappedResult: method(0, 0, (_, at) => {
      at.evaluation.warn(
        'lossy-output',
        'Spring fails where there are two results, and the output goes on with the first',
        at,
      );
      return firstOrNull(valueOf(list, at.evaluation), at);
    }),
    forEach: method(1, 1, ([action], at) => forEach(list, action, false, at)),
  };
  return builtinTerm('AggregationResults', { members, isSetUp: true, value: () => list }, site);
}

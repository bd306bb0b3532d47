// The driver's builders, by their classes and by the names that a static import gives them.
import { namespace } from '../../../evaluator/signatures';
import type { Symbols } from '../../../evaluator/vocabulary';
import { ACCUMULATOR_CLASSES, ACCUMULATORS } from './accumulators';
import { AGGREGATE_CLASSES, AGGREGATES } from './aggregates';
import { INDEXES, PROJECTIONS, SORTS } from './fields';
import { FILTER_CLASSES, FILTERS } from './filters';
import { ambiguous } from './readings';
import { SEARCH_CLASSES, SEARCH_FUNCTIONS, SEARCH_STAGES } from './search';
import { UPDATE_CLASSES, UPDATES } from './updates';
import { WINDOW_CLASSES, WINDOW_STAGES } from './windows';

export const BUILDERS: Symbols = {
  Filters: namespace(FILTERS),
  Updates: namespace(UPDATES),
  Projections: namespace(PROJECTIONS),
  Sorts: namespace(SORTS),
  Indexes: namespace(INDEXES),
  Aggregates: namespace({ ...AGGREGATES, ...WINDOW_STAGES, ...SEARCH_STAGES }),
  Accumulators: namespace(ACCUMULATORS),
  ...FILTER_CLASSES,
  ...UPDATE_CLASSES,
  ...AGGREGATE_CLASSES,
  ...ACCUMULATOR_CLASSES,
  ...WINDOW_CLASSES,
  ...SEARCH_CLASSES,
};

const alsoAccumulators = ['min', 'max', 'push', 'addToSet'].map((name) => [
  name,
  ambiguous(UPDATES[name]!, { accumulator: ACCUMULATORS[name] }),
]);

export const BUILDER_FUNCTIONS: Symbols = {
  ...WINDOW_STAGES,
  ...SEARCH_STAGES,
  ...SEARCH_FUNCTIONS,
  ...INDEXES,
  ...SORTS,
  ...ACCUMULATORS,
  ...AGGREGATES,
  ...FILTERS,
  ...PROJECTIONS,
  ...UPDATES,
  ...Object.fromEntries(alsoAccumulators),
  text: ambiguous(FILTERS.text!, { index: INDEXES.text }),
  unset: ambiguous(UPDATES.unset!, { stage: AGGREGATES.unset }),
  // The update takes a name and a value, and the stage takes Fields.
  set: {
    call: (args, site) => {
      const [first, second] = args.positional.map((term) => site.evaluation.constant(term));
      const isUpdate = second ? first!.kind !== 'document' : first?.kind !== 'array';
      return (isUpdate ? UPDATES : AGGREGATES).set!.call!(args, site);
    },
  },
  geoNearOptions: AGGREGATE_CLASSES.GeoNearOptions!.members!.geoNearOptions!,
};

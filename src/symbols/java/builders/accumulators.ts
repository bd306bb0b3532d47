// com.mongodb.client.model.Accumulators. Each gives a document of its one field.
import { namespace } from '../../../evaluator/signatures';
import type { Builtin, Symbols } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import { mapValues } from '../../../ir/tables';
import { documentWith, listOf, nested } from '../../typed/documents';
import { method } from '../../typed/methods';

/** Its arguments after the field's name are these fields, which the driver writes in `order`. */
function withFields(operator: string, fields: string, order = fields): Builtin {
  const names = fields.split(' ');
  return method(names.length + 1, names.length + 1, ([field, ...terms], site) =>
    nested(
      [field, operator],
      documentWith(
        order.split(' ').map((name) => [name, terms[names.indexOf(name)]!]),
        site,
      ),
      site,
    ),
  );
}

const CUSTOM = method(4, 8, ([field, init, ...terms], site) => {
  const isNull = (place: number): boolean =>
    !terms[place] || site.evaluation.constant(terms[place]).kind === 'null';
  const hasArguments = terms.length > 4;
  const listAt = (place: number) => (hasArguments && !isNull(place) ? terms[place]! : listOf([], site));
  const [accumulate, merge] = hasArguments ? [1, 3] : [0, 1];
  const body = documentWith(
    [
      ['init', init],
      ['initArgs', listAt(0)],
      ['accumulate', terms[accumulate]!],
      ['accumulateArgs', listAt(2)],
      ['merge', terms[merge]!],
      ['lang', terms[merge + 2] ?? build.string('js', site)],
      ...(isNull(merge + 1) ? [] : [['finalize', terms[merge + 1]!] as const]),
    ],
    site,
  );
  return nested([field, '$accumulator'], body, site);
});

const PLAIN = 'sum avg first last max min push addToSet mergeObjects stdDevPop stdDevSamp';

export const ACCUMULATORS: Symbols = {
  ...Object.fromEntries(
    PLAIN.split(' ').map((name) => [
      name,
      method(2, 2, ([field, value], site) => nested([field, `$${name}`], value, site)),
    ]),
  ),
  ...mapValues(
    {
      firstN: 'input n',
      lastN: 'input n',
      maxN: 'input n',
      minN: 'input n',
      top: 'sortBy output',
      bottom: 'sortBy output',
      topN: 'sortBy output n',
      bottomN: 'sortBy output n',
      median: 'input method',
    },
    (fields, name) => withFields(`$${name}`, fields),
  ),
  percentile: withFields('$percentile', 'input p method', 'input method p'),
  accumulator: CUSTOM,
};

export const ACCUMULATOR_CLASSES: Symbols = {
  QuantileMethod: namespace({ approximate: method(0, 0, (_, site) => build.string('approximate', site)) }),
};

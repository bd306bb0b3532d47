// The stages that look at a document's neighbours: setWindowFields, densify and fill.
import { typeOfHeld, valueOf } from '../../../evaluator/run-time/types';
import { namespace } from '../../../evaluator/signatures';
import { placed } from '../../../evaluator/terms';
import type { Builtin, Site, Symbols, Term } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import { isNumberType } from '../../../ir/operators';
import type { Value } from '../../../ir/values';
import { documentWith, listOf, merged, nested, variadic } from '../../typed/documents';
import { enumOf, method } from '../../typed/methods';
import type { Terms } from '../../typed/methods';
import { asArgument } from '../../typed/sending';
import { same } from '../../typed/settings';
import { words } from '../options';
import { fieldsIn, stage } from './aggregates';
import { anyOption, ConstructedClass, documentOfPresent } from './constructed';
import { sized } from './filters';

/** Its arguments after the field's name are these fields, of which "_" is the whole operand and "window" the window. */
function output(operator: string, fields: string): Builtin {
  const names = fields.split(' ').filter(Boolean);
  return method(names.length + 1, names.length + 1, ([path, ...terms], site) => {
    const given = names.map((name, place) => [name, terms[place]!] as const);
    const operands = given.filter(([name]) => name === '_').map(([, term]) => term);
    const own = given.filter(([name]) => name !== '_' && name !== 'window');
    const order = operator === '$shift' ? ['output', 'by', 'default'] : [];
    const named = own.toSorted(([a], [b]) => order.indexOf(a) - order.indexOf(b));
    const operand =
      operands.length > 1 ? listOf(operands, site) : (operands[0] ?? documentOfPresent(named, site));
    const body = [
      documentWith([[operator, operand]], site),
      documentOfPresent(
        given.filter(([name]) => name === 'window'),
        site,
      ),
    ];
    return nested([path], merged(body, site), site);
  });
}

const outputs = (names: string, fields: string): Symbols =>
  Object.fromEntries(names.split(' ').map((name) => [name, output(`$${name}`, fields)]));

const OUTPUT_FIELDS: Symbols = {
  ...outputs('sum avg min max stdDevSamp stdDevPop push addToSet first last', '_ window'),
  ...outputs('minN maxN firstN lastN', 'input n window'),
  ...outputs('covarianceSamp covariancePop', '_ _ window'),
  ...outputs('derivative integral', 'input window'),
  ...outputs('documentNumber rank denseRank', ''),
  ...outputs('locf linearFill', '_'),
  ...outputs('top bottom', 'sortBy output window'),
  ...outputs('topN bottomN', 'sortBy output n window'),
  count: output('$count', 'window'),
  timeDerivative: output('$derivative', 'input window unit'),
  timeIntegral: output('$integral', 'input window unit'),
  percentile: output('$percentile', 'input p method window'),
  median: output('$median', 'input method window'),
  shift: output('$shift', 'output default by'),
  expMovingAvg: method(3, 3, (terms, site) => {
    const isFactor = typeOfHeld(valueOf(terms[2], site.evaluation)) === 'double';
    return output('$expMovingAvg', isFactor ? 'input alpha' : 'input N').call!(
      { positional: terms, keywords: [] },
      site,
    );
  }),
  of: method(1, 1, ([field], site) => placed(field, site)),
};

const BOUND = enumOf({ UNBOUNDED: 'unbounded', CURRENT: 'current' });

/** Java takes whole bounds of a range as longs, and both as doubles where one is. */
function rangeOf(bounds: readonly Term[], site: Site): Value {
  const { evaluation } = site;
  const types = bounds.map((bound) => typeOfHeld(valueOf(bound, evaluation)));
  const width = types.includes('double') ? 'double' : 'int64';
  return listOf(
    bounds.map((bound, place) => (isNumberType(types[place]!) ? sized(width, bound, site) : bound)),
    site,
  );
}

const WINDOWS: Symbols = {
  Bound: BOUND,
  of: OUTPUT_FIELDS.of!,
  documents: method(2, 2, (bounds, site) => nested(['documents'], listOf(bounds, site), site)),
  range: method(2, 2, (bounds, site) => nested(['range'], rangeOf(bounds, site), site)),
  // The unit follows the last bound that is a number.
  timeRange: method(3, 3, (terms, site) => {
    const last = site.evaluation.constant(terms[2]);
    const place = last.kind === 'string' && /^(unbounded|current)$/.test(last.value) ? 1 : 2;
    return documentWith(
      [
        ['range', rangeOf(terms.toSpliced(place, 1), site)],
        ['unit', terms[place]!],
      ],
      site,
    );
  }),
};

function densifyRange(count: number, boundsOf: (terms: Terms, site: Site) => Term): Builtin {
  return method(count + 1, count + 2, (terms, site) => {
    const [step, unit] = terms.slice(count) as [Term, Term?];
    return documentOfPresent(
      [
        ['bounds', boundsOf(terms, site)],
        ['step', unit ? sized('int64', step, site) : step],
        ['unit', unit],
      ],
      site,
    );
  });
}

const PARTITIONS = new ConstructedClass('these options', {
  ...same('partitionBy sortBy'),
  partitionByFields: (terms, site) => ({ partitionByFields: variadic(terms, site) }),
  option: anyOption,
});

const NO_OPTIONS = method(0, 0, (_, site) => PARTITIONS.create(undefined, {}, site));
const filling = (name: string): Builtin =>
  method(1, 1, ([field], site) => nested([field, 'method'], build.string(name, site), site));

export const WINDOW_STAGES: Symbols = {
  setWindowFields: stage('$setWindowFields', 3, Infinity, ([partitionBy, sortBy, ...fields], site) =>
    documentOfPresent(
      [
        ['partitionBy', partitionBy],
        ['sortBy', sortBy],
        ['output', fieldsIn(fields, site)],
      ],
      site,
    ),
  ),
  densify: stage('$densify', 2, 3, ([field, range, ...options], site) =>
    merged(
      [
        documentWith(
          [
            ['field', field],
            ['range', range],
          ],
          site,
        ),
        ...options.map((each) => asArgument(each, site)),
      ],
      site,
    ),
  ),
  fill: stage('$fill', 2, Infinity, ([options, ...fields], site) =>
    merged([asArgument(options, site), nested(['output'], fieldsIn(fields, site), site)], site),
  ),
};

export const WINDOW_CLASSES: Symbols = {
  WindowOutputFields: namespace(OUTPUT_FIELDS),
  Windows: namespace(WINDOWS),
  Bound: BOUND,
  MongoTimeUnit: words('year quarter month week day hour minute second millisecond'),
  DensifyRange: namespace({
    fullRangeWithStep: densifyRange(0, (_, site) => build.string('full', site)),
    partitionRangeWithStep: densifyRange(0, (_, site) => build.string('partition', site)),
    rangeWithStep: densifyRange(2, (terms, site) => listOf(terms.slice(0, 2), site)),
  }),
  DensifyOptions: namespace({ densifyOptions: NO_OPTIONS }),
  FillOptions: namespace({ fillOptions: NO_OPTIONS }),
  FillOutputField: namespace({
    value: method(2, 2, ([field, value], site) => nested([field, 'value'], value, site)),
    linear: filling('linear'),
    locf: filling('locf'),
  }),
};

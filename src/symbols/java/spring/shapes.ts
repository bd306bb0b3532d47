// Spring's geometry. A legacy shape is the document that `$geoWithin` takes, and a GeoJSON one is its own document.
import type { Builtin, Site, Symbols, Term } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import type { Value } from '../../../ir/values';
import { documentWith, entriesOf, listOf, nested } from '../../typed/documents';
import { method } from '../../typed/methods';
import { FILTER_CLASSES, sized } from '../builders/filters';
import { spread } from './classes';

const pairOf = (terms: readonly Term[], site: Site): Value =>
  listOf(
    terms.map((term) => sized('double', term, site)),
    site,
  );

function coordinatesOf(point: Term, site: Site): Value {
  const entries = entriesOf(point, site);
  return (
    entries.find(({ key }) => key === 'coordinates')?.value ??
    listOf(
      entries.map(({ value }) => value),
      site,
    )
  );
}

export const isGeoJson = (shape: Term, site: Site): boolean => entriesOf(shape, site)[0]?.key === 'type';

const geoJson = (type: string, coordinates: Term, site: Site): Value =>
  documentWith(
    [
      ['type', build.string(type, site)],
      ['coordinates', coordinates],
    ],
    site,
  );

const pointsOf = (terms: readonly Term[], site: Site): Value =>
  listOf(
    spread(terms, site).map((point) => coordinatesOf(point, site)),
    site,
  );

const circle = (operator: string): Builtin =>
  method(2, 3, (terms, site) => {
    const centre = terms.length === 3 ? pairOf(terms.slice(0, 2), site) : coordinatesOf(terms[0], site);
    return nested([operator], listOf([centre, sized('double', terms.at(-1)!, site)], site), site);
  });

export const SHAPES: Symbols = {
  Point: method(1, 2, (terms, site) =>
    terms.length === 1
      ? FILTER_CLASSES.Point!.call!({ positional: terms, keywords: [] }, site)
      : documentWith(
          [
            ['x', sized('double', terms[0], site)],
            ['y', sized('double', terms[1], site)],
          ],
          site,
        ),
  ),
  GeoJsonPoint: method(1, 2, (terms, site) =>
    geoJson('Point', terms.length === 1 ? coordinatesOf(terms[0], site) : pairOf(terms, site), site),
  ),
  GeoJsonLineString: method(1, Infinity, (terms, site) => geoJson('LineString', pointsOf(terms, site), site)),
  GeoJsonPolygon: method(1, Infinity, (terms, site) =>
    geoJson('Polygon', listOf([pointsOf(terms, site)], site), site),
  ),
  Circle: circle('$center'),
  Sphere: circle('$centerSphere'),
  Box: method(2, 2, (terms, site) => nested(['$box'], pointsOf(terms, site), site)),
};

// The shapes of MongoDB.Driver.GeoJsonObjectModel.
import { namespace } from '../../../evaluator/signatures';
import type { Site, Symbols, Term } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import type { Value } from '../../../ir/values';
import { toWidth } from '../../typed/conversions';
import { listOf } from '../../typed/documents';
import { method } from '../../typed/methods';
import { documentOfGiven } from '../signatures';
import { asType, madeIn } from '../static-types';

export const asDouble = (term: Term, { evaluation }: Site): Term => toWidth(term, 'double', term, evaluation);

const POSITION = method(2, 3, (terms, site) =>
  listOf(
    terms.map((term) => asDouble(term, site)),
    site,
  ),
);

const shape = (type: string, coordinates: Term, site: Site): Value =>
  documentOfGiven({ type: build.string(type, site), coordinates }, site);

/** Its positions are given one by one, or in a list. */
function positions(terms: readonly Term[], site: Site): Value {
  const [only, second] = terms;
  return only && !second
    ? site.evaluation.toValue(asType(only, 'GeoJson2DCoordinates[]', site.evaluation))
    : listOf(terms, site);
}

const POINT = method(1, 1, ([position], site) =>
  shape('Point', madeIn(position, 'GeoJson2DCoordinates', site), site),
);
const RING = method(1, Infinity, positions);
const RINGS = method(1, 1, ([ring], site) =>
  listOf([madeIn(ring, 'GeoJsonLinearRingCoordinates', site)], site),
);

export const GEOMETRY: Symbols = {
  GeoJson: namespace({
    Position: POSITION,
    Geographic: POSITION,
    Point: POINT,
    LineString: method(2, Infinity, (terms, site) => shape('LineString', positions(terms, site), site)),
    MultiPoint: method(1, Infinity, (terms, site) => shape('MultiPoint', listOf(terms, site), site)),
    Polygon: method(4, Infinity, (terms, site) =>
      shape('Polygon', listOf([positions(terms, site)], site), site),
    ),
  }),
  GeoJson2DCoordinates: POSITION,
  GeoJson2DGeographicCoordinates: POSITION,
  GeoJsonPoint: POINT,
  GeoJsonLinearRingCoordinates: RING,
  GeoJsonPolygonCoordinates: RINGS,
  GeoJsonPolygon: method(1, 1, ([rings], site) =>
    shape('Polygon', madeIn(rings, 'GeoJsonPolygonCoordinates', site), site),
  ),
};

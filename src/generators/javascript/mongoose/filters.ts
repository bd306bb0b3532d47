// What Mongoose does to a filter, whatever the schema.
import { fieldOf, resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import { stringOf } from '../../conventions/options';
import type { Inspection } from './inspection';
import { isOpaque } from './origins';

const TAKES_NUMBERS = /^\$(multiply|divide|log|mod|trunc|avg|max|min|stdDev(Pop|Samp)|sum|round)$/;
const TAKES_NUMBER =
  /^\$(abs|exp|ceil|floor|ln|log10|sqrt|a?(sin|cos|tan)h?|atan2|degreesToRadians|radiansToDegrees|size)$/;
const COMPARES = /^\$(cmp|eq|[gl]te?)$/;
const PART_OF_DATE = /^\$(year|month|week|dayOf(Month|Year)|hour|minute|second|millisecond|iso\w+)$/;
const GEOMETRIC = /^\$(near|nearSphere|within|geoWithin|geoIntersects)$/;

const isPath = (value: Value | undefined): boolean => stringOf(value && resolved(value)).startsWith('$');

function firstKey(value: Value | undefined): string {
  const content = value && resolved(value);
  return (content?.kind === 'document' && content.entries[0]?.key) || '';
}

/** Every operand that is no path and no expression is cast to a number. */
function numeric(operand: Value, inspection: Inspection): void {
  if (!isPath(operand) && !/^\$(?!literal)/.test(firstKey(operand))) inspection.number(operand);
}

function inspectOperator(key: string, operand: Value, inspection: Inspection): void {
  const list = resolved(operand);
  const operands = list.kind === 'array' ? list.elements : undefined;
  if (TAKES_NUMBER.test(key)) numeric(operand, inspection);
  if (TAKES_NUMBERS.test(key)) for (const each of operands ?? [operand]) numeric(each, inspection);
  if (/^\$(and|or|round|ifNull)$/.test(key) || COMPARES.test(key)) inspection.rewrites(!operands);
  if (COMPARES.test(key) && operands?.[1] && PART_OF_DATE.test(firstKey(operands[0])))
    numeric(operands[1], inspection);
  // It looks the path up in the schema, and fails where that has none.
  if (key === '$in') inspection.rewrites(isPath(operands?.[1]));
}

function inspectExpression(expression: Value, inspection: Inspection): void {
  for (const shape of inspection.origins.of(expression)) {
    if (isOpaque(shape)) inspection.doubt(expression);
    else inspection.rewrites(shape.kind !== 'document' && shape.kind !== 'boolean');
  }
  inspection.deep(expression, 'expression', (part) => {
    if (part.kind === 'document')
      for (const { key, value } of part.entries) inspectOperator(key, value, inspection);
  });
}

/** Mongoose walks a shape's coordinates, and fails for a shape that it does not expect. */
function inspectGeometry(operator: string, operand: Value, inspection: Inspection): void {
  inspection.deep(operand, 'geometry', (part) => {
    const type = part.kind === 'document' ? fieldOf(part, 'type') : undefined;
    if (!type || part.kind !== 'document') return;
    const isArea = /Polygon$/.test(stringOf(resolved(type)));
    inspection.rewrites(!fieldOf(part, 'coordinates') || (operator === '$geoWithin' && !isArea));
  });
  inspection.rewrites(operator === '$within' || (operator === '$geoWithin' && !firstKey(operand)));
}

function inspectCondition(key: string, condition: Value, inspection: Inspection): void {
  for (const shape of inspection.shapes(condition, key === '_id' ? key : 'condition')) {
    // A list for a field that holds none becomes $in.
    if (key === '_id') inspection.rewrites(/^(array|documents|strings)$/.test(heldType(shape)));
    if (shape.kind !== 'document' || !shape.entries.some((entry) => GEOMETRIC.test(entry.key))) continue;
    for (const { key: operator, value } of shape.entries) inspectGeometry(operator, value, inspection);
  }
}

/** With `writes`, the filter chooses what is changed, and then nothing may be left to chance. */
export function inspectFilter(filter: Value, writes: boolean, inspection: Inspection): void {
  const unseen = (): void => inspection.rewrites(writes);
  for (const { key, value } of inspection.entries(filter, 'filter', unseen)) {
    if (/^\$(and|n?or)$/.test(key)) {
      // The server refuses an empty list of clauses. Mongoose leaves it out, and so matches more.
      const clauses = inspection.items(value, 'clauses', () => inspection.rewrites());
      inspection.rewrites(inspection.mayBeEmpty(value));
      for (const clause of clauses) inspectFilter(clause, writes, inspection);
    } else if (key === '$expr') inspectExpression(value, inspection);
    else if (key === '$where' || key === '$comment') inspection.typed(value, 'string');
    else if (key === '$text')
      for (const setting of inspection.entries(value, key))
        inspection.typed(setting.value, setting.key.endsWith('Sensitive') ? 'boolean' : 'string');
    else inspectCondition(key, value, inspection);
  }
}

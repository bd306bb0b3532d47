import { filterOf, keysOf, projectionOf, sortOf, updateOf } from '../../../idioms';
import type { BuilderRole, Change, KeyPart, Parts, ProjectionPart, SortPart } from '../../../idioms';
import { someValue } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { code } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { elemMatch, filterDefinition } from './filters';
import { combined, fits, method, numberOperand, operands, withComments } from './operands';

/** Given one value, these builders write another operator: `$pull` for `$pullAll`, and no `$each`. */
const isSeveral = (values: Value): boolean => values.kind === 'array' && values.elements.length !== 1;

function pushEach(change: Change & { kind: 'pushEach' }, context: Context): Doc | undefined {
  const { field, values, position, slice, sort } = change;
  // The builder writes $slice before $position, and sorts only by a document.
  if ((position && slice) || (sort && sort.kind !== 'document')) return undefined;
  const modifiers = Object.entries({ slice, position, sort }).flatMap(([name, value]) =>
    value ? [code`${name}: ${context.value(value)}`] : [],
  );
  if (!modifiers.length && !isSeveral(values)) return undefined;
  return method('pushEach', field, operands(values, context), ...modifiers);
}

function changeMethod(change: Change, context: Context): Doc | undefined {
  switch (change.kind) {
    // The builder writes 1 where the input has "".
    case 'unset':
    case 'plain':
      return undefined;
    case 'currentDate':
    case 'popFirst':
    case 'popLast':
      return method(change.kind, change.field);
    case 'currentTimestamp':
      return method('currentDate', change.field, 'UpdateDefinitionCurrentDateType.Timestamp');
    case 'pullAll':
    case 'addEachToSet': {
      const name = change.kind === 'pullAll' ? 'pullAll' : 'addToSetEach';
      return isSeveral(change.values)
        ? method(name, change.field, operands(change.values, context))
        : undefined;
    }
    case 'pushEach':
      return pushEach(change, context);
    case 'inc':
    case 'mul':
      return method(change.kind, change.field, numberOperand(change.value, context));
    default:
      return method(change.kind, change.field, context.value(change.value));
  }
}

const RENAMED: Readonly<Record<string, string>> = { geo2d: 'geo2D', geo2dsphere: 'geo2DSphere' };

function partMethods(part: ProjectionPart | SortPart | KeyPart, context: Context): Doc[] | undefined {
  switch (part.kind) {
    case 'plain':
    case 'computed':
      return undefined;
    case 'excludeId':
      return [method('exclude', '_id')];
    case 'slice':
      return [method('slice', part.field, ...context.values(part.range))];
    case 'elemMatch': {
      const said = elemMatch(part.field, part.filter, context);
      return said ? [said] : undefined;
    }
    default:
      return ('fields' in part ? part.fields : [part.field]).map((field) =>
        method(RENAMED[part.kind] ?? part.kind, field),
      );
  }
}

function fromParts(
  name: string,
  parts: Parts<ProjectionPart | SortPart | KeyPart>,
  context: Context,
): Doc | undefined {
  return parts.kind === 'parts'
    ? combined(name, parts.parts, (part) => partMethods(part, context), context)
    : undefined;
}

/** A builder copies its values through a writer that drops the sign of zero. */
const holdsNegativeZero = (value: Value): boolean =>
  someValue(value, (inner) => inner.kind === 'double' && Object.is(inner.value, -0));

/** The value as a definition from `Builders<BsonDocument>`, which has no stages. Undefined where it says nothing. */
export function built(value: Value, role: BuilderRole | undefined, context: Context): Doc | undefined {
  if (!context.builders || !role || holdsNegativeZero(value)) return undefined;
  context.expectIdioms(value);
  switch (role) {
    case 'filter': {
      const filter = filterOf(value, fits);
      const definition = filterDefinition(filter, context);
      return definition && withComments(filter, definition, context);
    }
    case 'update': {
      const update = updateOf(value, fits);
      const methods = (change: Change): Doc[] | undefined => {
        const said = changeMethod(change, context);
        return said ? [said] : undefined;
      };
      return update.kind === 'changes' ? combined('Update', update.changes, methods, context) : undefined;
    }
    case 'projection':
      return fromParts('Projection', projectionOf(value), context);
    case 'sort':
      return fromParts('Sort', sortOf(value), context);
    case 'keys':
      return fromParts('IndexKeys', keysOf(value), context);
    default:
      return undefined;
  }
}

// What Spring rewrites on the way out: each property becomes its key, and each id an ObjectId.
import { isRunTime, typeOfHeld } from '../../../evaluator/run-time/types';
import type { Site } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import { isListType } from '../../../ir/operators';
import { resolved } from '../../../ir/values';
import type { Entry, Value } from '../../../ir/values';
import { documentOf } from '../../../values/documents';
import { propertyAt } from './entities';
import type { Entity, Property } from './entities';
import { asId, asIds, isUnmapped } from './ids';
import { checkDeclared, sourceOf } from './instances';

/** What a document is used as. In `keys`, such as a sort, only the names are rewritten. */
export type Usage = 'filter' | 'update' | 'keys';

/** Set on what has been rewritten already. A property, unlike a map's entry, goes with each copy. */
const EARLY = Symbol('early');

export const markedEarly = (value: Value): Value => Object.assign({ ...value }, { [EARLY]: true });

export const isEarly = (value: Value): boolean => EARLY in value;

export class Mapper {
  /** Whether it has met a part that was rewritten before its operation was in sight. */
  hasMetEarly = false;

  constructor(
    readonly entity: Entity | undefined,
    readonly site: Site,
  ) {}

  propertyAt(path: string, entity: Entity | undefined): Property {
    return propertyAt(path, entity, this.site, this.site.evaluation);
  }

  map(value: Value, usage: Usage): Value {
    return this.document(value, this.entity, usage);
  }

  mapUntyped(value: Value): Value {
    return this.document(value, undefined, 'filter');
  }

  private isSettled(value: Value): boolean {
    const known = resolved(value);
    const isDone = isEarly(known) || (isRunTime(known) && /^(any|documents?|array)$/.test(typeOfHeld(known)));
    this.hasMetEarly ||= isDone;
    return isDone || isUnmapped(value) || sourceOf(known) !== undefined;
  }

  /** What needs no change stays the very value, and so keeps its name. */
  private rewritten(value: Value, rewrite: (entry: Entry) => [string, Value]): Value {
    const known = resolved(value);
    if (known.kind !== 'document') return value;
    const entries = known.entries.map((entry) => {
      const [key, inner] = rewrite(entry);
      return key === entry.key && inner === entry.value ? entry : { ...entry, key, value: inner };
    });
    return entries.every((entry, place) => entry === known.entries[place])
      ? value
      : documentOf(entries, value);
  }

  private document(value: Value, entity: Entity | undefined, usage: Usage): Value {
    if (this.isSettled(value)) return value;
    return this.rewritten(value, ({ key, value: inner }) => {
      if (key.startsWith('$')) return [key, this.operand(key, inner, entity, usage)];
      const property = this.propertyAt(key, entity);
      if (usage === 'update') checkDeclared(inner, property.entity);
      return [property.key, usage === 'keys' ? inner : this.condition(inner, property, usage)];
    });
  }

  private operand(operator: string, value: Value, entity: Entity | undefined, usage: Usage): Value {
    if (operator === '$jsonSchema' && entity)
      applicationLogic("mapping a schema by an entity's class", value);
    const known = resolved(value);
    if (known.kind !== 'array') return this.document(value, entity, usage);
    if (operator === '$each' || this.isSettled(value)) return value;
    const elements = known.elements.map((each) => this.document(each, entity, usage));
    return elements.every((each, place) => each === known.elements[place])
      ? value
      : build.array(elements, value);
  }

  private condition(value: Value, property: Property, usage: Usage): Value {
    const known = resolved(value);
    if (known.kind !== 'document') {
      if (!property.holdsId) return (this.isSettled(value), value);
      return isListType(typeOfHeld(value)) ? asIds(value, this.site) : asId(value, this.site);
    }
    const areOperators = known.entries.every(({ key }) => key.startsWith('$'));
    if (!areOperators || !(property.holdsId || known.entries.length === 1))
      return this.document(value, property.entity, usage);
    if (this.isSettled(value)) return value;
    return this.rewritten(value, ({ key, value: inner }) => [
      key,
      property.holdsId && /^\$(n?in|all)$/.test(key)
        ? asIds(inner, this.site)
        : this.condition(inner, property, usage),
    ]);
  }
}

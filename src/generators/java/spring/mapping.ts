// What Spring's QueryMapper and UpdateMapper would rewrite where no entity is named, and how that is kept from them.
import * as build from '../../../ir/build';
import { isListType } from '../../../ir/operators';
import type { Computed, DocumentValue, Entry, Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import type { Context } from '../../context';
import { joinedParts } from '../../families/jvm/operators';
import { isScalar, sourcesOf } from './origins';

/**
 * Under an `_id`, at any depth, a date or a text of 24 hex digits becomes an ObjectId. In `mapped` places the mapper
 * looks for such keys, and in `converted` ones it only converts what it takes for an entity. `ids` is a list of ids.
 * `fields` is a mapped place that only a document can fill, such as a whole filter or the operand of `$set`.
 */
type Place = 'fields' | 'mapped' | 'converted' | 'id' | 'ids';

export interface Mapping {
  /** The value, with a guard around each part that would be rewritten. */
  readonly value: Value;
  /** Whether it has a part that no guard protects. */
  readonly isBlocked: boolean;
  /** The documents that are not in sight, whose `_id` may be rewritten. */
  readonly doubts: readonly Value[];
}

export const isGuard = (value: Value): boolean => 'isGuard' in value;

function guard(value: Value, isList: boolean): Value {
  const node: Computed = build.computed('as', [value], isList ? 'array' : 'any', value);
  return { ...node, comments: value.comments, isGuard: true } as Computed;
}

/** Spring refuses a blank name, and has meanings of its own for the other two. */
export const isPlainKey = (key: string): boolean =>
  /[!-~\p{L}\p{N}]/u.test(key) && !/^(\$example|_\$RESTRICTED_TYPES)$/i.test(key);

/** The server takes no document for these. */
const TAKES_SCALARS =
  /^\$(inc|mul|rename|unset|pop|size|exists|regex|options|search|type|mod|slice|position)$/;

const isKeyword = ({ key }: { key: string }): boolean => key.startsWith('$');

function mayBeHex(value: Value): boolean {
  if (value.kind === 'string') return /^[\da-f]{24}$/i.test(value.value);
  return !joinedParts([value]).some((part) => part.kind === 'string' && /[^\da-f]/i.test(part.value));
}

class Mapper {
  isBlocked = false;
  readonly doubts: Value[] = [];
  private readonly atRisk = new Map<readonly Value[], Partial<Record<Place, boolean>>>();

  constructor(
    private readonly isUpdate: boolean,
    private readonly context: Context,
  ) {}

  walk(value: Value, place: Place, depth: number): Value {
    if (value.kind === 'document') return this.document(value, place === 'ids' ? 'id' : place, depth);
    // An `_id` that is a list becomes its first item, and these two types become empty documents.
    this.isBlocked ||= /^m(in|ax)Key$/.test(value.kind) || (value.kind === 'array' && place === 'id');
    if (value.kind !== 'array') {
      const isList = place === 'ids' || isListType(heldType(value));
      return this.isAtRisk(value, place, depth) ? guard(value, isList) : value;
    }
    const elements = value.elements.map((each) => this.walk(each, place === 'ids' ? 'id' : place, depth + 1));
    return elements.every((each, index) => each === value.elements[index]) ? value : { ...value, elements };
  }

  private document(node: DocumentValue, place: Place, depth: number): Value {
    const { entries } = node;
    if (place !== 'converted') {
      // The UpdateMapper takes each document for an update, and moves the fields beside an operator into a $set.
      const isTakenApart =
        (entries.some(isKeyword) && !entries.every(isKeyword)) ||
        (depth > 0 && entries.some(({ key }) => key === '$set'));
      this.isBlocked ||= !entries.every(({ key }) => isPlainKey(key)) || (this.isUpdate && isTakenApart);
    }
    const walked = entries.map((entry) => {
      const { key, value } = entry;
      if (TAKES_SCALARS.test(key) && place !== 'id' && value.kind !== 'minKey' && value.kind !== 'maxKey') {
        this.isBlocked ||= value.kind === 'document' && !value.entries.every((each) => isPlainKey(each.key));
        return entry;
      }
      const inner = this.walk(value, this.placeUnder(entry, node, place, depth), depth + 1);
      // It casts the operand of an update's operator to a Document, and the application's may be another Map.
      this.isBlocked ||= this.isUpdate && depth === 0 && (isGuard(inner) || heldType(value) === 'any');
      return inner === value ? entry : { ...entry, value: inner };
    });
    return walked.every((entry, index) => entry === entries[index]) ? node : { ...node, entries: walked };
  }

  private placeUnder({ key, value }: Entry, { entries }: DocumentValue, place: Place, depth: number): Place {
    if (place === 'id') return /^\$(n?in|all)$/.test(key) ? 'ids' : 'id';
    if (place === 'converted') return place;
    if (key === '_id') return 'id';
    if (/^\$(and|n?or|elemMatch)$/.test(key) || (this.isUpdate && depth === 0)) return 'fields';
    const isFieldsList = !key.startsWith('$') && isListType(heldType(value));
    const isLoneList = !this.isUpdate && depth === 1 && entries.length === 1 && /^\$(n?in|all)$/.test(key);
    return isFieldsList || isLoneList ? 'converted' : 'mapped';
  }

  private isAtRisk(value: Value, place: Place, depth: number): boolean {
    const type = heldType(value);
    const isId = place === 'id' || place === 'ids';
    const sources = sourcesOf(value, this.context);
    if (sources) {
      const known = this.atRisk.get(sources) ?? {};
      this.atRisk.set(sources, known);
      // A variable may be given what it holds already.
      if (known[place] === undefined) {
        known[place] = false;
        known[place] = sources.filter((each) => this.walk(each, place, depth) !== each).length > 0;
      }
      return known[place];
    }
    if (type === 'string') return isId && mayBeHex(value);
    if (type === 'date' || type === 'strings') return isId;
    if (!/^(any|(optionalD|d)ocument|documents|array)$/.test(type) || isScalar(value, this.context))
      return false;
    const isDocument = place === 'fields' || /[dD]ocument/.test(type);
    if (!isId && isDocument) this.doubts.push(value);
    return isId;
  }
}

/** What becomes of a document that goes through Spring's mapper. */
export function mappingOf(document: Value, usage: 'filter' | 'update', context: Context): Mapping {
  const mapper = new Mapper(usage === 'update', context);
  const value = mapper.walk(document, 'fields', 0);
  return { value, isBlocked: mapper.isBlocked || isGuard(value), doubts: mapper.doubts };
}

const DOUBT = 'Spring sends an _id in this as an ObjectId if it is a text of 24 hex digits, or a date';

/** The document to write for one that is not blocked. */
export function guarded(document: Value, usage: 'filter' | 'update', context: Context): Value {
  const { value, doubts } = mappingOf(document, usage, context);
  for (const doubt of doubts) context.warn('assumed-type', DOUBT, doubt);
  return value;
}

import type { Entry, Value } from '../ir/values';
import {
  fieldsInOrder,
  isA,
  isInt32,
  isKnownAs,
  isOperator,
  isText,
  plain,
  single,
  withComments,
} from './idiom';
import type { Fits, Idiom, Plain } from './idiom';

type OnField<Kind extends string, Fields = unknown> = Idiom<Kind, { field: string } & Fields>;

/** One operator on one field. Merged by operator, in order, the changes give the update back. */
export type Change =
  | Plain
  | OnField<'set' | 'setOnInsert' | 'min' | 'max' | 'push' | 'addToSet' | 'pull', { value: Value }>
  /** A number, a number, and a string. */
  | OnField<'inc' | 'mul' | 'rename', { value: Value }>
  /** Stand for the values `""`, `true`, `{ $type: "timestamp" }`, -1 and 1. */
  | OnField<'unset' | 'currentDate' | 'currentTimestamp' | 'popFirst' | 'popLast'>
  | OnField<'pullAll' | 'addEachToSet', { values: Value }>
  /** `position` and `slice` are int32, and `sort` is an int32 or a document. */
  | OnField<'pushEach', { values: Value; position?: Value; slice?: Value; sort?: Value }>;

export type Update = Plain | Idiom<'changes', { changes: readonly Change[] }>;

export const UPDATE_OPERATOR =
  /^\$(set|setOnInsert|unset|inc|mul|min|max|rename|currentDate|push|addToSet|pop|pull|pullAll|bit)$/;

function appended(kind: 'push' | 'addToSet', field: string, value: Value, source: Value, fits: Fits): Change {
  if (value.kind !== 'document' || !value.entries.some(({ key }) => isOperator(key)))
    return { kind, field, value, source };
  const modifiers = kind === 'push' ? ['$position?', '$slice?', '$sort?'] : [];
  const [values, position, slice, sort] = fieldsInOrder(value, '$each', ...modifiers) ?? [];
  if (!values || !fits(values, 'list')) return plain(source);
  if (kind === 'addToSet') return { kind: 'addEachToSet', field, values, source };
  return [position, slice].every((each) => !each || fits(each, 'int32')) && isA(sort, 'int32', 'document')
    ? { kind: 'pushEach', field, values, position, slice, sort, source }
    : plain(source);
}

function change(operator: string, field: string, value: Value, fits: Fits): Change {
  const source = single(operator, single(field, value));
  const kind = operator.slice(1);
  switch (kind) {
    case 'set':
    case 'setOnInsert':
    case 'min':
    case 'max':
    case 'pull':
      return { kind, field, value, source };
    case 'inc':
    case 'mul':
      return fits(value, 'number') ? { kind, field, value, source } : plain(source);
    case 'rename':
      return fits(value, 'string') ? { kind, field, value, source } : plain(source);
    case 'unset':
      return isText(value, '') ? { kind, field, source } : plain(source);
    case 'currentDate':
      if (value.kind === 'boolean' && value.value) return { kind, field, source };
      return isText(fieldsInOrder(value, '$type')?.[0], 'timestamp')
        ? { kind: 'currentTimestamp', field, source }
        : plain(source);
    case 'pop':
      if (isInt32(value, -1)) return { kind: 'popFirst', field, source };
      return isInt32(value, 1) ? { kind: 'popLast', field, source } : plain(source);
    case 'pullAll':
      return fits(value, 'list') ? { kind, field, values: value, source } : plain(source);
    case 'push':
    case 'addToSet':
      return appended(kind, field, value, source, fits);
    default:
      return plain(source);
  }
}

function changesOf({ key: operator, value: fields }: Entry, fits: Fits): Change[] {
  const changes =
    fields.kind === 'document'
      ? fields.entries.map(({ key, value, comments }) => ({
          ...change(operator, key, value, fits),
          comments,
        }))
      : [];
  return changes.every(({ kind }) => kind === 'plain') ? [plain(single(operator, fields))] : changes;
}

/** For an update document. An update that is a pipeline is read by `stageOf`. */
export function updateOf(source: Value, fits = isKnownAs): Update {
  if (source.kind !== 'document' || !source.entries.every(({ key }) => UPDATE_OPERATOR.test(key)))
    return plain(source);
  const changes = source.entries.flatMap((entry) => withComments(changesOf(entry, fits), entry.comments));
  return changes.every(({ kind }) => kind === 'plain') ? plain(source) : { kind: 'changes', changes, source };
}

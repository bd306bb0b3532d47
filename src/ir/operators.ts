/**
 * What a run-time value is held as. Only `any` and `optionalDocument` may be null.
 *
 * - `any` is a BSON value of unknown type. A value of every other type may stand where one is wanted.
 * - `int32`, `int64` and `double` are the language's own numbers. Only an int32 may stand in a document as it is.
 * - `number` is an integer or a double, whichever it turns out to be. A target with static types refuses it.
 * - `array` is a list of `any`. `writes` is a list of the requests of a bulkWrite.
 */
export type HeldType =
  | 'any'
  | 'boolean'
  | 'string'
  | NumberType
  | 'objectId'
  | 'date'
  | 'document'
  | 'optionalDocument'
  | ListType
  | 'writes';

export type NumberType = 'int32' | 'int64' | 'double' | 'number';
export type ListType = 'array' | 'documents' | 'strings';

export const isNumberType = (type: string): type is NumberType =>
  type === 'int32' || type === 'int64' || type === 'double' || type === 'number';

export const ITEM_TYPES = { array: 'any', documents: 'document', strings: 'string' } as const;

export const isListType = (type: string): type is ListType => Object.hasOwn(ITEM_TYPES, type);

/** What `is` can ask of a value. A `number` is an int32, an int64 or a double. */
export type TestedType = 'string' | 'number' | 'boolean' | 'array' | 'document' | 'date' | 'objectId';

export type CountName = 'insertedCount' | 'matchedCount' | 'modifiedCount' | 'deletedCount' | 'upsertedCount';

/**
 * The operators of run-time expressions, each with its operands. None has an effect, but for stopping with an error.
 * The reader has made every conversion explicit, so a generator need not know the source language.
 */
export type Operator =
  /** Of booleans. `and` and `or` have two operands, and work out the second only where it decides. */
  | 'not'
  | 'and'
  | 'or'
  /** A boolean, then the two values, of which only one is worked out. Both have the node's type. */
  | 'choose'
  /** The first operand unless it is null, and else the second, which is worked out only then. */
  | 'orElse'
  /** False for null, false, zero and the empty string, as in JavaScript. The operand may have any type. */
  | 'isTruthy'
  /** The same, and false for an empty list or document too, as in Python. */
  | 'isFilled'
  /** Of an `any` or an `optionalDocument`. */
  | 'isNull'
  /** Whether an `any` has the type in `tested`. */
  | 'is'
  /**
   * Both operands have one type, or the first is `any`. That equals a number of any type by its value, and is unequal
   * to a value of another type. Two ids or two dates are compared by value. No operand is known to be a list or a document.
   */
  | 'equal'
  /** Both operands are numbers of one type, strings or dates. Two of `any` are refused by a target with static types. */
  | 'less'
  | 'lessOrEqual'
  | 'greater'
  | 'greaterOrEqual'
  /**
   * An `any` as the node's type, stopping where it is something else or null. A number of any type becomes a `double`,
   * and an int32 or an int64 becomes an `int32` or an `int64`. It also makes a `document` of an `optionalDocument`,
   * `documents` or `strings` of an `array`, and an `array` of those.
   */
  | 'as'
  /** A number as another type of number. A fraction is cut off, and a value that does not fit stops the code. */
  | 'convert'
  /** A number for a document, as JavaScript sends it: an int32 where it is whole and fits, else a double. An `any` that is no number stays. */
  | 'storeFitted'
  /** An `int64` for a document, as Python sends it: an int32 where it fits. */
  | 'storeInteger'
  /** An `int64` or a `double` for a document, as just that BSON type. */
  | 'storeInt64'
  | 'storeDouble'
  /** Both operands have the node's type. An `add` of two `any` is a sum or a concatenation, whichever they call for. */
  | 'add'
  | 'subtract'
  | 'multiply'
  /** Of two doubles. */
  | 'divide'
  /** With the sign of the first operand, as in JavaScript. */
  | 'remainder'
  /** With the sign of the second operand, as in Python. */
  | 'modulo'
  | 'floorDivide'
  | 'min'
  | 'max'
  | 'negate'
  | 'abs'
  /** Of a double, giving the node's type of number. `round` takes a half upwards, as JavaScript does. */
  | 'floor'
  | 'ceil'
  | 'round'
  /** A double from 0 up to 1. Unlike any other operator, it gives another value each time. */
  | 'random'
  /** Of a string that is nothing but a decimal number, giving an `int64` or a `double`. Other text stops the code. */
  | 'parseNumber'
  /** Any number of strings, integers and ids, joined. An operand of `any` stands as `text` would give it. */
  | 'concat'
  /** An integer's digits or an id's hex. An `any` that is neither, nor a string, stops the code or is spelled in the target's own way. */
  | 'text'
  /** These take a string, and do not depend on the locale. */
  | 'lower'
  | 'upper'
  | 'trim'
  /** A string's length in UTF-16 units, or in code points, as an `int32`. */
  | 'unitCount'
  | 'codePointCount'
  /** Of two strings. The separator of `split` is a constant that is not empty, and empty parts are kept. */
  | 'startsWith'
  | 'endsWith'
  | 'includes'
  | 'split'
  /** Of `strings` and a separator. */
  | 'join'
  /** Of a document and a key. For a missing key `get` gives null, and `require` stops the code. */
  | 'has'
  | 'get'
  | 'require'
  /** A document's keys in their order, as `strings`. */
  | 'keys'
  /** A new document of the entries of all operands. A repeated key keeps its first place and its last value. */
  | 'merge'
  /** Of a list or of `writes`, as an `int32`. */
  | 'length'
  /** A list's item at an `int32` from 0, as its item type. An index outside the list stops the code. */
  | 'at'
  /** Whether a list has an item that is `equal` to a string, an id or an `any`. */
  | 'contains'
  /** A new list of the items of all operands, which have the node's type. */
  | 'concatLists'
  /** A list, what each `item` of it becomes, and at will a boolean that chooses the items. */
  | 'map'
  /** Of 24 hex digits. Other text stops the code. */
  | 'toObjectId'
  /** Of a string, as an `any`. */
  | 'toDecimal'
  /** A pattern and constant flags, as an `any`. */
  | 'toRegex'
  /** Of ISO 8601 text: a day, or a day and a time with or without an offset. Without one it is UTC. Other text stops the code. */
  | 'parseDate'
  /** From and to an `int64` of milliseconds since 1970. */
  | 'toDate'
  | 'milliseconds'
  /** A date as in 2024-01-31T09:05:00.000Z. */
  | 'isoText'
  /** The `counted` figure of a write's result, as an `int64`. */
  | 'countOf'
  /** Of an `insertManyResult`, as an `array` in the documents' order. */
  | 'insertedIds'
  /** Of an `updateResult`. It is null where nothing was upserted. */
  | 'upsertedId'
  /** Of a caught error: the server's code as an `int32`. A bulk has that of its first failed write, and any other error 0. */
  | 'errorCode'
  | 'errorMessage'
  /** An environment variable by its constant name, as an `any` that is a string or null. */
  | 'environment'
  /** The same as a string, with a second operand for when it is not set, or for when it is not set or empty. */
  | 'environmentOr'
  | 'environmentOrIfEmpty'
  /** Of a variable that holds a database. */
  | 'databaseName';

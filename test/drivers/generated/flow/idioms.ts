import type { Spellings } from '../program';
import type { Feature } from './features';
import type { Type } from './scope';

export interface Idiom extends Spellings {
  takes: Type[];
  gives: Type;
  needs?: Feature;
}

type Row = [signature: string, javascript: string | string[], python: string | string[]];

/** The spellings in one row need not mean the same, as a script is compared only with its own translation. */
const idioms = (needs: Feature | undefined, ...rows: Row[]): Idiom[] =>
  rows.map(([signature, javascript, python]) => {
    const [takes, gives] = signature.split(' -> ');
    return {
      takes: takes.split(' ') as Type[],
      gives: gives as Type,
      needs,
      javascript: [javascript].flat(),
      python: [python].flat(),
    };
  });

const between = (...operators: string[]) => operators.map((operator) => `$1 ${operator} $2`);

/** What may be stored and printed as it is, and needs no type. */
export const [ID, QTY, ITEM, TAGS] = idioms(
  undefined,
  ['row -> int', '$1._id', '$1["_id"]'],
  ['row -> int', ['$1.qty', '$1["qty"]'], '$1["qty"]'],
  ['row -> text', '$1.item', '$1["item"]'],
  ['row -> texts', '$1.tags', '$1["tags"]'],
);

export const [IS_FOUND, IS_NOT_FOUND, HAS_ITEMS] = idioms(
  undefined,
  ['found -> flag', ['$1', '$1 !== null', '$1 != null'], ['$1', '$1 is not None']],
  ['found -> flag', ['!$1', '$1 === null', '$1 == null'], ['not $1', '$1 is None']],
  ['rows -> flag', ['$1.length', '$1.length > 0', '$1.length !== 0'], ['$1', 'len($1) > 0']],
);

/** These stand only where a condition does, as their value need not be a boolean. */
export const TESTS = [
  IS_FOUND,
  IS_NOT_FOUND,
  HAS_ITEMS,
  ...idioms(
    undefined,
    ['int -> flag', ['$1', '!$1'], ['$1', 'not $1']],
    ['text -> flag', ['$1', '!$1'], ['$1', 'not $1']],
    ['row -> flag', ['$1.extra', '!$1.extra'], ['$1.get("extra")', 'not $1.get("extra")']],
    ['row -> flag', ['$1.tags.length', '$1.tags.length === 0'], ['$1["tags"]', 'not $1["tags"]']],
    [
      'found -> flag',
      ['$1 && $1.extra', '!$1 || $1.qty > 1'],
      ['$1 and $1.get("extra")', 'not $1 or $1["qty"] > 1'],
    ],
  ),
];

export const IDIOMS = [
  ...idioms(
    undefined,
    ['int int -> flag', between('<', '<=', '>', '>='), between('<', '<=', '>', '>=')],
    ['int int -> flag', between('===', '!=='), between('==', '!=')],
    ['text text -> flag', between('===', '!=='), between('==', '!=')],
    [
      'row -> flag',
      ['$1.qty > 1', '$1.qty <= 2', '$1.price < 1.5'],
      ['$1["qty"] > 1', '1 < $1["qty"] <= 3', '$1["price"] < 1.5'],
    ],
    [
      'row -> flag',
      ['"extra" in $1', '$1.hasOwnProperty("extra")', '$1.extra === undefined'],
      ['"extra" in $1', '"extra" not in $1'],
    ],
    [
      'row -> flag',
      ['$1.extra === null', '$1.extra == null', '$1.extra != null'],
      ['$1.get("extra") is None', '$1.get("extra") is not None'],
    ],
    [
      'row -> flag',
      ['$1.extra === 7', '$1.extra !== "x"'],
      ['$1.get("extra") == 7', '$1.get("extra") != "x"'],
    ],
    [
      'row -> flag',
      ['typeof $1.extra === "string"', 'Array.isArray($1.extra)'],
      ['isinstance($1.get("extra"), str)', 'isinstance($1.get("extra"), list)'],
    ],
    ['row -> any', ['$1.extra', '$1.price', '$1.tags'], ['$1.get("extra")', '$1["price"]', '$1["tags"]']],
    ['updated -> int', ['$1.matchedCount', '$1.modifiedCount'], ['$1.matched_count', '$1.modified_count']],
    ['deleted -> int', '$1.deletedCount', '$1.deleted_count'],
    ['rows -> int', '$1.length', 'len($1)'],
  ),
  ...idioms('errors', ['found -> any', '$1.item', ['$1["item"]', '$1["extra"]']]),
  ...idioms('untypedFields', ['row -> real', '$1.price', '$1["price"]']),
  ...idioms(
    'arithmetic',
    ['row -> int', 'Number($1.qty)', 'int($1["qty"])'],
    ['row -> real', '$1.price * 2', 'float($1["price"])'],
    ['int int -> int', between('+', '-'), between('+', '-')],
    ['int -> int', ['$1 * 3', '($1 - 1) * 10', '1 - $1'], ['$1 * 3', '($1 - 1) * 10', '-$1']],
    ['int -> int', ['Math.abs($1) % 3', 'Math.floor($1 / 2)'], ['$1 % 3', '$1 // 2', 'abs($1)']],
    ['int int -> int', ['Math.min($1, $2)', 'Math.max($1, $2)'], ['min($1, $2)', 'max($1, $2)']],
    ['int -> real', ['$1 / 2', '$1 * 0.5', '$1 * 1000000000'], ['$1 / 2', '$1 * 0.5']],
    ['int -> any', '$1 + 2147483645', ['$1 + 2147483645', '$1 * 1000000000']],
    ['real real -> real', between('+', '-'), between('+', '-')],
    ['real int -> flag', between('<', '>='), between('<', '>=')],
    ['real -> any', ['Math.floor($1)', 'Math.round(Math.abs($1))'], 'int($1)'],
  ),
  ...idioms(
    'text',
    [
      'row -> text',
      ['$1.item.toUpperCase()', '$1.item.trim()'],
      ['$1["item"].upper()', '$1["item"].strip()'],
    ],
    ['row -> texts', '$1.item.split(" ")', '$1["item"].split(" ")'],
    [
      'row -> text',
      ['`${$1.item}/${$1._id}`', '$1.tags.join("+")'],
      ['str($1["_id"])', '"+".join($1["tags"])'],
    ],
    ['text text -> text', '$1 + "-" + $2', '$1 + "-" + $2'],
    ['text int -> text', ['$1 + ":" + $2', '`${$1}#${$2}`'], '$1 + str($2)'],
    ['int -> text', 'String($1)', 'str($1)'],
    [
      'text -> text',
      ['$1.toLowerCase()', '$1.toUpperCase()', '$1.trim()'],
      ['$1.lower()', '$1.upper()', '$1.strip()'],
    ],
    ['text -> int', '$1.length', 'len($1)'],
    ['text -> texts', '$1.split(" ")', '$1.split(" ")'],
    ['texts -> text', '$1.join("+")', '"+".join($1)'],
    ['texts -> int', '$1.length', 'len($1)'],
    [
      'text -> flag',
      ['$1.startsWith("s")', '$1.endsWith("2")', '$1.includes("er")'],
      ['$1.startswith("s")', '$1.endswith("2")', '"er" in $1'],
    ],
    ['row -> flag', '$1.tags.includes("red")', '"red" in $1["tags"]'],
    [
      'rows -> ints',
      ['$1.map((each) => each._id)', '$1.filter((each) => each.qty > 1).map((each) => each.qty)'],
      ['[each["_id"] for each in $1]', '[each["qty"] for each in $1 if each["qty"] > 1]'],
    ],
    ['texts -> texts', '$1.map((each) => each.toUpperCase())', '[each.upper() for each in $1]'],
  ),
  ...idioms(
    'choices',
    [
      'row -> any',
      ['$1.extra ?? "none"', '$1.extra || "none"', '$1.extra || 0'],
      ['$1.get("extra", "none")', '$1.get("extra") or "none"'],
    ],
    ['found -> any', ['$1?.item', '$1?.extra ?? 0', '$1 ? $1.qty : null'], '$1["qty"] if $1 else None'],
    ['int int -> int', '$1 || $2', '$1 or $2'],
    ['text text -> text', '$1 || $2', '$1 or $2'],
    ['row -> flag', ['!!$1.extra', 'Boolean($1.extra)'], 'bool($1.get("extra"))'],
  ),
];

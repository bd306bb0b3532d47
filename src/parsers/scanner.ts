/** A lexer grammar as scripts/lexer-table.js writes it: each character of these strings is a number. */
export interface Automaton {
  readonly classes: string;
  readonly accepts: string;
  readonly rows: readonly string[];
}

const FIRST_DIGIT = 0x28;
const CLASS_BITS = 7;
const [SPACE, LINE_SEPARATOR, LETTER, OTHER] = [128, 129, 130, 131];

// Not a literal, whose table of characters the engine would build at every start.
const NAME_PART = '\\p{ID_Continue}';

let foreignGroups: Uint8Array | undefined;

/** Beyond ASCII there are only four groups, and scripts/lexer-limits.js refuses a grammar that needs more. */
function groupOf(point: number): number {
  foreignGroups ??= new Uint8Array(0x110000);
  if (!foreignGroups[point]) {
    const character = String.fromCodePoint(point);
    if (/[\u2028\u2029]/.test(character)) foreignGroups[point] = LINE_SEPARATOR;
    else if (/\s/.test(character)) foreignGroups[point] = SPACE;
    else foreignGroups[point] = new RegExp(NAME_PART, 'u').test(character) ? LETTER : OTHER;
  }
  return foreignGroups[point]!;
}

function decode(digits: string): Uint16Array {
  const numbers = new Uint16Array(digits.length);
  for (let index = 0; index < digits.length; index++) numbers[index] = digits.charCodeAt(index) - FIRST_DIGIT;
  return numbers;
}

/** Finds the longest token at an offset. It keeps nothing between calls but its answer, so all readers share one. */
export class Scanner {
  /** Where the last token found ends. */
  end = 0;
  private readonly classes: Uint16Array;
  private readonly accepts: Uint16Array;
  private readonly transitions: Uint16Array;
  private readonly rows: readonly string[];

  constructor({ classes, accepts, rows }: Automaton) {
    this.classes = decode(classes);
    this.accepts = decode(accepts);
    this.rows = rows;
    // A row is decoded on first use, since a short query visits few of them. Until then it holds only zeros.
    this.transitions = new Uint16Array(rows.length << CLASS_BITS);
  }

  /** The token's type, or 0 where the mode has none that starts here. */
  scan(text: string, start: number, limit: number, mode: number): number {
    const { classes, accepts, transitions } = this;
    let state = mode;
    let type = 0;
    let end = start;
    for (let offset = start; offset < limit; offset++) {
      let character = text.charCodeAt(offset);
      if (character >= 128) {
        const point = offset + 1 < limit ? text.codePointAt(offset)! : character;
        if (point > 0xffff) offset++;
        character = groupOf(point);
      }
      const cell = (state << CLASS_BITS) | classes[character]!;
      state = (transitions[cell] || this.load(state, cell)) - 1;
      if (state === 0) break;
      if (accepts[state] !== 0) {
        type = accepts[state]!;
        end = offset + 1;
      }
    }
    this.end = end;
    return type;
  }

  private load(state: number, cell: number): number {
    const row = this.rows[state]!;
    for (let index = 0; index < row.length; index++) {
      this.transitions[(state << CLASS_BITS) | index] = row.charCodeAt(index) - FIRST_DIGIT + 1;
    }
    return this.transitions[cell]!;
  }
}

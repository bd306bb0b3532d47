// The JSON that the Java and C# drivers read from a string. What a name or a wrapper means is each driver's to say.
import * as build from '../../ir/build';
import { excerpt, Refusal, refuse } from '../../ir/diagnostics';
import { checkDepth } from '../../ir/limits';
import type { Span } from '../../ir/node';
import type { Entry, Value } from '../../ir/values';
import { CFamilyTokens } from '../../parsers/c-family-tokens';
import { AUTOMATON, MODES } from '../../parsers/generated/ShellJsonLexer';
import T from '../../parsers/generated/ShellJsonParser';
import type { ValueContext } from '../../parsers/generated/ShellJsonParser';
import { Scanner } from '../../parsers/scanner';
import { Findings } from '../../parsers/token-stream';
import * as bson from '../../values/bson-types';
import { checkedKey } from '../../values/documents';

export interface JsonMeaning {
  /** A bare name, or with `args` a constructor such as `ObjectId("…")`. */
  named(name: string, args: readonly Value[] | undefined, isNew: boolean): Value;
  document(entries: readonly Entry[]): Value;
  /** Spring Data's `?0`. Without this, one is a syntax error. */
  placeholder?(text: string): Value;
  /** For a reader that looks for placeholders inside strings, patterns and keys too. */
  text?(text: string): Value;
  regex?(pattern: string, flags: string): Value;
}

const ESCAPES: Readonly<Record<string, string>> = {
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  '"': '"',
  "'": "'",
  '\\': '\\',
  '/': '/',
};

let scanner: Scanner | undefined;

/** Its places are inside the string, so every value is placed at `at` instead. */
class Visitor {
  constructor(
    private readonly meaning: JsonMeaning,
    private readonly at: Span,
  ) {}

  private unquoted(text: string): string {
    const plain = text
      .slice(1, -1)
      .replace(/\\(?:u([\da-fA-F]{4})|([^]))/g, (escape, unit?: string, other = '') =>
        unit
          ? String.fromCharCode(parseInt(unit, 16))
          : (ESCAPES[other] ?? refuse('syntax', `JSON has no escape ${escape}`, this.at)),
      );
    return bson.checkedText(plain, this.at);
  }

  private visitKey({ type, text }: { type: number; text: string }): string {
    const key = type === T.STRING ? this.unquoted(text) : text;
    const value = type === T.PLACEHOLDER ? this.visitToken(type, text) : this.meaning.text?.(key);
    if (value && value.kind !== 'string')
      refuse('application-logic', `the key ${excerpt(key)} is not constant`, this.at);
    return checkedKey(value?.value ?? key, this.at);
  }

  private visitToken(type: number, text: string): Value {
    const { meaning, at } = this;
    if (type === T.STRING)
      return meaning.text?.(this.unquoted(text)) ?? build.string(this.unquoted(text), at);
    if (type === T.FLOAT) return build.double(Number(text), at);
    if (type === T.INTEGER) return build.integer(bson.int64(bson.parseInteger(text, at), at).value, at);
    if (type === T.PLACEHOLDER)
      return meaning.placeholder?.(text) ?? refuse('syntax', `${text} has no value here`, at);
    const end = text.lastIndexOf('/');
    const [pattern, flags] = [text.slice(1, end), text.slice(end + 1)];
    return meaning.regex?.(pattern, flags) ?? bson.regex(pattern, flags, at);
  }

  visit(node: ValueContext, depth: number): Value {
    const { meaning, at } = this;
    checkDepth(depth, at);
    if (node._token) return this.visitToken(node._token.type, node._token.text);
    if (node._document)
      return meaning.document(
        node._entries.map(({ _key: key, _item: item }) =>
          build.entry(this.visitKey(key), this.visit(item, depth + 1), at),
        ),
      );
    const elements = node._elements.map((element) => this.visit(element, depth + 1));
    return node._array
      ? build.array(elements, at)
      : meaning.named(node._name.text, node._call && elements, Boolean(node._isNew));
  }
}

function parsed(text: string, at: Span): ValueContext {
  const lexicon = { scanner: (scanner ??= new Scanner(AUTOMATON)), mode: MODES.DEFAULT_MODE, types: T };
  const parser = new T(
    new CFamilyTokens(text, { start: 0, end: text.length }, new Findings(), lexicon).forAntlr,
  );
  try {
    return parser.parse(() => parser.text()._whole);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const code = error.code === 'syntax' ? 'invalid-argument' : error.code;
    return refuse(code, `in this JSON, at ${excerpt(text.slice(error.at.start))}, ${error.message}`, at);
  }
}

export const visitShellJson = (text: string, meaning: JsonMeaning, { start, end }: Span): Value =>
  new Visitor(meaning, { start, end }).visit(parsed(text, { start, end }), 0);

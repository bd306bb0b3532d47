import type { Token } from 'antlr4';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Warn } from '../../ir/diagnostics';
import { checkDepth, MAX_DEPTH } from '../../ir/limits';
import { nothingToRead } from '../../ir/meaning';
import { childrenOf, INT64_MAX, INT64_MIN } from '../../ir/values';
import type { DocumentValue, Entry, Value } from '../../ir/values';
import JsonParser from '../../parsers/generated/JsonParser';
import type { ElementContext, EntryContext, ValueContext } from '../../parsers/generated/JsonParser';
import { JsonTokens } from '../../parsers/json-tokens';
import { spanOf } from '../../parsers/query-parser';
import { EOF, Findings } from '../../parsers/token-stream';
import type { TokenStream } from '../../parsers/token-stream';
import { checkedText } from '../../values/bson-types';
import { checkedKey, documentOf } from '../../values/documents';
import { withStagesJoined } from '../../values/stages';
import { unwrapped } from './wrappers';

const STARTS_WITH_A_FIELD = /^\s*"[^"\n]*"\s*:/;

function stringIn(token: Token): string {
  const { text } = token;
  if (!text.includes('\\')) return checkedText(text.slice(1, -1), token);
  try {
    return checkedText(JSON.parse(text) as string, token);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return refuse(
      'syntax',
      'this string has an escape that JSON does not; for a backslash write \\\\',
      token,
    );
  }
}

/** Visits each entry and element as it ends, so that no tree of the whole input is ever held. */
class VisitingParser extends JsonParser {
  readonly elements: Value[] = [];
  private readonly entries: Entry[] = [];

  constructor(
    tokens: TokenStream,
    private readonly warn: Warn,
    private readonly typed: (document: DocumentValue) => Value = unwrapped,
  ) {
    super(tokens.forAntlr);
  }

  override value(): ValueContext {
    const { entries, elements } = this;
    const [firstEntry, firstElement] = [entries.length, elements.length];
    const isArray = this.tokens.current.type === JsonParser.OPEN_BRACKET;
    const node = super.value();
    if (node._token) node.built = this.visitToken(node._token);
    else if (isArray) node.built = build.array(elements.splice(firstElement), spanOf(node));
    else node.built = this.typed(documentOf(entries.splice(firstEntry), spanOf(node), this.warn));
    return node;
  }

  override entry(): EntryContext {
    const node = super.entry();
    this.entries.push(
      build.entry(checkedKey(stringIn(node._key), node._key), node._item.built as Value, spanOf(node)),
    );
    return this.letGo(node);
  }

  override element(): ElementContext {
    const node = super.element();
    this.elements.push(node._item.built as Value);
    return this.letGo(node);
  }

  /** Fields pasted without their braces. */
  fields(): void {
    const { tokens } = this;
    const { start } = tokens.current;
    while (tokens.LA() !== EOF) {
      this.entry();
      if (tokens.LA() !== EOF) this.match(JsonParser.COMMA);
    }
    this.elements.push(unwrapped(documentOf(this.entries, { start, end: tokens.previous.end }, this.warn)));
  }

  override fail(): never {
    const { current, previous } = this.tokens;
    const isTrailing =
      previous.type === JsonParser.COMMA &&
      (current.type === JsonParser.CLOSE_BRACE || current.type === JsonParser.CLOSE_BRACKET);
    return isTrailing
      ? refuse('syntax', 'JSON allows no comma before a closing bracket', previous)
      : super.fail();
  }

  private visitToken(token: Token): Value {
    switch (token.type) {
      case JsonParser.STRING:
        return build.string(stringIn(token), token);
      case JsonParser.INTEGER:
        return this.visitInteger(token);
      case JsonParser.FLOAT:
        return build.double(Number(token.text), token);
      case JsonParser.NULL:
        return build.bare('null', token);
      default:
        return build.boolean(token.type === JsonParser.TRUE, token);
    }
  }

  private visitInteger(token: Token): Value {
    const { text } = token;
    if (text.length < 10) return text === '-0' ? build.double(-0, token) : build.int32(Number(text), token);
    const value = text.length <= 20 ? BigInt(text) : undefined;
    if (value !== undefined && value >= INT64_MIN && value <= INT64_MAX) return build.integer(value, token);
    this.warn(
      'exact-number',
      'no integer type holds this number, so it is rounded to a double; a $numberDecimal keeps 34 digits',
      token,
    );
    return build.double(Number(text), token);
  }
}

function checkNesting(value: Value, above: number): void {
  const depth = above + Number(value.kind === 'document' || value.kind === 'array');
  checkDepth(depth, value);
  for (const child of childrenOf(value)) checkNesting(child, depth);
}

export function visitJson(text: string, warn: Warn): readonly Value[] {
  const findings = new Findings();
  const parser = new VisitingParser(new JsonTokens(text, { start: 0, end: text.length }, findings), warn);
  parser.parse(() => (STARTS_WITH_A_FIELD.test(text) ? parser.fields() : parser.dump()));
  const values = parser.elements;
  if (!values.length) nothingToRead(text);
  const stray = values.length > 1 && values.find(({ kind }) => kind !== 'document' && kind !== 'array');
  if (stray) refuse('syntax', 'several values in a row must all be objects or arrays', stray);
  if (findings.depth > MAX_DEPTH) for (const value of values) checkNesting(value, 0);
  return withStagesJoined(values);
}

/** One value of valid JSON, in which no object is a wrapper. */
export function visitPlainJson(text: string): Value {
  const tokens = new JsonTokens(text, { start: 0, end: text.length }, new Findings());
  const parser = new VisitingParser(
    tokens,
    () => {},
    (document) => document,
  );
  parser.parse(() => parser.dump());
  checkNesting(parser.elements[0]!, 0);
  return parser.elements[0]!;
}

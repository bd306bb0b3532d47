import { ejson } from '../inputs/ejson';
import { shell } from '../inputs/shell';
import * as build from '../ir/build';
import { fromHex } from '../ir/bytes';
import { Notices, Refusal, refuse } from '../ir/diagnostics';
import type { Warn } from '../ir/diagnostics';
import type { InputReader } from '../ir/meaning';
import type { Span } from '../ir/node';
import type { Value } from '../ir/values';
import { OMISSION, truncated } from '../pasted/omissions';
import { outline } from '../pasted/outline';
import { notADate } from '../values/calendar';

/** What util.inspect prints that is not JavaScript. */
const INSPECTED = new RegExp(
  [
    `(?<omission>${OMISSION.source}|<Buffer[ \\da-f]*\\.\\.\\. \\d+ more bytes?>)`,
    '<Buffer(?<hex>[ \\da-f]*)>',
    '(?<date>(?:[+-]\\d\\d)?\\d{4}-\\d\\d-\\d\\dT[\\d:.]{12}Z)',
    '(?:\\[Object: null prototype\\]|\\b[A-Z]\\w*) (?=\\{)',
  ].join('|'),
  'g',
);

function dateOf(text: string, at: Span): Value {
  const time = Date.parse(text);
  return Number.isNaN(time) ? notADate(text, at) : build.date(BigInt(time), at);
}

const isInside = (inner: Span, outer: Span): boolean => inner.start >= outer.start && inner.end <= outer.end;

/** A value that a record holds, read by the grammar of its notation and placed in the whole log. */
export class Fragment {
  readonly value: Value;
  private notices = new Notices();
  private readonly omissions: (Span & { marker: string })[] = [];
  /** The values whose text was replaced by a 0 that the grammar takes, by their offset. */
  private readonly substitutes = new Map<number, Value>();

  constructor(
    text: string,
    private readonly offset: number,
    notation: 'json' | 'inspected' | 'either',
  ) {
    const mayBeJson = notation === 'json' || (notation === 'either' && /^[\s[]*\{\s*"/.test(text));
    try {
      this.value = mayBeJson ? this.read(ejson, text) : this.read(shell, this.asJavaScript(text));
    } catch (error) {
      if (!(mayBeJson && notation === 'either' && error instanceof Refusal && error.code === 'syntax'))
        throw error;
      this.value = this.read(shell, this.asJavaScript(text));
    }
  }

  /** Reports what is amiss in the part that gets translated. The rest of an entry does not matter. */
  check(part: Span, warn: Warn): void {
    const omission = this.omissions.find((each) => isInside(each, part));
    if (omission) truncated(omission.marker, omission);
    for (const { code, message, at } of this.notices.all) if (isInside(at, part)) warn(code, message, at);
  }

  private moved({ start, end }: Span): Span {
    return { start: start + this.offset, end: end + this.offset };
  }

  private read(reader: InputReader, text: string): Value {
    this.notices = new Notices();
    try {
      const { source, hasVariables } = reader(text, (code, message, at) =>
        this.notices.warn(code, message, this.moved(at)),
      );
      const whole = { start: 0, end: text.trimEnd().length };
      if (source.kind !== 'values' || hasVariables)
        return refuse('syntax', 'a logged query holds only constants', whole);
      return this.placed(source.values.length > 1 ? build.array(source.values, whole) : source.values[0]!);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const at = this.moved(error.at);
      return error.message.endsWith('is never closed')
        ? refuse('truncated-query', `the line was cut short: ${error.message}`, at)
        : refuse(error.code, error.message, at);
    }
  }

  private placed(value: Value): Value {
    const at = this.moved(value);
    if (value.kind === 'array')
      return build.array(
        value.elements.map((element) => this.placed(element)),
        at,
      );
    if (value.kind !== 'document') return this.substitutes.get(at.start) ?? { ...value, ...at };
    const entries = value.entries.map((entry) =>
      build.entry(entry.key, this.placed(entry.value), this.moved(entry)),
    );
    return build.document(entries, at);
  }

  private asJavaScript(text: string): string {
    let result = '';
    for (const { 0: found, index, groups } of outline(text).code.matchAll(INSPECTED)) {
      const { omission, hex, date } = groups!;
      const at = this.moved({ start: index, end: index + found.length });
      if (omission) this.omissions.push({ ...at, marker: omission });
      else if (date) this.substitutes.set(at.start, dateOf(date, at));
      else if (hex !== undefined) {
        const bytes = fromHex(hex.match(/\w\w/g)?.join('') ?? '');
        this.substitutes.set(at.start, build.binary(0, bytes, at));
      }
      // A class's name stands before its object, and a count of characters after its string.
      const isValue = !/ $|characters?$/.test(found);
      result += text.slice(result.length, index) + (isValue ? '0' : '').padEnd(found.length);
    }
    return result + text.slice(result.length);
  }
}

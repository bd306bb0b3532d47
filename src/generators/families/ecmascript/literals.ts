import type { DocumentValue } from '../../../ir/values';
import { list, pair } from '../../../layout';
import type { Doc, Page } from '../../../layout';
import { BRACKETS, PADDED_BRACES, present } from '../../conventions/lists';
import { isPrintable, quoter } from '../../conventions/literals';
import { assigned, call } from './breaking';

export { call };

export const PAGE: Page = { width: 80, indent: '  ' };

export const OBJECT = PADDED_BRACES;
export const ARRAY = BRACKETS;

/** The language's own words, and the globals that the generated code uses. */
export const KEYWORDS = `
  arguments await break case catch class const continue debugger default delete do else enum eval export extends false
  finally for function if implements import in instanceof interface let new null package private protected public return
  static super switch this throw true try typeof undefined var void while with yield
  Array BigInt Date Error Infinity JSON Map NaN Number Object Proxy Set console process require module exports
  Boolean Math Promise RangeError RegExp String TypeError parseFloat parseInt
  client show stringify parameter isFilled
`;

/** The call that makes one value. A dump has millions, so a short one is plain text, which cannot break. */
export function constructed(callee: string, args: readonly Doc[] = []): Doc {
  const [only] = args;
  const isShort = args.length === 1 && typeof only === 'string' && only.length < 40;
  return isShort ? `${callee}(${only})` : call(callee, args);
}

const [inDouble, inSingle] = [quoter({ quote: '"' }), quoter({ quote: "'" })];

/** In double quotes, unless single ones need fewer escapes. */
export const quote = (text: string): string =>
  text.includes('"') && text.split('"').length > text.split("'").length ? inSingle(text) : inDouble(text);

const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

export const keyText = (key: string): string => (IDENTIFIER.test(key) ? key : quote(key));

export function property(key: string, value: Doc): Doc {
  // Written any other way, this key sets the object's prototype.
  if (key === '__proto__') return pair('["__proto__"]: ', value);
  const name = keyText(key);
  return assigned(`${name}:`, value, name.length < 5);
}

export function member(key: string): string {
  return IDENTIFIER.test(key) ? `.${key}` : `[${quote(key)}]`;
}

/** An object of fields that we name ourselves. Undefined ones are left out. */
export function object(fields: Readonly<Record<string, Doc | undefined>>): Doc {
  return list(OBJECT, properties(fields));
}

export function properties(fields: Readonly<Record<string, Doc | undefined>>): Doc[] {
  return present(fields, property);
}

const ARRAY_INDEX = /^(0|[1-9]\d{0,9})$/;

export const isArrayIndex = (key: string): boolean =>
  key.charCodeAt(0) <= 0x39 && ARRAY_INDEX.test(key) && Number(key) < 2 ** 32 - 1;

/** An object lists its integer keys first, in rising order, and the driver takes `_bsontype` for its own. */
export function needsMap({ entries }: DocumentValue): boolean {
  let previous = -1;
  for (const { key } of entries) {
    const isIndex = isArrayIndex(key);
    if (key === '_bsontype' || (isIndex && Number(key) < previous)) return true;
    previous = isIndex ? Number(key) : Infinity;
  }
  return false;
}

/** Past 2^53, plain digits would read as an exact integer. */
export function numberText(value: number): string {
  if (Object.is(value, -0)) return '-0';
  return Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential().replace('+', '') : String(value);
}

/** Groups that only some versions of the language accept: named ones may not repeat, and modifiers are new. */
const UNPORTABLE_GROUP = /\(\?(?![:=!]|<[=!])/;

/** A literal, where the driver sends it unchanged: it drops most flags, and a literal must escape its slashes. */
export function regexLiteral(pattern: string, flags: string): string | undefined {
  if (/[^im]/.test(flags) || !isPrintable(pattern) || UNPORTABLE_GROUP.test(pattern)) return undefined;
  try {
    return new RegExp(pattern).source === pattern ? `/${pattern}/${flags}` : undefined;
  } catch {
    return undefined;
  }
}

import { isNumberType } from '../../../ir/operators';
import type { Variable } from '../../../ir/variables';
import { WRAPPER_KEY } from '../../../ir/wrapper-keys';
import { block, code, verbatim } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { settingOf } from '../../conventions/declarations';
import { enclosed } from '../../expressions';
import { inspectsValues } from './flow/inspection';
import { assignment, nullish } from './flow/syntax';
import { call, quote } from './literals';
import type { Runtime } from './printing';

const MARK =
  verbatim(`// EJSON.parse would round a large integer, read 1.0 as 1 and move integer keys to the front.
// So each number is first given its type, and each key a prefix.
const tokens = /"(?:[^"\\\\]|\\\\.)*"(\\s*:)?|-?\\d+((?:\\.\\d+)?(?:e[+-]?\\d+)?)/gi;
const marked = json.replace(tokens, (token, colon, fraction) => {
  if (token.startsWith('"')) return colon ? \`"~\${token.slice(1)}\` : token;
  const fits = (bits) =>
    !fraction && BigInt.asIntN(bits, BigInt(token)) === BigInt(token);
  return \`{"~$number\${fits(32) ? "Int" : fits(64) ? "Long" : "Double"}": "\${token}"}\`;
});`);

// A Map would keep the order too, but several of the driver's arguments take one for an empty document.
const IN_ORDER = verbatim(`if (Object.keys(object).every((key, at) => key === keys[at])) return object;
const ownKeys = () => [...new Set([...keys, ...Object.keys(object)])];
return new Proxy(object, { ownKeys });`);

const definition = (ejson: Doc, relaxed: string): Doc =>
  block(
    'function parameter(name) {',
    [
      'const json = process.env[name];',
      'if (!json) throw new Error(`Set ${name} to a value in Extended JSON`);',
      MARK,
      assignment('const typeKey =', String(WRAPPER_KEY)),
      block(
        'return JSON.parse(marked, (_, value) => {',
        [
          'if (!value || typeof value !== "object") return value;',
          'if (Array.isArray(value)) return value;',
          'const keys = Object.keys(value).map((key) => key.slice(1));',
          'const entries = keys.map((key) => [key, value[`~${key}`]]);',
          'const object = Object.fromEntries(entries);',
          block(
            'if (keys.some((key) => typeKey.test(key))) {',
            [
              code`const text = ${ejson}.stringify(object, { relaxed: false });`,
              code`return ${ejson}.parse(text, { relaxed: ${relaxed} });`,
            ],
            '}',
          ),
          IN_ORDER,
        ],
        '});',
      ),
    ],
    '}',
  );

export function readParameter(variable: Variable, { ejson }: Runtime, context: Context): Doc {
  // Operators work only on plain numbers, which cannot hold every int64.
  const relaxed = inspectsValues(context) ? '!object.$numberLong' : 'false';
  const value = call(context.define('parameter', definition(ejson, relaxed)), [quote(settingOf(variable))]);
  // The driver ignores a limit or a skip that is not a plain number.
  return isNumberType(variable.type) ? call('Number', [value]) : value;
}

export const connectionString = (fallback: string): Doc =>
  enclosed(nullish('process.env.MONGODB_URI', quote(fallback)), 0);

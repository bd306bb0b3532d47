import { isNumberType } from '../../../ir/operators';
import { childrenOf } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import { WRAPPER_KEY } from '../../../ir/wrapper-keys';
import { block, code, verbatim } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { settingOf } from '../../conventions/declarations';
import { enclosed } from '../../expressions';
import { wholeScript } from '../dynamic/outermost';
import { inspectsValues } from './flow/inspection';
import { assignment, nullish } from './flow/syntax';
import { call, quote } from './literals';
import { annotated } from './printing';
import type { Runtime } from './printing';

const marking = (runtime: Runtime): Doc =>
  verbatim(`// EJSON.parse would round a large integer, read 1.0 as 1 and move integer keys to the front.
// So each number is first given its type, and each key a prefix.
const tokens = /"(?:[^"\\\\]|\\\\.)*"(\\s*:)?|-?\\d+((?:\\.\\d+)?(?:e[+-]?\\d+)?)/gi;
const marked = json.replace(tokens, (token, colon, fraction) => {
  if (token.startsWith('"')) return colon ? \`"~\${token.slice(1)}\` : token;
  const fits = (bits${runtime.typing ? ': number' : ''}) =>
    !fraction && BigInt.asIntN(bits, BigInt(token)) === BigInt(token);
  return \`{"~$number\${fits(32) ? "Int" : fits(64) ? "Long" : "Double"}": "\${token}"}\`;
});`);

// A Map would keep the order too, but several of the driver's arguments take one for an empty document.
const IN_ORDER = verbatim(`if (Object.keys(object).every((key, at) => key === keys[at])) return object;
const ownKeys = () => [...new Set([...keys, ...Object.keys(object)])];
return new Proxy(object, { ownKeys });`);

const definition = (runtime: Runtime, relaxed: string): Doc =>
  block(
    code`function parameter(${annotated('name', 'string', runtime)}${annotated(')', 'unknown', runtime)} {`,
    [
      'const json = process.env[name];',
      'if (!json) throw new Error(`Set ${name} to a value in Extended JSON`);',
      marking(runtime),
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
              code`const text = ${runtime.ejson}.stringify(object, { relaxed: false });`,
              code`return ${runtime.ejson}.parse(text, { relaxed: ${relaxed} });`,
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

/** Whether it stands only in the documents of calls, where it keeps the type that it was given. */
function isOnlySent(variable: Variable, context: Context): boolean {
  const usesIn = (value: Value): number =>
    value.kind === 'variable'
      ? Number(value.variable === variable)
      : childrenOf(value).reduce((sum, child) => sum + usesIn(child), 0);
  const sent = wholeScript(context).flatMap((each) =>
    each.kind === 'call' ? [each.call, ...each.call.requests].flatMap((request) => request.arguments) : [],
  );
  return sent.reduce((sum, value) => sum + usesIn(value), 0) === context.usesOf(variable);
}

export function readParameter(variable: Variable, runtime: Runtime, context: Context): Doc {
  // Operators work only on plain numbers, which cannot hold every int64.
  const relaxed = inspectsValues(context) ? '!object.$numberLong' : 'false';
  const value = call(context.define('parameter', definition(runtime, relaxed)), [quote(settingOf(variable))]);
  // The driver ignores a limit or a skip that is not a plain number.
  return isNumberType(variable.type) && !isOnlySent(variable, context)
    ? call('Number', [value])
    : (runtime.typing?.parsed(variable, value, context) ?? value);
}

export const connectionString = (fallback: string): Doc =>
  enclosed(nullish('process.env.MONGODB_URI', quote(fallback)), 0);

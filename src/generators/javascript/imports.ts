import { code, list, needs, print } from '../../layout';
import type { Doc } from '../../layout';
import { OBJECT, PAGE } from '../families/ecmascript/literals';

/** Code that uses `name`, an export of the driver. */
export const fromDriver = (name: string, doc: Doc = name): Doc => needs(name, doc);

const IS_DEEP_EQUAL = 'isDeepStrictEqual';

export const DEEP_EQUAL = needs(IS_DEEP_EQUAL, IS_DEEP_EQUAL);

const isType = (name: string): boolean => name.startsWith('type ');

/** A name such as `type Db` asks for that export only as a type. */
export function imports(needed: readonly string[]): string[] {
  const values = needed.filter((name) => name !== IS_DEEP_EQUAL && !isType(name));
  const types = needed
    .flatMap((name) => (isType(name) ? name.slice(5) : []))
    .filter((name) => !values.includes(name));
  const names = values.length
    ? list(OBJECT, [...values, ...types.map((name) => `type ${name}`)])
    : code`type ${list(OBJECT, types)}`;
  return [
    ...(needed.includes(IS_DEEP_EQUAL) ? [`import { ${IS_DEEP_EQUAL} } from "node:util";`] : []),
    ...(values.length || types.length ? [print(code`import ${names} from "mongodb";`, PAGE).text] : []),
  ];
}

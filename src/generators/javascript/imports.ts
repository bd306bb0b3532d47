import { code, list, needs, print } from '../../layout';
import type { Doc } from '../../layout';
import { OBJECT, PAGE } from '../families/ecmascript/literals';

/** Code that uses `name`, an export of the driver. */
export const fromDriver = (name: string, doc: Doc = name): Doc => needs(name, doc);

const IS_DEEP_EQUAL = 'isDeepStrictEqual';

export const DEEP_EQUAL = needs(IS_DEEP_EQUAL, IS_DEEP_EQUAL);

export function imports(needed: readonly string[]): string[] {
  const names = needed.filter((name) => name !== IS_DEEP_EQUAL);
  return [
    ...(names.length < needed.length ? [`import { ${IS_DEEP_EQUAL} } from "node:util";`] : []),
    ...(names.length ? [print(code`import ${list(OBJECT, names)} from "mongodb";`, PAGE).text] : []),
  ];
}

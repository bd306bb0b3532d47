import { brokenList, code, joined, pair, print, verbatim, widthOf } from '../../layout';
import type { Doc } from '../../layout';
import { ELEMENTS } from './literals';

const FIELD_PAGE = { width: 76, indent: '\t' };

/**
 * A struct literal. gofmt lines up the values of neighbouring fields that take one line each, so the values
 * are laid out here, before the page is.
 */
export function struct(type: Doc, fields: readonly (readonly [name: string, value: Doc])[]): Doc {
  const printed = fields.map(([name, value]) => {
    const { text, needed } = print(value, FIELD_PAGE);
    return { name, doc: verbatim(text, needed), isTall: text.includes('\n') };
  });
  const oneLine = joined(printed.map(({ name, doc }) => pair(`${name}: `, doc)));
  if (widthOf(oneLine) <= FIELD_PAGE.width) return code`${type}{${oneLine}}`;

  const runs: (typeof printed)[] = [];
  for (const field of printed) {
    const run = runs.at(-1);
    if (run && !field.isTall && !run[0]!.isTall) run.push(field);
    else runs.push([field]);
  }
  const aligned = runs.flatMap((run) => {
    const column = Math.max(...run.map(({ name }) => name.length)) + 2;
    return run.map(({ name, doc }) => pair(`${name}:`.padEnd(column), doc));
  });
  return pair(type, brokenList(ELEMENTS, aligned));
}

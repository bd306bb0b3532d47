import type { Snippet } from '../adapter';

/** A function or a struct that a snippet defines above its statements, with its comments. */
const DEFINITION =
  /^(\/\/.*\n)*(struct \w+ \{|[\w:<> *]+[ *]\w+\((.|\n )*\)[ \n]\{)\n(.*\n)*?\};?(\n\n|\n*$)/;

export function splitDefinitions({ code }: Snippet): { definitions: string; statements: string } {
  let length = 0;
  for (let found; (found = DEFINITION.exec(code.slice(length)));) length += found[0].length;
  return { definitions: code.slice(0, length), statements: code.slice(length) };
}

/** The variable that a value's statements leave it in, or undefined where the code is one expression. */
export function variableOf({ code, shape }: Snippet & { shape: string }): string | undefined {
  if (!/;$/.test(code)) return undefined;
  return shape === 'document' ? 'query' : shape === 'pipeline' ? 'pipeline' : 'value';
}

export const isInclude = (line: string): boolean => line.startsWith('#include');

/** A program's leading includes, and the rest of it. */
export function splitIncludes(program: string): Snippet {
  const lines = program.split('\n');
  const end = lines.findIndex((line) => !isInclude(line));
  return { imports: lines.slice(0, end), code: lines.slice(end).join('\n') };
}

/** Items with their indexes, in groups of the same key. */
export function grouped<T>(items: T[], keyOf: (item: T, index: number) => string | number): [T, number][][] {
  const groups = new Map<string | number, [T, number][]>();
  items.forEach((item, index) => {
    const key = keyOf(item, index);
    groups.set(key, [...(groups.get(key) ?? []), [item, index]]);
  });
  return [...groups.values()];
}

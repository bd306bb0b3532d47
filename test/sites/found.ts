import { emit, findQueries } from '../../src';

const inOneLine = (code: string): string => code.replace(/\s*\n\s*/g, ' ');

/** Each query as the shell's code and the sources of its parameters, or as its error. */
export function found(from: string, text: string): string[] {
  return findQueries(text, { from }).map(({ parsed, error, parameters }) => {
    if (error) return `${error.code}: ${error.message.split(';')[0]}`;
    const sources = parameters.map(({ name, source }) => (name === source ? name : `${name} = ${source}`));
    const code = inOneLine(emit(parsed, { to: 'shell', width: 1000 }).code);
    return sources.length ? `${code} // ${sources.join(', ')}` : code;
  });
}

/** A table of what a text shows, the text, and each query that is found in it. */
export function finds(from: string, cases: [title: string, text: string, ...queries: string[]][]): void {
  for (const [title, text, ...queries] of cases)
    test(title, () => expect(found(from, text)).toEqual(queries));
}

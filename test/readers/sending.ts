import { transpile, TranspileError } from '../../src';

/** Each command in a few words: its name, where it goes, and what it inserts or matches. */
export function sent(from, text, options = {}) {
  const { code } = transpile(text, { from, to: 'ejson-relaxed', width: 1000, ...options });
  return code.split('\n').map((line) => {
    const command = JSON.parse(line);
    const [[name, collection]] = Object.entries(command);
    const detail = command.documents?.[0] ?? command.deletes?.[0].q ?? command.filter;
    const place = command.$db ? `${command.$db}.${collection}` : collection;
    return [name, place, detail && JSON.stringify(detail).replaceAll('"', '')].filter(Boolean).join(' ');
  });
}

export const python = (from, text, options = {}) => transpile(text, { from, to: 'python', ...options });
export const linesOf = ({ code }) => code.split('\n').filter(Boolean);
export const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

export function sends(cases) {
  test.each(cases)('in %s, %j sends %j', (from, text, commands) =>
    expect(sent(from, text)).toEqual(commands),
  );
}

export function refuses(cases) {
  test.each(cases)('in %s, %j is refused', (from, text, words) =>
    expect(() => python(from, text)).toThrow(words),
  );
}

/** Text without the indentation that its place in a test gives it, and without blank lines. */
export function dedent(text: string): string {
  const lines = text.split('\n').filter((line) => line.trim());
  const depth = Math.min(...lines.map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(depth)).join('\n');
}

/** One input, under the name of its language, and the code of each output language that means the same. */
export function means(name: string, input: object, { warnings = [], ...outputs }, options = {}) {
  const [[from, text]] = Object.entries(input);
  test.each(Object.entries(outputs))(`${name} (${from} to %s)`, (to, code) => {
    const result = transpile(dedent(text), { from, to, ...options });
    expect(linesOf(result).join('\n')).toBe(dedent(code));
    expect(codesOf(result)).toEqual(warnings);
  });
}

/** Short inputs, each with the Python that means the same. */
export function becomes(cases) {
  test.each(cases)('in %s, %j keeps its meaning', (from, text, code) =>
    expect(linesOf(python(from, text)).join('\n')).toBe(code),
  );
}

/** The refusal of a text that marks a place with « and », and the text marked where that refusal points. */
export function refusalOf(marked: string, step: (text: string) => unknown) {
  const text = marked.replace(/[«»]/g, '');
  try {
    step(text);
  } catch (error) {
    if (!(error instanceof TranspileError)) throw error;
    const offset = (line, column) =>
      text.split('\n', line - 1).reduce((sum, each) => sum + each.length + 1, column - 1);
    const [start, end] = [offset(error.line, error.column), offset(error.endLine, error.endColumn)];
    const place = `${text.slice(0, start)}«${text.slice(start, end)}»${text.slice(end)}`;
    return { place, code: error.code, message: error.message };
  }
  throw new Error('it was accepted');
}

/** Each text marks the place that its error must point at with « and ». */
export function refusesAt(from: string, cases, options = {}) {
  test.each(cases)(`in ${from}, %j is refused as %s`, (place, code, words) =>
    expect(refusalOf(place, (text) => python(from, text, options))).toEqual({
      place,
      code,
      message: expect.stringContaining(words),
    }),
  );
}

import { transpile } from '../../src';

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

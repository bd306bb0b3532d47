import { transpile, TranspileError } from '../../../src';
import { corpus, ownValues } from '../../drivers/cases/values';

const canonical = (text, from) => transpile(text, { from, to: 'ejson' }).code;

/** The names of the cases that do not read back the same. A coded refusal or a warning is not among them. */
function changedBy(language, cases) {
  return cases.flatMap(({ name, from, text }) => {
    let written;
    try {
      written = transpile(text, { from, to: language });
    } catch (error) {
      if (error instanceof TranspileError && error.code === 'unsupported-type') return [];
      throw error;
    }
    if (written.warnings.some(({ code }) => code === 'lossy-output')) return [];
    try {
      const whole = [...written.imports, written.code].join('\n');
      return canonical(whole, language) === canonical(text, from) ? [] : [`${name}: ${written.code}`];
    } catch (error) {
      return [`${name}: ${error.message}: ${written.code}`];
    }
  });
}

describe.each(['shell', 'javascript', 'python', 'java', 'csharp', 'go', 'ejson', 'ejson-relaxed'])(
  'what is written in %s reads back the same',
  (language) => {
    test('for random and hostile values', () => expect(changedBy(language, ownValues)).toEqual([]));
    (corpus.missing ? test.skip : test)(
      `for the BSON corpus${corpus.missing ? `: ${corpus.missing}` : ''}`,
      () => {
        expect(changedBy(language, corpus.cases)).toEqual([]);
      },
    );
  },
);

test.each(['shell', 'javascript', 'python', 'java', 'csharp'])(
  'what is known only at run time reads back from %s',
  (language) => {
    const text =
      '[Date.now(), Date.now() - 5, new Date(), new Date(Date.now() + 864e5), ObjectId(), UUID(), ObjectId(id), name]';
    const { imports, code } = transpile(text, { from: 'shell', to: language });
    const inShell = (from, written) => transpile(written, { from, to: 'shell' }).code;
    expect(inShell(language, [...imports, code].join('\n'))).toBe(inShell('shell', text));
  },
);

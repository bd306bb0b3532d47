import { transpile, TranspileError } from '../../src';
import { corpus, ownValues } from '../drivers/cases/values';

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

describe.each(['shell', 'javascript', 'python', 'ejson', 'ejson-relaxed'])(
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

import { createTranspiler } from '../../src/core';
import shell from '../../src/from/shell';
import { OutputLanguage } from '../../src/library/output-language';
import { OUTPUTS } from '../../src/registry';
import { DRIVER_TARGETS, isStyle } from '../targets';

const LANGUAGES = DRIVER_TARGETS.filter((target) => !isStyle(target));

/** Converts with a driver whose table has another row for one operation. */
function convertWith(to, operation, change, text) {
  const { definition } = OUTPUTS.find((language) => language.definition.name === to)!;
  const { generator } = definition;
  const spellings = { ...generator.spellings, [operation]: change(generator.spellings[operation]) };
  const changed = new OutputLanguage({ ...definition, generator: { ...generator, spellings } });
  return createTranspiler({ inputs: [shell], outputs: [changed] }).transpile(text, { to }).code;
}

describe.each(LANGUAGES)("%s's table", (to) => {
  const text = 'db.c.deleteOne({ a: 1 }, { hint: { a: 1 } })';
  const withHint = (hint) => (row) => ({ ...row, options: { ...row.options, hint } });

  test('names the method', () =>
    expect(convertWith(to, 'deleteOne', (row) => ({ ...row, method: 'erase' }), text)).toContain('erase('));

  test('names the option', () =>
    expect(convertWith(to, 'deleteOne', withHint('advice'), text)).toContain('advice'));

  test('refuses an operation that it marks null', () =>
    expect(() => convertWith(to, 'deleteOne', () => null, text)).toThrow(
      expect.objectContaining({ code: 'unsupported-operation' }),
    ));

  test('refuses an option that it marks null', () =>
    expect(() => convertWith(to, 'deleteOne', withHint(null), text)).toThrow(
      expect.objectContaining({ code: 'unsupported-option' }),
    ));
});

import { transpile } from '../../src';

const warnings = (text, to) => transpile(text, { from: 'shell', to }).warnings.map(({ code }) => code);

describe('an int64 in relaxed Extended JSON', () => {
  test.each(['9007199254740993', '-9007199254740993', '9223372036854775807'])(
    '%s has a warning, since a double cannot hold it',
    (digits) => {
      const long = `NumberLong("${digits}")`;
      for (const text of [long, `{ a: [${long}] }`, `const n = ${long}; db.c.find({ n })`]) {
        expect(warnings(text, 'ejson-relaxed')).toEqual(['lossy-output']);
        expect(warnings(text, 'ejson')).toEqual([]);
      }
    },
  );

  test.each(['2147483648', '9007199254740992', '9007199254740994', '-9223372036854775808'])(
    '%s has none, since a double holds it exactly',
    (digits) => expect(warnings(`NumberLong("${digits}")`, 'ejson-relaxed')).toEqual([]),
  );
});

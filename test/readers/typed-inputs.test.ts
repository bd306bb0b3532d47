// The texts that test/drivers/inputs.test.ts gives the real drivers, in each way that someone may hand them to us.
import { transpile } from '../../src';
import { inputSuites } from '../drivers/cases/inputs';
import { pasted } from '../drivers/cases/inputs/texts';
import { operationsOf } from './operations';
import { codesOf } from './sending';

describe.each(inputSuites)('$title', ({ language, texts, program }) => {
  const chosen = texts.filter(({ name }) => new RegExp(process.env.CASES ?? '').test(name));

  test.each(chosen)('$name gives its warnings, and reads the same in a whole file', (text) => {
    const result = transpile(pasted(text), { from: language, to: 'python', db: 'shop' });
    expect([...new Set(codesOf(result))]).toEqual(text.warnings);
    const operations = operationsOf(pasted(text), language, 'shop');
    expect(operations).not.toEqual([]);
    expect(operationsOf(program(text), language, 'shop')).toEqual(operations);
  });
});

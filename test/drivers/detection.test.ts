// It needs no driver, but reads every input case with every reader, which is too slow for `npm test`.
import { transpile } from '../../src';
import { outcome } from '../library/outcome';
import { inputSuites } from './cases/inputs';
import { pasted } from './cases/inputs/texts';

test.each(inputSuites)('no statement of $title is detected as something else', ({ language, texts }) => {
  const misread = texts.map(pasted).filter((text) => {
    const detected = outcome(transpile, text);
    return typeof detected !== 'string' && detected.code !== outcome(transpile, text, language).code;
  });
  expect(misread).toEqual([]);
});

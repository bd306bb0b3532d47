import type { InputSuite } from '../texts';
import { callTexts } from './calls';
import { codeTexts } from './code';
import { CLIENT_OPTIONS, program } from './programs';
import { valueTexts } from './values';

export { goVersion1 } from './version-1';

export const go: InputSuite = {
  title: 'Go',
  language: 'go',
  texts: [...valueTexts, ...callTexts, ...codeTexts],
  program: (text) => program(text, 'go.mongodb.org/mongo-driver/v2', CLIENT_OPTIONS),
};

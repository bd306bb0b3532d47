import type { LanguageRules } from '../../evaluator/vocabulary';
import { javascriptRules } from './language';
import { SHELL_DRIVER } from './shell-driver';

const JAVASCRIPT = javascriptRules('Double(1)', false);

export const SHELL: LanguageRules = {
  ...JAVASCRIPT,
  functions: { ...JAVASCRIPT.functions, liftsFromBlocks: true },
  driver: SHELL_DRIVER,
  promises: 'implicit',
};

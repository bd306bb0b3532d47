import type { LanguageRules } from '../../evaluator/vocabulary';
import { javascriptRules } from './language';
import { SHELL_DRIVER } from './shell-driver';

export const SHELL: LanguageRules = {
  ...javascriptRules('Double(1)', false),
  driver: SHELL_DRIVER,
  promises: 'implicit',
};

import type { LanguageRules } from '../../evaluator/vocabulary';
import { withMongoose } from '../mongoose';
import { javascriptRules } from './language';
import { NODE_DRIVER } from './node-driver';

export const NODE: LanguageRules = withMongoose({
  ...javascriptRules('new Double(1)', true),
  driver: NODE_DRIVER,
  promises: 'explicit',
});

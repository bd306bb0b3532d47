import { mistake } from '../evaluator/signatures';

export const JSON_TEXT = mistake(
  'JSON inside a string is not read; translate that text alone, with --from ejson',
);

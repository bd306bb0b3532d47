import type { DriverSymbols, LanguageRules } from '../../evaluator/vocabulary';
import * as bson from '../../values/bson-types';
import { GLOBALS } from './globals';
import { member } from './members';
import { NODE_DRIVER } from './node-driver';
import { numberValue } from './number-values';
import { SHELL_DRIVER } from './shell-driver';

/** The driver and the members are reached only on use, so that the command need not load them for a plain value. */
function rules(driver: () => DriverSymbols, doubleSpelling: string, dropsFunctions: boolean): LanguageRules {
  return {
    globals: GLOBALS,
    get driver() {
      return driver();
    },
    member: (receiver, name, written) => member(receiver, name, written),
    toValue: (term, evaluation) => {
      if (term.kind === 'number') return numberValue(term, doubleSpelling, evaluation);
      if (term.kind === 'bigint') return bson.int64(term.value, term);
      if (term.kind !== 'function') return undefined;
      if (dropsFunctions)
        evaluation.warn(
          'function-as-code',
          'the Node driver would drop a function and its key; it is kept as Code',
          term,
        );
      return bson.code(term.source(), undefined, term);
    },
  };
}

export const SHELL = rules(() => SHELL_DRIVER, 'Double(1)', false);
export const NODE = rules(() => NODE_DRIVER, 'new Double(1)', true);

// What JavaScript itself means, in mongosh and in Node alike.
import type { LanguageRules } from '../../evaluator/vocabulary';
import * as bson from '../../values/bson-types';
import { GLOBALS } from './globals';
import { member } from './members';
import { imported } from './modules';
import { numberValue } from './number-values';
import { OPERATORS, toText } from './operators';
import { RUN_TIME } from './run-time';

/** A field may hold a string, an array or an ObjectId, whose own properties these are. */
function isProperty(key: string, above: readonly string[]): boolean {
  if (key in Object.prototype) return true;
  return above.length > 0 && (/^(length|\d+)$/.test(key) || (above.at(-1) === '_id' && key === 'str'));
}

export function javascriptRules(
  doubleSpelling: string,
  dropsFunctions: boolean,
): Omit<LanguageRules, 'driver' | 'promises'> {
  return {
    globals: GLOBALS,
    operators: OPERATORS,
    runTime: RUN_TIME,
    imported,
    member,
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
    keys: { textOf: toText, sortsIntegers: true },
    fields: { followDots: true, ifMissing: 'null', isProperty },
    functions: {
      checksArguments: false,
      evaluatesDefaultsOnce: false,
      constructorName: 'constructor',
      selfName: 'this',
      hoistsAsUndefined: true,
      isCode: (source) => !/\b(async|await|db|client|collection)\b/.test(source),
    },
  };
}

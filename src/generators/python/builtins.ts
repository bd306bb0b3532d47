// People name variables `min` and `range`, and an application's own cannot be renamed. So these names are not reserved.
import { boundBy, declaredBy } from '../../ir/blocks';
import { eachOwnUse } from '../../ir/statements';
import { needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { aboutScript } from '../families/dynamic/outermost';

type Builtin = 'abs' | 'all' | 'bool' | 'len' | 'max' | 'min' | 'next' | 'range' | 'str';

const namesIn = aboutScript((statements) => {
  const names = new Set<string>();
  for (const statement of statements) {
    eachOwnUse(statement, ({ name }) => names.add(name));
    for (const variable of [declaredBy(statement), ...boundBy(statement)])
      if (variable) names.add(variable.name.toLowerCase());
  }
  return names;
});

export const builtin = (name: Builtin, context: Context): Doc =>
  namesIn(context).has(name) ? needs('builtins', `builtins.${name}`) : name;

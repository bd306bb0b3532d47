// People name variables `min` and `range`, and an application's own cannot be renamed. So these names are not reserved.
import { allStatements, boundBy, declaredBy } from '../../ir/blocks';
import { eachOwnUse } from '../../ir/statements';
import { needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';

type Builtin = 'abs' | 'all' | 'bool' | 'len' | 'max' | 'min' | 'next' | 'range' | 'str';

const scripts = new WeakMap<Context, ReadonlySet<string>>();

/** Every name in the script. It must first be asked for outside all blocks. */
export function namesIn(context: Context): ReadonlySet<string> {
  if (!scripts.has(context)) {
    const names = new Set<string>();
    for (const statement of allStatements(context.script)) {
      eachOwnUse(statement, ({ name }) => names.add(name.toLowerCase()));
      for (const variable of [declaredBy(statement), ...boundBy(statement)])
        if (variable) names.add(variable.name.toLowerCase());
    }
    scripts.set(context, names);
  }
  return scripts.get(context)!;
}

export const builtin = (name: Builtin, context: Context): Doc =>
  namesIn(context).has(name) ? needs('builtins', `builtins.${name}`) : name;

import type { Warn } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import type { Source } from '../ir/statements';
import type { Value } from '../ir/values';
import { SHELL } from '../symbols/javascript';
import type { Builtin } from '../symbols/signatures';
import { mapValues } from '../symbols/tables';
import { visitorOf } from './javascript';

type Extension = (args: Value[], at: Span) => Value;

function builtinOf(extension: Extension): Builtin {
  return {
    call: ({ positional }, { reading, start, end }) =>
      extension(
        positional.map((term) => reading.toValue(term)),
        { start, end },
      ),
  };
}

/** Reads shell syntax with more functions than mongosh has, as a workload's data generators need. */
export function readShell(
  text: string,
  warn: Warn,
  functions: Readonly<Record<string, Extension>> = {},
): Source {
  const globals = { ...SHELL.globals, ...mapValues(functions, builtinOf) };
  return visitorOf({ ...SHELL, globals })(text, warn).source;
}

import type { Builtin } from '../evaluator/vocabulary';
import type { Warn } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import type { Source } from '../ir/statements';
import { mapValues } from '../ir/tables';
import type { Value } from '../ir/values';
import { SHELL } from '../symbols/javascript/shell';
import { visitJavaScript } from '../visitors/javascript';
import { readerOf } from './reader';

type Extension = (args: Value[], at: Span) => Value;

function builtinOf(extension: Extension): Builtin {
  return {
    call: ({ positional }, { evaluation, start, end }) =>
      extension(
        positional.map((term) => evaluation.toValue(term)),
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
  return readerOf(visitJavaScript, { ...SHELL, globals })(text, warn, { isFlat: true }).source;
}

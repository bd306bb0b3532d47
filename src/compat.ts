// The interface of bson-transpilers 3.x, with the `javascript` and `python` inputs of its 2.x.
import { compilersFor } from './compat/compilers';
import type { Compilers } from './compat/compilers';
import { javascript as readJavaScript } from './inputs/javascript';
import { python as readPython } from './inputs/python';
import { readerOf } from './inputs/reader';
import { SHELL } from './symbols/javascript/shell';
import { visitJavaScript } from './visitors/javascript';

export type { Compiler, Compilers } from './compat/compilers';
export type { DriverInput, ExportMode } from './compat/driver-input';

// In the shell syntax of bson-transpilers, Symbol is the BSON type.
const globals = { ...SHELL.globals, Symbol: SHELL.globals.BSONSymbol! };

export const shell: Compilers = compilersFor(readerOf(visitJavaScript, { ...SHELL, globals }));
export const javascript: Compilers = compilersFor(readJavaScript);
export const python: Compilers = compilersFor(readPython);

export default { shell, javascript, python };

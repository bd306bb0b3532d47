import { applicationLogic } from '../ir/application-logic';
import { toBsonValue } from '../ir/bson-values';
import { refuse } from '../ir/diagnostics';
import type { InputReader } from '../ir/meaning';
import { mapValues } from '../ir/tables';
import { partsOf } from '../ir/values';
import type { Value } from '../ir/values';
import { located } from '../library/diagnostics';
import { readWith } from '../library/interpretation';
import type { OutputLanguage } from '../library/output-language';
import { transpileForm } from '../library/query';
import { asValues, onlyValue } from '../library/query-form';
import type { FieldReader } from '../library/query-form';
import { write } from '../library/transpile';
import type { TranspileResult } from '../library/transpile';
import { csharp } from '../to/csharp';
import { go } from '../to/go';
import { java } from '../to/java';
import { javascript } from '../to/javascript';
import { php } from '../to/php';
import { python } from '../to/python';
import { ruby } from '../to/ruby';
import { rust } from '../to/rust';
import { queryFieldsOf, UPDATE_VARIABLE } from './driver-input';
import type { DriverInput, ExportMode } from './driver-input';
import { compatError, withCompatErrors } from './errors';
import { liveValue } from './live-values';

export interface Compiler<Output = string> {
  /** One value. With `idiomatic`, Java uses the driver's builders. */
  compile(text: string, idiomatic?: boolean, driverSyntax?: boolean): Output;
  /** A program without its imports, which `getImports` gives. */
  compileWithDriver(input: DriverInput, idiomatic?: boolean): string;
  /** What goes above the code that this compiler last gave. */
  getImports(mode?: ExportMode, driverSyntax?: boolean): string;
}

const TARGETS = { java, python, csharp, javascript, ruby, go, rust, php };
type Target = keyof typeof TARGETS;

export type Compilers = Readonly<Record<Target, Compiler> & { object: Compiler<unknown> }>;

function refuseUnknowns(value: Value): void {
  if ('variable' in value) refuse('free-variable', `${value.variable.name} is not defined`, value);
  partsOf(value).forEach(refuseUnknowns);
  if (value.kind === 'computed') applicationLogic('a value that is worked out at run time', value);
}

/** Callers of bson-transpilers count on an unknown name being an error. */
function constantReader(reader: InputReader): FieldReader {
  return (text, field) => {
    const meaning = asValues(readWith(reader, text));
    const value = onlyValue(meaning);
    const isStandIn = field === 'update' && text === UPDATE_VARIABLE;
    if (!isStandIn) refuseUnknowns(value);
    return meaning;
  };
}

function compiling<T>(text: string, step: () => T): T {
  if (typeof text !== 'string') throw compatError('Internal', 'the text to compile must be a string');
  return withCompatErrors(() => located(text, step));
}

/** Cuts a program after its imports. What must precede them, such as `package main`, stays with them. */
function splitProgram({ code, imports }: TranspileResult): [head: string, body: string] {
  const block = imports.join('\n');
  const end = code.indexOf(block) + block.length;
  return [code.slice(0, end), code.slice(end).replace(/^\n\n/, '')];
}

function codeCompiler(reader: InputReader, { name: to, generator }: OutputLanguage['definition']): Compiler {
  // C# keeps to BsonDocument, which is the type that callers of bson-transpilers get.
  const hasBuilders = to === 'java';
  let head = '';
  return {
    compile: (text, idiomatic = true) => {
      head = '';
      const { code, imports } = compiling(text, () =>
        write({ text, ...constantReader(reader)(text) }, generator, {
          to,
          builders: hasBuilders && idiomatic,
        }),
      );
      head = imports.join('\n');
      return code;
    },
    compileWithDriver: (input, idiomatic = true) => {
      head = '';
      const fields = queryFieldsOf(input);
      const readField = constantReader(reader);
      const options = { to, program: true, builders: hasBuilders && idiomatic };
      const [above, body] = splitProgram(
        withCompatErrors(() => transpileForm(fields, readField, generator, options)),
      );
      head = above;
      return body;
    },
    getImports: () => head,
  };
}

function objectCompiler(reader: InputReader): Compiler<unknown> {
  return {
    compile: (text) =>
      compiling(text, () => liveValue(toBsonValue(onlyValue(asValues(readWith(reader, text)))))),
    compileWithDriver: () => {
      throw compatError('Unimplemented', 'object gives live values, and has no driver syntax');
    },
    getImports: () => '',
  };
}

/** @internal */
export function compilersFor(reader: InputReader): Compilers {
  const compilers = mapValues(TARGETS, ({ definition }) => codeCompiler(reader, definition));
  return { ...(compilers as Record<Target, Compiler>), object: objectCompiler(reader) };
}

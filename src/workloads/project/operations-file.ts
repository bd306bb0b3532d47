import { Context } from '../../generators/context';
import type { Generator } from '../../generators/generator';
import { Names } from '../../generators/names';
import { plan } from '../../generators/plan';
import { pascalCase } from '../../ir/text';
import { print } from '../../layout';
import type { Doc } from '../../layout';
import type { Harness, OperationFunction, Tallied } from '../harness';
import { placing } from '../problems';
import type { Problem } from '../problems';
import type { Body, Workload } from '../workload';

function generatorFor({ generator, reserved, parameter, tally }: Harness): Generator {
  return {
    ...generator,
    naming: { ...generator.naming, reserved: new Set([...generator.naming.reserved, ...reserved]) },
    statements: {
      ...generator.statements,
      parameter: ({ variable }, context) => parameter(variable, context),
      printResult: ({ result }, context) =>
        tally[result.type as Tallied](context.name(result), context, result),
    },
  };
}

function emitBody(
  { statements, database, session }: Body,
  generator: Generator,
  context: Context,
): Omit<OperationFunction, 'operation' | 'name'> {
  const names = {
    database: context.name(database),
    session: context.name(session ?? { name: 'session', type: 'any', origin: 'free' }),
  };
  const planned = plan({ kind: 'script', statements }, generator, {
    program: false,
    db: database.name,
    warn: context.warn,
  });
  const { body, deferred } = context.statements(planned);
  return {
    ...names,
    usesSession: session !== undefined,
    usesParameters: planned.some(({ kind }) => kind === 'parameter'),
    usesTally: planned.some(({ kind }) => kind === 'printResult'),
    body: context.enclose(body, deferred),
  };
}

/** The source of one function for each of the workload's operations, from the language's ordinary generator. */
export function operationsFile(
  workload: Workload,
  harness: Harness,
  warn: (problem: Problem) => void,
): string {
  const { program = false } = harness;
  const generator = generatorFor(harness);
  const names = new Names(generator.naming);
  const defined = new Map<string, Doc>();
  const functions = workload.operations.flatMap(({ name: operation, body, place }) => {
    if (!body) return [];
    const context = new Context(generator, {
      program,
      builders: false,
      warn: (_code, message, at) => warn(place(message, at)),
    });
    const name = names.fresh(`run${pascalCase(operation)}`);
    const emitted = { operation, name, ...placing(place, () => emitBody(body, generator, context)) };
    const doc = harness.operation(emitted, context);
    for (const definition of context.defined) defined.set(print(definition, generator.page).text, definition);
    return [{ ...emitted, doc }];
  });
  const { header, body } = harness.module(functions, [...defined.values()]);
  const { text, needed } = print(body, generator.page);
  const imports = needed.size ? generator.imports([...needed].sort(), program) : [];
  return `${[header, imports.join('\n'), text].filter(Boolean).join('\n\n').trim()}\n`;
}

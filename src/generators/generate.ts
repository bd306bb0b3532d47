import { refuse } from '../ir/diagnostics';
import type { Warn } from '../ir/diagnostics';
import { declaration, eachVariableIn } from '../ir/statements';
import type { Source, Statement } from '../ir/statements';
import type { Value } from '../ir/values';
import type { Variable } from '../ir/variables';
import { apart, isTall, lines, print } from '../layout';
import type { Doc, Page } from '../layout';
import { commandDocuments } from './command-documents';
import { Context } from './context';
import type { Generator, ValueGenerator } from './generator';
import { plan } from './plan';

const DEFAULT_URI = 'mongodb://localhost:27017';

export interface GenerateOptions {
  readonly program: boolean;
  readonly builders: boolean;
  readonly db: string;
  readonly width?: number;
  /** Whether the source holds any variable, which saves a walk over large constant input. */
  readonly hasVariables: boolean;
  readonly warn: Warn;
}

export interface Generated {
  readonly code: string;
  readonly imports: string[];
}

function writesStatements(generator: ValueGenerator): generator is Generator {
  return 'statements' in generator;
}

function finish(doc: Doc, generator: ValueGenerator, page: Page, program = false): Generated {
  const { text, needed } = print(doc, page);
  return { code: text, imports: needed.size ? generator.imports([...needed].sort(), program) : [] };
}

const withDefinitions = (context: Context, docs: Doc[]): Doc => apart([...context.defined, lines(docs)]);

function generateValues(values: readonly Value[], generator: ValueGenerator, options: GenerateOptions): Doc {
  const context = new Context(generator, options);
  if (options.hasVariables) {
    const variables: Variable[] = [];
    for (const value of values) eachVariableIn(value, (variable) => variables.push(variable));
    context.reserveNames(variables);
  }
  const expressions = values.map((value) => context.commented(value, context.standalone(value)));
  if (!context.hasSetUp) return withDefinitions(context, expressions);

  // The language needs statements for these values. The caller owns the variables, so nothing deferred is printed.
  const again = new Context(generator, { ...options, warn: () => {} });
  return withDefinitions(again, again.enclose(again.statements(values.map(declaration)).body, []));
}

/** A blank line sets off each step of the work: an operation and what prints it, or a statement of several lines. */
function paragraphs(statements: readonly Statement[], docs: readonly Doc[], page: Page): Doc[] {
  const isSetUp = (statement: Statement): boolean =>
    statement.kind === 'target' || statement.kind === 'parameter';
  return docs.flatMap((doc, index) => {
    const statement = statements[index]!;
    const previous = statements[index - 1];
    if (!previous || (statement.kind.startsWith('print') && !statement.comments?.above.length)) return [doc];
    const isApart =
      isTall(doc, page.width) ||
      isTall(docs[index - 1]!, page.width) ||
      previous.kind.startsWith('print') ||
      (isSetUp(previous) && !isSetUp(statement));
    return isApart ? ['', doc] : [doc];
  });
}

function generateScript(
  source: Source,
  generator: Generator,
  options: GenerateOptions,
  page: Page,
): Generated {
  const statements = plan(
    source.kind === 'script' ? source.statements : source.values.map(declaration),
    generator,
    options,
  );
  if (!statements.length)
    refuse('unsupported-operation', 'a program needs an operation or a value', { start: 0, end: 0 });
  const isAsync = source.kind === 'script' && source.isAsync && !options.program;
  const emitters = (isAsync && generator.asyncStatements) || generator.statements;
  const writer: Generator = { ...generator, statements: emitters };
  const context = new Context(writer, options);
  const { body, deferred } = context.statements(statements);
  const docs = context.enclose(paragraphs(statements, body, page), deferred);
  if (!options.program) return finish(withDefinitions(context, docs), generator, page);

  const connects = statements.some(({ kind }) => kind === 'call' || kind === 'target');
  const uri = (source.kind === 'script' && source.uri) || DEFAULT_URI;
  const program = generator.program(lines(docs), connects ? { uri } : undefined, context);
  const { code, imports } = finish(program.body, generator, page, true);
  return { code: [program.header, imports.join('\n'), code].filter(Boolean).join('\n\n'), imports };
}

export function generate(source: Source, generator: ValueGenerator, options: GenerateOptions): Generated {
  const page = options.width === undefined ? generator.page : { ...generator.page, width: options.width };
  if (writesStatements(generator) && (source.kind === 'script' || options.program)) {
    return generateScript(source, generator, options, page);
  }
  const values = source.kind === 'script' ? commandDocuments(source, options.warn) : source.values;
  return finish(generateValues(values, generator, options), generator, page);
}

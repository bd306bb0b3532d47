import { reaches } from '../ir/blocks';
import { refuse } from '../ir/diagnostics';
import type { Warn } from '../ir/diagnostics';
import { NOWHERE } from '../ir/node';
import { declaration, eachVariableIn } from '../ir/statements';
import type { Script, Source, Statement } from '../ir/statements';
import type { Value } from '../ir/values';
import type { Variable } from '../ir/variables';
import { apart, lines, print } from '../layout';
import type { Doc, Page } from '../layout';
import { bodyOf, pageInside, paragraphs } from './body';
import { Budget } from './budget';
import { commandDocuments } from './command-documents';
import { Context } from './context';
import { warnOfAssumptions } from './expressions';
import type { Generator, Program, ValueGenerator } from './generator';
import { plan } from './plan';

const DEFAULT_URI = 'mongodb://localhost:27017';

export interface GenerateOptions {
  /** What the source was read from. */
  readonly text: string;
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

function finish(doc: Doc, generator: ValueGenerator, page: Page, budget: Budget, program = false): Generated {
  const { text, needed } = print(doc, page, budget.printing('output'));
  return { code: text, imports: needed.size ? generator.imports([...needed].sort(), program) : [] };
}

const withDefinitions = (context: Context, docs: Doc[]): Doc => apart([...context.defined, lines(docs)]);

/** Undefined where the language needs statements for these values. */
function expressions(
  values: readonly Value[],
  generator: ValueGenerator,
  options: GenerateOptions,
  budget: Budget,
): Doc | undefined {
  const context = new Context(generator, options, budget);
  if (options.hasVariables) {
    const variables: Variable[] = [];
    for (const value of values) eachVariableIn(value, (variable) => variables.push(variable));
    context.reserveNames(variables);
  }
  const docs = context.items(values, (value) => context.standalone(value));
  return context.hasSetUp ? undefined : withDefinitions(context, docs);
}

function generateValues(
  source: Source,
  generator: ValueGenerator,
  options: GenerateOptions,
  page: Page,
): Generated {
  const first = new Budget(source, options.text);
  first.expectAs('values');
  const values = source.kind === 'script' ? commandDocuments(source, options.warn) : source.values;
  const doc = expressions(values, generator, options, first);
  if (doc !== undefined) return finish(doc, generator, page, first);

  const budget = new Budget(source, options.text);
  budget.expectAs('snippet');
  const context = new Context(generator, { ...options, warn: () => {} }, budget);
  const body = bodyOf(context.eachStatement(values.map(declaration)), values.length, () => page, budget);
  // The caller owns the variables, so nothing deferred is printed.
  return finish(withDefinitions(context, context.enclose(body, [])), generator, page, budget);
}

const needsClient = (statement: Statement): boolean =>
  statement.kind === 'invoke'
    ? statement.routine.parameters.some(({ variable }) => variable.type === 'client')
    : statement.kind === 'call' || statement.kind === 'target' || statement.kind === 'session';

/** The plan and the names are let go when this returns, which leaves their memory to the printer. */
function compose(
  source: Source,
  generator: Generator,
  options: GenerateOptions,
  page: Page,
  budget: Budget,
): Program {
  budget.expectAs(options.program ? 'program' : 'snippet');
  const script: Script =
    source.kind === 'script' ? source : { kind: 'script', statements: source.values.map(declaration) };
  const planned = plan(script, generator, options);
  if (!planned.length) refuse('unsupported-operation', 'a program needs an operation or a value', NOWHERE);
  const statements = generator.prepare?.(planned, options) ?? planned;
  if (script.dialect && generator.flow.dialect !== script.dialect)
    warnOfAssumptions(statements, options.warn);
  const context = new Context(
    generator,
    { ...options, dialect: script.dialect, keepsLongs: script.keepsLongs },
    budget,
  );
  const connects = reaches(statements, needsClient);
  const connection = connects ? { uri: script.uri || DEFAULT_URI } : undefined;
  const bare = (body: Doc): Doc => generator.program(body, connection, new Context(generator, options)).body;
  const body = bodyOf(
    paragraphs(statements, context.eachStatement(statements), page),
    statements.length,
    () => (options.program ? pageInside(bare, page) : page),
    budget,
  );
  const docs = context.enclose(body, context.takeDeferred());
  return options.program
    ? generator.program(lines(docs), connection, context)
    : { body: withDefinitions(context, docs) };
}

function generateScript(
  source: Source,
  generator: Generator,
  options: GenerateOptions,
  page: Page,
): Generated {
  const budget = new Budget(source, options.text);
  const { header, body } = compose(source, generator, options, page, budget);
  const { code, imports } = finish(body, generator, page, budget, options.program);
  if (!options.program) return { code, imports };
  const above = [header, imports.join('\n')].filter(Boolean).map((part) => `${part}\n\n`);
  return { code: above.join('') + code, imports };
}

export function generate(source: Source, generator: ValueGenerator, options: GenerateOptions): Generated {
  const page = options.width === undefined ? generator.page : { ...generator.page, width: options.width };
  if (writesStatements(generator) && (source.kind === 'script' || options.program)) {
    const variant = source.kind === 'script' ? generator.variantFor?.(source, options.program) : undefined;
    return generateScript(source, variant ?? generator, options, page);
  }
  return generateValues(source, generator, options, page);
}

import type { BuilderRole } from '../idioms';
import { blocksIn, declaredBy, neverEnds, outerVariables } from '../ir/blocks';
import type { Call, Option, Request, Target } from '../ir/calls';
import { refuse } from '../ir/diagnostics';
import type { Warn } from '../ir/diagnostics';
import type { Block, Routine } from '../ir/flow';
import type { Comments, Node, Span } from '../ir/node';
import { serverName } from '../ir/options';
import type { Dialect, Statement } from '../ir/statements';
import { countUses } from '../ir/uses';
import type { ArrayValue, DocumentValue, Value } from '../ir/values';
import { typeOf } from '../ir/variables';
import type { Variable, VariableType } from '../ir/variables';
import { commented, flattener, lines } from '../layout';
import type { Doc } from '../layout';
import { paragraphs } from './body';
import { Budget } from './budget';
import { computedExpression, enclosed } from './expressions';
import type { Expression, FlowGenerator } from './flow-generator';
import type { Generator, ValueGenerator } from './generator';
import { goesInto } from './inlining';
import type { Spelling } from './spellings';
import { Surroundings } from './surroundings';

interface Settings {
  readonly program: boolean;
  readonly builders: boolean;
  readonly warn: Warn;
  readonly dialect?: Dialect;
  readonly keepsLongs?: boolean;
}

type AnyEmitter<N> = (node: N, context: Context) => Doc;

/** The state of one emit, and the way from one emitter to the next. */
export class Context extends Surroundings {
  readonly program: boolean;
  readonly builders: boolean;
  readonly warn: Warn;
  readonly dialect: Dialect;
  /** Whether the input's runtime reads a stored int64 as an object. */
  readonly keepsLongs: boolean;
  /** The function being written. */
  routine: Routine | undefined;
  // Most emits are of one constant value, which needs none of these, so each is made when it is first written to.
  private calls?: Map<Variable, Call>;
  private texts?: Map<string, string>;
  private uses?: Map<Variable, number>;
  private roles?: Map<Variable, BuilderRole>;
  private inlined?: Map<Variable, Expression>;
  private functions?: Variable[];
  /** How many values enclose the one being written, itself included. */
  depth = 0;

  constructor(
    private readonly generator: ValueGenerator,
    settings: Settings,
    budget = new Budget(),
  ) {
    super(generator.naming, budget);
    this.program = settings.program;
    this.builders = settings.builders && Boolean(generator.hasBuilders);
    this.warn = settings.warn;
    this.dialect = settings.dialect ?? 'javascript';
    this.keepsLongs = Boolean(settings.keepsLongs);
  }

  /** A context for writing something only to find out how it comes out. */
  aside(): Context {
    const { program, builders, dialect } = this;
    return new Context(this.generator, { program, builders, dialect, warn: () => {} });
  }

  get title(): string {
    return this.generator.title;
  }

  /** A value as it is written inside a document. */
  value(value: Value): Doc {
    if (value.kind === 'computed') return this.flow(value).stored?.(value, this) ?? this.operand(value);
    if (value.kind === 'variable' && this.inlined?.has(value.variable)) return this.operand(value);
    if (++this.depth === this.generator.maxDepth) {
      this.warn('target-limit', `${this.generator.title} may refuse code that is nested this deep`, value);
    }
    const doc = (this.generator.values[value.kind] as AnyEmitter<Value>)(value, this);
    this.depth--;
    return doc;
  }

  /** A value as an argument, or as what a variable holds. */
  standalone(value: Value, type: VariableType = typeOf(value)): Doc {
    if (value.kind === 'computed' || (value.kind === 'variable' && this.isInlined(value.variable)))
      return this.operand(value);
    return this.generator.standalone ? this.generator.standalone(value, type, this) : this.value(value);
  }

  values(values: readonly Value[]): Doc[] {
    return values.map((value) => this.value(value));
  }

  /** Each entry as `spell` writes it, with its comments. */
  entries({ entries }: DocumentValue, spell: (key: string, value: Value, index: number) => Doc): Doc[] {
    return this.items(entries, (entry, index) => spell(entry.key, entry.value, index));
  }

  /** Each element with its comments. */
  elements({ elements }: ArrayValue, spell: (value: Value) => Doc = (value) => this.value(value)): Doc[] {
    return this.items(elements, (element) => spell(element));
  }

  /** Each write of a bulkWrite, or index of a createIndexes, with its comments. */
  requests({ requests }: Call, spell: (request: Request, context: Context) => Doc): Doc[] {
    return this.items(requests, (request) => spell(request, this));
  }

  /** What `spell` makes of each node, with its comments. Where memory is tight, a short one becomes its text. */
  items<N extends Node>(nodes: readonly N[], spell: (node: N, index: number) => Doc): Doc[] {
    const { budget } = this;
    budget.expect(nodes.length);
    let flatten: ((doc: Doc) => Doc) | undefined;
    return nodes.map((node, index) => {
      if (!budget.isTight) return this.withComments(node, spell(node, index));
      const before = budget.itemBytes;
      const doc = this.withComments(
        node,
        (flatten ??= flattener((this.texts ??= new Map())))(spell(node, index)),
      );
      budget.holdItem(doc, before);
      return doc;
    });
  }

  /** One item of a list that a generator puts together itself, with its comments. */
  commented(node: Node, doc: Doc): Doc {
    const whole = this.withComments(node, doc);
    this.budget.expect(1);
    this.budget.holdItem(whole);
    return whole;
  }

  private withComments({ comments }: Node, doc: Doc, allAbove = false): Doc {
    if (!comments) return doc;
    const { comment, commentGap = ' ' } = this.generator;
    if (!comment) return doc;
    const above = comments.above.map(comment);
    const below = comments.below.map(comment);
    if (comments.beside === undefined) return commented(doc, { above, below });
    if (commentGap === false || allAbove)
      return commented(doc, { above: above.concat(comment(comments.beside)), below });
    return commented(doc, { above, beside: commentGap + comment(comments.beside), below });
  }

  /** Comes before a value is recognised for a builder, which takes several times its memory in one step. */
  expectIdioms(value: Value): void {
    this.budget.expectIdioms(value);
  }

  /** How often the statements use a variable, its declaration aside. */
  usesOf(variable: Variable): number {
    return this.uses?.get(variable) ?? 0;
  }

  /** The call of an earlier statement whose result the variable holds. */
  callOf(result: Variable): Call | undefined {
    return this.calls?.get(result);
  }

  /** With builders, the one role that a declared variable plays, if it has one. */
  roleOf(variable: Variable): BuilderRole | undefined {
    return this.roles?.get(variable);
  }

  target(target: Target): Doc {
    if (target.kind === 'client') return 'client';
    if (target.variable) return this.name(target.variable);
    const generator = this.generator as Generator;
    return target.kind === 'collection'
      ? generator.collection(target, this)
      : generator.database({ ...target, name: target.name! }, this);
  }

  /** The operation's row in the driver's table. One that the driver does not have is refused. */
  spelling(request: Request): Spelling {
    const { title, spellings } = this.generator as Generator;
    return (
      spellings[request.operation] ??
      refuse('unsupported-operation', `the ${title} driver has no ${request.operation}`, request)
    );
  }

  /** Every option as `write` gives it from its spelling. One that lacks either is refused, so that none is dropped. */
  options<T>(request: Request, write: (option: Option, spelling: string) => T | undefined): T[] {
    return request.options.map((option) => {
      const spelling = this.spelling(request).options[option.name];
      return (spelling ? write(option, spelling) : undefined) ?? this.refuseOption(request, option);
    });
  }

  private refuseOption({ operation }: Request, option: Option): never {
    const message = `the ${this.generator.title} driver has no ${serverName(option.name)} option for ${operation}`;
    return refuse('unsupported-option', message, option);
  }

  refuseType(what: string, at: Span): never {
    return refuse('unsupported-type', `${this.generator.title} cannot express ${what}`, at);
  }

  /** One doc for each statement, with its set-up and clean-up, then one for all that was deferred. */
  statements(statements: readonly Statement[]): { body: Doc[]; deferred: Doc[] } {
    return { body: [...this.eachStatement(statements)], deferred: this.takeDeferred() };
  }

  /** The same docs, each written only when it is asked for. */
  eachStatement(statements: Block): Iterable<Doc> {
    this.uses = countUses(statements);
    if (this.builders) this.roles = this.generator.rolesOf?.(statements);
    // The code after a snippet knows its results by their names, even those that the snippet itself never uses.
    const free = [...this.uses.keys()].filter(({ origin }) => origin === 'free');
    this.reserveNames(free);
    for (const statement of statements) {
      if (statement.kind !== 'function') continue;
      const { variable } = statement.routine;
      const name = this.flow(statement).functionName?.(variable.name, statement.routine) ?? variable.name;
      this.alias(variable, this.name({ ...variable, name }));
      (this.functions ??= []).push(variable);
    }
    return this.eachOf(statements);
  }

  private *eachOf(statements: Block): Iterable<Doc> {
    this.reserveNames(statements.flatMap((statement) => declaredBy(statement) ?? []));
    let comments: Comments | undefined;
    for (const [index, statement] of statements.entries()) {
      this.script = statements;
      const next = (this.next = statements[index + 1]);
      if (statement.kind === 'call' && statement.variable)
        (this.calls ??= new Map()).set(statement.variable, statement.call);
      this.subject = this.subjectOf(statement);
      if ((!comments || !statement.comments) && !next?.comments && this.inlines(statement, next)) {
        comments ??= statement.comments;
        yield '';
        continue;
      }
      // A language that declares nothing would otherwise first name it inside a block, and let the name go with that.
      if (statement.kind === 'declare') this.name(statement.variable);
      const doc = this.emit(statement);
      const docs = [...this.setUps, ...(doc === '' ? [] : [doc]), ...this.cleanUps.reverse()];
      // Beside a line of clean-up, or a block's last line, a comment would seem to be about that line.
      const endsElsewhere = doc === '' || this.cleanUps.length > 0 || blocksIn(statement).length > 0;
      this.setUps = [];
      this.cleanUps = [];
      const commented = comments ? { ...statement, comments } : statement;
      comments = undefined;
      yield docs.length ? this.withComments(commented, lines(docs), endsElsewhere) : '';
    }
  }

  private subjectOf(statement: Statement): Context['subject'] {
    if (statement.kind === 'call') return { call: statement.call, result: statement.variable };
    const result =
      statement.kind === 'collect'
        ? statement.cursor
        : statement.kind === 'printResult'
          ? statement.result
          : undefined;
    const call = result && this.callOf(result);
    return call && { call, result };
  }

  private emit(statement: Statement): Doc {
    const { statements } = this.generator as Generator;
    const emitters: Partial<Record<Statement['kind'], unknown>> =
      statement.kind in statements ? statements : this.flow(statement).statements;
    return (emitters[statement.kind] as AnyEmitter<Statement>)(statement, this);
  }

  private inlines(statement: Statement, next: Statement | undefined): boolean {
    const { flow } = this.generator as Partial<Generator>;
    if (!flow?.expressionOf || !goesInto(statement, next) || this.usesOf(statement.variable!) !== 1)
      return false;
    const expression = flow.expressionOf(statement, this);
    if (expression !== undefined) (this.inlined ??= new Map()).set(statement.variable!, expression);
    return expression !== undefined;
  }

  /** A format that has only values has none. */
  private flow(at: Span): FlowGenerator {
    const message = `${this.title} has no functions, blocks or run-time expressions`;
    return (this.generator as Partial<Generator>).flow ?? refuse('unsupported-operation', message, at);
  }

  /** A value as the language's own, for an operator or a variable that changes. It binds at least as tightly as `rank`. */
  operand(value: Value, rank = 0): Doc {
    return enclosed(this.expression(value), rank);
  }

  /** The same, before it is put in parentheses. */
  expression(value: Value): Expression {
    const flow = this.flow(value);
    if (value.kind === 'computed') return computedExpression(value, flow, this);
    const inlined = value.kind === 'variable' && this.inlined?.get(value.variable);
    return inlined || (flow.operand?.(value, this) ?? this.value(value));
  }

  /** Whether the variable stands for the call before it, and so has no name. Only `value` and `operand` can write it. */
  isInlined(variable: Variable): boolean {
    return Boolean(this.inlined?.has(variable));
  }

  /** The lines of a block, which is a scope of its own. What it defers comes at its end, unless nothing reaches that. */
  block(statements: Block): Doc[] {
    const deferred = this.deferred;
    this.enclosingDeferred.push(deferred);
    this.deferred = [];
    const { result } = this.apart(() => [
      ...paragraphs(statements, this.eachOf(statements), this.generator.page, true),
    ]);
    const last = this.takeDeferred();
    this.enclosingDeferred.pop();
    this.deferred = deferred;
    return neverEnds(statements) ? result : [...result, ...last];
  }

  /** Adds statements of the IR before the one being written. They declare `variable`, which that one then uses. */
  setUpWith(statements: Block, variable: Variable): void {
    const uses = (this.uses ??= new Map());
    uses.set(variable, 1);
    for (const statement of statements) {
      const doc = this.conditionally(() => this.emit(statement), false);
      if (doc !== '') this.setUp(doc);
    }
  }

  /** Writes a function, whose names and handles are its own. Its parameters have their names when `write` runs. */
  inFunction<T>(routine: Routine, write: () => T): T {
    const { names, handles, deferred, uses, enclosingDeferred, enclosingCleanUps } = this;
    const parameters = routine.parameters.map(({ variable }) => variable);
    const seen = outerVariables(routine.body).all.filter((variable) => !parameters.includes(variable));
    const own = this.newNames();
    for (const variable of [...this.functions!, ...seen]) own.share(variable, this.name(variable));
    Object.assign(this, { givenNames: own, handles: undefined, deferred: [], routine });
    Object.assign(this, { uses: countUses(routine.body), enclosingDeferred: [], enclosingCleanUps: [] });
    for (const variable of parameters) this.name(variable);
    const result = write();
    Object.assign(this, { givenNames: names, handles, deferred, uses, routine: undefined });
    Object.assign(this, { enclosingDeferred, enclosingCleanUps });
    return result;
  }

  /** A function's doc with the comments of its statement, for a generator that makes it a definition. */
  withOwnComments(statement: Statement, doc: Doc): Doc {
    return this.withComments(statement, doc, true);
  }

  /** What `statements` gave, as the whole of one function. */
  enclose(body: readonly Doc[], deferred: readonly Doc[]): Doc[] {
    const { enclose } = this.generator as Generator;
    return enclose ? enclose(body, deferred, this) : [...body, ...(deferred.length ? ['', ...deferred] : [])];
  }
}

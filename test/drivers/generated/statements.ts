import { BARE_OUT, NAMED_OUT } from './data';
import type { Dice } from './dice';
import { Expressions } from './expressions';
import { someFeatures, type Features } from './features';
import {
  evaluate,
  literal,
  named,
  type Expression,
  type Keyword,
  type Program,
  type Source,
  type Statement,
} from './program';
import { NAMES, Scope, type Binding, type Kind, type Signature } from './scope';

const MAX_DEPTH = 3;
/** After this many, a script gets only simple statements. */
const MAX_STATEMENTS = 9;

/** Makes the statements of one script. */
class Statements {
  private readonly has: Features;
  private readonly make: Expressions;
  private readonly isPython: boolean;
  private count = 0;
  private names = 0;

  constructor(
    private readonly dice: Dice,
    private readonly source: Source,
    private readonly databases: string[],
  ) {
    this.has = someFeatures(dice);
    this.make = new Expressions(dice, this.has, databases);
    this.isPython = source === 'python';
  }

  program(): Program {
    const { dice, source } = this;
    const frame = dice.weighted<Program['frame']>(
      [6, () => 'snippet'],
      [source !== 'shell' && 1, () => 'connected'],
      [1, () => 'main'],
      [this.isPython && 1, () => 'asyncio'],
    );
    const top = new Scope(!this.isPython);
    const scope = frame === 'main' || frame === 'asyncio' ? top.function() : top;
    (source === 'shell' ? top : scope).declare({
      name: 'db',
      holds: 'database',
      isMutable: source !== 'javascript',
    });
    const body = [
      ...(this.has.clock ? this.clock(scope) : []),
      ...this.declaration(scope),
      ...this.sequence(scope, dice.between(2, 5)),
      // A text that only defines a function is read as that function, so each script has a write of its own.
      ...this.write(scope),
    ];
    return { frame, database: this.databases[0], body };
  }

  private unique(stem: string): string {
    return `${stem}${++this.names}`;
  }

  private sequence(scope: Scope, length: number): Statement[] {
    return Array.from({ length }, () => this.statement(scope)).flat();
  }

  private body(scope: Scope): Statement[] {
    return [...this.sequence(scope, this.dice.below(3)), ...this.write(scope)];
  }

  private statement(scope: Scope): Statement[] {
    const { has, source } = this;
    const mayNest = ++this.count <= MAX_STATEMENTS && scope.depth < MAX_DEPTH;
    const mayReturn = scope.home.depth > 0 && typeof scope.home.returns !== 'object';
    const functions = scope.visible().filter(({ holds }) => typeof holds === 'object');
    return this.dice.weighted(
      [4, () => this.write(scope)],
      [6, () => this.declaration(scope)],
      [5, () => this.assignment(scope)],
      [1, () => this.read(scope)],
      [functions.length > 0 && 3, () => this.call(this.dice.pick(functions), scope)],
      [has.functions && mayNest && 7, () => this.functionAndCalls(scope)],
      [has.branches && mayNest && 5, () => this.branch(scope)],
      [has.branches && mayReturn && 4, () => this.earlyReturn(scope)],
      [has.choices && 3, () => this.shortCircuit(scope)],
      [
        has.blocks && mayNest && !this.isPython && 4,
        () => [{ type: 'block', body: this.body(scope.block()) }],
      ],
      [has.hoisting && mayNest && !this.isPython && 3, () => this.hoistedVariable(scope)],
      [
        has.databases && source === 'shell' && 3,
        () => [{ type: 'use', database: this.dice.pick(this.databases) }],
      ],
      [has.cursors && mayNest && 5, () => this.namedCursor(scope)],
      [has.cursors && 2, () => this.loopAndItsVariable(scope)],
      [has.out && mayNest && 4, () => this.out(scope)],
      [has.try && mayNest && 6, () => this.attempt(scope)],
      [has.promises && mayNest && source === 'javascript' && 5, () => this.promise(scope)],
      [has.legacy && source === 'shell' && 5, () => this.legacyUpdate(scope)],
    );
  }

  private write(scope: Scope): Statement[] {
    return [evaluate(this.make.write(scope))];
  }

  private insertOf(name: string, scope: Scope): Statement {
    return evaluate(this.make.operation('insertOne', scope, 1, this.make.record(scope, named(name))));
  }

  private kind(): Kind {
    const { has } = this;
    return this.dice.weighted<Kind>(
      [5, () => 'number'],
      [2, () => 'collection'],
      [(has.branches || has.choices) && 2, () => 'flag'],
      [has.databases && 3, () => 'database'],
      [has.documents && 6, () => 'document'],
      [has.results && 6, () => 'found'],
      [has.results && 3, () => 'inserted'],
    );
  }

  private declare(scope: Scope, name: string, holds: Binding['holds'], value: Expression): Statement {
    // A name that is declared with `var` in a block would clash with a `let` around it.
    const keyword = this.dice.pick<Keyword>(['const', 'let', scope.type === 'function' ? 'var' : 'let']);
    const isMutable = this.isPython || keyword !== 'const';
    scope.declare({ name, holds, isMutable: isMutable && typeof holds === 'string' && holds in NAMES });
    return { type: 'declare', keyword, name, value };
  }

  private declaration(scope: Scope): Statement[] {
    const kind = this.kind();
    const value = this.make.of(kind, scope);
    const names = NAMES[kind].filter((name) => scope.canDeclare(name));
    const shadows = names.filter((name) => scope.holding(kind).some((binding) => binding.name === name));
    if (names.length === 0) return this.assignment(scope);
    const name = this.dice.pick(shadows.length > 0 && this.dice.chance(60) ? shadows : names);
    return [this.declare(scope, name, kind, value)];
  }

  private assignment(scope: Scope): Statement[] {
    const mutable = scope.visible().filter(({ isMutable }) => isMutable);
    const bindings = mutable.filter(({ holds }) => holds !== 'database' || this.has.databases);
    if (bindings.length === 0) return this.write(scope);
    const { name, holds } = this.dice.pick(bindings);
    const operator = holds === 'number' && this.dice.chance(40) ? '+=' : '=';
    const any = this.make.of(holds as Kind, scope);
    const value = any.type === 'name' && any.name === name ? this.make.fresh(holds as Kind, scope, 0) : any;
    return [{ type: 'assign', name: scope.assign(name), operator, value }];
  }

  /** A script has one reading at most, since two may or may not fall in the same millisecond. */
  private clock(scope: Scope): Statement[] {
    return [this.declare(scope, 'now', 'clock', { type: 'clock' })];
  }

  private drain(cursor: Expression): Statement {
    return this.dice.chance(50)
      ? { type: 'print', value: { type: 'drained', cursor } }
      : { type: 'printEach', keyword: 'const', name: 'row', cursor };
  }

  private read(scope: Scope): Statement[] {
    return this.dice.chance(50)
      ? [this.drain(this.make.cursor(scope, '$lte'))]
      : [{ type: 'print', value: this.make.operation('findOne', scope, 1, this.make.filter(scope)) }];
  }

  private namedCursor(scope: Scope, value = this.make.cursor(scope, '$gte')): Statement[] {
    const name = this.unique('cursor');
    return [
      { type: 'declare', keyword: 'const', name, value },
      ...this.sequence(scope, this.dice.below(2)),
      ...this.write(scope),
      ...(this.dice.chance(65) ? [this.drain(named(name))] : []),
    ];
  }

  private out(scope: Scope): Statement[] {
    return this.dice.chance(40)
      ? [evaluate(this.make.out(scope, BARE_OUT))]
      : this.namedCursor(scope, this.make.out(scope, NAMED_OUT));
  }

  /** The loop's variable replaces the outer one in Python and with `var`, and hides it with `const`. */
  private loopAndItsVariable(scope: Scope): Statement[] {
    const name = this.unique('row');
    const keyword = this.has.leakedLoops ? 'var' : 'const';
    return [
      { type: 'declare', keyword, name, value: this.make.of('number', scope) },
      { type: 'printEach', keyword, name, cursor: this.make.cursor(scope, '$lte') },
      ...(this.has.leakedLoops || !this.isPython ? [this.insertOf(name, scope)] : []),
    ];
  }

  /** A `var` belongs to its whole function, whether or not its declaration has run. */
  private hoistedVariable(scope: Scope): Statement[] {
    const name = this.unique('late');
    const before = this.dice.chance(40) ? [this.insertOf(name, scope)] : [];
    const body: Statement[] = [
      { type: 'declare', keyword: 'var', name, value: this.make.of('number', scope) },
    ];
    const holder: Statement = this.has.branches
      ? { type: 'if', test: this.make.test(scope), yes: body }
      : { type: 'block', body };
    scope.home.declare({ name, holds: 'value', isMutable: false });
    return [...before, holder, this.insertOf(name, scope)];
  }

  private branch(scope: Scope): Statement[] {
    const test = this.make.test(scope);
    const yes = this.body(scope.block());
    return [{ type: 'if', test, yes, no: this.dice.chance(50) ? this.body(scope.block()) : undefined }];
  }

  private shortCircuit(scope: Scope): Statement[] {
    const test = this.make.test(scope);
    const write = this.make.write(scope);
    const value: Expression = this.dice.chance(65)
      ? { type: 'binary', operator: this.dice.pick(['and', 'or'] as const), left: test, right: write }
      : { type: 'choice', test, yes: write, no: this.make.write(scope) };
    return [evaluate(value)];
  }

  private return(scope: Scope): Statement {
    const kind = scope.home.returns as Kind | undefined;
    return { type: 'return', value: kind && this.make.of(kind, scope) };
  }

  private earlyReturn(scope: Scope): Statement[] {
    return [{ type: 'if', test: this.make.test(scope), yes: [this.return(scope)] }];
  }

  private signature(mayReturnFunction: boolean): Signature {
    const { dice, has } = this;
    const kinds = new Set(Array.from({ length: dice.below(3) }, () => this.kind()));
    const parameters = [...kinds].map((kind, index) => ({
      kind,
      isOptional: has.defaults && index === kinds.size - 1 && (kind === 'number' || kind === 'flag'),
    }));
    const returns = dice.weighted<Signature['returns']>(
      [4, () => undefined],
      [3, () => this.kind()],
      [mayReturnFunction && has.closures && 4, () => this.signature(false)],
    );
    return { parameters, returns };
  }

  private function(outside: Scope, signature: Signature): [Binding, Statement] {
    const { dice } = this;
    const { returns } = signature;
    const scope = outside.function(returns);
    const names = signature.parameters.map(({ kind }) => dice.pick(NAMES[kind]));
    const parameters = signature.parameters.map(({ kind, isOptional }, index) => {
      scope.declare({ name: names[index], holds: kind, isMutable: true });
      const fallback = isOptional
        ? this.make.atom(kind as 'number' | 'flag', outside.block(names))
        : undefined;
      return { name: names[index], fallback };
    });
    const body: Statement[] = [];
    if (typeof returns === 'object') {
      body.push(...this.declaration(scope));
      const [inner, definition] = this.function(scope, returns);
      body.push(definition, { type: 'return', value: named(inner.name) });
    } else {
      if (this.has.closures) body.push(...this.assignment(scope));
      body.push(...(returns && dice.chance(50) ? this.sequence(scope, 1) : this.body(scope)));
      if (returns || dice.chance(15)) body.push(this.return(scope));
      if (body.at(-1)!.type === 'return' && dice.chance(30)) body.push(...this.write(scope));
    }
    const binding = { name: this.unique('task'), holds: signature, isMutable: false };
    const isHoisted = this.has.hoisting && outside.type === 'function' && dice.chance(60);
    outside.declare(binding);
    return [
      binding,
      { type: 'function', name: binding.name, isHoisted, parameters, outer: scope.outer, body },
    ];
  }

  private functionAndCalls(scope: Scope): Statement[] {
    const [binding, definition] = this.function(scope, this.signature(true));
    return [definition, ...this.calls(binding, scope, this.dice.pick([0, 1, 1, 2, 2]))];
  }

  private calls(binding: Binding, scope: Scope, times: number): Statement[] {
    return Array.from({ length: times }, () => [
      ...(this.dice.chance(40) ? this.assignment(scope) : []),
      ...this.call(binding, scope),
    ]).flat();
  }

  private call(binding: Binding, scope: Scope): Statement[] {
    const { returns } = binding.holds as Signature;
    const value = this.make.call(binding, scope);
    if (typeof returns !== 'object') {
      const name = returns && NAMES[returns].find((candidate) => scope.canDeclare(candidate));
      return [name ? this.declare(scope, name, returns, value) : evaluate(value)];
    }
    const closure = { name: this.unique('made'), holds: returns, isMutable: false };
    return [
      this.declare(scope, closure.name, returns, value),
      ...this.calls(closure, scope, this.dice.between(1, 2)),
    ];
  }

  private attempt(scope: Scope): Statement[] {
    const { dice } = this;
    const inner = scope.block();
    const failure = dice.chance(60) ? [evaluate(this.make.failingWrite(inner))] : [];
    const body = [...failure, ...this.body(inner)];
    const clause = (): Statement[] =>
      dice.chance(50) ? [{ type: 'say', label: this.unique('step '), parts: [] }] : this.write(scope.block());
    const handler = dice.chance(60) ? clause() : undefined;
    return [{ type: 'try', body, handler, finalizer: !handler || dice.chance(30) ? clause() : undefined }];
  }

  private promise(scope: Scope): Statement[] {
    const operation = this.make.operation('insertOne', scope, 1, this.make.record(scope));
    const inner = scope.function();
    const name = this.dice.pick(NAMES.inserted);
    inner.declare({ name, holds: 'inserted', isMutable: true });
    const callback = { parameters: [{ name }], outer: inner.outer, body: this.body(inner) };
    const meanwhile = scope
      .holding('number')
      .filter(({ isMutable }) => isMutable && this.dice.chance(60))
      .map(({ name }): Statement => ({
        type: 'assign',
        name: scope.assign(name),
        operator: '+=',
        value: literal(1),
      }));
    return [{ type: 'then', promise: this.unique('pending'), operation, callback, meanwhile }];
  }

  private legacyUpdate(scope: Scope): Statement[] {
    const args = [this.make.filter(scope), this.make.change(scope), literal(false), literal(true)];
    return [evaluate(this.make.operation('update', scope, 1, ...args))];
  }
}

export function randomProgram(dice: Dice, source: Source, databases: string[]): Program {
  return new Statements(dice, source, databases).program();
}

import { LAST_ID, LOG } from '../data';
import type { Dice } from '../dice';
import {
  document,
  evaluate,
  list,
  literal,
  named,
  type Expression,
  type Program,
  type Source,
  type Statement,
} from '../program';
import { Expressions, spelled } from './expressions';
import { someFeatures, type Features } from './features';
import { HAS_ITEMS, IS_FOUND, IS_NOT_FOUND, ITEM, TAGS } from './idioms';
import { Scope, type Binding, type Signature, type Type } from './scope';
import { REQUESTS, STEPS } from './steps';

const MAX_DEPTH = 4;
const MAX_LOOPS = 2;
/** After this many, a script gets only simple statements. */
const MAX_STATEMENTS = 10;

const STEMS: Partial<Record<Type, string>> = {
  int: 'total',
  real: 'ratio',
  text: 'label',
  flag: 'ready',
  any: 'held',
  ints: 'ids',
  texts: 'words',
  collection: 'items',
};
const ANNOTATIONS: Partial<Record<Type, string>> = {
  int: 'int',
  text: 'str',
  flag: 'bool',
  real: 'float',
  row: 'dict',
};

const when = (test: Expression, ...yes: Statement[]): Statement => ({ type: 'if', test, yes });

/** Makes the statements of one script whose course is decided when it runs. */
class Statements {
  private readonly make: Expressions;
  private count = 0;
  private names = 0;

  constructor(
    private readonly dice: Dice,
    private readonly has: Features,
    private readonly source: Source,
    private readonly database: string,
  ) {
    this.make = new Expressions(dice, has, database, source === 'shell');
  }

  program(): Program {
    const { dice, source, has } = this;
    const frame = dice.weighted<Program['frame']>(
      [12, () => 'snippet'],
      [source !== 'shell' && 2, () => 'connected'],
      [2, () => 'main'],
      [source === 'python' && 1, () => 'asyncio'],
    );
    const scope = frame === 'main' || frame === 'asyncio' ? new Scope().function({}) : new Scope();
    const body = [
      ...this.counter(scope),
      ...(dice.chance(60) ? this.startingRow(scope) : []),
      ...this.times(dice.below(3), () => this.declaration(scope)),
      ...this.times(has.functions ? dice.between(1, 2) : 0, () => this.function(scope)),
      ...this.times(dice.between(2, 3), () => this.statement(scope)),
      ...this.make.callable(scope).flatMap((binding) => this.call(binding, scope)),
      ...this.summary(scope),
    ];
    return { frame, database: this.database, body };
  }

  private unique(stem: string): string {
    return `${stem}${++this.names}`;
  }

  private times(length: number, make: () => Statement[]): Statement[] {
    return Array.from({ length }, make).flat();
  }

  private body(scope: Scope): Statement[] {
    return [...this.times(this.dice.below(3), () => this.statement(scope)), ...this.effect(scope)];
  }

  private statement(scope: Scope): Statement[] {
    const { dice, has, make } = this;
    const { session, loops, isInLoop, routine, isGuarded } = scope.place;
    const mayNest = ++this.count <= MAX_STATEMENTS && scope.depth < MAX_DEPTH;
    const mayLoop = mayNest && loops < MAX_LOOPS;
    const functions = make.callable(scope);
    const leave = (statement: () => Statement) => () => [when(make.test(scope), statement())];
    return dice.weighted(
      [2, () => this.effect(scope)],
      [3, () => this.declaration(scope)],
      [3, () => this.assignment(scope)],
      [mayNest && 4, () => this.branch(scope)],
      [mayNest && 2, () => this.lookUp(scope)],
      [functions.length > 0 && 4, () => this.call(dice.pick(functions), scope)],
      [has.loops && mayLoop && 8, () => this.loop(scope)],
      [isInLoop && 5, leave(() => ({ type: dice.pick(['break', 'continue', 'continue'] as const) }))],
      [routine && 4, leave(() => this.return(scope))],
      // After a caught error the server has aborted the transaction, and withTransaction would retry for minutes.
      [has.errors && mayNest && !session && 6, () => this.attempt(scope)],
      [has.errors && (isGuarded ? 2 : dice.chance(25) && 1), leave(() => this.throw())],
      [has.transactions && mayNest && !session && 6, () => this.transaction(scope)],
      [has.building && mayLoop && 7, () => this.building(scope)],
      [has.exits && !isGuarded && !routine && 3, leave(() => ({ type: 'exit', status: dice.pick([0, 3]) }))],
    );
  }

  private effect(scope: Scope): Statement[] {
    if (this.dice.chance(75)) return [evaluate(this.make.write(scope))];
    return [this.say(...Array.from({ length: this.dice.below(3) }, () => this.make.shown(scope)))];
  }

  private say(...parts: Expression[]): Statement {
    return { type: 'say', label: this.unique('step '), parts };
  }

  /** Shows what the variables came to. */
  private summary(scope: Scope): Statement[] {
    const changed = scope.visible().filter(({ isMutable, holds }) => isMutable && holds !== 'found');
    return [evaluate(this.make.log(scope, list(...changed.map(({ name }) => named(name)))))];
  }

  private declare(
    scope: Scope,
    holds: Type,
    value: Expression,
    isMutable = false,
  ): Statement & { name: string } {
    const name = scope.declare({ name: this.unique(STEMS[holds] ?? holds), holds, isMutable });
    return { type: 'declare', keyword: isMutable ? 'let' : 'const', name, value };
  }

  private counter(scope: Scope): Statement[] {
    return [this.declare(scope, 'int', literal(0), true)];
  }

  /** Nothing has been deleted yet, so the row is there. */
  private startingRow(scope: Scope): Statement[] {
    const filter = document({ _id: literal(this.dice.between(1, LAST_ID)) });
    return [this.declare(scope, 'row', this.make.operation('findOne', scope, [filter]))];
  }

  private findOne(scope: Scope): Expression {
    return this.make.operation('findOne', scope, [this.make.filter(scope)]);
  }

  private declaration(scope: Scope): Statement[] {
    const { dice, has, make } = this;
    const as =
      (type: Type, value: () => Expression, mayChange = false) =>
      () => [this.declare(scope, type, value(), mayChange && dice.chance(50))];
    return dice.weighted(
      [3, as('int', () => (dice.chance(50) ? make.count(scope) : make.of('int', scope)), true)],
      [2, as('text', () => make.of('text', scope), true)],
      [2, as('flag', () => make.of('flag', scope), true)],
      [has.arithmetic && 2, as('real', () => make.of('real', scope), true)],
      [scope.holding('row').length > 0 && 2, as('any', () => make.of('any', scope), true)],
      [3, as('found', () => this.findOne(scope), true)],
      [2, as('rows', () => ({ type: 'drained', cursor: make.cursor(scope) }))],
      [2, as('updated', () => make.update(scope))],
      [1, as('deleted', () => make.deletion(scope))],
      [!scope.place.session && 1, as('collection', () => make.constant('collection', scope))],
    );
  }

  /** What is assigned does not depend on a variable that changes, so that nothing grows without bounds. */
  private assignment(scope: Scope): Statement[] {
    const { dice, has, make } = this;
    const bindings = scope.visible().filter(({ isMutable }) => isMutable);
    if (bindings.length === 0) return this.counter(scope);
    const binding = dice.pick(bindings);
    const type = binding.holds as Type;
    const steady = scope.function({}, ({ isMutable, holds }) => !isMutable && typeof holds !== 'object');
    const isSum =
      type === 'int'
        ? dice.chance(80)
        : (type === 'real' || (type === 'text' && has.text)) && dice.chance(50);
    const value = dice.weighted(
      [type === 'found' && 1, () => this.findOne(scope)],
      [type === 'int' && isSum && 1, () => literal(dice.pick([1, 1, 2]))],
      [type !== 'found' && (!isSum || type !== 'int' || has.arithmetic) && 1, () => make.of(type, steady, 1)],
    );
    return [{ type: 'assign', name: scope.assign(binding), operator: isSum ? '+=' : '=', value }];
  }

  private branch(scope: Scope): Statement[] {
    const test = this.make.test(scope);
    const yes = this.body(scope.block());
    const no = this.dice.weighted<Statement[] | undefined>(
      [5, () => undefined],
      [3, () => this.body(scope.block())],
      [1, () => this.branch(scope.block())],
    );
    return [{ type: 'if', test, yes, no }];
  }

  /** A document is looked for, and used only where it was found. */
  private lookUp(scope: Scope): Statement[] {
    const search = this.declare(scope, 'found', this.findOne(scope));
    const { name } = search;
    const { isInLoop, routine } = scope.place;
    if ((isInLoop || routine) && this.dice.chance(60)) {
      const guard = when(
        spelled(IS_NOT_FOUND, named(name)),
        isInLoop ? { type: 'continue' } : this.return(scope),
      );
      scope.declare({ name, holds: 'row' });
      return [search, guard];
    }
    const inner = scope.block();
    inner.declare({ name, holds: 'row' });
    const no = this.dice.chance(50) ? this.effect(scope) : undefined;
    return [search, { type: 'if', test: spelled(IS_FOUND, named(name)), yes: this.body(inner), no }];
  }

  private loop(scope: Scope, fill = (inner: Scope) => this.body(inner)): Statement[] {
    const { dice, make } = this;
    const inner = scope.block({ isInLoop: true, loops: scope.place.loops + 1 });
    const item = (holds: Type, stem: string) => inner.declare({ name: this.unique(stem), holds });
    const each = (holds: Type, subject: Expression, isCursor = false): Statement[] => [
      {
        type: 'each',
        name: item(holds, holds === 'row' ? 'row' : 'item'),
        subject,
        isCursor,
        body: fill(inner),
      },
    ];
    return dice.weighted(
      [8, () => each('row', make.cursor(scope), true)],
      [1, () => each('row', { type: 'drained', cursor: make.cursor(scope) })],
      [make.canMake('rows', scope) && 6, () => each('row', make.of('rows', scope))],
      [make.canMake('row', scope) && 3, () => each('text', spelled(TAGS, make.of('row', scope)))],
      [1, () => each('int', make.constant('ints', scope))],
      [1, () => each('text', make.of('texts', scope))],
      [
        3,
        () => {
          const [low, high] = [literal(dice.below(2)), literal(dice.between(2, LAST_ID))];
          const step = dice.pick([1, 1, 1, 2, -1]);
          const limit = step > 0 && dice.chance(30) ? [this.declare(scope, 'int', make.count(scope))] : [];
          const [from, to] = step < 0 ? [high, low] : [low, limit[0] ? named(limit[0].name) : high];
          return [...limit, { type: 'count', name: item('int', 'i'), from, to, step, body: fill(inner) }];
        },
      ],
      [
        1,
        () => {
          const name = this.unique('round');
          const isDue: Expression = {
            type: 'binary',
            operator: '>',
            left: literal(dice.between(1, 3)),
            right: named(name),
          };
          const test: Expression = dice.chance(50)
            ? isDue
            : { type: 'binary', operator: 'and', left: isDue, right: make.test(scope) };
          const advance: Statement = { type: 'assign', name, operator: '+=', value: literal(1) };
          return [
            { type: 'declare', keyword: 'let', name, value: literal(0) },
            { type: 'while', test, body: [advance, ...fill(inner)] },
          ];
        },
      ],
    );
  }

  private throw(): Statement {
    return { type: 'throw', message: this.unique('failure ') };
  }

  private attempt(scope: Scope): Statement[] {
    const { dice, make } = this;
    const inner = scope.block({ isGuarded: true });
    const first = dice.chance(40) ? this.statement(inner) : [];
    const body = [
      ...first,
      ...(dice.chance(75) ? [evaluate(make.riskyInsert(inner))] : []),
      ...this.body(inner),
    ];
    const handler = dice.chance(85) ? this.body(scope.block({ isGuarded: true })) : undefined;
    if (handler && dice.chance(10)) handler.push({ type: 'rethrow' });
    const last = scope.block({ isGuarded: true, isInLoop: false, routine: undefined });
    const finalizer =
      !handler || dice.chance(35)
        ? [...(dice.chance(30) ? this.assignment(last) : []), ...this.effect(last)]
        : undefined;
    return [{ type: 'try', body, handler, finalizer, isForDuplicates: dice.chance(55) }];
  }

  private transaction(scope: Scope): Statement[] {
    const { dice, make } = this;
    const session = this.unique('session');
    const form = dice.pick(['callback', 'callback', 'explicit'] as const);
    const place = { session, isGuarded: true, isInLoop: false, routine: undefined };
    const inner = form === 'callback' ? scope.function(place) : scope.block(place);
    const body = [evaluate(make.write(inner)), ...this.body(inner)];
    const mayFail = dice.chance(40);
    if (mayFail)
      body.push(dice.chance(50) ? when(make.test(inner), this.throw()) : evaluate(make.riskyInsert(inner)));
    const transaction: Statement = {
      type: 'transaction',
      session,
      form,
      hasOptions: dice.chance(30),
      abortsIf: form === 'explicit' && dice.chance(50) ? make.test(inner) : undefined,
      work: { parameters: [{ name: session }], outer: inner.outer, body },
    };
    if (!mayFail || dice.chance(25)) return [transaction];
    return [{ type: 'try', body: [transaction], handler: this.effect(scope) }];
  }

  private return(scope: Scope): Statement {
    const { returns } = scope.place.routine!;
    if (returns === 'found')
      return { type: 'return', value: this.dice.chance(70) ? this.findOne(scope) : literal(null) };
    return { type: 'return', value: returns && this.make.of(returns, scope) };
  }

  private function(outside: Scope): Statement[] {
    const { dice, has } = this;
    const types = Array.from({ length: dice.below(3) }, () =>
      dice.pick<Type>(['int', 'int', 'text', 'flag', 'collection', 'row']),
    );
    const routine: Signature = {
      parameters: types.map((type, index) => ({
        type,
        isOptional: index === types.length - 1 && type !== 'collection' && type !== 'row' && dice.chance(50),
      })),
      returns: dice.pick([undefined, undefined, 'int', 'int', 'flag', 'text', 'found'] as const),
    };
    const scope = outside.function(
      { routine, loops: 1 },
      ({ isMutable }) => !isMutable || has.sharedCounters,
    );
    const isAnnotated = dice.chance(50);
    const parameters = routine.parameters.map(({ type, isOptional }) => ({
      name: scope.declare({ name: this.unique(STEMS[type] ?? type), holds: type }),
      fallback: isOptional ? this.make.constant(type, scope) : undefined,
      annotation: isAnnotated ? ANNOTATIONS[type] : undefined,
    }));
    const body = [...this.body(scope), ...(routine.returns ? [this.return(scope)] : [])];
    const name = outside.declare({ name: this.unique('task'), holds: routine });
    return [{ type: 'function', name, isHoisted: dice.chance(30), parameters, outer: scope.outer, body }];
  }

  private call(binding: Binding, scope: Scope): Statement[] {
    const { returns } = binding.holds as Signature;
    const value = this.make.call(binding, scope);
    if (!returns || this.dice.chance(15)) return [evaluate(value)];
    const declaration = this.declare(scope, returns, value);
    return [declaration, evaluate(this.make.log(scope, named(declaration.name)))];
  }

  /** Something is declared, added to in steps that may be conditional or repeated, and then used. */
  private building(scope: Scope): Statement[] {
    const { dice, make } = this;
    const name = this.unique('built');
    const built = named(name);
    const maybe = (inner: Scope, step: (at: Scope) => Expression): Statement[] => [
      dice.chance(60) ? when(make.test(inner), evaluate(step(inner))) : evaluate(step(inner)),
    ];
    const inSteps = (start: Expression, step: (at: Scope) => Expression): Statement[] => [
      { type: 'declare', keyword: 'const', name, value: start },
      ...this.times(dice.between(1, 2), () =>
        dice.chance(45) ? this.loop(scope, (inner) => maybe(inner, step)) : maybe(scope, step),
      ),
    ];
    const appending = (item: (at: Scope) => Expression) => (at: Scope) =>
      spelled(STEPS.append, built, item(at));
    const declared = (holds: Type, statements: Statement[]) => {
      scope.declare({ name, holds });
      return statements;
    };
    const send = (method: string, argument: Expression, on?: string) =>
      make.operation(method, scope, [argument], on);
    const condition = (at: Scope) => spelled(dice.pick(STEPS.conditions), built, make.plain('int', at));
    const change = (at: Scope) =>
      dice.weighted(
        [4, () => spelled(dice.pick(STEPS.changes), built, make.value(at))],
        [1, () => spelled(STEPS.removal, built)],
        [
          make.canMake('row', at) && 3,
          () => spelled(STEPS.keyed, built, spelled(ITEM, make.of('row', at)), make.plain('int', at)),
        ],
      );
    const stage = (at: Scope) =>
      dice.chance(60) ? document({ $match: make.filter(at) }) : document({ $limit: literal(3) });
    const request = (at: Scope) =>
      dice.chance(75)
        ? spelled(REQUESTS.update, make.filter(at), make.change(at))
        : spelled(REQUESTS.deletion, make.filter(at));
    return dice.weighted(
      [3, () => [...declared('query', inSteps(document({}), condition)), evaluate(make.update(scope))]],
      [
        3,
        () => [
          ...inSteps(make.record(scope), change),
          evaluate(
            dice.chance(50) ? make.log(scope, built) : send('insertOne', spelled(STEPS.spread, built), LOG),
          ),
        ],
      ],
      [
        2,
        () => [
          ...declared(
            'ints',
            inSteps(
              list(),
              appending((at) => make.plain('int', at)),
            ),
          ),
          evaluate(make.log(scope, built)),
        ],
      ],
      [
        2,
        () => [
          ...inSteps(list(document({ $sort: document({ _id: literal(-1) }) })), appending(stage)),
          this.declare(scope, 'rows', { type: 'drained', cursor: send('aggregate', built) }),
        ],
      ],
      [
        3,
        () => [
          ...inSteps(list(), appending(request)),
          when(spelled(HAS_ITEMS, built), evaluate(send('bulkWrite', built))),
        ],
      ],
      [
        2,
        () => [
          ...inSteps(
            list(),
            appending((at) => make.record(at)),
          ),
          when(spelled(HAS_ITEMS, built), evaluate(send('insertMany', built, LOG))),
        ],
      ],
    );
  }
}

export function randomFlow(dice: Dice, source: Source, target: string, database: string): Program {
  return new Statements(dice, someFeatures(dice, target), source, database).program();
}

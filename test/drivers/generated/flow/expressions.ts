import { COLLECTIONS, LAST_ID, LOG } from '../data';
import type { Dice, Option } from '../dice';
import { document, list, literal, named, type Expression, type Spellings } from '../program';
import type { Features } from './features';
import { ID, IDIOMS, ITEM, QTY, TESTS, type Idiom } from './idioms';
import type { Binding, Scope, Signature, Type } from './scope';

const MAX_DEPTH = 2;
const TEXTS = ['', 'red', ' Two words ', 'shop orders 2', 'é'];
/** Only a variable holds one of these. */
const NAMED: Type[] = ['row', 'rows', 'found', 'updated', 'deleted', 'query', 'changes'];

export const spelled = (spellings: Spellings, ...args: Expression[]): Expression => ({
  type: 'idiom',
  spellings,
  args,
});

/** Makes expressions whose values are known only when the script runs, and never of a type that JavaScript would coerce. */
export class Expressions {
  private serial = 100;

  constructor(
    private readonly dice: Dice,
    private readonly has: Features,
    private readonly database: string,
    private readonly isShell: boolean,
  ) {}

  of(type: Type, scope: Scope, depth = 0): Expression {
    const { dice, has } = this;
    const mayNest = depth < MAX_DEPTH && !NAMED.includes(type) && type !== 'collection';
    const inner = (innerType: Type) => this.of(innerType, scope, depth + 1);
    const functions = this.callable(scope).filter(({ holds }) => (holds as Signature).returns === type);
    const idioms = IDIOMS.filter(({ gives }) => gives === type);
    return dice.weighted(
      [!NAMED.includes(type) && 1, () => this.constant(type, scope)],
      this.variable(6, type, scope),
      this.idiom(mayNest && 9, idioms, scope, depth),
      [
        has.untypedFields && type === 'int' && scope.holding('row').length > 0 && 5,
        () => spelled(QTY, inner('row')),
      ],
      [mayNest && type === 'int' && 1, () => this.count(scope)],
      [mayNest && type === 'flag' && 1, () => ({ type: 'not', operand: inner('flag') })],
      [
        mayNest && type === 'flag' && 3,
        () => ({
          type: 'binary',
          operator: dice.pick(['and', 'or'] as const),
          left: inner('flag'),
          right: inner('flag'),
        }),
      ],
      [
        mayNest && has.choices && (type === 'int' || type === 'text') && 2,
        () => ({ type: 'choice', test: this.test(scope, depth + 1), yes: inner(type), no: inner(type) }),
      ],
      [mayNest && functions.length > 0 && 4, () => this.call(dice.pick(functions), scope, depth + 1)],
    );
  }

  canMake(type: Type, scope: Scope): boolean {
    return !NAMED.includes(type) || scope.holding(type).length > 0;
  }

  /** An idiom whose operands are all constants would only be folded. */
  private varies(type: Type, scope: Scope): boolean {
    return type === 'int' || scope.holding(type).length > 0;
  }

  constant(type: Type, scope: Scope): Expression {
    const { dice } = this;
    const some = (item: Type) =>
      list(...Array.from({ length: dice.between(1, 3) }, () => this.constant(item, scope)));
    if (type === 'ints') return some('int');
    if (type === 'texts') return some('text');
    if (type === 'collection') return this.collection(dice.pick(COLLECTIONS), scope);
    if (type === 'int') return literal(dice.below(7));
    if (type === 'real') return literal(dice.pick([0.5, 2.25]));
    if (type === 'flag') return literal(dice.chance(50));
    return literal(type === 'text' ? dice.pick(TEXTS) : null);
  }

  private variable(
    weight: number,
    type: Type,
    scope: Scope,
    use = (name: Expression) => name,
  ): Option<Expression> {
    const bindings = scope.holding(type);
    return [bindings.length > 0 && weight, () => use(named(this.dice.pick(bindings).name))];
  }

  private idiom(weight: number | false, idioms: Idiom[], scope: Scope, depth: number): Option<Expression> {
    const usable = idioms.filter(
      ({ needs, takes }) => (!needs || this.has[needs]) && this.varies(takes[0], scope),
    );
    return [
      usable.length > 0 && weight,
      () => {
        const idiom = this.dice.pick(usable);
        return spelled(idiom, ...idiom.takes.map((type) => this.of(type, scope, depth + 1)));
      },
    ];
  }

  test(scope: Scope, depth = 0): Expression {
    const few = () => literal(this.dice.between(1, 3));
    return this.dice.weighted(
      [3, () => this.of('flag', scope, depth)],
      [2, () => ({ type: 'binary', operator: '>', left: this.count(scope), right: few() })],
      this.idiom(4, TESTS, scope, depth),
      this.idiom(
        scope.holding('row').length > 0 && 6,
        IDIOMS.filter(({ takes, gives }) => takes[0] === 'row' && gives === 'flag'),
        scope,
        depth,
      ),
    );
  }

  /** A function's operations have no session, so none is called in a transaction. */
  callable(scope: Scope): Binding[] {
    if (scope.place.session) return [];
    return scope
      .visible()
      .filter(
        ({ holds }) =>
          typeof holds === 'object' && holds.parameters.every(({ type }) => this.canMake(type, scope)),
      );
  }

  call({ name, holds }: Binding, scope: Scope, depth = 1): Expression {
    const given = (holds as Signature).parameters.filter(
      ({ isOptional }) => !isOptional || this.dice.chance(50),
    );
    return { type: 'call', name, args: given.map(({ type }) => this.of(type, scope, depth)) };
  }

  private collection(name: string, { place: { session } }: Scope): Expression {
    const bound = { javascript: [`${session}.getDatabase("${this.database}")`], python: [] };
    return { type: 'collection', database: session && this.isShell ? spelled(bound) : named('db'), name };
  }

  /** On a collection of rows, unless it is on the one that `name` gives. */
  operation(method: string, scope: Scope, args: Expression[], name?: string): Expression {
    const { session } = scope.place;
    const collection =
      name || session
        ? this.collection(name ?? this.dice.pick(COLLECTIONS), scope)
        : this.of('collection', scope);
    return { type: 'operation', collection, method, args, session: this.isShell ? undefined : session };
  }

  count(scope: Scope): Expression {
    return this.operation('countDocuments', scope, [this.filter(scope, MAX_DEPTH)]);
  }

  /** A whole number or a text that a document may hold, or a line show. */
  plain(type: 'int' | 'text', scope: Scope, depth = 1): Expression {
    const fields = type === 'int' ? [ID, QTY] : [ITEM];
    return this.dice.weighted(
      [3, () => this.of(type, scope, depth)],
      this.variable(3, 'row', scope, (row) => spelled(this.dice.pick(fields), row)),
    );
  }

  shown(scope: Scope): Expression {
    return this.plain(this.dice.pick(['int', 'int', 'text'] as const), scope, MAX_DEPTH);
  }

  value(scope: Scope): Expression {
    const { has } = this;
    const of = (type: Type) => () => this.of(type, scope);
    return this.dice.weighted(
      [4, () => this.plain('int', scope, 0)],
      [has.text ? 4 : 1, () => this.plain('text', scope, 0)],
      [scope.holding('row').length > 0 ? 5 : 1, of('any')],
      [has.arithmetic && 3, of('real')],
      [has.choices && 2, of('flag')],
      [has.text && 1, of('texts')],
      this.variable(2, 'flag', scope),
      this.variable(2, 'ints', scope),
      this.variable(1, 'found', scope),
    );
  }

  filter(scope: Scope, depth = 1): Expression {
    const { dice } = this;
    const int = () => this.plain('int', scope, depth);
    return dice.weighted(
      [3, () => document({ qty: document({ [dice.pick(['$gt', '$lte'])]: int() }) })],
      [3, () => document({ _id: int() })],
      [1, () => document({ extra: document({ $exists: literal(dice.chance(50)) }) })],
      this.variable(6, 'row', scope, (row) => document({ _id: spelled(ID, row) })),
      this.variable(4, 'ints', scope, (ids) => document({ _id: document({ $in: ids }) })),
      this.variable(8, 'query', scope),
    );
  }

  cursor(scope: Scope): Expression {
    const filter = this.dice.chance(55) ? document({}) : this.filter(scope);
    return this.dice.chance(80)
      ? this.operation('find', scope, [filter])
      : this.operation('aggregate', scope, [list(document({ $match: filter }))]);
  }

  /** Its serial number tells it from every other write of the script. */
  record(scope: Scope, note = this.value(scope)): Expression {
    return document({ step: literal(this.serial++), note });
  }

  log(scope: Scope, note?: Expression): Expression {
    return this.operation('insertOne', scope, [this.record(scope, note)], LOG);
  }

  /** A row keeps the types of its fields, and what is set on it is never read. */
  change(scope: Scope): Expression {
    return this.dice.weighted(
      [5, () => document({ $set: this.record(scope) })],
      [2, () => document({ $inc: document({ qty: literal(1) }) })],
      [1, () => document({ $unset: document({ extra: literal('') }) })],
    );
  }

  update(scope: Scope): Expression {
    return this.operation(this.dice.pick(['updateOne', 'updateMany']), scope, [
      this.filter(scope),
      this.change(scope),
    ]);
  }

  deletion(scope: Scope): Expression {
    return this.operation(this.dice.pick(['deleteOne', 'deleteOne', 'deleteMany']), scope, [
      this.filter(scope),
    ]);
  }

  write(scope: Scope): Expression {
    return this.dice.weighted(
      [6, () => this.log(scope)],
      [4, () => this.update(scope)],
      [1, () => this.deletion(scope)],
    );
  }

  /** It fails where a row has the `_id`. Few ids are possible, so a collection cannot grow with each loop over it. */
  riskyInsert(scope: Scope): Expression {
    const { dice } = this;
    const row = () => {
      const _id = dice.weighted(
        [2, () => literal(dice.between(LAST_ID - 2, LAST_ID + 2))],
        this.variable(2, 'row', scope, (found) => spelled(ID, found)),
      );
      return document({ _id, qty: literal(2), item: literal('new'), price: literal(0.75), tags: list() });
    };
    return dice.chance(75)
      ? this.operation('insertOne', scope, [row()])
      : this.operation('insertMany', scope, [list(row(), row())]);
  }
}

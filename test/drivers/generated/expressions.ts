import { COLLECTIONS, LAST_ID } from './data';
import type { Dice, Option } from './dice';
import type { Features } from './features';
import { document, list, literal, named, type Expression } from './program';
import type { Binding, Kind, Scope, Signature } from './scope';

const MAX_DEPTH = 2;

/** Makes the expressions of one script. Every condition and number is known before the script runs. */
export class Expressions {
  private serial = 100;

  constructor(
    private readonly dice: Dice,
    private readonly has: Features,
    private readonly databases: string[],
  ) {}

  of(kind: Kind, scope: Scope, depth = 0): Expression {
    const mayNest = depth < MAX_DEPTH;
    const inner = (innerKind: Kind) => this.of(innerKind, scope, depth + 1);
    const functions = scope.visible().filter(({ holds }) => (holds as Signature).returns === kind);
    return this.dice.weighted(
      [3, () => this.fresh(kind, scope, depth)],
      this.variable(8, kind, scope),
      [
        mayNest && this.has.choices && 1,
        () => ({ type: 'choice', test: this.test(scope, depth + 1), yes: inner(kind), no: inner(kind) }),
      ],
      [mayNest && functions.length > 0 && 3, () => this.call(this.dice.pick(functions), scope, depth + 1)],
    );
  }

  /** An expression that runs nothing. */
  atom(kind: 'number' | 'flag', scope: Scope): Expression {
    return this.of(kind, scope, MAX_DEPTH);
  }

  private variable(
    weight: number,
    kind: Binding['holds'],
    scope: Scope,
    use: (name: string) => Expression = named,
  ): Option<Expression> {
    const bindings = scope.holding(kind);
    return [bindings.length > 0 && weight, () => use(scope.mention(this.dice.pick(bindings).name))];
  }

  fresh(kind: Kind, scope: Scope, depth: number): Expression {
    const { dice } = this;
    const inner = (innerKind: Kind) => this.of(innerKind, scope, depth + 1);
    const binary = (operators: ('+' | '-' | '>' | '==' | 'and' | 'or')[], operands: Kind) =>
      [
        depth < MAX_DEPTH && 1,
        () => ({
          type: 'binary',
          operator: dice.pick(operators),
          left: inner(operands),
          right: inner(operands),
        }),
      ] satisfies Option<Expression>;
    switch (kind) {
      case 'number':
        return dice.weighted([4, () => literal(dice.below(10))], binary(['+', '+', '-', 'or'], 'number'));
      case 'flag':
        return dice.weighted<Expression>(
          [4, () => literal(dice.chance(50))],
          [depth < MAX_DEPTH && 1, () => ({ type: 'not', operand: inner('flag') })],
          binary(['>', '=='], 'number'),
          binary(['and', 'or'], 'flag'),
        );
      case 'document':
        return document({ qty: inner('number') });
      case 'database':
        // The shell reaches every database through `db`.
        scope.mention('db');
        return { type: 'database', name: this.has.databases ? dice.pick(this.databases) : this.databases[0] };
      case 'collection': {
        const isDirect = !this.has.databases && scope.holding('database').some(({ name }) => name === 'db');
        const database = isDirect ? named(scope.mention('db')) : inner('database');
        return { type: 'collection', database, name: dice.pick(COLLECTIONS) };
      }
      case 'found': {
        const method = dice.chance(80) ? 'findOne' : 'findOneAndDelete';
        const id = literal(dice.between(1, LAST_ID));
        return this.operation(method, scope, depth + 1, document({ _id: id }));
      }
      case 'inserted':
        return this.operation('insertOne', scope, depth + 1, document({ qty: inner('number') }));
    }
  }

  /** JavaScript and Python disagree on whether an empty list is true. */
  test(scope: Scope, depth = 0): Expression {
    return this.dice.weighted(
      [10, () => this.of('flag', scope, depth)],
      [2, () => this.of('number', scope, depth)],
      [1, () => this.dice.pick([list(), literal(''), literal('0'), literal(null)])],
    );
  }

  call({ name, holds }: Binding, scope: Scope, depth = 0): Expression {
    const { parameters } = holds as Signature;
    const given = parameters.filter(({ isOptional }) => !isOptional || this.dice.chance(40));
    const args = given.map(({ kind }) => this.of(kind, scope, depth + 1));
    return { type: 'call', name: scope.mention(name), args };
  }

  operation(method: string, scope: Scope, depth: number, ...args: Expression[]): Expression {
    return { type: 'operation', collection: this.of('collection', scope, depth), method, args };
  }

  private value(scope: Scope): Expression {
    const field = () =>
      this.has.missingFields && this.dice.chance(50) ? 'nope' : this.dice.pick(['qty', 'item']);
    const hours = () => this.dice.pick([0, 0, 1, -24]);
    return this.dice.weighted(
      [4, () => this.of('number', scope, 1)],
      this.variable(6, 'value', scope),
      this.variable(8, 'found', scope, (name) => ({ type: 'field', document: named(name), name: field() })),
      this.variable(8, 'inserted', scope, (name) => ({ type: 'insertedId', result: named(name) })),
      this.variable(8, 'clock', scope, (clock) => ({ type: 'time', clock, hours: hours() })),
      this.variable(1, 'flag', scope),
    );
  }

  filter(scope: Scope): Expression {
    return this.dice.weighted(
      [3, () => document({ qty: this.of('number', scope, 1) })],
      [2, () => document({ [this.dice.pick(['_id', 'note'])]: this.value(scope) })],
      this.variable(8, 'document', scope),
    );
  }

  /** Its serial number tells it from every other write of the script. */
  record(scope: Scope, note = this.value(scope)): Expression {
    return document({ step: literal(this.serial++), note });
  }

  change(scope: Scope): Expression {
    return document({ $set: this.record(scope) });
  }

  write(scope: Scope): Expression {
    const { dice } = this;
    const send = (method: string, ...args: Expression[]) => this.operation(method, scope, 1, ...args);
    const insert = (name: string) => send('insertOne', named(name));
    return dice.weighted(
      [10, () => send('insertOne', this.record(scope))],
      [1, () => send('insertMany', list(this.record(scope), this.record(scope)))],
      [5, () => send(dice.pick(['updateOne', 'updateMany']), this.filter(scope), this.change(scope))],
      [4, () => send(dice.pick(['deleteOne', 'deleteMany']), this.filter(scope))],
      [dice.chance(25) && 1, () => send('drop')],
      [this.has.failures && 3, () => this.failingWrite(scope)],
      this.variable(8, 'document', scope, insert),
      this.variable(1, 'found', scope, insert),
    );
  }

  /** It fails while the starting document with that `_id` is there. */
  failingWrite(scope: Scope): Expression {
    const duplicate = document({ _id: literal(this.dice.between(1, LAST_ID)) });
    return this.dice.chance(75)
      ? this.operation('insertOne', scope, 1, duplicate)
      : this.operation('insertMany', scope, 1, list(this.record(scope), duplicate, this.record(scope)));
  }

  /** The `unread-cursor` repair knows a cursor that has a name by its `$gte`. */
  cursor(scope: Scope, operator: '$gte' | '$lte'): Expression {
    const filter = document({ qty: document({ [operator]: this.of('number', scope, 1) }) });
    return this.dice.chance(70)
      ? this.operation('find', scope, 1, filter)
      : this.operation('aggregate', scope, 1, list(document({ $match: filter })));
  }

  out(scope: Scope, collection: string): Expression {
    return this.operation('aggregate', scope, 1, list(document({ $out: literal(collection) })));
  }
}

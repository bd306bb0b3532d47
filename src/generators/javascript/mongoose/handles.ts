// The connection that stands for each database, and the model that stands for each collection.
import { string } from '../../../ir/build';
import type { Collection, Database } from '../../../ir/calls';
import { excerpt } from '../../../ir/diagnostics';
import { collectionOfModel } from '../../../ir/model-plurals';
import { NOWHERE } from '../../../ir/node';
import type { Span } from '../../../ir/node';
import { eachOwnUse } from '../../../ir/statements';
import type { Statement, StatementOf } from '../../../ir/statements';
import { resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import type { PlanSettings } from '../../generator';
import { modelNameFor, modelNameOf, titleOf } from './model-names';

export interface Handle extends Variable {
  /** Whether it is declared once, before everything else, or not at all. */
  readonly isGlobal?: boolean;
  /** The name that a model has on its connection. */
  readonly title?: string;
  /** Set on a model whose schema is the application's. */
  readonly isGranted?: boolean;
}

export type Declaration = StatementOf<'target'>;

/** Mongoose's default connection. */
export const HOME: Handle = { name: 'mongoose', type: 'database', origin: 'free', isGlobal: true };

/** A program has only one database that the input does not define. */
export const isHome = (variable: Variable, program: boolean): boolean =>
  variable === HOME ||
  (variable.type === 'database' && variable.origin === 'free' && (program || variable.name === 'db'));

export function literalOf(name: Value | undefined): string | undefined {
  const value = name && resolved(name);
  return value?.kind === 'string' ? value.value : undefined;
}

const declaration = (variable: Variable, target: Database | Collection, at = NOWHERE): Declaration => ({
  kind: 'target',
  variable,
  target,
  start: at.start,
  end: at.end,
});

export class Handles {
  /** The declarations that open the code. */
  readonly globals: Declaration[] = [];
  /** Those of the models on each other connection. */
  readonly locals = new Map<Variable, Declaration[]>();
  private readonly declared = new Map<Variable, Database | Collection>();
  private readonly passed = new Set<Variable>();
  /** The arguments that each parameter for a database is given. */
  private readonly given = new Map<Variable, Value[]>();
  private readonly connections = new Map<string, Handle>();
  private readonly models = new Map<Variable, Map<string | Variable, Handle>>();
  private readonly renamed = new Map<Variable, Handle>();
  /** The global names that are in use, and the collections whose models have first claim to theirs. */
  private readonly taken = new Set<string>();
  private readonly collections = new Set<string | undefined>();
  private hasDatabase = false;

  /** `statements` are all of the script's, at any depth. */
  constructor(
    statements: readonly Statement[],
    private readonly settings: PlanSettings,
  ) {
    for (const statement of statements) this.note(statement);
    for (const [variable, { name }] of this.declared)
      if (isHome(variable, settings.program)) this.named(literalOf(name)!);
  }

  private note(statement: Statement): void {
    if (statement.kind === 'target') this.declared.set(statement.variable, statement.target);
    if (statement.kind === 'function') this.taken.add(statement.routine.variable.name);
    if (statement.kind === 'call' && statement.call.target.kind === 'collection')
      this.collections.add(literalOf(statement.call.target.name));
    if (statement.kind === 'invoke')
      statement.routine.parameters.forEach(({ variable }, index) => {
        const argument = statement.arguments[index];
        if (variable.type !== 'database' || !argument) return;
        if (!this.given.get(variable)?.push(argument)) this.given.set(variable, [argument]);
      });
    eachOwnUse(statement, (variable) => {
      if (statement.kind === 'invoke') this.passed.add(variable);
      if (variable.origin !== 'free') return;
      if (variable.type !== 'collection') this.taken.add(variable.name);
      if (!this.settings.program && /^(database|collection)$/.test(variable.type)) this.hasDatabase = true;
    });
  }

  /** A program connects to its first database. */
  private named(name: string, variable?: Variable): Handle {
    const known = this.connections.get(name);
    if (known) return known;
    const handle: Handle =
      this.settings.program && !this.connections.size
        ? HOME
        : {
            name: variable?.name ?? `${titleOf(name).toLowerCase() || 'other'}Db`,
            type: 'database',
            origin: variable?.origin ?? 'generated',
            isGlobal: true,
          };
    this.connections.set(name, handle);
    this.globals.push(declaration(handle, { kind: 'database', name: string(name, NOWHERE) }));
    return handle;
  }

  /** One whose name is known only at run time, and that has no variable, gets a declaration in `before`. */
  connection({ name, variable }: Database, before: Declaration[]): Handle {
    if (variable && isHome(variable, this.settings.program)) return HOME;
    const literal = literalOf(variable ? this.declared.get(variable)?.name : name);
    if (literal !== undefined) return this.named(literal, variable);
    if (variable) return variable;
    const own: Variable = { name: 'database', type: 'database', origin: 'generated' };
    before.push(declaration(own, { kind: 'database', name }));
    return own;
  }

  private unused(base: string, collection: string, isTaken: (name: string) => boolean): string {
    const plural = collectionOfModel(base);
    let number = plural !== collection && this.collections.has(plural) ? 2 : 1;
    const name = (): string => (number > 1 ? base + number : base);
    while (isTaken(name())) number++;
    return name();
  }

  private title(connection: Handle, base: string, collection: string): string {
    if (!connection.isGlobal) {
      const others = [...this.models.get(connection)!.values()];
      return this.unused(base, collection, (name) => others.some((other) => other.title === name));
    }
    const [database, first] = [...this.connections].find(([, each]) => each === connection) ?? [''];
    const isMain = connection === HOME || (!this.hasDatabase && first === [...this.connections.values()][0]);
    const whole = isMain ? base : titleOf(database) + base;
    const name = this.unused(whole, collection, (each) => this.taken.has(each));
    this.taken.add(name);
    return name;
  }

  /** Whether the connection comes from the application, be it through other functions, and so has its models. */
  private isApplications(connection: Variable, seen = new Set<Variable>()): boolean {
    if (connection.origin === 'free' || connection.isSupplied || seen.has(connection)) return true;
    seen.add(connection);
    const given = this.given.get(connection);
    return Boolean(
      given?.every((each) => each.kind === 'variable' && this.isApplications(each.variable, seen)),
    );
  }

  private model(connection: Handle, key: string | Variable, at: Span): Handle {
    if (!this.models.has(connection)) this.models.set(connection, new Map());
    const models = this.models.get(connection)!;
    if (models.has(key)) return models.get(key)!;
    const { program, warn } = this.settings;
    const [collection, base] =
      typeof key === 'string' ? [key, modelNameOf(key)] : [key.name, modelNameFor(key.name)];
    const name = this.title(connection, base, collection);
    const { isGlobal } = connection;
    const isGranted = !program && this.isApplications(connection);
    const origin = isGranted && isGlobal ? 'free' : 'declared';
    const owner =
      !isGlobal && connection.origin === 'free' ? titleOf(connection.name.replace(/db$/i, '')) : '';
    const model: Handle = {
      name: owner + name,
      title: name,
      type: 'collection',
      origin,
      isGlobal,
      isGranted,
    };
    models.set(key, model);
    if (isGranted && typeof key === 'string' && collectionOfModel(name) !== key)
      warn('assumed-collection', `the schema of ${name} must name the collection ${excerpt(key)}`, at);
    if (origin === 'free') return model;
    const database: Database = { kind: 'database', variable: connection };
    if (!isGlobal && !this.locals.has(connection)) this.locals.set(connection, []);
    (isGlobal ? this.globals : this.locals.get(connection)!).push(
      declaration(model, { kind: 'collection', database, name: string(collection, at) }, at),
    );
    return model;
  }

  /** A function takes a model for a collection, even for one whose name is known only at run time. */
  private givenAsModel(variable: Variable): Handle {
    const isGranted = !this.settings.program && !this.declared.has(variable);
    const name = modelNameFor(variable.name);
    if (!this.renamed.has(variable))
      this.renamed.set(variable, { ...variable, name, title: name, isGranted });
    return this.renamed.get(variable)!;
  }

  /** The collection with its model for a variable. One that has no model is the driver's, on its connection. */
  collection(written: Collection, at: Span, before: Declaration[]): Collection {
    const { variable } = written;
    const target = variable ? (this.declared.get(variable) as Collection | undefined) : written;
    if (!target) {
      const model =
        variable!.origin === 'free' ? this.model(HOME, variable!, at) : this.givenAsModel(variable!);
      return { ...written, variable: model };
    }
    const name = literalOf(target.name);
    // Mongoose keeps its collections in a plain object.
    const isKnown = name !== undefined && !(name in Object.prototype);
    if (variable && !isKnown)
      return this.passed.has(variable) ? { ...written, variable: this.givenAsModel(variable) } : written;
    const connection = this.connection(target.database, before);
    const database: Database = { kind: 'database', variable: connection };
    return { ...written, database, variable: isKnown ? this.model(connection, name, at) : undefined };
  }

  /** What stands for a variable of any type. */
  of(variable: Variable, at: Span, before: Declaration[]): Handle {
    if (variable.type === 'database') return this.connection({ kind: 'database', variable }, before);
    if (variable.type !== 'collection') return variable;
    const name = string(variable.name, at);
    const target: Collection = { kind: 'collection', database: { kind: 'database' }, name, variable };
    return this.collection(target, at, before).variable!;
  }

  /** Whether the input's declaration of the variable is still needed, as opposed to one of ours. */
  keeps(handle: Handle, variable: Variable): boolean {
    return handle === variable || handle === this.renamed.get(variable);
  }
}

// Puts connections and models in the place of a script's databases and collections.
import { allStatements } from '../../../ir/blocks';
import { reference } from '../../../ir/build';
import type { Target } from '../../../ir/calls';
import type { Block, Routine } from '../../../ir/flow';
import type { Span } from '../../../ir/node';
import { rewriting } from '../../../ir/rewriting';
import type { Statement, StatementOf } from '../../../ir/statements';
import { countUses, withoutStatements, withoutUnused } from '../../../ir/uses';
import type { Variable } from '../../../ir/variables';
import type { PlanSettings } from '../../generator';
import { Handles } from './handles';
import type { Declaration } from './handles';

class Binder {
  private readonly handles: Handles;
  private readonly uses: Map<Variable, number>;
  /** The input's declarations that ours replace. */
  private readonly replaced = new Set<Variable>();

  constructor(
    private readonly statements: Block,
    private readonly settings: PlanSettings,
  ) {
    this.handles = new Handles(allStatements(statements), settings);
    this.uses = countUses(statements);
  }

  bind(): Block {
    const { handles } = this;
    const bound = rewriting((block) => block.flatMap((each) => this.statement(each)))(this.statements);
    const declared = rewriting((block) => this.withModels(block))(bound);
    const free = [...handles.locals].flatMap(([{ origin }, models]) => (origin === 'free' ? models : []));
    const whole = [...handles.globals.toSorted((a, b) => a.start - b.start), ...free, ...declared];
    return withoutUnused(whole, (variable) => this.uses.has(variable));
  }

  private target(target: Target, at: Span, before: Declaration[]): Target {
    if (target.kind === 'client') return target;
    if (target.kind === 'collection') return this.handles.collection(target, at, before);
    return { kind: 'database', variable: this.handles.connection(target, before) };
  }

  private declaration(statement: Declaration, before: Declaration[]): Statement {
    const { variable, target } = statement;
    const handle = this.uses.has(variable) ? this.handles.of(variable, statement, before) : variable;
    if (!this.handles.keeps(handle, variable)) {
      this.replaced.add(variable);
      return statement;
    }
    if (target.kind === 'database') return statement;
    const database = this.target(target.database, statement, before) as typeof target.database;
    return { ...statement, variable: handle, target: { ...target, database } };
  }

  /** The default connection is the one client, and a function sees a global model by itself. */
  private isNeeded(parameter: Variable, at: Span): boolean {
    return parameter.type !== 'client' && !this.handles.of(parameter, at, []).isGlobal;
  }

  private invocation(statement: StatementOf<'invoke'>, before: Declaration[]): Statement {
    const { parameters } = statement.routine;
    const given = statement.arguments
      .filter((_, index) => this.isNeeded(parameters[index]!.variable, statement))
      .map((value) =>
        value.kind === 'variable'
          ? { ...value, ...reference(this.handles.of(value.variable, value, before), value) }
          : value,
      );
    return { ...statement, arguments: given };
  }

  private statement(statement: Statement): Statement[] {
    const before: Declaration[] = [];
    const bound =
      statement.kind === 'target'
        ? this.declaration(statement, before)
        : statement.kind === 'invoke'
          ? this.invocation(statement, before)
          : statement.kind === 'call'
            ? {
                ...statement,
                call: {
                  ...statement.call,
                  target: this.target(statement.call.target, statement.call, before),
                },
              }
            : statement;
    return [...before, bound];
  }

  private modelsOn(connection: Variable, scope: Block): Declaration[] {
    const models = this.handles.locals.get(connection);
    if (!models) return [];
    const uses = countUses(scope);
    return models.filter(({ variable }) => uses.has(variable));
  }

  /** It changes the routine, which is the copy that a rewriting has made for a function and all of its calls. */
  private completeFunction(routine: Routine, at: Span): void {
    if (routine.isPublic && routine.parameters.some(({ variable }) => variable.type === 'client')) {
      const message = `${routine.variable.name} takes no client, and uses Mongoose's default connection`;
      this.settings.warn('ignored-setup', message, at);
    }
    routine.parameters = routine.parameters
      .filter(({ variable }) => this.isNeeded(variable, at))
      .map((parameter) => ({ ...parameter, variable: this.handles.of(parameter.variable, at, []) }));
    const own = routine.parameters.map(({ variable }) => variable);
    const models = own.flatMap((variable) => this.modelsOn(variable, routine.body));
    routine.body = [...models.filter(({ variable }) => !own.includes(variable)), ...routine.body];
  }

  /** A connection's models are declared right after it. */
  private withModels(block: Block): Block {
    const isReplaced = (each: Statement): boolean =>
      each.kind === 'target' && this.replaced.has(each.variable);
    return withoutStatements(block, isReplaced).flatMap((statement): Block => {
      if (statement.kind === 'function') this.completeFunction(statement.routine, statement);
      return statement.kind === 'target'
        ? [statement, ...this.modelsOn(statement.variable, block)]
        : [statement];
    });
  }
}

export const withModels = (statements: Block, settings: PlanSettings): Block =>
  new Binder(statements, settings).bind();

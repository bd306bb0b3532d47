// A template stands for a database, and knows a collection only by its name. This rewrites a script to say so.
import { withBlocks } from '../../../ir/blocks';
import { reference } from '../../../ir/build';
import type { Database, Target } from '../../../ir/calls';
import type { Block, Routine } from '../../../ir/flow';
import { NOWHERE } from '../../../ir/node';
import type { Span } from '../../../ir/node';
import type { Statement, StatementOf } from '../../../ir/statements';
import { countUses, withoutStatements } from '../../../ir/uses';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';

/** Where a collection is. A variable that held it now holds its name. */
interface Home {
  readonly template: Variable;
  readonly name: Value;
}

/** For each function, the parameters whose collection is always in the database of the parameter at another place. */
type Sharing = Map<Routine, Map<number, number>>;

/** The statements of the script, or of one function. */
class Scope {
  readonly homes = new Map<Variable, Home>();
  /** The templates that every later statement sees, by the name of their database. */
  private readonly templates = new Map<string, Variable>();
  private before: Statement[] = [];

  constructor(private readonly script: Rewriter) {}

  /** A template is costly to make, so one for a constant name is made outside every block. */
  outermost(block: Block): Block {
    const uses = countUses(block);
    const rewritten = block.flatMap((statement) => {
      this.before = [];
      const { name, kind } = statement.kind === 'target' ? statement.target : ({} as Partial<Database>);
      if (kind === 'database' && name?.kind === 'string')
        this.templates.set(name.value, (statement as StatementOf<'target'>).variable);
      const own = this.statement(statement);
      return [...this.before, ...own];
    });
    const isSpelledOut = ({ variable, target }: StatementOf<'target'>): boolean =>
      target.kind === 'collection' && target.name.kind === 'string' && uses.has(variable);
    return withoutStatements(
      rewritten,
      (statement) => statement.kind === 'target' && isSpelledOut(statement),
    );
  }

  /** `here` takes what must be declared just before the statement. */
  private templateOf(database: Database, { start, end }: Span, here: Statement[]): Variable {
    const name = database.name?.kind === 'string' ? database.name.value : undefined;
    const known = database.variable ?? (name === undefined ? undefined : this.templates.get(name));
    if (known) return known;
    const word = name && /^[a-z]\w{0,19}$/.test(name) ? name : 'other';
    const variable: Variable = { name: `${word}Template`, type: 'database', origin: 'generated' };
    if (name !== undefined) this.templates.set(name, variable);
    (name === undefined ? here : this.before).push({
      kind: 'target',
      variable,
      target: database,
      start,
      end,
    });
    return variable;
  }

  private homeOf(variable: Variable, at: Span): Home {
    return this.homes.get(variable) ?? { template: this.script.usual, name: reference(variable, at) };
  }

  private target(target: Target, at: Span, here: Statement[]): Target {
    if (target.kind === 'client') return target;
    if (target.kind === 'database') return { ...target, variable: this.templateOf(target, at, here) };
    const { template, name } = target.variable
      ? this.homeOf(target.variable, at)
      : { template: this.templateOf(target.database, at, here), name: target.name };
    return { kind: 'collection', database: { kind: 'database', variable: template }, name };
  }

  private statement(statement: Statement): Statement[] {
    const here: Statement[] = [];
    switch (statement.kind) {
      case 'target': {
        const { variable, target } = statement;
        if (target.kind === 'database') return [statement];
        const name = target.name.kind === 'string' ? target.name : reference(variable, statement);
        this.homes.set(variable, { template: this.templateOf(target.database, statement, here), name });
        return [...here, statement];
      }
      case 'call': {
        const target = this.target(statement.call.target, statement, here);
        return [...here, { ...statement, call: { ...statement.call, target } }];
      }
      case 'function':
        return [{ ...statement, routine: this.script.routine(statement.routine) }];
      case 'invoke':
        return [this.invocation(statement)];
      default:
        return [withBlocks(statement, (block) => block.flatMap((inner) => this.statement(inner)))];
    }
  }

  private invocation(statement: StatementOf<'invoke'>): Statement {
    const { routine } = statement;
    const templates: (Variable | undefined)[] = [];
    const args = statement.arguments.flatMap((value, place) => {
      if (value.kind !== 'variable') return [value];
      if (value.variable.type === 'database') templates[place] = value.variable;
      if (value.variable.type !== 'collection') return [value];
      const { template, name } = this.homeOf(value.variable, value);
      templates[place] = template;
      return this.script.sharing.get(routine)?.has(place) ? [name] : [reference(template, value), name];
    });
    this.script.noteCall(routine, templates);
    return { ...statement, routine: this.script.routine(routine), arguments: args };
  }
}

class Rewriter {
  private readonly routines = new Map<Routine, Routine>();
  /** The template that each call of a function gives for each parameter. */
  private readonly calls = new Map<Routine, (Variable | undefined)[][]>();

  constructor(
    readonly usual: Variable,
    readonly sharing: Sharing,
  ) {}

  noteCall(routine: Routine, templates: (Variable | undefined)[]): void {
    if (!this.calls.get(routine)?.push(templates)) this.calls.set(routine, [templates]);
  }

  routine(written: Routine): Routine {
    const known = this.routines.get(written);
    if (known) return known;
    const scope = new Scope(this);
    const templates = written.parameters.map(({ variable }) => variable);
    let isFirst = !templates.some(({ type }) => type === 'database');
    const parameters = written.parameters.flatMap((parameter, place) => {
      const { variable } = parameter;
      if (variable.type !== 'collection') return [parameter];
      const shared = this.sharing.get(written)?.get(place);
      const name = isFirst ? 'db' : `${variable.name}Template`;
      const template = (templates[place] =
        shared === undefined ? { name, type: 'database', origin: 'declared' } : templates[shared]!);
      isFirst = false;
      scope.homes.set(variable, { template, name: reference(variable, NOWHERE) });
      return shared === undefined ? [{ variable: template }, parameter] : [parameter];
    });
    const routine = { ...written, parameters, body: scope.outermost(written.body) };
    this.routines.set(written, routine);
    return routine;
  }

  /** Whether the calls that it has met show more sharing than it was given. The application's collections are in `db`. */
  learns(): boolean {
    let hasLearned = false;
    for (const routine of this.routines.keys()) {
      const calls = this.calls.get(routine);
      const shared = this.sharing.get(routine) ?? new Map<number, number>();
      const variables = routine.parameters.map(({ variable }) => variable);
      variables.forEach(({ type }, place) => {
        if (type !== 'collection' || shared.has(place)) return;
        const other = variables.findIndex(
          (each, index) =>
            (each.type === 'database' || (each.type === 'collection' && index < place)) &&
            (calls?.every((call) => call[index] === call[place]) ??
              (each.type === 'collection' || each.name === 'db')),
        );
        if (other < 0) return;
        this.sharing.set(routine, shared.set(place, other));
        hasLearned = true;
      });
    }
    return hasLearned;
  }
}

export function withTemplates(statements: Block): Block {
  const isUsual = ({ name, type, origin }: Variable): boolean =>
    name === 'db' && type === 'database' && origin === 'free';
  const usual = [...countUses(statements).keys()].find(isUsual) ?? {
    name: 'db',
    type: 'database',
    origin: 'free',
  };
  const sharing: Sharing = new Map();
  for (;;) {
    const rewriter = new Rewriter(usual, sharing);
    const rewritten = new Scope(rewriter).outermost(statements);
    if (!rewriter.learns()) return rewritten;
  }
}

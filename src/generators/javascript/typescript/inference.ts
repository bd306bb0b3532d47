// Reads a whole script for the types of its collections and variables, before any of it is written.
import { blocksIn, neverEnds, outerVariables } from '../../../ir/blocks';
import type { Call, Collection, Target } from '../../../ir/calls';
import type { Block, Routine } from '../../../ir/flow';
import { isNumberType } from '../../../ir/operators';
import { valuesIn } from '../../../ir/statements';
import type { Statement, StatementOf } from '../../../ir/statements';
import { countUses } from '../../../ir/uses';
import { resolved, someValue } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import { Cell, Schema } from './cells';
import { settle } from './interfaces';
import { Operands } from './operands';
import { Requests } from './requests';
import type { Use } from './requests';
import { isOpenType, sharedOrigin, ValueTypes } from './value-types';
import type { Origin } from './value-types';

/** What has a type that names its collection's, wherever it is held. */
const isBound = ({ type }: Pick<Variable, 'type'>): boolean =>
  /^(collection|writes|(insertOne|insertMany|update)Result)$/.test(type);

const givesDocuments = ({ operation, options, explain }: Call): boolean =>
  !explain &&
  operation.startsWith('find') &&
  !(operation === 'find' && options.some(({ name }) => name === 'projection'));

export class Inference {
  readonly types: ValueTypes;
  readonly operands: Operands;
  /** What each function returns, as a variable that each `return` assigns. */
  readonly results = new Map<Routine, Variable>();
  /** The variables that a transaction assigns, which TypeScript does not follow. */
  readonly assignedInCallbacks = new Set<Variable>();
  /** The results that a loop feeds back into their own call, whose type TypeScript cannot infer. */
  readonly circular = new Set<Variable>();
  private readonly requests: Requests;
  private readonly schemas = new Map<string | Variable, Schema>();
  private readonly uses: Map<Variable, number>;
  private readonly invoked = new Set<Variable>();
  private readonly returned = new Map<Routine, (Origin | undefined)[]>();
  private routine?: Routine;

  constructor(
    script: Block,
    private readonly context: Context,
  ) {
    this.types = new ValueTypes(context);
    this.operands = new Operands(this.types, context);
    this.requests = new Requests(this.types, (variable) => Boolean(this.roleOf(variable)));
    this.uses = countUses(script);
    // A function stands above the variables that it may use.
    this.block(script.filter(({ kind }) => kind !== 'function'));
    this.block(script.filter(({ kind }) => kind === 'function'));
    for (const step of this.requests.conditions) step();
    for (const step of this.types.later) step();
    for (const schema of new Set([...this.schemas.values()].map(({ root }) => root))) settle(schema);
  }

  schemaOf(target: Collection | Variable): Schema {
    const variable = 'kind' in target ? target.variable : target;
    const name = variable ? undefined : resolved((target as Collection).name);
    const key =
      variable ?? (name!.kind === 'string' ? name!.value : name!.kind === 'variable' ? name!.variable : '');
    if (!this.schemas.has(key)) {
      const isGiven = variable?.origin === 'free' && !this.context.program;
      const title =
        typeof key === 'string'
          ? key
          : key.type === 'collection' && !/^(coll|col$)/.test(key.name)
            ? key.name
            : '';
      this.schemas.set(key, Object.assign(new Schema(title), { isGiven }));
    }
    return this.schemas.get(key)!;
  }

  /** The one place that a document takes in calls, if it is used for nothing else and never changes. */
  roleOf(variable: Variable): Use | undefined {
    if (variable.isAssigned || variable.isChanged || this.invoked.has(variable)) return undefined;
    if (!/^(document|array)$/.test(variable.value?.kind ?? 'document')) return undefined;
    if (!variable.value && !variable.isParameter && variable.origin !== 'free') return undefined;
    const uses = this.requests.uses.get(variable) ?? [];
    const [first] = uses;
    const isAlike = ({ type, schema }: Use): boolean =>
      type === first!.type && schema?.root === first!.schema?.root;
    if (uses.length !== this.uses.get(variable) || !uses.every(isAlike)) return undefined;
    return { ...first!, fits: () => uses.every((use) => use.fits()) };
  }

  private block(statements: Block): void {
    for (const statement of statements) this.statement(statement);
  }

  private statement(statement: Statement): void {
    const { operands, types } = this;
    const changed = /^(while|forEach|count|try|transaction|session|if)$/.test(statement.kind)
      ? outerVariables([statement]).changed.filter(({ isAssigned }) => isAssigned)
      : [];
    if (statement.kind === 'while') operands.forget(changed);
    for (const value of valuesIn(statement)) operands.visit(value);
    switch (statement.kind) {
      case 'if':
        operands.under(() => this.block(statement.whenTrue), statement.test);
        operands.under(() => this.block(statement.whenFalse), statement.test, false);
        if (neverEnds(statement.whenTrue)) operands.assume(statement.test, false);
        else if (neverEnds(statement.whenFalse)) operands.assume(statement.test, true);
        for (const variable of operands.impossible) operands.readAsNull.add(variable);
        return operands.forget(changed);
      case 'while':
        return operands.under(() => this.block(statement.body), statement.test);
      case 'function':
        return void this.resultOf(statement.routine);
      case 'forEach':
        types.bindItem(statement.item, statement.subject);
        types.lists.set(statement.item, statement.subject);
        break;
      case 'try':
        for (const { error, catches } of statement.handlers) operands.handlers.set(error, catches);
        break;
      case 'transaction':
        for (const variable of changed) this.assignedInCallbacks.add(variable);
        operands.inFunction(() => this.block(statement.body), true);
        return operands.forget(changed);
      default:
        this.simple(statement);
    }
    operands.forget(changed);
    for (const block of blocksIn(statement)) operands.under(() => this.block(block));
  }

  private simple(statement: Statement): void {
    const { types } = this;
    switch (statement.kind) {
      case 'value':
        return this.declared(statement);
      case 'assign':
        this.operands.forget([statement.variable]);
        return this.assign(statement.variable, statement.value);
      case 'target':
        this.names(statement.target);
        if (statement.target.kind === 'collection')
          this.schemaOf(statement.target).merge(this.schemaOf(statement.variable));
        return;
      case 'call':
        return this.call(statement);
      case 'collect':
        return this.hold(statement.variable, types.origins.get(statement.cursor));
      case 'addWrite':
        return this.requests.read(statement.request, this.schemaOf(statement.variable));
      case 'set':
      case 'unset':
      case 'append':
        return this.change(statement);
      case 'invoke':
        return this.invoke(statement);
      case 'return':
        if (!statement.value) return;
        if (statement.value.kind !== 'null')
          this.returned.get(this.routine!)!.push(types.originOf(statement.value));
        return this.assign(this.results.get(this.routine!)!, statement.value);
      default:
    }
  }

  private names(target: Target): void {
    if (target.kind === 'client' || target.variable) return;
    if (target.kind === 'collection') this.names(target.database);
    this.operands.visit(target.name!);
  }

  private change(statement: StatementOf<'set' | 'unset' | 'append'>): void {
    const { types } = this;
    const {
      variable,
      path: [key],
    } = statement;
    const call = types.origins.get(variable)?.call;
    this.operands.reach(variable, statement);
    this.operands.forgetFields(variable);
    if (call && !types.changes.has(call)) types.changes.set(call, []);
    types.changes.get(call)?.push(key?.kind === 'string' ? key.value : undefined);
    if (statement.kind === 'append' && !key) types.flow(statement.value, types.ofVariable(variable)?.items);
  }

  private assign(variable: Variable, value: Value): void {
    const { types } = this;
    const cell = isOpenType(variable.type) ? types.ofVariable(variable) : undefined;
    if (isNumberType(variable.type)) this.operands.number(value);
    const upsert = isOperator(value, 'upsertedId') && types.originOf(value.operands[0]!);
    if (upsert || value.kind === 'null') types.nullable.add(variable);
    if (upsert) cell?.merge(upsert.schema.field('_id').cell);
    else if (value.kind !== 'null') types.flow(value, cell);
    if (!isBound(variable)) return;
    const schema = this.schemaOf(variable);
    const isHandle = value.kind === 'variable' && value.variable.type === 'collection';
    (isHandle ? this.schemaOf(value.variable) : types.originOf(value)?.schema)?.merge(schema);
    types.origins.set(variable, { schema });
  }

  private declared({ variable, value }: StatementOf<'value'>): void {
    const { types } = this;
    if (variable.isAssigned || variable.isChanged || isBound(variable)) return this.assign(variable, value);
    if (isOpenType(variable.type)) types.cells.set(variable, types.cellOf(value));
    types.sources.set(variable, value);
    this.hold(variable, types.originOf(value));
  }

  private hold(variable: Variable, origin: Origin | undefined): void {
    if (!origin) return;
    if (isBound(variable)) origin.schema.merge(this.schemaOf(variable));
    if (isBound(variable) || !(variable.isAssigned || variable.isChanged))
      this.types.origins.set(variable, origin);
  }

  private call({ call, variable }: StatementOf<'call'>): void {
    const { types } = this;
    const schema = call.target.kind === 'collection' ? this.schemaOf(call.target) : undefined;
    this.names(call.target);
    if (call.writes) schema!.merge(this.schemaOf(call.writes));
    for (const request of [call, ...call.requests]) this.requests.read(request, schema);
    if (!variable || !schema) return;
    if (isBound(variable) || givesDocuments(call)) this.hold(variable, { schema, call });
    const isFed = (value: Value): boolean =>
      'variable' in value &&
      Boolean(value.variable.isAssigned) &&
      /^(any|optionalDocument)$/.test(value.variable.type);
    if (call.arguments.some((value) => someValue(value, isFed))) this.circular.add(variable);
    if (call.operation !== 'distinct') return;
    const key = resolved(call.arguments[0]!);
    const isOfIds = key.kind === 'string' && key.value === '_id';
    types.cells.set(variable, isOfIds ? Cell.listOf(schema.field('_id').cell) : undefined);
    if (key.kind === 'string') types.later.push(() => void (schema.field(key.value).isLeftOut = true));
  }

  private invoke({ routine, arguments: args, variable }: StatementOf<'invoke'>): void {
    const result = this.resultOf(routine);
    args.forEach((value, index) => {
      const { variable: parameter } = routine.parameters[index]!;
      this.invoked.add(parameter);
      this.assign(parameter, value);
    });
    if (!variable) return;
    if (isOpenType(variable.type)) this.types.ofVariable(variable)!.merge(this.types.ofVariable(result));
    if (this.types.nullable.has(result)) this.types.nullable.add(variable);
    this.hold(variable, this.types.origins.get(result));
  }

  private resultOf(routine: Routine): Variable {
    const known = this.results.get(routine);
    if (known) return known;
    const result: Variable = { name: 'result', type: routine.returns, origin: 'generated' };
    const origins: (Origin | undefined)[] = [];
    this.results.set(routine, result);
    this.returned.set(routine, origins);
    for (const { variable, fallback } of routine.parameters) {
      if (fallback) this.assign(variable, fallback);
      if (isBound(variable)) this.hold(variable, { schema: this.schemaOf(variable) });
    }
    const outer = this.routine;
    this.routine = routine;
    this.operands.inFunction(() => this.block(routine.body), false);
    this.routine = outer;
    if (!isBound(result)) this.hold(result, sharedOrigin(origins));
    return result;
  }
}

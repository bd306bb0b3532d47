// Chooses for each call between its model and the driver's collection behind that.
import { allStatements } from '../../../ir/blocks';
import { resultOf, writesOutput } from '../../../ir/calls';
import type { Call } from '../../../ir/calls';
import type { Block } from '../../../ir/flow';
import { OPERATIONS } from '../../../ir/operations';
import { rewriting } from '../../../ir/rewriting';
import { valuesIn } from '../../../ir/statements';
import type { Statement, StatementOf } from '../../../ir/statements';
import { countUses, withoutStatements } from '../../../ir/uses';
import { partsOf } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import type { PlanSettings } from '../../generator';
import { warnOfSchema, warnOfUnseen } from './casts';
import type { Handle } from './handles';
import { storingNulls } from './nulls';
import { Origins } from './origins';
import { inspect, requestsOf } from './rewrites';

export interface RoutedCall extends Call {
  /** Set where the model's own method sends it. */
  readonly model?: Handle;
}

export const modelOf = (call: RoutedCall): Handle | undefined => call.model;

/** A model has no method for the others, or one that gives no iterator or takes no options. */
const hasMethod = ({ operation }: Call): boolean =>
  OPERATIONS[operation].access !== 'administration' && operation !== 'watch' && operation !== 'listIndexes';

/** How often each result is used in a way that a model's document or cursor also serves. */
function servedUses(statements: readonly Statement[]): Map<Variable, number> {
  const uses = new Map<Variable, number>();
  const count = (variable: Variable): unknown => uses.set(variable, (uses.get(variable) ?? 0) + 1);
  const visit = (value: Value): unknown =>
    value.kind === 'insertedId' ? count(value.variable) : partsOf(value).forEach(visit);
  for (const statement of statements) {
    if (statement.kind === 'printResult') count(statement.result);
    if (statement.kind === 'forEach' && statement.subject.kind === 'variable')
      count(statement.subject.variable);
    valuesIn(statement).forEach(visit);
  }
  return uses;
}

class Router {
  private readonly origins: Origins;
  private readonly uses: Map<Variable, number>;
  private readonly served: Map<Variable, number>;

  constructor(
    statements: Block,
    private readonly settings: PlanSettings,
  ) {
    this.origins = new Origins(statements);
    this.uses = countUses(statements);
    this.served = servedUses(allStatements(statements));
  }

  /** A model gives a document for an insert, and a cursor that can only be looped over. */
  private givesResult({ call, variable, collect }: StatementOf<'call'>): boolean {
    const shape = resultOf(call);
    if (shape !== 'insertOneResult' && (shape !== 'cursor' || collect)) return true;
    if (shape === 'cursor' && writesOutput(call) && variable?.origin !== 'generated') return false;
    return !variable || this.uses.get(variable) === this.served.get(variable);
  }

  private call(statement: StatementOf<'call'>): Statement {
    const { origins } = this;
    const { program, warn } = this.settings;
    const { target, requests } = statement.call;
    const model: Handle | undefined = target.kind === 'collection' ? target.variable : undefined;
    if (!model?.title || !hasMethod(statement.call) || !this.givesResult(statement)) return statement;
    const call: RoutedCall = {
      ...storingNulls(statement.call, origins),
      requests: requests.map((request) => storingNulls(request, origins)),
      model,
    };
    const inspection = inspect(call, origins);
    if (inspection.isRewritten || (program && inspection.doubts.length)) return statement;
    for (const { assumption, at } of inspection.doubts) if (assumption) warn('assumed-type', assumption, at);
    for (const request of requestsOf(call, origins)) {
      if (program) warnOfUnseen(request, inspection, warn);
      if (model.isGranted) warnOfSchema(request, inspection, warn);
    }
    return { ...statement, call };
  }

  route(statement: Statement): Statement {
    return statement.kind === 'call' ? this.call(statement) : statement;
  }
}

/** A program's bulk of collected writes is never a model's, and so needs no nulls. */
function withNullsInWrites(statements: Block): Block {
  const origins = new Origins(statements);
  return rewriting((block) =>
    block.map((each) =>
      each.kind === 'addWrite' ? { ...each, request: storingNulls(each.request, origins) } : each,
    ),
  )(statements);
}

/** A cursor that the next statement reads into a list, and that nothing else uses, is a query that is awaited. */
function withCursorsCollected(statements: Block): Block {
  const uses = countUses(statements);
  return rewriting((block) => {
    const opened = new Set<Statement>();
    const merged = block.map((statement, index): Statement => {
      const before = block[index - 1];
      if (statement.kind !== 'collect' || before?.kind !== 'call') return statement;
      if (before.variable !== statement.cursor || uses.get(statement.cursor) !== 1) return statement;
      opened.add(before);
      return { ...before, variable: statement.variable, collect: true, comments: statement.comments };
    });
    return opened.size ? withoutStatements(merged, (each) => opened.has(each)) : block;
  })(statements);
}

export function routed(written: Block, settings: PlanSettings): Block {
  const collected = withCursorsCollected(written);
  const statements = settings.program ? collected : withNullsInWrites(collected);
  const router = new Router(statements, settings);
  return rewriting((block) => block.map((statement) => router.route(statement)))(statements);
}

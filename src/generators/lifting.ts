// A function of the input's may use variables around it. Where the target's cannot, it is given them.
import { allStatements, declaredBy, outerVariables, withBlocks } from '../ir/blocks';
import { reference } from '../ir/build';
import type { Target } from '../ir/calls';
import type { Block, Routine } from '../ir/flow';
import type { Statement } from '../ir/statements';
import { eachOwnUse } from '../ir/statements';
import { partsOf } from '../ir/values';
import type { Value } from '../ir/values';
import { CLIENT } from '../ir/variables';
import type { Variable } from '../ir/variables';

function comesFromClient(target: Target): boolean {
  if (target.kind === 'client') return true;
  return !target.variable && (target.kind === 'database' || comesFromClient(target.database));
}

function usesClient(statement: Statement): boolean {
  if (statement.kind === 'target') return comesFromClient(statement.target);
  return (
    statement.kind === 'session' || (statement.kind === 'call' && comesFromClient(statement.call.target))
  );
}

/** Whether writing it a second time gives the same again. */
function isRepeatable(value: Value): boolean {
  if (value.kind === 'variable') return !value.variable.isAssigned && !value.variable.isChanged;
  const isSymbolic = /^(now|new|field|insertedId|computed)/.test(value.kind);
  return !isSymbolic && partsOf(value).every(isRepeatable);
}

class Lifter {
  private readonly lifted = new Map<Routine, { routine: Routine; given: Variable[] }>();
  private readonly outermost = new Map<Variable | undefined, Statement>();

  constructor(
    statements: Block,
    private readonly seesOuterVariables: boolean,
  ) {
    for (const statement of statements) this.outermost.set(declaredBy(statement), statement);
  }

  block(block: Block): Statement[] {
    return block.map((statement) => {
      if (statement.kind !== 'function' && statement.kind !== 'invoke')
        return withBlocks(statement, (inner) => this.block(inner));
      const { routine, given } = this.routine(statement.routine);
      if (statement.kind === 'function') return { ...statement, routine };
      const passed = given.map((variable) => reference(variable, statement));
      return { ...statement, routine, arguments: [...passed, ...statement.arguments] };
    });
  }

  /** The declarations of the constants, databases and collections that a function repeats, as it cannot see them. */
  private repeated(variables: readonly Variable[], onto = new Set<Statement>()): Set<Statement> {
    for (const variable of variables) {
      const declaration = this.outermost.get(variable);
      const isConstant = declaration?.kind === 'value' && variable.value && isRepeatable(declaration.value);
      if (!declaration || onto.has(declaration) || (declaration.kind !== 'target' && !isConstant)) continue;
      eachOwnUse(declaration, (used) => this.repeated([used], onto));
      onto.add(declaration);
    }
    return onto;
  }

  private routine(written: Routine): { routine: Routine; given: Variable[] } {
    const known = this.lifted.get(written);
    if (known) return known;
    const own = new Set(written.parameters.map(({ variable }) => variable));
    const outer = (block: Block): Variable[] => outerVariables(block).all.filter((each) => !own.has(each));
    const isSeen = (variable: Variable): boolean =>
      this.seesOuterVariables &&
      (variable.origin === 'free' || variable === CLIENT || this.outermost.has(variable));

    const rest = this.block(written.body);
    const constants = this.seesOuterVariables ? [] : [...this.repeated(outer(rest))];
    const body = [...constants.map((each) => ({ ...each, comments: undefined })), ...rest];
    const client = allStatements(body).some(usesClient) && !own.has(CLIENT) ? [CLIENT] : [];
    const given = [...new Set([...client, ...outer(body)])].filter((variable) => !isSeen(variable));
    const parameters = [...given.map((variable) => ({ variable })), ...written.parameters];
    const result = { routine: { ...written, parameters, body }, given };
    this.lifted.set(written, result);
    return result;
  }
}

export function withCapturesPassed(statements: Block, seesOuterVariables: boolean): Block {
  const hasFunctions = statements.some(({ kind }) => kind === 'function');
  return hasFunctions ? new Lifter(statements, seesOuterVariables).block(statements) : statements;
}

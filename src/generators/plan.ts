import { allStatements, isLoop, reaches, withBlocks } from '../ir/blocks';
import { record, reference, string } from '../ir/build';
import { resultOf } from '../ir/calls';
import type { Call, Database } from '../ir/calls';
import { commandsOf, databaseOf } from '../ir/commands';
import { refuse } from '../ir/diagnostics';
import type { Block, Routine } from '../ir/flow';
import type { Span } from '../ir/node';
import { OPERATIONS } from '../ir/operations';
import type { ResultShape } from '../ir/operations';
import type { Script, Statement, StatementOf } from '../ir/statements';
import { countUses, eachUse, withoutUnused } from '../ir/uses';
import type { Value } from '../ir/values';
import { resultVariable, typeOf } from '../ir/variables';
import type { Variable } from '../ir/variables';
import { createdNames } from './conventions/indexes';
import { isPlainWrite } from './conventions/options';
import { isDeclaration, withEntry } from './entry';
import { refuseMergedTargets } from './free-targets';
import type { Generator, PlanSettings } from './generator';
import { withCapturesPassed } from './lifting';
import { withoutHarmfulUnread } from './unread-cursors';

const printResult = (result: Variable, { start, end }: Span): Statement => ({
  kind: 'printResult',
  result,
  start,
  end,
});

/** A program prints documents only, so any other value goes inside one. */
function printDocument(value: Value, { start, end }: Span): StatementOf<'printValue'> {
  return {
    kind: 'printValue',
    value: typeOf(value) === 'document' ? value : record({ value }, value),
    start,
    end,
  };
}

function asCommand(call: Call): Call {
  return {
    ...call,
    operation: 'runCommand',
    target: databaseOf(call),
    arguments: commandsOf(call),
    options: [],
    requests: [],
    concerns: { readPreference: call.concerns.readPreference },
    explain: undefined,
  };
}

const repeats = (statement: Statement): boolean => isLoop(statement) || statement.kind === 'transaction';

/** Functions come after the constants that open the script, and before anything that could call them. */
function withFunctionsFirst(statements: Statement[]): Statement[] {
  const functions = statements.filter(({ kind }) => kind === 'function');
  if (!functions.length) return statements;
  const rest = statements.filter(({ kind }) => kind !== 'function');
  const place = rest.findIndex((statement) => !isDeclaration(statement));
  return rest.toSpliced(place < 0 ? rest.length : place, 0, ...functions);
}

/** Makes a script's statements explicit for one generator: what is named, printed, or sent as a command. */
class Planner {
  private readonly known = new Map<Variable, Value>();
  private readonly uses: Map<Variable, number>;
  private readonly printsValues: boolean;
  private readonly routines = new Map<Routine, Routine>();
  /** The functions that a loop or a transaction calls. */
  private readonly repeated = new Set<Routine>();
  /** Whether the statement being planned is a program's, and runs only once, so that its result is shown. */
  private showsResults: boolean;
  private isOutermost = true;

  constructor(
    private readonly statements: readonly Statement[],
    private readonly generator: Generator,
    private readonly settings: PlanSettings,
  ) {
    this.uses = countUses(statements);
    this.showsResults = settings.program;
    for (const statement of allStatements(statements))
      if (repeats(statement)) reaches([statement], () => false, this.repeated);
    this.printsValues = settings.program && statements.every(({ kind }) => kind === 'value');
  }

  plan(): Statement[] {
    const steps = this.statements.flatMap((statement) => this.step(statement));
    const planned = withCapturesPassed(steps, Boolean(this.generator.flow.seesOuterVariables));
    const kept = withoutUnused(planned, (variable) => this.settings.program || this.uses.has(variable));
    return withFunctionsFirst(this.settings.program ? [...this.freeDeclarations(kept), ...kept] : kept);
  }

  private block(block: Block, showsResults: boolean): Block {
    const before = { showsResults: this.showsResults, isOutermost: this.isOutermost };
    Object.assign(this, { showsResults, isOutermost: false });
    const planned = block.flatMap((statement) => this.step(statement));
    Object.assign(this, before);
    return planned;
  }

  private routine(written: Routine): Routine {
    if (!this.routines.has(written)) {
      const body = this.block(written.body, this.settings.program && !this.repeated.has(written));
      this.routines.set(written, { ...written, body });
    }
    return this.routines.get(written)!;
  }

  private step(statement: Statement): Statement[] {
    switch (statement.kind) {
      case 'call':
        return this.call(statement);
      case 'collect':
        return this.isUnseen(statement.variable)
          ? [statement, printResult(statement.variable, statement)]
          : [statement];
      case 'value':
        if (!this.printsValues || this.uses.has(statement.variable)) return [statement];
        return [statement, printDocument(reference(statement.variable, statement), statement)];
      case 'printValue':
        return [this.print(statement.value, statement)];
      case 'printResult': {
        const value = this.known.get(statement.result);
        return [value ? this.print(value, statement) : statement];
      }
      case 'function':
      case 'invoke':
        return [{ ...statement, routine: this.routine(statement.routine) }];
      default:
        return [
          withBlocks(statement, (block) => this.block(block, this.showsResults && !repeats(statement))),
        ];
    }
  }

  private print(value: Value, { start, end, comments }: Statement): Statement {
    const statement = this.settings.program
      ? printDocument(value, value)
      : { kind: 'printValue' as const, value };
    return { ...statement, start, end, comments };
  }

  /** A program shows a result that the script would otherwise never look at. */
  private isUnseen(variable: Variable | undefined): boolean {
    return this.showsResults && !(variable && this.uses.has(variable));
  }

  private call(statement: StatementOf<'call'>): Statement[] {
    const { call: written, variable } = statement;
    const isCommand = written.explain
      ? !this.generator.explains?.(written)
      : OPERATIONS[written.operation].access === 'administration' && this.generator.lacks?.(written);
    const call = isCommand ? asCommand(written) : written;
    const shape = resultOf(written);
    const isSilent =
      written.concerns.writeConcern?.w === 0 && isPlainWrite(written.operation) && !written.explain;

    const isUsed = variable && this.uses.has(variable);
    if (!isUsed && this.generator.returnsNothing?.(call))
      return [{ ...statement, call, variable: undefined, collect: false }];
    if (shape === 'none') return [{ ...statement, call, variable: undefined }];
    if (isSilent || (isCommand && !written.explain)) {
      const value = isSilent ? record({ acknowledged: false }, written) : createdNames(written);
      if (variable) this.known.set(variable, value);
      const run: Statement = { ...statement, call, variable: undefined };
      return this.isUnseen(variable) ? [run, printDocument(value, statement)] : [run];
    }
    if (variable)
      return [{ ...statement, call }, ...(this.isUnseen(variable) ? [printResult(variable, statement)] : [])];
    return this.unnamed({ ...statement, call }, shape);
  }

  private unnamed(statement: StatementOf<'call'>, shape: ResultShape): Statement[] {
    const { unnamedReads } = this.generator;
    // A shell shows only the results of its outermost statements.
    const treatment = this.showsResults ? 'print' : this.isOutermost ? unnamedReads : undefined;
    const isWrite =
      shape.endsWith('Result') || OPERATIONS[statement.call.operation].access === 'administration';
    if (treatment === 'leave' || (isWrite && !this.showsResults)) return [statement];
    if (!this.isOutermost && !this.showsResults && (shape === 'reply' || shape === 'optionalDocument'))
      return [statement];
    if (treatment === 'print' || shape === 'changeStream') {
      const variable = resultVariable(shape);
      return [{ ...statement, variable, collect: false }, printResult(variable, statement)];
    }
    const collect = shape === 'cursor';
    return [{ ...statement, variable: resultVariable(collect ? 'documents' : shape), collect }];
  }

  /** A program has no application around it, so it defines what a snippet takes for granted. */
  private freeDeclarations(statements: readonly Statement[]): Statement[] {
    const declared = new Map<Variable, Statement>();
    for (const statement of statements) {
      eachUse(statement, (variable) => {
        if (variable.origin === 'free' && !declared.has(variable))
          declared.set(variable, this.declareFree(variable, statement));
      });
    }
    const all = [...declared.values()];
    return [
      ...all.filter(({ kind }) => kind === 'parameter'),
      ...all.filter(({ kind }) => kind !== 'parameter'),
    ];
  }

  private declareFree(variable: Variable, at: Statement): Statement {
    const { start, end } = at;
    const database: Database = { kind: 'database', name: string(this.settings.db, at) };
    if (variable.type === 'database') return { kind: 'target', variable, target: database, start, end };
    if (variable.type === 'session')
      refuse(
        'free-variable',
        `${variable.name} is not defined here, and a program must start its own session`,
        at,
      );
    if (variable.type !== 'collection') return { kind: 'parameter', variable, start, end };
    const message = `${variable.name} is not defined here, so the program uses the collection named "${variable.name}"`;
    this.settings.warn('assumed-collection', message, at);
    return {
      kind: 'target',
      variable,
      target: { kind: 'collection', database, name: string(variable.name, at) },
      start,
      end,
    };
  }
}

export function plan(script: Script, generator: Generator, settings: PlanSettings): Statement[] {
  if (!settings.program) return new Planner(script.statements, generator, settings).plan();
  const sent = withoutHarmfulUnread(withEntry(script, settings.warn), settings.warn);
  refuseMergedTargets(sent, 'a program');
  return new Planner(sent, generator, settings).plan();
}

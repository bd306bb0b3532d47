import { applicationLogic } from '../../ir/application-logic';
import { writesOutput } from '../../ir/calls';
import type { Concerns } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { OPERATIONS } from '../../ir/operations';
import type { Statement } from '../../ir/statements';
import { resultVariable } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import type { Evaluation } from '../evaluation';
import type { Term } from '../vocabulary';
import type { Step } from './step';

/** A stretch of the input in which only printing may happen: a loop over results, or an error handler. */
export interface PrintingOnly {
  readonly what: 'a loop' | 'an error handler';
  /** The results that a loop goes through. */
  readonly over?: Variable;
  prints: number;
  isExact: boolean;
}

/** A driver sends a write concern only with what writes, and a read concern only with what reads. */
function applicable(step: Step): Concerns {
  const { operation, concerns } = step;
  const { readConcern, writeConcern, readPreference } = concerns;
  const { access } = OPERATIONS[operation];
  if (access === 'command' || operation.startsWith('list')) return { readPreference };
  if (access !== 'read') return { writeConcern };
  return {
    readConcern,
    readPreference,
    writeConcern: writesOutput(step) ? writeConcern : undefined,
  };
}

function finished(step: Step): Statement {
  const { start, end, operation, target, options, requests, explain, variable, cursor } = step;
  if (cursor) return { kind: 'collect', variable: variable!, cursor, start, end };
  const call = {
    operation,
    target,
    arguments: step.arguments,
    options,
    requests,
    explain,
    concerns: applicable(step),
    start,
    end,
  };
  return { kind: 'call', call, variable, collect: step.shape === 'documents', start, end };
}

/** The statements of a script, in the order in which they run. */
export class Recording {
  /** A set keeps its order and moves an entry to the end cheaply. */
  private readonly entries = new Set<Statement | Step>();
  private readonly restrictions: PrintingOnly[] = [];
  readonly printed = new Set<Variable>();
  uri: string | undefined;
  operations = 0;
  /** How many operations, prints and changes of a variable there have been. */
  effects = 0;
  hasExited = false;

  constructor(private readonly evaluation: Evaluation) {}

  get isPrintingOnly(): boolean {
    return this.restrictions.length > 0;
  }

  get restriction(): PrintingOnly | undefined {
    return this.restrictions.at(-1);
  }

  restrict(what: PrintingOnly['what'], over?: Variable): void {
    this.restrictions.push({ what, over, prints: 0, isExact: true });
  }

  release(): PrintingOnly {
    return this.restrictions.pop()!;
  }

  add(entry: Statement | Step): void {
    if (this.restriction) applicationLogic(`an operation inside ${this.restriction.what}`, entry);
    if (entry.kind === 'step' && this.hasExited) applicationLogic('an operation after an exit', entry);
    if (entry.kind === 'step') this.operations++;
    this.effects++;
    this.entries.add(entry);
  }

  /** A find, and in some drivers more, is sent when its cursor is first read, and may use variables that were declared until then. */
  postpone(step: Step): void {
    if (step.consumed) refuse('application-logic', 'this cursor has been read already', step);
    if (step.variable && !this.evaluation.rules.driver.isLazy(step)) return;
    this.entries.delete(step);
    this.entries.add(step);
  }

  /** The variable that holds a step's result, with a name of our own if the input gave none. */
  variableOf(step: Step): Variable {
    this.evaluation.hasVariables = true;
    return (step.variable ??= resultVariable(step.shape));
  }

  /** Names a result, a database or a collection. Any other term is not ours to name. */
  named(name: string, term: Term, at: Span, origin: Variable['origin'] = 'declared'): Term | undefined {
    if (term.kind === 'result') {
      const { step } = term;
      if (step.variable?.origin !== 'declared' && !step.consumed && step.shape !== 'none') {
        step.variable = { name, type: step.shape, origin: 'declared' };
      }
      this.evaluation.hasVariables = true;
      return term;
    }
    if (term.kind !== 'handle') return undefined;
    const { target } = term;
    if (target.kind === 'client' || target.variable) return term;
    const variable: Variable = { name, type: target.kind, origin };
    this.add({ kind: 'target', variable, target, start: at.start, end: at.end });
    this.evaluation.hasVariables = true;
    return { ...term, target: { ...target, variable } };
  }

  finish(): Statement[] {
    return [...this.entries].map((entry) => {
      if (entry.kind !== 'step') return entry;
      if (entry.cursor) this.variableOf(entry);
      if (entry.variable) entry.variable.type = entry.shape;
      return finished(entry);
    });
  }
}

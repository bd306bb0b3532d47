// Which functions can give a Future and never block: those whose operations stand in a row, or in a last `if` or `try`.
import { allStatements, declaredBy, reaches } from '../../ir/blocks';
import type { Block, Routine } from '../../ir/flow';
import type { Statement, StatementOf } from '../../ir/statements';
import { heldType } from '../../ir/variables';
import { writesToCollection } from '../conventions/results';
import { isFixed } from '../families/typed/paths';
import { choosing } from './chosen';
import { returnsEarly, withFinalJumps } from './jumps';
import { shapeFor } from './shapes';

export type Step = StatementOf<'call' | 'collect' | 'invoke'>;

const OBSERVED = /^(cursor|changeStream)$/;

/** A cursor stays an Observable until it is read. */
export const isLazy = ({ call, variable, collect }: StatementOf<'call'>): boolean =>
  !collect && OBSERVED.test(variable?.type ?? '') && !writesToCollection(call);

function waitsItself(statement: Statement): boolean {
  if (statement.kind === 'call') return !isLazy(statement);
  if (statement.kind === 'forEach') return OBSERVED.test(heldType(statement.subject));
  if (statement.kind === 'printResult') return OBSERVED.test(statement.result.type);
  return /^(collect|session|sleep|transaction|\w+Transaction)$/.test(statement.kind);
}

export const waits = (block: Block): boolean => reaches(block, waitsItself);

/** Whether the statement only gives a name to what one Future completes with. */
export function isStep(statement: Statement): statement is Step {
  const variable = declaredBy(statement);
  if (variable && !isFixed(variable)) return false;
  if (statement.kind === 'call')
    return !isLazy(statement) && !(variable && writesToCollection(statement.call));
  if (statement.kind !== 'invoke') return statement.kind === 'collect';
  const { routine } = statement;
  return givesFuture(routine) && (!variable || shapeFor(variable.type) === shapeFor(routine.returns));
}

/** What may stand in a `for` between two steps. */
function isEnumerable(statement: Statement, next: Statement | undefined, block: Block): boolean {
  if (statement.kind === 'declare')
    return !waits(next ? [next] : []) && Boolean(choosing(statement, next, allStatements(block)));
  if (waits([statement])) return isStep(statement);
  const variable = declaredBy(statement);
  return variable ? isFixed(variable) : /^(if|invoke|print\w+)$/.test(statement.kind);
}

export interface Parts {
  readonly before: Block;
  /** From the first statement that waits to the last. */
  readonly steps: Block;
  readonly after: Block;
}

/** A check of the last step's result goes with that step. */
export function partsOf(block: Block): Parts {
  const first = block.findIndex((each) => waits([each]));
  const last = block.findLastIndex((each) => waits([each]));
  const end = block[last + 1]?.kind === 'if' && last + 2 < block.length ? last + 2 : last + 1;
  return { before: block.slice(0, first), steps: block.slice(first, end), after: block.slice(end) };
}

function branchesOf(statement: Statement): Block[] | undefined {
  if (statement.kind === 'if') return [statement.whenTrue, statement.whenFalse];
  const isRecovered = statement.kind === 'try' && statement.handlers.length > 0 && !statement.cleanUp.length;
  return isRecovered ? [statement.body, ...statement.handlers.map(({ body }) => body)] : undefined;
}

/** Scala 2 hands the definitions of a `for` on in a tuple, which has room for 22. */
const MAX_DEFINITIONS = 20;

function isComposable(block: Block): boolean {
  if (!waits(block)) return true;
  const { steps, after } = partsOf(block);
  const forks = !after.length && branchesOf(steps.at(-1)!)?.every(isComposable);
  const row = forks ? steps.slice(0, -1) : steps;
  const isShort = row.filter((each) => !isStep(each)).length <= MAX_DEFINITIONS;
  return isShort && row.every((each, index) => isEnumerable(each, row[index + 1], block));
}

const BODIES = new WeakMap<Routine, { body: Block; givesFuture: boolean }>();

function planOf(routine: Routine): { body: Block; givesFuture: boolean } {
  if (!BODIES.has(routine)) {
    const body = withFinalJumps(routine.body, 'return', routine.returns !== 'none');
    BODIES.set(routine, { body, givesFuture: waits(body) && !returnsEarly(body) && isComposable(body) });
  }
  return BODIES.get(routine)!;
}

export const bodyOf = (routine: Routine): Block => planOf(routine).body;

export const givesFuture = (routine: Routine): boolean => planOf(routine).givesFuture;

/** The only step of a block, where the block's value is just that step's. */
export function returnedStep(
  { steps: [step, second], after: [last, later] }: Parts,
  routine: Routine,
): Step | undefined {
  if (second || later || !isStep(step!) || last?.kind !== 'return' || last.comments) return undefined;
  const isOwn = last.value?.kind === 'variable' && last.value.variable === step.variable;
  return isOwn && shapeFor(step.variable!.type) === shapeFor(routine.returns) ? step : undefined;
}

/** Whether the function has a callback, and so takes an ExecutionContext. */
export function needsContext(routine: Routine): boolean {
  if (!givesFuture(routine)) return false;
  const step = returnedStep(partsOf(bodyOf(routine)), routine);
  return !step || (step.kind === 'invoke' && needsContext(step.routine));
}

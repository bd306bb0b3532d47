// What the code so far has shown of a value or has worked out from it, for as long as the value does not change.
import { allStatements, boundBy, changedBy, declaredBy, neverEnds } from '../../../ir/blocks';
import type { Block } from '../../../ir/flow';
import type { Statement, StatementOf } from '../../../ir/statements';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import { isFixed, pathOf } from './paths';
import type { Path } from './paths';
import { factsIf } from './tests';
import type { Fact } from './tests';

interface Change {
  readonly variable: Variable;
  readonly isAssignment: boolean;
  /** The key that it starts at, if that is a constant. */
  readonly key?: string;
}

interface Knowledge {
  /** Those that may have been made on the way to the place being written. */
  readonly changes: Change[];
  facts: ReadonlySet<string>;
  /** Names may be given again, so variables are told apart by number. */
  readonly numbers: Map<Variable, number>;
}

const KNOWLEDGE = new WeakMap<Context, Knowledge>();

function knowledgeOf(context: Context): Knowledge {
  if (!KNOWLEDGE.has(context)) KNOWLEDGE.set(context, { changes: [], facts: new Set(), numbers: new Map() });
  return KNOWLEDGE.get(context)!;
}

/** Lets another context go on from the same place, without an effect on this one. */
export function shareKnowledge(context: Context, other: Context): void {
  const known = knowledgeOf(context);
  KNOWLEDGE.set(other, { ...known, changes: [...known.changes] });
  other.takeHandlesOf(context);
}

function noteChange(statement: Statement, context: Context): void {
  const variable = changedBy(statement);
  if (!variable) return;
  const first = 'path' in statement ? statement.path[0] : undefined;
  const key = first?.kind === 'string' ? first.value : undefined;
  knowledgeOf(context).changes.push({ variable, isAssignment: statement.kind === 'assign', key });
}

/** Reckons with all that the statement changes outside itself, as the second round of a loop must from its start. */
export function noteChangesIn(statement: Statement, context: Context): void {
  const all = allStatements([statement]);
  const own = new Set(all.flatMap((each) => [declaredBy(each), ...boundBy(each)]));
  for (const each of all) if (!own.has(changedBy(each))) noteChange(each, context);
}

/** Writes code whose changes the code after it need not reckon with. */
export function inBranch<T>(context: Context, write: () => T): T {
  const { changes } = knowledgeOf(context);
  const { length } = changes;
  const result = write();
  changes.length = length;
  return result;
}

/** How often what the path leads to may have changed. Without `inPlace`, only assignments count for a whole variable. */
export function changesTo({ variable, keys: [first] }: Path, context: Context, inPlace = true): number {
  const affects = ({ isAssignment, key }: Change): boolean =>
    first === undefined ? inPlace || isAssignment : key === undefined || key === first;
  if (isFixed(variable)) return 0;
  return knowledgeOf(context).changes.filter((change) => change.variable === variable && affects(change))
    .length;
}

/** The reader writes a constant that names a field now by its name, and now as that field. */
function sourceOf(value: Value): Value {
  const source = value.kind === 'variable' ? value.variable.value : undefined;
  return source?.kind === 'field' && isFixed(source.variable) ? source : value;
}

/** Tells `what` of this value, as it is now, from anything else. A value that is more than a path has no identity. */
export function identityOf(value: Value, what: string, context: Context, inPlace = true): string | undefined {
  const path = pathOf(sourceOf(value));
  return (
    path &&
    JSON.stringify([what, numberOf(path.variable, context), changesTo(path, context, inPlace), path.keys])
  );
}

export function numberOf(variable: Variable, context: Context): number {
  const { numbers } = knowledgeOf(context);
  if (!numbers.has(variable)) numbers.set(variable, numbers.size);
  return numbers.get(variable)!;
}

/** Declares something of a variable or of its field, unless an earlier statement has. */
export function remembered(value: Value, what: string, context: Context, declare: () => string): string {
  const identity = identityOf(value, what, context);
  return identity ? context.handle(identity, declare) : declare();
}

/** What `remembered` would give without declaring anything. */
export const recalled = (value: Value, what: string, context: Context): string | undefined =>
  context.recalled(identityOf(value, what, context) ?? '');

/** Whether a test has shown that the value has the type, or that the document or the field is there. */
export const isKnown = (value: Value, type: Fact[1], context: Context): boolean =>
  knowledgeOf(context).facts.has(identityOf(value, type, context, false) ?? '');

const TYPES = ['string', 'number', 'boolean', 'array', 'document', 'date', 'objectId'] as const;

/** The branch that a choice takes, where it asks for the type of a value that an earlier test has shown. */
export function settledBranch([test, first, second]: readonly Value[], context: Context): Value | undefined {
  if (!isOperator(test!, 'is')) return undefined;
  const type = TYPES.find((each) => isKnown(test.operands[0]!, each, context));
  return type && (type === test.tested ? first : second);
}

/** Notes what the test's outcome shows, until the block around it ends. */
export function assume(test: Value, outcome: boolean, context: Context): void {
  const known = knowledgeOf(context);
  const shown = factsIf(test, outcome).flatMap(
    ([value, type]) => identityOf(value, type, context, false) ?? [],
  );
  if (shown.length) known.facts = new Set([...known.facts, ...shown]);
}

function forgetting<T>(context: Context, write: () => T): T {
  const known = knowledgeOf(context);
  const { facts } = known;
  const result = write();
  known.facts = facts;
  return result;
}

/** Writes code that runs only after the test has had this outcome. */
export function assuming<T>(test: Value, outcome: boolean, context: Context, write: () => T): T {
  return forgetting(context, () => {
    assume(test, outcome, context);
    return write();
  });
}

/** Comes after an `if` whose branches were each written `inBranch`. What it shows holds until a branch changes it. */
export function noteIf(statement: StatementOf<'if'>, context: Context): void {
  if (neverEnds(statement.whenTrue)) assume(statement.test, false, context);
  if (neverEnds(statement.whenFalse)) assume(statement.test, true, context);
  noteChangesIn(statement, context);
}

/** The lines of a block. What they show is not known to be so after them. */
export const blockOf = (body: Block, context: Context): Doc[] =>
  forgetting(context, () => context.block(body));

/** An emitter that notes its statement's change once it has written it. */
export const noting =
  <S extends Statement>(emit: (statement: S, context: Context) => Doc) =>
  (statement: S, context: Context): Doc => {
    const doc = emit(statement, context);
    noteChange(statement, context);
    return doc;
  };

/** The emitter of a statement whose body may run again, after changes that come later in the code. */
export const repeating =
  <S extends Statement>(emit: (statement: S, context: Context) => Doc) =>
  (statement: S, context: Context): Doc => {
    noteChangesIn(statement, context);
    return emit(statement, context);
  };

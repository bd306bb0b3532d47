// A document that was sought is an Option. Code that reads it takes it out once, by a pattern or by one `?`.
import { allStatements, changedBy } from '../../ir/blocks';
import type { Block } from '../../ir/flow';
import { eachVariableIn, valuesIn } from '../../ir/statements';
import type { Statement } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { askedBy, readsIn } from '../conventions/sought';
import type { Asked } from '../conventions/sought';
import { currentStatement, ownUses } from './liveness';
import { laidOut, setUp } from './rustfmt';
import { foundOf, scopesOf } from './scopes';
import type { Found } from './scopes';
import { holdsCall, isReference, unwrapped } from './variables';

/** How often some code uses the variable, and how many of those uses need its document. */
interface Usage {
  readonly uses: number;
  readonly reads: number;
  /** Whether it changes the document in place. */
  readonly isChanging?: boolean;
}

export function usageInValue(value: Value, variable: Variable): Usage {
  let uses = 0;
  eachVariableIn(value, (used) => (uses += Number(used === variable)));
  return { uses, reads: readsIn(value).filter((read) => read === variable).length };
}

/** The variables whose documents the statement itself reads or changes. */
function needsOf(statement: Statement, isCertain = false): Variable[] {
  const changed = statement.kind !== 'assign' && changedBy(statement);
  const reads = valuesIn(statement).flatMap((value) => readsIn(value, isCertain));
  return changed && changed.type === 'optionalDocument' ? [changed, ...reads] : reads;
}

/** A block counts as having no reads where one borrow could not serve them all. */
export function usageInBlock(block: Block, variable: Variable): Usage {
  let [uses, reads, isAssigned, isChanging] = [0, 0, false, false];
  for (const statement of block) {
    if (statement.kind === 'function') continue;
    const all = allStatements([statement]);
    const own = all.flatMap((each) => needsOf(each)).filter((each) => each === variable).length;
    const changes = all.filter((each) => changedBy(each) === variable);
    const assigns = changes.some(({ kind }) => kind === 'assign');
    if (own && (isAssigned || (assigns && statement.kind !== 'assign'))) return { uses, reads: 0 };
    isAssigned ||= assigns;
    isChanging ||= changes.some(({ kind }) => kind !== 'assign');
    reads += own;
    uses += all.reduce((sum, each) => sum + ownUses(each, variable), Number(assigns));
  }
  return { uses, reads: isChanging && uses > reads ? 0 : reads, isChanging };
}

/** A test for a document that is still in its Option. */
export function soughtBy(test: Value, context: Context): Asked | undefined {
  const asked = askedBy(test);
  return asked && !context.isInlined(asked.variable) && !foundOf(asked.variable, context) ? asked : undefined;
}

/** The document takes the Option's name, unless the code still needs the Option. */
function borrowing(variable: Variable, { uses, reads, isChanging }: Usage, context: Context): Found {
  const name = context.name(variable);
  const mayShadow = uses === reads && !scopesOf(context).open.at(-1)?.isInline;
  return {
    name: mayShadow ? name : context.fresh(name.startsWith('found') ? `${name}_document` : `found_${name}`),
    holding: isChanging ? 'mutable' : 'shared',
  };
}

function patternFor({ name, holding }: Found, variable: Variable, context: Context): string {
  const lending = holding === 'mutable' ? '&mut ' : isReference(variable, context) ? '' : '&';
  return `let Some(${name}) = ${lending}${context.name(variable)}`;
}

/** Writes the code of an `if let` or a `while let`, in which the variable's document has a name. */
export function whereFound<T>(
  variable: Variable,
  usage: Usage,
  context: Context,
  write: (pattern: string) => T,
): T {
  const { found } = scopesOf(context);
  const document = borrowing(variable, usage, context);
  found.set(variable, document);
  const written = write(patternFor(document, variable, context));
  found.delete(variable);
  return written;
}

const restFrom = (statement: Statement | undefined, { script }: Context): Block =>
  statement ? script.slice(script.indexOf(statement)) : [];

/** Writes a `let … else`, where the rest of the block reads the document. */
export function foundFromHere(
  variable: Variable,
  context: Context,
  write: (pattern: string) => Doc,
): Doc | undefined {
  const usage = usageInBlock(restFrom(context.next, context), variable);
  if (!usage.reads) return undefined;
  const document = borrowing(variable, usage, context);
  const written = write(patternFor(document, variable, context));
  scopesOf(context).found.set(variable, { ...document, script: context.script });
  return written;
}

/** Whether the next statement stops without the call's document, and nothing needs the Option. If so, the variable holds the document itself. */
export function takesDocument(variable: Variable, context: Context): boolean {
  const { next, script } = context;
  if (variable.isAssigned || !next || next.kind === 'while' || !needsOf(next, true).includes(variable))
    return false;
  const { uses, reads } = usageInBlock(restFrom(next, context), variable);
  if (uses === reads)
    scopesOf(context).found.set(variable, { name: context.name(variable), holding: 'owned', script });
  return uses === reads;
}

/** Takes out the documents that the statement cannot do without, where it is not the only code to read them. */
export function unwrapFor(statement: Statement, context: Context): void {
  const needed = new Set(needsOf(statement, true));
  if (!needed.size || statement.kind === 'while' || statement !== currentStatement(context)) return;
  // A call that stands inside the statement is written already, and has to be made first.
  if (holdsCall(statement, context)) return;
  for (const variable of needed) {
    if (foundOf(variable, context)) continue;
    const usage = usageInBlock(restFrom(statement, context), variable);
    if (usage.reads < 2) continue;
    const document = borrowing(variable, usage, context);
    setUp(context, `let ${document.name} = ${unwrapped(variable, context, usage.isChanging)};`);
    scopesOf(context).found.set(variable, { ...document, script: context.script });
  }
}

type Emitter = (statement: never, context: Context) => Doc;

export function unwrappingFirst<T extends Record<string, Emitter>>(emitters: T): T {
  const wrapped = Object.entries(emitters).map(([kind, emit]): [string, Emitter] => [
    kind,
    (statement, context) => {
      unwrapFor(statement, context);
      return laidOut(emit(statement, context));
    },
  ]);
  return Object.fromEntries(wrapped) as T;
}

// Some drivers write the new `_id` into the very document that they insert. In the IR an insert changes nothing, so
// where the input could tell, the document is given that `_id` where it is written.
import { declaredBy, reaches } from '../../ir/blocks';
import * as build from '../../ir/build';
import type { Request } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { Routine } from '../../ir/flow';
import type { Span } from '../../ir/node';
import { eachOwnUse, valuesIn } from '../../ir/statements';
import type { Statement } from '../../ir/statements';
import { childrenOf, fieldOf, resolved } from '../../ir/values';
import type { DocumentValue, Entry, Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { markHeld } from '../fresh-values';
import type { Evaluation, IdRules } from '../vocabulary';
import { noteReuse, stampAtRunTime } from './run-time-ids';
import type { Step } from './step';

interface Insert {
  readonly step: Step;
  readonly tick: number;
}

interface Stamp extends Insert {
  readonly document: DocumentValue;
  readonly id: Value;
  isShown: boolean;
}

const isId = ({ key }: Entry): boolean => key === '_id';

const passesOn = ({ kind }: Statement): boolean => kind === 'call' || kind === 'invoke';

/** The variables of the scopes around a function that it may send, each time it is called. */
function outerVariablesSentBy({ body }: Routine): Variable[] {
  const used = new Set<Variable>();
  const own = new Set<Variable | undefined>();
  reaches(body, (statement) => {
    own.add(declaredBy(statement));
    eachOwnUse(statement, (variable) => used.add(variable));
    return false;
  });
  return [...used].filter((variable) => !own.has(variable));
}

export class InsertedIds {
  /** By the document's list of entries, which every copy of the value shares, and nothing else does. */
  private readonly stamps = new Map<readonly Entry[], Stamp>();
  private hidden = 0;
  /** The lists of entries and elements that are known to hold no hidden id. */
  private searched = new WeakSet<object>();
  /** The application's own documents and lists that have been inserted. */
  private readonly supplied = new Map<Variable, Insert>();

  constructor(private readonly evaluation: Evaluation) {}

  /** Takes note of an operation that has just been recorded. */
  note(step: Step, tick: number, rules: IdRules): void {
    const changes = rules.changesDocuments(step);
    const prepared = (value: Value): Value => {
      if (changes && stampAtRunTime(value, step, this.evaluation)) return value;
      if (!changes) noteReuse(value, this.evaluation);
      const content = resolved(value);
      if (content.kind === 'variable' && content.variable.origin === 'free' && changes)
        this.supplied.set(content.variable, this.supplied.get(content.variable) ?? { step, tick });
      if (content.kind === 'document') return this.withId(content, rules, changes && { step, tick }) ?? value;
      if (content.kind !== 'array') return value;
      const elements = content.elements.map(prepared);
      return elements.every((each, index) => each === content.elements[index])
        ? value
        : build.array(elements, value);
    };
    const inserts = ({ operation }: Request): boolean =>
      operation === 'insertOne' || operation === 'insertMany';
    if (inserts(step)) step.arguments = step.arguments.map(prepared);
    step.requests = step.requests.map((request) =>
      inserts(request) ? { ...request, arguments: request.arguments.map(prepared) } : request,
    );
  }

  /** Gives the document to send in its place, where its `_id` is a null that the driver replaces. */
  private withId(document: DocumentValue, rules: IdRules, insert: Insert | false): Value | undefined {
    const written = fieldOf(document, '_id');
    if (written && !(rules.replacesNull && resolved(written).kind === 'null')) return undefined;
    if (!written && !insert) return undefined;
    const id = build.bare('newObjectId', written ?? { start: document.end - 1, end: document.end - 1 });
    markHeld(id);
    if (insert && !this.stamps.has(document.entries)) {
      this.stamps.set(document.entries, { ...insert, document, id, isShown: false });
      this.hidden++;
      this.searched = new WeakSet();
    }
    const replaced = (entry: Entry): Entry => (isId(entry) ? { ...entry, value: id } : entry);
    return written && build.document(document.entries.map(replaced), document);
  }

  private show(stamp: Stamp): void {
    if (stamp.isShown) return;
    const entries = stamp.document.entries as Entry[];
    const index = entries.findIndex(isId);
    entries[index < 0 ? entries.length : index] = build.entry('_id', { ...stamp.id });
    stamp.isShown = true;
    this.hidden--;
  }

  get hasHidden(): boolean {
    return this.hidden > 0;
  }

  /** The input looks at this value, so every inserted document in it shows its id from now on. */
  showIn(value: Value, at: Span): void {
    const content = resolved(value);
    const items =
      content.kind === 'document' ? content.entries : content.kind === 'array' && content.elements;
    if (!items || !this.hidden || this.searched.has(items)) return;
    this.searched.add(items);
    this.evaluation.expansion.grow(items.length, at);
    const stamp = content.kind === 'document' && this.stamps.get(content.entries);
    if (stamp) this.show(stamp);
    for (const child of childrenOf(content)) this.showIn(child, at);
  }

  /** The insertOne that gave the application's document its `_id`, if one did. */
  insertOf(variable: Variable, at: Span): Step | undefined {
    const { step } = this.supplied.get(variable) ?? {};
    return step && (step.operation === 'insertOne' ? step : this.refuseSupplied(variable, at));
  }

  private refuseSupplied({ name }: Variable, at: Span): never {
    const message = `the driver may have added an _id to ${name} when it was inserted, so this cannot be translated; insert a copy`;
    return refuse('application-logic', message, at);
  }

  /** Shows the ids that a later operation sends without naming them, and refuses what needs the document both ways. */
  finish(statements: ReadonlyMap<Statement, number>): void {
    if (!this.stamps.size && !this.supplied.size) return;
    const sentBefore = new Set<Stamp>();
    const inserted = new Set<Stamp>();
    const visit = (written: Value, tick: number, at: Span): void => {
      const value = resolved(written);
      if (value.kind === 'variable' && tick > (this.supplied.get(value.variable)?.tick ?? tick))
        this.refuseSupplied(value.variable, at);
      const stamp = value.kind === 'document' && this.stamps.get(value.entries);
      if (stamp && tick < stamp.tick) sentBefore.add(stamp);
      else if (stamp && (tick > stamp.tick || inserted.has(stamp))) this.show(stamp);
      else if (stamp) inserted.add(stamp);
      for (const child of childrenOf(value)) visit(child, tick, at);
    };
    const outer = new Map<Routine, Variable[]>();
    for (const [statement, tick] of statements) {
      if (!passesOn(statement)) continue;
      for (const value of valuesIn(statement)) visit(value, tick, statement);
      if (statement.kind !== 'invoke') continue;
      const { routine } = statement;
      if (!outer.has(routine)) outer.set(routine, outerVariablesSentBy(routine));
      for (const variable of outer.get(routine)!) if (variable.value) visit(variable.value, tick, statement);
    }
    const message =
      'the driver adds an _id to this document, which is used both before and after that; insert a copy';
    for (const { isShown, step } of sentBefore) if (isShown) refuse('application-logic', message, step);
  }
}

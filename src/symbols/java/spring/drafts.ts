// What a Criteria, a Query or an Update has collected. It stays written out for as long as each change is sure to
// happen, and from the first change under a condition or in a loop it is a variable of the output.
import { Frame } from '../../../evaluator/driver/frame';
import { branch } from '../../../evaluator/flow/branches';
import { giveValue } from '../../../evaluator/flow/changed-variables';
import { keyOf, setKey } from '../../../evaluator/flow/changes';
import { not } from '../../../evaluator/run-time/conditions';
import { hasKey } from '../../../evaluator/run-time/documents';
import { compute, demand } from '../../../evaluator/run-time/types';
import type { Site, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import type { Span } from '../../../ir/node';
import { resolved } from '../../../ir/values';
import type { DocumentValue, Entry, Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import { checkedKey } from '../../../values/documents';
import { entriesOf, nested } from '../../typed/documents';
import { warnOfMapping } from '../../typed/instances';
import { Changing } from './changing';
import { current, given } from './classes';
import { mappedEarly } from './early';
import { isEarly } from './mapping';
import type { Usage } from './mapping';

type Fields = Map<string, Fields | Value>;

const documentOfFields = (fields: Fields, at: Span): Value =>
  build.document(
    [...fields].map(([key, each]) =>
      build.entry(key, each instanceof Map ? documentOfFields(each, at) : each),
    ),
    at,
  );

/** `setKey` for a key of one of the draft's own documents. That changes no value which the draft has been given. */
function setInner(
  variable: Variable,
  keys: readonly Term[],
  value: Value,
  { evaluation, start, end }: Site,
): void {
  const { names, sharing, recording, variables } = evaluation;
  const at = { start, end };
  const path = keys.map((key) => keyOf(key, evaluation));
  sharing.checkWhole(variable, at);
  names.assignments.change(variable, at);
  sharing.change(variable, undefined, at);
  sharing.hold(variable, value, {});
  variables.of(variable).paths = undefined;
  recording.add({ kind: 'set', variable, path, value, isNew: false, ...at });
}

export class Draft extends Changing {
  private readonly fields: Fields = new Map();
  /** A document that exists only at run time, and is all that it holds. */
  private whole: Value | undefined;
  /** The blocks in which the document under a key is sure to exist. */
  private readonly parents = new Map<string, Frame>();
  private latest: { statement: unknown; key: Term | string } | undefined;
  private readonly start: Span;

  constructor(
    private readonly name: string,
    private readonly usage: Usage,
    site: Site,
    private variable?: Variable,
  ) {
    super(site);
    this.start = { start: site.start, end: site.end };
  }

  /** Whether the key is there in what is written out. */
  has(...[key, inner]: [string, string?]): boolean {
    const found = this.fields.get(key);
    return inner === undefined ? found !== undefined : found instanceof Map && found.has(inner);
  }

  get isWrittenOut(): boolean {
    return !this.variable && !this.whole;
  }

  private promoted(site: Site): Variable {
    const first = (): Value =>
      this.whole
        ? compute('merge', [this.whole], 'document', site)
        : mappedEarly(documentOfFields(this.fields, this.start), this.usage, site);
    if (this.variable && !this.variable.isChanged)
      applicationLogic(`changing ${this.variable.name} in this way`, site);
    if (!this.variable) for (const key of this.fields.keys()) this.parents.set(key, this.frame);
    return (this.variable ??= this.declare(this.name, 'document', { isChanged: true }, first, site));
  }

  private staysWrittenOut(site: Site): boolean {
    if (!this.variable) this.checkUnread(site);
    return this.isWrittenOut && this.isSure(site);
  }

  /** The path and the value as Spring sends them. A key that is known only at run time stays as it is. */
  private mapped(path: readonly (Term | string)[], value: Value, site: Site): [Term[], Value] {
    const keys = path.map((key) => (typeof key === 'string' ? key : ''));
    if (keys.includes(''))
      warnOfMapping(
        'a key that is known only at run time is taken for the name of a field',
        site,
        site.evaluation,
      );
    let inner = mappedEarly(nested(keys, value, site), this.usage, site);
    const terms = path.map((key) => {
      const [entry] = (resolved(inner) as DocumentValue).entries as [Entry];
      inner = entry.value;
      return typeof key === 'string' ? build.string(entry.key, site) : key;
    });
    return [terms, inner];
  }

  /** Sets a key, or with two a key of the document under the first. */
  set(written: readonly [Term | string, (Term | string)?], term: Term, site: Site): void {
    const { evaluation } = site;
    const { recording } = evaluation;
    const path = written.map((key) => {
      const known = typeof key === 'string' ? key : evaluation.constant(key!);
      return typeof known !== 'string' && known.kind === 'string' ? checkedKey(known.value, known) : key!;
    });
    const [first, second] = path as [Term | string, (Term | string)?];
    const value = evaluation.toValue(term);
    if (this.staysWrittenOut(site) && typeof first === 'string' && typeof second !== 'object')
      return void (second === undefined
        ? this.fields.set(first, value)
        : this.parent(first, site).set(second, value));
    const variable = this.promoted(site);
    const [keys, sent] = this.mapped(path, value, site);
    if (second !== undefined) this.ensureParent(variable, first, keys[0]!, site);
    // A chain sets its key anew with each method, and only the last of those needs a statement.
    else if (this.latest?.key === first && this.latest.statement === recording.last)
      recording.frame.entries.delete(recording.last!);
    if (second === undefined) setKey(variable, keys, sent, site, evaluation);
    else setInner(variable, keys, sent, site);
    this.latest = second === undefined ? { statement: recording.last, key: first } : undefined;
    if (typeof first === 'string' && !this.parents.get(first)?.isOpen)
      this.parents.set(first, recording.frame);
  }

  private parent(key: string, site: Site): Fields {
    const found = this.fields.get(key);
    if (found instanceof Map) return found;
    const fields: Fields = new Map(found && entriesOf(found, site).map((entry) => [entry.key, entry.value]));
    this.fields.set(key, fields);
    return fields;
  }

  private ensureParent(variable: Variable, written: Term | string, key: Term, site: Site): void {
    const { evaluation } = site;
    if (typeof written !== 'string' || this.parents.get(written)?.isOpen) return;
    const isMissing = not(hasKey(build.reference(variable, site), key as Value, site, evaluation));
    branch(
      isMissing,
      () => setKey(variable, [key], build.document([], site), site, evaluation),
      () => {},
      site,
      evaluation,
    );
  }

  /** Adds all the entries of a document. */
  merge(document: Value, site: Site): void {
    const { evaluation } = site;
    const known = evaluation.constant(document);
    if (known.kind === 'document' && !isEarly(known))
      return known.entries.forEach(({ key, value }) => this.set([key], value, site));
    const added = demand(document, 'document', evaluation);
    if (this.staysWrittenOut(site) && !this.fields.size)
      return void (this.whole = given(added, evaluation) as Value);
    const variable = Object.assign(this.promoted(site), { isAssigned: true });
    evaluation.names.assignments.change(variable, site);
    giveValue(
      'assign',
      variable,
      compute('merge', [build.reference(variable, site), added], 'document', site),
      site,
      evaluation,
    );
  }

  /** What is written out is not mapped yet. */
  read(site: Site): Value {
    this.noteRead(site);
    this.latest = undefined;
    return this.variable
      ? build.reference(this.variable, site)
      : current(this.whole ?? documentOfFields(this.fields, this.start), site);
  }
}

// The filter of a query, as `find` and the `where` chain put it together.
import type { Frame } from '../../evaluator/driver/frame';
import { idFilter } from '../../evaluator/driver/id-filters';
import { giveValue } from '../../evaluator/flow/changed-variables';
import { setKey } from '../../evaluator/flow/changes';
import { compute, demand, isRunTime } from '../../evaluator/run-time/types';
import type { Site } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { fieldOf, isEmpty } from '../../ir/values';
import type { DocumentValue, Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { documentOf } from '../../values/documents';
import { castFilter, hasOperators } from './filters';
import { contentOf } from './scalars';
import type { Casting } from './vocabulary';

export class Conditions {
  /** Written-out documents, and between them those that are known only at run time. */
  private parts: Value[] = [];
  private readonly key: string;
  private readonly frame: Frame;
  /** Where some are added only in some cases, the filter is a variable that each is stored in. */
  private readonly variable?: Variable;
  /** For each key of that variable, the block that set it to operators, if one did. */
  private readonly stored = new Map<string, Frame | undefined>();

  constructor(
    private readonly casting: Casting,
    at: Span,
  ) {
    const { evaluation } = casting;
    this.key = `conditions ${at.start} ${at.end}`;
    this.frame = evaluation.recording.frame;
    if (!evaluation.hindsight.of(this.key).isChanged) return;
    const start = { start: at.start, end: at.start };
    this.variable = evaluation.variables.generate('filter', 'document', this.key, { isChanged: true });
    giveValue('value', this.variable, build.document([], start), start, evaluation);
  }

  get isEmpty(): boolean {
    return !this.variable && this.parts.every(isEmpty);
  }

  copyTo(other: Conditions, site: Site): void {
    if (this.variable || other.variable)
      applicationLogic('copying a query that is built under conditions', site);
    other.parts = [...this.parts];
  }

  private merged(earlier: DocumentValue, later: DocumentValue, replaces: boolean): DocumentValue {
    const { evaluation } = this.casting;
    const entries = later.entries.map((entry) => {
      const old = fieldOf(earlier, entry.key);
      if (!old || replaces) return entry;
      const [first, second] = [contentOf(old, evaluation), contentOf(entry.value, evaluation)];
      if (first.kind === 'document' && second.kind === 'document')
        return { ...entry, value: this.merged(first, second, false) };
      if (!/^\$(and|or|nor)$/.test(entry.key)) return entry;
      if (first.kind !== 'array' || second.kind !== 'array')
        return applicationLogic(`adding to a ${entry.key} that is not written out`, entry);
      return { ...entry, value: build.array([...first.elements, ...second.elements], second) };
    });
    return documentOf([...earlier.entries, ...entries], later);
  }

  private store(variable: Variable, filter: Value, replaces: boolean, site: Site): void {
    const { evaluation } = site;
    const content = contentOf(castFilter(filter, this.casting), evaluation);
    if (content.kind !== 'document')
      applicationLogic('adding conditions in some cases to a filter that is not written out', site);
    for (const { key, value } of content.entries) {
      const name = build.string(key, site);
      const operators = contentOf(value, evaluation);
      const adds = !replaces && this.stored.has(key) && (hasOperators(operators) || key.startsWith('$'));
      if (!adds) {
        setKey(variable, [name], value, site, evaluation);
        this.stored.set(key, hasOperators(operators) ? evaluation.recording.frame : undefined);
      } else if (this.stored.get(key)?.isOpen && operators.kind === 'document')
        for (const each of operators.entries)
          setKey(variable, [name, build.string(each.key, site)], each.value, site, evaluation);
      else applicationLogic(`adding to a condition on ${key} that may not be there`, site);
    }
  }

  /** With `replaces`, a field's condition takes the place of its earlier ones. */
  add(given: Value, site: Site, replaces = false): void {
    const { evaluation } = site;
    const filter = typeOf(given) === 'objectId' ? idFilter(given) : given;
    const content = contentOf(filter, evaluation);
    if (content.kind !== 'document' && !isRunTime(content))
      refuse('invalid-argument', `the filter of ${site.name} must be a document`, given);
    if (evaluation.recording.frame !== this.frame) evaluation.hindsight.learn(this.key, { isChanged: true });
    if (this.variable) return this.store(this.variable, filter, replaces, site);
    const last = this.parts.length ? contentOf(this.parts.at(-1)!, evaluation) : undefined;
    if (last?.kind === 'document' && content.kind === 'document') {
      if (!isEmpty(content)) this.parts[this.parts.length - 1] = this.merged(last, content, replaces);
    } else this.parts.push(filter);
  }

  cast(at: Span): Value {
    const { evaluation } = this.casting;
    if (this.variable) return build.reference(this.variable, at);
    const parts = this.parts.filter((part) => !isEmpty(part)).map((part) => castFilter(part, this.casting));
    if (parts.length < 2) return parts[0] ?? build.document([], { start: at.end, end: at.end });
    evaluation.warn(
      'assumed-type',
      "this filter is taken to have none of the fields of the query's other conditions",
      at,
    );
    return compute(
      'merge',
      parts.map((part) => demand(part, 'document', evaluation)),
      'document',
      at,
    );
  }
}

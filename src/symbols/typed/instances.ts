// The objects of the input's own classes, which a driver maps to documents.
import type { Step } from '../../evaluator/driver/step';
import { setMember } from '../../evaluator/objects';
import { builtinTerm, runTimeValue } from '../../evaluator/terms';
import type { Evaluation, Shape, Site, Term, TermOf } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { childrenOf, fieldOf, resolved } from '../../ir/values';
import type { Entry, Value } from '../../ir/values';
import type { Attribute, ClassMember } from '../../syntax/tree';

type Instance = TermOf<'object'>;

interface Source {
  readonly instance: Instance;
  readonly idField: string;
  /** What that field holds for an id. */
  readonly asField: (id: Value) => Value;
}

/** The object that each mapped document came from, with the field in which its driver would store a new id. */
const sources = new WeakMap<readonly Entry[], Source>();

export const attributeOf = (
  owner: Pick<ClassMember, 'attributes'>,
  ...names: string[]
): Attribute | undefined => owner.attributes?.find(({ name }) => names.includes(name));

/** An attribute's argument of one of these names, or else its first without a name. */
export function argumentOf(
  attribute: Attribute | undefined,
  shape: Shape,
  evaluation: Evaluation,
  ...names: string[]
): Term | undefined {
  const args = attribute?.arguments ?? [];
  const found =
    args.find((each) => each.kind === 'named' && names.includes(each.name!)) ??
    args.find(({ kind }) => kind !== 'named');
  return found && evaluation.constant(shape.evaluate(found.kind === 'named' ? found.value : found));
}

/** The same where it must be a constant text. */
export function textArgumentOf(...args: Parameters<typeof argumentOf>): string | undefined {
  const term = argumentOf(...args);
  if (!term || term.kind === 'string') return term?.value;
  return refuse('application-logic', 'this name must be a text that is written out here', term);
}

export const fieldValue = (instance: Instance, { name }: ClassMember, { names }: Evaluation): Term =>
  names.memberOf(instance.members, name, instance)!;

/** The document is a copy, so the object may not change while that waits to be sent. */
export function mappedDocument(
  instance: Instance,
  entries: readonly Entry[],
  idField?: string,
  asField = (id: Value) => id,
): Value {
  instance.members.isFrozen = true;
  if (idField) sources.set(entries, { instance, idField, asField });
  return build.document(entries, instance);
}

/** Runs an operation that takes objects as its arguments, and has sent them by its end. */
export function whileMapped<T>(terms: readonly (Term | undefined)[], run: () => T): T {
  const thawed = terms.flatMap((term) =>
    term?.kind === 'object' && !term.members.isFrozen ? term.members : [],
  );
  const result = run();
  for (const members of thawed) members.isFrozen = false;
  return result;
}

function newId(step: Step, { instance, asField }: Source, { evaluation }: Site): Term {
  const isSure = step.operation === 'insertOne' && evaluation.recording.frame === instance.members.frame;
  if (!isSure) return runTimeValue('using the id that the driver gave this object', step);
  const value = ({ start, end }: Span): Term =>
    asField({
      kind: 'insertedId',
      variable: evaluation.resultOf(step),
      start,
      end,
    });
  return builtinTerm('a new id', { value }, step);
}

/** Gives each object that an operation has inserted the id that its driver made. */
export function noteNewIds(step: Step, site: Site): void {
  const inserts = [step, ...step.requests].filter(({ operation }) => operation.startsWith('insert'));
  for (const value of inserts.map((request) => resolved(request.arguments[0]!)))
    for (const each of value.kind === 'array' ? childrenOf(value).map(resolved) : [value]) {
      const source = each.kind === 'document' && !fieldOf(each, '_id') && sources.get(each.entries);
      if (source) setMember(source.instance, source.idField, newId(step, source, site));
    }
}

export function warnOfMapping(assumption: string, at: Span, { warn }: Evaluation): void {
  warn('assumed-mapping', `${assumption}; the application may set up another mapping`, at);
}

// The first value of a class's field.
import * as build from '../../ir/build';
import { isNumberType } from '../../ir/operators';
import type { VariableType } from '../../ir/variables';
import type { ClassMember, Expression } from '../../syntax/tree';
import { unknown } from '../terms';
import type { Evaluation, Term, TermOf, Walker } from '../vocabulary';

/** What the classes of one language need of its tables. */
export interface ClassRules {
  /** Whether the text of a method may send or build a query. One that cannot is written only if something calls it. */
  holdsQuery(source: string): boolean;
  /** What a declared type holds, where we know it. */
  kindOf(type: string): VariableType | undefined;
}

/** Whether working it out may call one of the driver's operations. */
function maySend(node: unknown, evaluation: Evaluation): boolean {
  if (typeof node !== 'object' || node === null) return false;
  const {
    kind,
    name = '',
    first,
    isNew,
  } = node as { kind?: string; name?: string; first?: Expression; isNew?: boolean };
  const { collection, database } = evaluation.rules.driver;
  const isOperation =
    [collection, database].some((methods) => Object.hasOwn(methods, name)) && !/^(get|with)/i.test(name);
  if (kind === 'member' && isOperation) return true;
  const callsOwn = kind === 'call' && first?.kind === 'name' && !isNew;
  return callsOwn || Object.values(node).some((part) => maySend(part, evaluation));
}

function zeroOf(field: ClassMember, { rules }: Evaluation, { kindOf }: ClassRules): Term {
  const kind = rules.types!.isNullable(field.annotation!) ? undefined : kindOf(field.annotation!);
  if (kind === 'boolean') return build.boolean(false, field);
  return kind && isNumberType(kind) ? build.int32(0, field) : build.bare('null', field);
}

/** Whether something that we do not read may have given the field another value. */
function isSetElsewhere({ name, attributes, modifiers = [] }: ClassMember, unread: string): boolean {
  if (modifiers.some((word) => /^(final|readonly|const)$/.test(word))) return false;
  const word = name.replaceAll('$', '\\$');
  const change = new RegExp(`(?<![\\w$])${word}\\s*([-+*/|&]?=(?!=)|\\+\\+|--)|(\\+\\+|--)${word}(?![\\w$])`);
  return Boolean(attributes?.length) || change.test(unread);
}

/** A value that cannot be translated costs only its field, which the application then supplies. */
function evaluated(field: ClassMember, value: Expression, walker: Walker): Term | undefined {
  const { hindsight, warn } = walker.evaluation;
  const key = `field ${field.start}`;
  if (hindsight.of(key).isLeftOut) {
    warn(
      'ignored-setup',
      `the value of ${field.name} cannot be translated, so the application must supply it`,
      value,
    );
    return undefined;
  }
  const run = (): Term => walker.evaluate(value);
  return maySend(value, walker.evaluation) ? run() : hindsight.attempt(key, { isLeftOut: true }, run);
}

/**
 * `unread` is given for an object that the application makes, and for a class's static fields. It is the text of the
 * methods that may have run unseen. A member without a name is a block that runs in its place among the fields.
 */
export function giveFirstValue(
  object: TermOf<'object'>,
  field: ClassMember,
  unread: string | undefined,
  walker: Walker,
  rules: ClassRules,
): void {
  const { evaluation } = walker;
  const { names } = evaluation;
  const { name, value, annotation, isStatic } = field;
  if (!name) return void walker.evaluate(value!);
  const isOpen =
    unread !== undefined &&
    (value ? isSetElsewhere(field, unread) : !isStatic || evaluation.rules.types!.isNullable(annotation!));
  const supplied = unknown([name], field);
  const term = isOpen
    ? supplied
    : value
      ? (evaluated(field, value, walker) ?? supplied)
      : zeroOf(field, evaluation, rules);
  object.members.declareType(name, annotation);
  names.assignMember(object.members, name, term, field);
  // A field is written only where something uses it.
  const content = object.members.bindings.get(name)!.content!;
  if (content.kind === 'variable') names.mentioned.add(content.variable);
}

// Objects with methods, and classes. Their members are kept as names, so a method is a function like any other.
import { applicationLogic } from '../ir/application-logic';
import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import type { Value } from '../ir/values';
import type { ClassMember, Expression, ExpressionOf } from '../syntax/tree';
import { Scope } from './scope';
import { undefinedValue, unknown } from './terms';
import type { Caller, Evaluation, Term, TermOf, Walker } from './vocabulary';

export function newObject({ start, end }: Span, { recording }: Evaluation): TermOf<'object'> {
  return { kind: 'object', members: new Scope(start, recording.frame), start, end };
}

/** Gives an object a member without a variable of the output. */
export function setMember({ members }: TermOf<'object'>, name: string, content: Term): void {
  members.bindings.set(name, { scope: members, content, frame: members.frame });
}

export function objectMember(
  object: TermOf<'object'>,
  written: string,
  at: Span,
  evaluation: Evaluation,
  isCalled = false,
): Term {
  const { names } = evaluation;
  object.shape?.prepare();
  // Where a method and a field may share a name, the method's ends in "()".
  const isMethod =
    isCalled && [object.members, object.shared].some((scope) => scope?.bindings.has(`${written}()`));
  const name = isMethod ? `${written}()` : written;
  const found =
    names.memberOf(object.members, name, at) ?? (object.shared && names.memberOf(object.shared, name, at));
  if (found) return found.kind === 'function' && !found.isStatic ? { ...found, self: object } : found;
  const inherited = object.shape && evaluation.rules.member(object, name, object);
  if (inherited) return evaluation.builtin(name, inherited, at);
  if (object.shape) applicationLogic(`using ${name}, which ${object.shape.name} does not declare here,`, at);
  // What an instance does not show may be set by a base class, or from outside.
  return object.isInstance
    ? unknown([evaluation.rules.functions.selfName ?? 'self', name], at)
    : undefinedValue(at);
}

export function documentIn(object: TermOf<'object'>, evaluation: Evaluation): Value {
  if (object.isInstance || object.makes) applicationLogic("sending a class's instance", object);
  const entries = [...object.members.bindings.keys()].map((key) =>
    build.entry(key, evaluation.toValue(evaluation.names.memberOf(object.members, key, object)!)),
  );
  return build.document(entries, object);
}

/** A getter or a setter is code that runs unseen, and so is as unknown as what we do not model. */
const isUnmodelled = ({ value, modifiers }: ClassMember): boolean =>
  value?.kind === 'opaque' || Boolean(modifiers?.some((word) => word === 'get' || word === 'set'));

/** TypeScript's ways to say that something else gives a field its value. */
const isSetElsewhere = ({ value, modifiers = [], attributes = [] }: ClassMember): boolean =>
  value?.kind === 'intrinsic' &&
  (attributes.length > 0 || modifiers.some((word) => /^(declare|abstract|!)$/.test(word)));

/** The fields that a constructor stores in any case. One with a type needs no `undefined` before that. */
function storedBy(maker: Expression | undefined): Set<string> {
  const statements = maker?.kind === 'function' ? maker.body.statements : [];
  return new Set(
    statements.flatMap((each) => {
      const target = each.kind === 'change' && !each.operator && each.target;
      const isOwn =
        target && target.kind === 'member' && target.first.kind === 'name' && target.first.name === 'this';
      return isOwn ? target.name : [];
    }),
  );
}

/** A static block runs at once, a computed name may be that of any member, and a decorator may replace a method. */
function checkMembers({ members }: ExpressionOf<'class'>, evaluation: Evaluation): void {
  for (const { name, value, attributes: [decorator] = [] } of members) {
    if (name.startsWith('[') && value?.kind === 'opaque') refuse(value.code, value.message, value);
    if (decorator && value?.kind === 'function')
      evaluation.warn(
        'lossy-output',
        `the decorator @${decorator.name} is left out, with whatever it adds to ${name}`,
        decorator,
      );
  }
}

export function evaluateClass(node: ExpressionOf<'class'>, walker: Walker): Term {
  const { evaluation } = walker;
  const { constructorName, selfName } = evaluation.rules.functions;
  checkMembers(node, evaluation);
  // A field that has only a type does not exist until it is assigned.
  const members = node.members.filter((member) => member.value && !isSetElsewhere(member)) as (ClassMember & {
    value: Expression;
  })[];
  const isMethod = (member: ClassMember): boolean =>
    member.value?.kind === 'function' && !isUnmodelled(member);
  // An arrow in a field has its object for `this`, as a method does.
  const asMethod = (value: Expression): Expression =>
    value.kind === 'function' ? { ...value, isArrow: false } : value;
  const methods = new Map(
    members
      .filter(isMethod)
      .map((member) => [member, walker.evaluate(asMethod(member.value)) as TermOf<'function'>]),
  );
  const stored = storedBy(members.find(({ name }) => name === constructorName)?.value);
  const isStored = ({ name, value, isStatic, annotation, modifiers }: ClassMember): boolean =>
    value?.kind === 'intrinsic' && !isStatic && Boolean(annotation ?? modifiers) && stored.has(name);
  const fields = members.filter((member) => !isMethod(member) && !isUnmodelled(member) && !isStored(member));

  const makes = (caller: Caller, at: Span): Term => {
    const instance = {
      ...newObject(at, evaluation),
      isInstance: true,
      shared: selfName ? undefined : whole.members,
    };
    for (const [{ name, isStatic }, term] of methods) setMember(instance, name, { ...term, isStatic });
    for (const { name, value } of members.filter(isUnmodelled))
      setMember(instance, name, {
        kind: 'printable',
        results: [],
        exact: false,
        what: `the member ${name}`,
        start: value.start,
        end: value.end,
      });
    for (const { name, value, isStatic } of fields)
      if (!isStatic && selfName)
        evaluation.names.assignMember(instance.members, name, walker.evaluate(value), value);
    const first = [...methods].find(([{ name }]) => name === constructorName)?.[1];
    if (!first && typeof caller !== 'string' && caller.positional.length + caller.keywords.length)
      applicationLogic('making an object of a class without a constructor', at);
    const { operations } = evaluation.recording;
    first?.run(caller, at, { self: instance, isInline: true });
    if (caller === 'entry' && evaluation.recording.operations > operations)
      evaluation.warn(
        'lossy-output',
        "a constructor's operations are written once, before the functions are called",
        first!,
      );
    return instance;
  };
  const whole = { ...newObject(node, evaluation), makes };
  let supplied: Term | undefined;
  for (const [{ name, isStatic }, term] of methods) {
    if (isStatic) setMember(whole, name, { ...term, isStatic: !selfName });
    const owner = (): Term | undefined =>
      isStatic ? (selfName ? whole : undefined) : (supplied ??= makes('entry', node));
    if (name !== constructorName) walker.declareMethod(name, term, owner);
  }
  for (const { name, value, isStatic } of fields)
    if (isStatic || !selfName) setMember(whole, name, walker.evaluate(value));
  return whole;
}

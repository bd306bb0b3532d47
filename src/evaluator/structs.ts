// The types and the functions of a package, in a language whose methods are declared apart from their types.
import { applicationLogic } from '../ir/application-logic';
import type { Span } from '../ir/node';
import type { ClassMember, ExpressionOf } from '../syntax/tree';
import { newObject, setMember } from './objects';
import { Scope } from './scope';
import { inert, unknown } from './terms';
import type { Evaluation, Shape, Term, TermOf, Walker } from './vocabulary';

type Instance = TermOf<'object'>;
type Method = TermOf<'function'>;

/** Each type's methods, by its shape. */
const methods = new WeakMap<Shape, ReadonlyMap<string, Method>>();

export const hasMethod = (shape: Shape, name: string): boolean => Boolean(methods.get(shape)?.has(name));

export const shapeNamed = (type: string, { classes }: Evaluation): Shape | undefined =>
  classes.get(type)?.shape;

/** The shape of a type that the text uses and does not declare. Its fields are whichever it is given. */
export function openShape(name: string, members: readonly ClassMember[] = []): Shape {
  return {
    name,
    form: 'record',
    bases: [],
    attributes: [],
    fields: [],
    members,
    evaluate: inert,
    prepare: () => {},
  };
}

export const isOpenShape = ({ form }: Shape): boolean => form === 'record';

/** An object with its type's methods, and no fields yet. */
export function newInstance(shape: Shape, at: Span, evaluation: Evaluation): Instance {
  const instance = { ...newObject(at, evaluation), isInstance: true, shape };
  instance.members.holdsValues = true;
  for (const { name, annotation } of shape.fields) instance.members.declareType(name, annotation);
  for (const [name, method] of methods.get(shape) ?? []) setMember(instance, name, method);
  return instance;
}

/** The receiver of the methods that only the application calls. */
function suppliedInstance(shape: Shape, at: Span, evaluation: Evaluation): Instance {
  const instance = newInstance(shape, at, evaluation);
  if (isOpenShape(shape)) return { ...instance, shape: undefined };
  for (const field of shape.fields)
    evaluation.names.assignMember(instance.members, field.name, unknown([field.name], field), field);
  return instance;
}

/** The functions that hold a query, or call one that does. Any other is written only if something calls it. */
function offeredAmong(
  all: readonly (readonly [string, Method])[],
  holdsQuery: (source: string) => boolean,
  main: string,
): Set<Method> {
  const callers = new Map<string, (readonly [string, Method])[]>();
  for (const entry of all)
    for (const called of new Set(entry[1].peek().match(/\w+(?=\()/g)))
      if (!callers.get(called)?.push(entry)) callers.set(called, [entry]);
  const found = new Set(all.filter(([name, term]) => name === main || holdsQuery(term.peek())));
  for (const [name] of found) {
    for (const entry of callers.get(name) ?? []) found.add(entry);
    callers.delete(name);
  }
  return new Set([...found].map(([, term]) => term));
}

export function evaluatePackage(
  node: ExpressionOf<'class'>,
  walker: Walker,
  holdsQuery: (source: string) => boolean,
): Term {
  const { evaluation } = walker;
  const { names, classes, rules, recording } = evaluation;
  const all: [name: string, term: Method, owner: () => Term | undefined][] = [];
  for (const { name, value, start, end } of node.members) {
    if (value!.kind === 'function') {
      all.push([name, walker.evaluate(value!) as Method, () => undefined]);
      if (names.scope.bindings.has(name) && name !== '_')
        applicationLogic(`declaring ${name} twice`, { start, end });
      names.bind(name, all.at(-1)![1]);
      continue;
    }
    const { members, head } = value as ExpressionOf<'class'>;
    const shape: Shape = {
      ...openShape(name, members),
      ...head,
      fields: members.filter((member) => !member.value),
    };
    const own = members.flatMap((member) =>
      member.value ? [[member.name, walker.evaluate(member.value) as Method] as const] : [],
    );
    methods.set(shape, new Map(own));
    let supplied: Term | undefined;
    for (const [method, term] of own)
      all.push([method, term, () => (supplied ??= suppliedInstance(shape, { start, end }, evaluation))]);
    const makes: Instance['makes'] = (caller, at) => {
      const [only] = typeof caller === 'string' ? [] : caller.positional;
      return only
        ? { ...rules.types!.converted(only, name, evaluation), start: at.start, end: at.end }
        : applicationLogic(`calling ${name}`, at);
    };
    classes.set(name, {
      kind: 'object',
      members: new Scope(start, recording.frame),
      shape,
      makes,
      start,
      end,
    });
    names.bind(name, classes.get(name)!);
  }
  const offered = offeredAmong(
    all.map(([name, term]) => [name, term]),
    holdsQuery,
    rules.types!.main,
  );
  for (const [name, term, owner] of all) walker.declareMethod(name, term, owner, !offered.has(term));
  return inert(node);
}

// The classes of a language with declared types. A class's static members are the scope around its methods, and an
// object's members are found there too, without `this`.
import { applicationLogic } from '../../ir/application-logic';
import type { Span } from '../../ir/node';
import { BASE, CONSTRUCTOR } from '../../syntax/classes';
import type { ClassMember, Expression, ExpressionOf } from '../../syntax/tree';
import { newObject, setMember } from '../objects';
import { Scope } from '../scope';
import { builtinTerm, inert } from '../terms';
import type { Builtin, Caller, Evaluation, Shape, Term, TermOf, Walker } from '../vocabulary';
import { giveFirstValue } from './fields';
import type { ClassRules } from './fields';
import { chosenOverload, overloaded } from './overloads';

type ClassNode = ExpressionOf<'class'>;
type Method = TermOf<'function'>;
type ObjectTerm = TermOf<'object'>;

/** A type's own name, without what it is inside, its type arguments and a sign that it may be null. */
export const simpleName = (type: string): string =>
  /([\w$]*(?:\[\])*)\??$/.exec(type.replace(/<.*>/, ''))![1]!;

export const classNamed = (type: string | undefined, { classes }: Evaluation): ObjectTerm | undefined =>
  type === undefined ? undefined : classes.get(simpleName(type));

const isField = ({ value, annotation }: ClassMember): boolean =>
  annotation !== undefined || (value?.kind !== 'function' && value?.kind !== 'class');

export const isProperty = ({ modifiers = [] }: ClassMember): boolean =>
  modifiers.some((word) => /^(get|set)$/.test(word));

const NO_ARGUMENTS = { positional: [], keywords: [] };

const getterOf = (name: string, method: Method): Term =>
  builtinTerm(
    name,
    {
      isGetter: true,
      value: (site) => method.run(NO_ARGUMENTS, site, { self: method.self, isInline: true }),
    },
    method,
  );

/** Whether a constructor starts by calling that of its base class. */
function callsBase({ value }: ClassMember): boolean {
  const statements = value?.kind === 'function' ? value.body.statements : [];
  return statements.some(
    (each) => each.kind === 'call' && each.first.kind === 'name' && each.first.name === BASE,
  );
}

/** Each class's own declaration, by its shape, for the classes that extend it. */
const declarations = new WeakMap<Shape, DeclaredClass>();

class DeclaredClass {
  readonly whole: ObjectTerm & { shape: Shape };
  private readonly evaluation: Evaluation;
  private readonly methods = new Map<ClassMember, Method>();
  /** The methods that hold a query, or call one that does. */
  private readonly offered = new Set<Method>();
  private readonly nested: DeclaredClass[] = [];
  private isPrepared = false;
  private supplied: Term | undefined;

  constructor(
    private readonly node: ClassNode,
    private readonly walker: Walker,
    private readonly rules: ClassRules,
  ) {
    const { names, recording, classes } = (this.evaluation = walker.evaluation);
    const statics = new Scope(node.start, recording.frame, names.scope);
    const fields = (): ClassMember[] => this.fields;
    const shape: Shape = {
      ...node.head!,
      members: node.members,
      get fields() {
        return fields();
      },
      evaluate: (expression) => names.within(statics, expression, () => walker.evaluate(expression)),
      prepare: () => this.prepare(),
    };
    const makes = (caller: Caller, at: Span): Term => this.instance(caller, at);
    this.whole = { kind: 'object', members: statics, shape, makes, start: node.start, end: node.end };
    declarations.set(shape, this);
    classes.set(shape.name, this.whole);
    names.within(statics, node, () => node.members.forEach((member) => isField(member) || this.add(member)));
    for (const [name, term] of this.methodsOf(this.whole, true)) setMember(this.whole, name, term);
    const call: Builtin['call'] = (args, site) => {
      this.base?.construct(names.lookUp('this', site) as ObjectTerm, args, site);
      return inert(site);
    };
    setMember(this.whole, BASE, builtinTerm(BASE, { call }, node));
    this.findOffered();
  }

  private add(member: ClassMember): void {
    const value = member.value!;
    if (value.kind === 'class') {
      this.nested.push(new DeclaredClass(value, this.walker, this.rules));
      return setMember(this.whole, member.name, this.nested.at(-1)!.whole);
    }
    this.methods.set(member, this.walker.evaluate({ ...value, isArrow: false } as Expression) as Method);
  }

  private get base(): DeclaredClass | undefined {
    const shapes = this.whole.shape.bases.map((type) => classNamed(type, this.evaluation)?.shape);
    const shape = shapes.find((each) => each && each.form !== 'interface');
    // A class may extend one of the same name from another package.
    return shape && shape !== this.whole.shape ? declarations.get(shape) : undefined;
  }

  /** The class, after the bases that the input declares. */
  private get lineage(): DeclaredClass[] {
    const lineage: DeclaredClass[] = [this];
    for (let base = this.base; base; base = base.base) {
      if (lineage.includes(base)) applicationLogic('a class that extends itself', this.node);
      lineage.unshift(base);
    }
    return lineage;
  }

  private get ownFields(): ClassMember[] {
    return this.node.members.filter((member) => isField(member) && !member.isStatic);
  }

  private get fields(): ClassMember[] {
    return this.lineage.flatMap(({ ownFields }) => ownFields.filter(({ name }) => name));
  }

  /** Each name's method, or the choice among its overloads. */
  private methodsOf(self: ObjectTerm, areStatic: boolean): Map<string, Term> {
    const byName = new Map<string, Map<string, Method>>();
    const getters = new Set<string>();
    for (const { methods } of areStatic ? [this] : this.lineage)
      for (const [member, term] of methods) {
        const { name, isStatic } = member;
        if (isProperty(member)) getters.add(name);
        if (isStatic !== areStatic || (name === CONSTRUCTOR && methods !== this.methods)) continue;
        const signature = term.node.parameters.map(({ annotation }) => annotation).join();
        const overloads = byName.get(name) ?? new Map<string, Method>();
        byName.set(name, overloads.set(signature, { ...term, self, isStatic: true }));
      }
    return new Map(
      [...byName].map(([name, all]) => {
        const found = overloaded(name, [...all.values()], this.rules);
        return [name, getters.has(name) ? getterOf(name, found as Method) : found];
      }),
    );
  }

  private findOffered(): void {
    const { offered, rules } = this;
    const callers = new Map<string, [ClassMember, Method][]>();
    for (const entry of this.methods)
      for (const called of new Set(entry[1].peek().match(/[\w$]+(?=\s*[(<;,)])/g)))
        if (!callers.get(called)?.push(entry)) callers.set(called, [entry]);
    const isMain = ({ name }: ClassMember): boolean =>
      name.replace('()', '') === this.evaluation.rules.types!.main;
    const found = new Map(
      [...this.methods].filter(([member, term]) => isMain(member) || rules.holdsQuery(term.peek())),
    );
    for (const [{ name }] of found)
      for (const [member, term] of callers.get(name.replace('()', '')) ?? []) found.set(member, term);
    for (const [member, term] of found)
      if (member.name !== CONSTRUCTOR && !isProperty(member)) offered.add(term);
  }

  /** A class without a query only holds data, so its methods are replaced by what they do. */
  declareMethods(): void {
    for (const [member, term] of this.offered.size ? this.methods : []) {
      const { name, isStatic } = member;
      const owner = (): Term =>
        isStatic ? this.whole : (this.supplied ??= this.instance('entry', this.node));
      if (name !== CONSTRUCTOR) this.walker.declareMethod(name, term, owner, !this.offered.has(term));
    }
    for (const inner of this.nested) inner.declareMethods();
  }

  private prepare(): void {
    if (this.isPrepared) return;
    this.isPrepared = true;
    const { whole, node } = this;
    whole.members.holdsValues = whole.shape.form === 'enum';
    this.fill(
      whole,
      node.members.filter((member) => isField(member) && member.isStatic),
      true,
    );
    for (const inner of this.nested) inner.prepare();
  }

  private fill(object: ObjectTerm, fields: readonly ClassMember[], isSupplied: boolean): void {
    const { names } = this.evaluation;
    // The application may have called any method of its own object before.
    const others = [...this.methods].filter(
      ([{ name }, term]) => name !== CONSTRUCTOR && (object.isInstance || !this.offered.has(term)),
    );
    const unread = isSupplied ? others.map(([, term]) => term.peek()).join('\n') : undefined;
    names.within(this.whole.members, this.node, () => {
      names.scope.members = object.members;
      if (object.isInstance) names.bind('this', object);
      for (const field of fields) giveFirstValue(object, field, unread, this.walker, this.rules);
    });
  }

  /** The application's own object is made by its fullest constructor, whose arguments it supplies. */
  private construct(instance: ObjectTerm, caller: Caller, at: Span): void {
    const own = [...this.methods].flatMap(([{ name }, term]) =>
      name === CONSTRUCTOR ? { ...term, self: instance } : [],
    );
    const settings = { self: instance, isInline: true };
    if (typeof caller === 'string') {
      const [fullest] = own.toSorted((a, b) => b.node.parameters.length - a.node.parameters.length);
      return void fullest?.run(caller, at, settings);
    }
    if (!own.length && !caller.positional.length && !caller.keywords.length) return;
    const site = { start: at.start, end: at.end, evaluation: this.evaluation };
    chosenOverload(`constructor of ${this.whole.shape.name}`, own, caller, site, this.rules).run(
      caller,
      at,
      settings,
    );
  }

  private instance(caller: Caller, at: Span): Term {
    const { evaluation, whole, lineage } = this;
    const { recording } = evaluation;
    const { operations } = recording;
    const instance = {
      ...newObject(at, evaluation),
      isInstance: true,
      shared: whole.members,
      shape: whole.shape,
    };
    instance.members.holdsValues = !this.offered.size;
    for (const [name, term] of this.methodsOf(instance, false)) setMember(instance, name, term);
    for (const [place, each] of lineage.entries()) {
      each.prepare();
      each.fill(instance, each.ownFields, typeof caller === 'string');
      if (lineage[place + 1]?.node.members.some(callsBase)) continue;
      const isImplied = each !== this && typeof caller !== 'string';
      each.construct(instance, isImplied ? NO_ARGUMENTS : caller, at);
    }
    if (caller === 'entry' && recording.operations > operations)
      evaluation.warn(
        'lossy-output',
        "a constructor's operations are written once, before the functions are called",
        at,
      );
    return instance;
  }
}

export function evaluateDeclaredClass(node: ClassNode, walker: Walker, rules: ClassRules): Term {
  const declared = new DeclaredClass(node, walker, rules);
  declared.declareMethods();
  return declared.whole;
}

// Which variable, field or method a name or a member refers to, going by the text alone.
import { simpleName } from '../evaluator/classes';
import { namesIn } from '../syntax/locals';
import type { ClassMember, Handler, Pattern, Statement } from '../syntax/tree';
import { addTo } from './maps';
import type { Outline } from './outline';
import { around, eachPart, firstOf, inside, is } from './places';
import type { Node, NodeOf, Place } from './places';
import type { SiteRules } from './rules';

type Class = Place<NodeOf<'class'>>;

export interface Binding {
  readonly name: string;
  /** An `item` gets its value from a loop, a handler or the like. */
  readonly form: 'local' | 'parameter' | 'item' | 'import' | 'field';
  /** The function, block, loop or class that it belongs to. */
  readonly scope: Place;
  /** From where in its block it hides an outer name. */
  readonly from: number;
  readonly annotation?: string;
  /** An import's module, and what it takes from that. */
  readonly path?: readonly string[];
  /** The declarations of a field or of a method's overloads. A field that is only assigned has none. */
  readonly members?: readonly ClassMember[];
}

const boundBy = (pattern: Pattern): string[] =>
  pattern.kind === 'opaque' ? (pattern.names ?? []).map(({ name }) => name) : namesIn(pattern);

const statementsOf = (statements: readonly Statement[]): Statement[] =>
  statements.flatMap((each) =>
    each.kind === 'checked' ? statementsOf([...(each.action ?? []), ...each.checks]) : each,
  );

export class Bindings {
  private readonly tables = new Map<object, Map<string, Binding>>();
  private readonly resolved = new Map<Node, Binding | undefined>();

  constructor(
    private readonly outline: Outline,
    private readonly rules: SiteRules,
  ) {}

  /** For a name, or for a member of `this`, of a class, or of a variable whose class the file declares. */
  of(place: Place): Binding | undefined {
    if (!this.resolved.has(place.node)) {
      const found = is(place, 'name')
        ? this.named(place.node.name, place)
        : is(place, 'member')
          ? this.field(place)
          : undefined;
      this.resolved.set(place.node, found);
    }
    return this.resolved.get(place.node);
  }

  named(name: string, place: Place): Binding | undefined {
    const isDeclaring =
      place.slot === 'pattern' || place.slot === 'target' || is(place.parent, 'members', 'elements');
    let isDeferred = false;
    for (let inner = place; inner.parent; inner = inner.parent) {
      const scope = inner.parent;
      const found = is(scope, 'class')
        ? this.rules.hasImplicitThis && this.memberOf(scope, name)
        : this.tableOf(scope, inner)?.get(name);
      if (found && (isDeferred || isDeclaring || found.from <= place.node.start)) return found;
      isDeferred ||= is(scope, 'function');
    }
    return undefined;
  }

  classNamed(type: string | undefined): Class | undefined {
    const [only, second] = this.outline.classes.get(simpleName(type ?? '')) ?? [];
    return second ? undefined : only;
  }

  /** The class of the object that this stands for, where the file declares it. */
  classOf(place: Place): Class | undefined {
    const binding = this.of(place);
    const name = is(place, 'name') ? place.node.name : '';
    if (/^(this|self|cls)$/.test(name) && (!binding || binding.form === 'parameter'))
      return [...around(place)].find((outer) => is(outer, 'class'));
    return this.classNamed(binding?.annotation ?? name);
  }

  private field(place: Place<NodeOf<'member'>>): Binding | undefined {
    const receiver = firstOf(place);
    const owner = is(receiver, 'name', 'member') && this.classOf(receiver);
    if (!owner) return undefined;
    const { name } = place.node;
    const isCalled = place.slot === 'first' && is(place.parent, 'call');
    const declared = (isCalled && this.memberOf(owner, `${name}()`)) || this.memberOf(owner, name);
    if (declared || this.rules.declare) return declared;
    const assigned: Binding = { name, form: 'field', scope: owner, from: 0, members: [] };
    this.tables.get(owner.node)!.set(name, assigned);
    return assigned;
  }

  /** The class, and then each of its bases that the file declares. */
  lineageOf(owner: Class): Class[] {
    const lineage = new Set([owner]);
    for (const { node } of lineage)
      for (const type of node.head?.bases.length
        ? node.head.bases
        : node.bases.map((base) => this.outline.textOf(base)))
        lineage.add(this.classNamed(type) ?? owner);
    return [...lineage];
  }

  memberOf(owner: Class, name: string): Binding | undefined {
    const holder = this.lineageOf(owner).find((each) => this.tableOf(each)!.has(name));
    return holder && this.tableOf(holder)!.get(name);
  }

  private tableOf(scope: Place, inner?: Place): Map<string, Binding> | undefined {
    const isHandler = inner?.slot === 'handlers';
    if (!isHandler && !is(scope, 'function', 'block', 'for', 'while', 'with', 'comprehension', 'class'))
      return undefined;
    const key = isHandler ? inner.holder! : scope.node;
    let table = this.tables.get(key);
    if (!table) {
      const error = isHandler && (key as Handler).error;
      const all = isHandler ? (error ? items(error, scope) : []) : declaredIn(scope);
      this.tables.set(key, (table = new Map(all.toReversed().map((each) => [each.name, each]))));
    }
    return table;
  }
}

const items = (pattern: Pattern, scope: Place, annotation?: string): Binding[] =>
  boundBy(pattern).map((name) => ({ name, form: 'item', scope, from: 0, annotation }));

function membersOf(scope: Class): Binding[] {
  const byName = new Map<string, ClassMember[]>();
  for (const member of scope.node.members) addTo(byName, member.name, member);
  return [...byName].map(([name, members]) => {
    const [{ annotation, value, modifiers }] = members as [ClassMember];
    const type = value?.kind === 'function' && modifiers?.includes('get') ? value.returns : annotation;
    return { name, form: 'field', scope, from: 0, annotation: type, members };
  });
}

function declaredAmong(statements: readonly Statement[], scope: Place): Binding[] {
  return statementsOf(statements).flatMap((node): Binding[] => {
    if (node.kind === 'import' && node.name)
      return [{ name: node.name.name, form: 'import', scope, from: 0, path: node.path }];
    // Go's functions and types are the members of a class without a name.
    if (node.kind === 'class') return membersOf(inside(scope, 'body', node));
    if (node.kind !== 'declaration' || (node.reach === 'function' && !is(scope, 'function'))) return [];
    const from = node.reach === 'block' || node.reach === 'constant' ? node.end : 0;
    const isTyped = node.pattern.kind === 'name' && node.annotation && node.annotation !== 'var';
    const annotation = isTyped ? node.annotation : undefined;
    return boundBy(node.pattern).map((name) => ({ name, form: 'local', scope, from, annotation }));
  });
}

/** An import may stand in a branch or a handler, and still belongs to its function. */
function importsUnder(scope: Place, place: Place = scope): Binding[] {
  const found: Binding[] = [];
  eachPart(place, (part) => {
    if (is(part, 'import') && place !== scope) found.push(...declaredAmong([part.node], scope));
    else if (is(part, 'block', 'if', 'try')) found.push(...importsUnder(scope, part));
  });
  return found;
}

/** Of two with one name, the first counts. */
function declaredIn(scope: Place): Binding[] {
  if (is(scope, 'class')) return membersOf(scope);
  const { node } = scope;
  switch (node.kind) {
    case 'function': {
      const { parameters, body } = node;
      const own = [
        ...parameters.flatMap(({ pattern, annotation }) =>
          items(pattern, scope, pattern.kind === 'name' ? annotation : undefined).map((each): Binding => ({
            ...each,
            form: 'parameter',
          })),
        ),
        ...declaredAmong(body.statements, scope),
        ...importsUnder(scope),
        ...body.locals.map((name): Binding => ({ name, form: 'local', scope, from: 0 })),
      ];
      return own.filter(({ name }) => !body.globals?.includes(name));
    }
    case 'block':
      return declaredAmong(node.statements, scope);
    case 'while':
      return declaredAmong(node.setUp ?? [], scope);
    case 'for':
      return items(node.item, scope, node.annotation === 'var' ? undefined : node.annotation);
    case 'comprehension':
      return items(node.item, scope);
    case 'with':
      return node.name ? items(node.name, scope) : [];
    default:
      return [];
  }
}

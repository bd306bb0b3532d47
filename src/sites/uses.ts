// Everything in a file that may give a variable or a field a value, or change what it holds.
import type { Span } from '../ir/node';
import type { Expression } from '../syntax/tree';
import type { Binding, Bindings } from './bindings';
import type { Outline } from './outline';
import { calledName, callOn, covers, inside, is, isStatement, rootName, wrapped } from './places';
import type { NodeOf, Place } from './places';
import type { SiteRules } from './rules';

/**
 * A `write` assigns it, and a `change` alters what it holds, each as a statement. After an `escape`, code that we do not
 * see may have changed what it holds. After an `unknown` use it may hold anything.
 */
export interface Use {
  readonly effect: 'read' | 'write' | 'change' | 'escape' | 'unknown';
  /** The statement of a write or a change, and else where the name stands. */
  readonly place: Place;
  /** What a write gives it. A declaration without a value has none. */
  readonly value?: Place;
}

const CHANGES_ITS_RECEIVER =
  /^(\(append\)|push|pop|shift|unshift|splice|sort|reverse|append|extend|insert|update|remove|clear|delete|put|add|set|with|limit|skip|and|or|where|merge|inc|unset|save)([A-Z_]|default|$)/i;

/** The calls that are known to leave their arguments as they are. An insert gives its document an `_id`. */
const LEAVES_ARGUMENTS =
  /^(\(.*\)|log|info|debug|warn\w*|error\w*|trace|\w?print\w*|write\w*|format|stringify|inspect|dumps|str|repr|len|keys|values|entries|is\w+|send|json\w*|expect|assert\w*|of|asList|push|append|add|extend|concat)$/i;

export class Uses {
  private readonly known = new Map<Binding, Use[]>();

  constructor(
    private readonly outline: Outline,
    private readonly bindings: Bindings,
    private readonly rules: SiteRules,
    private readonly isOperation: (method: string) => boolean,
  ) {}

  /** In the order of the text. */
  of(binding: Binding): readonly Use[] {
    let uses = this.known.get(binding);
    if (uses) return uses;
    // An alias may lead back here.
    this.known.set(binding, []);
    uses = [
      ...this.mentionsOf(binding).map((place) => this.useAt(place)),
      ...this.firstValuesOf(binding),
      ...this.hiddenUsesOf(binding),
    ];
    this.known.set(
      binding,
      uses.sort((a, b) => a.place.node.start - b.place.node.start),
    );
    return uses;
  }

  private mentionsOf(binding: Binding): Place[] {
    const { outline, bindings } = this;
    const { name, form, scope } = binding;
    const spelled = [
      ...(outline.names.get(name) ?? []),
      ...((form === 'field' && outline.members.get(name)) || []),
    ];
    return spelled.filter(
      (place) =>
        (form === 'field' || covers(scope.node, place.node)) &&
        (is(place, 'call') ? bindings.named(name, place) : bindings.of(place)) === binding,
    );
  }

  /** A field gets one from its declaration, or in Go from each literal of its struct. */
  private firstValuesOf({ members = [], scope, name }: Binding): Use[] {
    if (!is(scope, 'class')) return [];
    const write = (value: Place): Use => ({ effect: 'write', place: value, value });
    const position = scope.node.members.indexOf(members[0]!);
    const literals = this.outline.composites.get(scope.node.head?.name ?? '(none)') ?? [];
    return [
      ...members.flatMap((member) =>
        member.value ? write(inside(scope, 'members', member.value, member)) : [],
      ),
      ...literals.flatMap((literal) => {
        const given = literal.node.arguments.find((each, at) =>
          each.kind === 'named' ? each.name === name : at === position,
        );
        return given ? write(inside(literal, 'arguments', given.kind === 'named' ? given.value : given)) : [];
      }),
    ];
  }

  private hiddenUsesOf({ name, scope }: Binding): Use[] {
    const word = new RegExp(`(?<![\\w$])${name.replace(/\W/g, '\\$&')}(?![\\w$])`);
    const at = ({ start, end }: Span): Place => inside(scope, 'body', { kind: 'null', start, end });
    return this.outline.hidden
      .filter((span) => covers(scope.node, span) && word.test(this.outline.textOf(span)))
      .map((span) => ({ effect: 'unknown', place: at(span) }));
  }

  private useAt(place: Place): Use {
    const { parent, slot } = place;
    if (is(place, 'call') || (is(parent, 'opaque') && !isStatement(place)))
      return { effect: 'unknown', place };
    if (is(parent, 'members', 'elements')) return this.takenApart(place);
    if (slot === 'parameters' || slot === 'item' || is(parent, 'import', 'export'))
      return { effect: 'read', place };
    if (slot !== 'pattern' && slot !== 'target') return this.useOfContent(place);
    const isPlain =
      is(parent, 'declaration', 'assignment') || (is(parent, 'change') && !parent.node.operator);
    if (!isPlain || !isStatement(parent)) return { effect: 'unknown', place };
    const { value } = parent.node;
    return { effect: 'write', place: parent, value: value && inside(parent, 'value', value) };
  }

  /** `const { a } = b` gives `a` the value `b.a`. */
  private takenApart(place: Place): Use {
    const pattern = place.parent!;
    const declaration = pattern.parent;
    if (!is(declaration, 'declaration')) return { effect: 'read', place };
    const { key, fallback } = (place.holder ?? {}) as { key?: string; fallback?: Expression };
    const first = declaration.node.value;
    if (key === undefined || fallback || !first) return { effect: 'unknown', place };
    const { start, end } = place.node;
    const value = inside(declaration, 'value', { kind: 'member', first, name: key, start, end });
    return { effect: 'write', place: declaration, value };
  }

  private useOfContent(place: Place): Use {
    let part = place;
    while (part.slot === 'first' && is(part.parent, 'member', 'index') && !callOn(part)) part = part.parent;
    const { parent } = part;
    if (part.slot === 'target') return { effect: isStatement(parent!) ? 'change' : 'escape', place: parent! };
    const call = callOn(part);
    return call ? this.useAsReceiver(call, place) : this.useAsValue(part, part !== place);
  }

  private useAsReceiver(call: Place<NodeOf<'call'>>, place: Place): Use {
    let last = call;
    for (let next = callOn(last); next; next = callOn(last)) last = next;
    const method = calledName(call.node);
    if (isStatement(last) && !/^(for_?each|close|dispose)/i.test(method))
      return { effect: 'change', place: last };
    return {
      effect: CHANGES_ITS_RECEIVER.test(method) && this.changesBy(last, place) ? 'escape' : 'read',
      place,
    };
  }

  /** In `query = query.limit(1)` the write is all that counts. */
  private changesBy(last: Place, place: Place): boolean {
    const { parent } = last;
    if (is(parent, 'assignment')) return parent.node.target.name !== rootName(place.node);
    return !is(parent, 'declaration') || rootName(parent.node.pattern) !== rootName(place.node);
  }

  /** A part of it that is passed on is taken for a plain value. */
  private useAsValue(place: Place, isPart: boolean): Use {
    const read: Use = { effect: 'read', place };
    const escape: Use = { effect: 'escape', place };
    let outer = place;
    while (is(outer.parent, 'object', 'list', 'named', 'conditional') && outer.slot !== 'test')
      outer = outer.parent;
    const pointer = wrapped(outer);
    const { parent } = pointer;
    if (is(parent, 'declaration', 'assignment')) {
      const target = parent.node.kind === 'declaration' ? parent.node.pattern : parent.node.target;
      const alias = this.bindings.of(inside(parent, 'target', target));
      const mayChange = ({ effect }: Use): boolean =>
        effect === 'escape' ? !isPart : effect === 'change' && outer === place;
      return alias && this.of(alias).some(mayChange) ? escape : read;
    }
    if (!is(parent, 'call') || pointer.slot !== 'arguments') return read;
    const method = calledName(parent.node);
    if (method === 'assign' && rootName(parent.node) === 'Object') {
      const isTarget = parent.node.arguments[0] === place.node;
      return isTarget ? (isStatement(parent) ? { effect: 'change', place: parent } : escape) : read;
    }
    const isInsert = /^(insert|save|create$)/i.test(method);
    const isHarmless =
      (this.isOperation(method) && !isInsert) ||
      LEAVES_ARGUMENTS.test(method) ||
      /log/i.test(rootName(parent.node)) ||
      this.rules.builders.test(rootName(parent.node)) ||
      (CHANGES_ITS_RECEIVER.test(method) &&
        !isInsert &&
        parent.node.first.kind === 'member' &&
        this.rules.goesOn(method, 'collection'));
    if (isHarmless) return read;
    const isPointer = pointer !== outer && !is(pointer, 'await');
    return isPointer ? { effect: 'unknown', place } : isPart ? read : escape;
  }
}

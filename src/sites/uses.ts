// Everything in a file that may give a variable or a field a value, or change what it holds.
import type { Span } from '../ir/node';
import type { Binding, Bindings } from './bindings';
import { useAt } from './effects';
import type { Surroundings, Use } from './effects';
import type { Outline } from './outline';
import { covers, inside, is } from './places';
import type { NodeOf, Place } from './places';
import type { SiteRules } from './rules';

/** So many variables may hold one another. */
const MAX_DEPTH = 40;
const MAY_BE_OVERRIDDEN = /^(abstract|virtual)$/;

export class Uses implements Surroundings {
  private readonly known = new Map<Binding, readonly Use[]>();
  private depth = 0;

  constructor(
    private readonly outline: Outline,
    private readonly bindings: Bindings,
    readonly rules: SiteRules,
    readonly isOperation: (method: string) => boolean,
  ) {}

  /** In the order of the text. */
  of(binding: Binding): readonly Use[] {
    const known = this.known.get(binding);
    if (known) return known;
    // A variable that holds it may lead back here.
    this.known.set(binding, []);
    this.depth++;
    const uses = [
      ...this.mentionsOf(binding).map((place) => useAt(place, this)),
      ...(is(binding.scope, 'class') ? this.ofField(binding, binding.scope) : []),
      ...this.hiddenUsesOf(binding),
    ].sort((a, b) => a.place.node.start - b.place.node.start);
    this.depth--;
    this.known.set(binding, uses);
    return uses;
  }

  usesOfLocal(place: Place): readonly Use[] | undefined {
    const binding = is(place, 'name') ? this.bindings.of(place) : undefined;
    return binding && /^(local|item)$/.test(binding.form) && this.depth < MAX_DEPTH
      ? this.of(binding)
      : undefined;
  }

  private mentionsOf(binding: Binding): Place[] {
    const { outline, bindings } = this;
    const { name, form, scope } = binding;
    const members = form === 'field' ? outline.members.get(name) : undefined;
    return [...(outline.names.get(name) ?? []), ...(members ?? [])].filter(
      (place) =>
        (form === 'field' || covers(scope.node, place.node)) &&
        (is(place, 'call') ? bindings.named(name, place) : bindings.of(place)) === binding,
    );
  }

  /** Whether an object of a subclass may have another member of that name. */
  private isOverridden({ name, members = [] }: Binding, owner: Place<NodeOf<'class'>>): boolean {
    if (!members.some(({ value }) => value)) return false;
    if (members.some(({ modifiers }) => modifiers?.some((word) => MAY_BE_OVERRIDDEN.test(word)))) return true;
    return [...this.outline.classes.values()].flat().some((other) => {
      const hasOwn = other.node !== owner.node && other.node.members.some((member) => member.name === name);
      return hasOwn && this.bindings.lineageOf(other).some(({ node }) => node === owner.node);
    });
  }

  /** A field gets a value from its declaration, or in Go from each literal of its struct. */
  private ofField(binding: Binding, owner: Place<NodeOf<'class'>>): Use[] {
    const { name, members = [] } = binding;
    if (this.isOverridden(binding, owner)) return [{ effect: 'unknown', place: owner }];
    const write = (value: Place): Use => ({ effect: 'write', place: value, value });
    const position = owner.node.members.indexOf(members[0]!);
    const literals = this.outline.composites.get(owner.node.head?.name ?? '(none)') ?? [];
    return [
      ...members.flatMap((member) =>
        member.value ? write(inside(owner, 'members', member.value, member)) : [],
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
    const { outline } = this;
    if (!outline.hidden.length) return [];
    const word = new RegExp(`(?<![\\w$])${name.replace(/\W/g, '\\$&')}(?![\\w$])`);
    const at = ({ start, end }: Span): Place => inside(scope, 'body', { kind: 'null', start, end });
    return outline.hidden
      .filter((span) => covers(scope.node, span) && word.test(outline.textOf(span)))
      .map((span) => ({ effect: 'unknown', place: at(span) }));
  }
}

// One file, with all that is known of it before any query is read.
import type { LanguageRules } from '../evaluator/vocabulary';
import { lookUp } from '../ir/tables';
import { Bindings } from './bindings';
import type { Binding } from './bindings';
import { mapAt } from './maps';
import type { Outline } from './outline';
import {
  argumentsOf,
  calledName,
  covers,
  firstOf,
  inside,
  is,
  placesIn,
  rootName,
  unwrapped,
} from './places';
import type { Node, NodeOf, Place } from './places';
import type { SiteRules } from './rules';
import { Uses } from './uses';

/** A function of the file's own, as one call runs it. Without a `caller`, it is the function around the query. */
export interface Frame {
  /** The place that is reached: the query, or the helper's `return`. */
  readonly goal: Place;
  readonly caller?: {
    readonly frame: Frame;
    readonly call: Place;
    readonly callee: Place<NodeOf<'function'>>;
  };
}

/** A place, as one run of its function sees it. */
export interface Spot {
  readonly place: Place;
  readonly frame: Frame;
}

const MAX_HELPER_DEPTH = 6;
const STRUCTURE_INTRINSICS = /^\((composite|keyed|fill|new|array|add|set|make|items|anonymous)\)$/;

const isNothing = ({ node }: Place): boolean =>
  node.kind === 'null' || /^(undefined|\(zero\)|\(default\))$/.test(rootName(node));

export class SourceFile {
  readonly bindings: Bindings;
  readonly uses: Uses;
  private readonly frames = new Map<Frame, Map<Node, Frame>>();

  constructor(
    readonly outline: Outline,
    readonly rules: SiteRules,
    readonly language: LanguageRules,
    isOperation: (method: string) => boolean,
  ) {
    this.bindings = new Bindings(outline, rules);
    this.uses = new Uses(outline, this.bindings, rules, isOperation);
  }

  isGlobal(name: string): boolean {
    return name !== 'db' && lookUp(this.language.globals, name) !== undefined;
  }

  /** Whether it is a class of the file's that the evaluator is given, as it is in a language with declared types. */
  isMappedClass(name: string): boolean {
    return Boolean(this.rules.declare && this.bindings.classNamed(name)?.node.head);
  }

  /** Whether it is written as a document, a list, a lambda or a builder. */
  isStructure(place: Place): boolean {
    const inner = unwrapped(place);
    if (inner) return this.isStructure(inner);
    const { node } = place;
    if (/^(object|list|document|array|function|comprehension)$/.test(node.kind)) return true;
    if (is(place, 'operator')) return /^[&|]$/.test(place.node.operator) && this.isStructure(firstOf(place));
    const root = 'first' in node ? rootName(node) : '';
    const isFilled = is(place, 'call') && /^(\(|Add|Set|append$)/.test(calledName(place.node));
    return (isFilled && STRUCTURE_INTRINSICS.test(root)) || this.rules.builders.test(root);
  }

  /** The values that it is given, but for a null that only holds its place. Undefined where one is not in sight. */
  valuesOf(binding: Binding): Place[] | undefined {
    const uses = this.uses.of(binding);
    if (uses.some(({ effect }) => effect === 'unknown') || /^(parameter|item|import)$/.test(binding.form))
      return undefined;
    return uses.flatMap(({ value }) => (value && !isNothing(value) ? value : []));
  }

  /** The module that a name comes from, by `import` or by `require`. */
  moduleOf(binding: Binding): string | undefined {
    if (binding.path) return binding.path[0];
    let [value] = (binding.form === 'local' && this.valuesOf(binding)) || [];
    while (is(value, 'member')) value = firstOf(value);
    const [name] = is(value, 'call') && calledName(value.node) === 'require' ? value.node.arguments : [];
    return name?.kind === 'string' ? name.value : undefined;
  }

  /** The function of the file's own that this call or property runs. */
  calleeOf(place: Place): Place<NodeOf<'function'>> | undefined {
    const isCall = is(place, 'call');
    const binding = this.bindings.of(isCall ? firstOf(place) : place);
    const isGetter = Boolean(binding?.members?.[0]?.modifiers?.includes('get'));
    const values = binding && isCall !== isGetter && this.valuesOf(binding);
    // A decorator, such as one that keeps the result, is taken to change nothing.
    const functions = (values || []).map((value) =>
      is(value, 'opaque')
        ? (placesIn(value, (part) => part !== value).find((part) => is(part, 'function')) ?? value)
        : value,
    );
    const count = isCall ? place.node.arguments.length : 0;
    const fitting = functions.filter(
      (each) => functions.length === 1 || !is(each, 'function') || each.node.parameters.length === count,
    );
    const [only, second] = fitting;
    return is(only, 'function') && !second ? only : undefined;
  }

  /** What the function may give for this call, but for a null or a Go error. */
  resultsOf({ place: call, frame }: Spot, callee: Place<NodeOf<'function'>>): Spot[] | undefined {
    let depth = 0;
    for (let outer = frame.caller; outer; outer = outer.frame.caller)
      if (outer.callee.node === callee.node || ++depth >= MAX_HELPER_DEPTH) return undefined;
    const frames = mapAt(this.frames, frame);
    return placesIn(callee, (part) => is(part, 'function')).flatMap((goal) => {
      const value = is(goal, 'return') && goal.node.value;
      if (!value || (is(goal.parent, 'checked') && value.kind === 'null')) return [];
      const known = frames.get(call.node);
      const own = known?.goal.node === goal.node ? known : { goal, caller: { frame, call, callee } };
      frames.set(call.node, own);
      return { place: inside(goal, 'value', value), frame: own };
    });
  }

  /** The frame to which a variable belongs, for one that is read in this frame. */
  frameOf({ scope }: Binding, frame: Frame): Frame {
    let own = frame;
    while (own.caller && !covers(own.caller.callee.node, scope.node)) own = own.caller.frame;
    return own;
  }

  /** What a helper's parameter is given by its call, or by its default. */
  argumentFor(binding: Binding, frame: Frame): Spot | undefined {
    const { caller } = this.frameOf(binding, frame);
    if (binding.form !== 'parameter' || caller?.callee.node !== binding.scope.node) return undefined;
    const { call, callee } = caller;
    const all = is(call, 'call') ? argumentsOf(call) : [];
    if (all.some((each) => is(each, 'spread') || (is(each, 'named') && !each.node.name))) return undefined;
    const { parameters } = callee.node;
    const position = parameters.findIndex(
      ({ pattern }) => pattern.kind === 'name' && pattern.name === binding.name,
    );
    const parameter = parameters[position];
    if (!parameter || parameter.collects) return undefined;
    const named = all.find((each) => is(each, 'named') && each.node.name === binding.name);
    const given = is(named, 'named')
      ? inside(named, 'value', named.node.value)
      : all[position - Number(this.takesSelf(caller))];
    if (given && !is(given, 'named') && !(rootName(given.node) === 'undefined' && parameter.fallback))
      return { place: given, frame: caller.frame };
    return parameter.fallback && { place: inside(callee, 'parameters', parameter.fallback), frame };
  }

  /** Whether it spreads the rest of a helper's arguments, of which its call gives none. */
  spreadsNothing({ place, frame: { caller } }: Spot): boolean {
    const parameters = caller?.callee.node.parameters ?? [];
    const rest = parameters.at(-1);
    const isSpread = is(place, 'spread') || rootName(place.node) === '(...)';
    if (!isSpread || !rest?.collects || !is(caller!.call, 'call')) return false;
    const isOfRest = placesIn(place).some(
      ({ node }) => node.kind === 'name' && node.name === rootName(rest.pattern),
    );
    return (
      isOfRest && caller!.call.node.arguments.length + Number(this.takesSelf(caller!)) < parameters.length
    );
  }

  /** In Python and Go, a method's first parameter is its object. */
  private takesSelf({ call, callee }: NonNullable<Frame['caller']>): boolean {
    const [first] = callee.node.parameters;
    const isMethod =
      is(call, 'call') && call.node.first.kind === 'member' && !this.language.functions.selfName;
    return (
      isMethod &&
      first !== undefined &&
      Boolean(this.bindings.classOf(inside(callee, 'parameters', first.pattern)))
    );
  }

  /** The one expression that a name, a field, or a member of a written object stands for. */
  definitionOf({ place, frame }: Spot): Spot | undefined {
    const binding = this.bindings.of(place);
    if (binding) {
      const uses = this.uses.of(binding);
      const argument = this.argumentFor(binding, frame);
      if (argument)
        return uses.some(({ effect }) => effect === 'write' || effect === 'unknown') ? undefined : argument;
      const [only, second] = this.valuesOf(binding) ?? [];
      return only && !second ? { place: only, frame: this.frameOf(binding, frame) } : undefined;
    }
    if (!is(place, 'member')) return undefined;
    let owner: Spot | undefined = { place: firstOf(place), frame };
    for (let steps = 0; owner && !is(owner.place, 'object', 'document'); steps++) {
      const holder = this.bindings.of(owner.place);
      const isChanged =
        holder &&
        this.uses
          .of(holder)
          .some(
            ({ effect }) => effect === 'change' || (effect === 'escape' && !/^[A-Z\d_]+$/.test(holder.name)),
          );
      owner = isChanged || steps > MAX_HELPER_DEPTH ? undefined : this.definitionOf(owner);
    }
    if (!owner || !is(owner.place, 'object', 'document')) return undefined;
    const { entries } = owner.place.node;
    const last = entries.findLast(
      (entry) => !('key' in entry) || typeof entry.key !== 'string' || entry.key === place.node.name,
    );
    const isPlain = last && 'key' in last && last.key === place.node.name;
    return isPlain
      ? { ...owner, place: inside(owner.place, 'entries', last.value as Node, last) }
      : undefined;
  }
}

// Follows the receiver of a call back to where it was opened.
import { simpleName } from '../evaluator/classes';
import { modelNamedBy } from '../symbols/mongoose/names';
import type { Binding } from './bindings';
import type { SourceFile, Spot } from './file';
import {
  argumentsOf,
  around,
  calledName,
  firstOf,
  is,
  lastNameIn,
  receiverOf,
  rootName,
  unwrapped,
} from './places';
import type { NodeOf, Place } from './places';
import type { Role } from './rules';

/** What is known of a receiver. Without a `role`, nothing shows that it is MongoDB's, and one that `isOther` is not. */
export interface Origin {
  readonly role?: Role;
  readonly isOther?: boolean;
  /** Set on a cursor or a bulk that the driver gives. */
  readonly isOfQuery?: boolean;
  /** Why no query on it can be read. */
  readonly refusal?: string;
  readonly type?: string;
  readonly module?: string;
  /** The name under which its module exports it. */
  readonly exported?: string;
  /** The call or the member that opens it, from the database or the client that is its `base`. */
  readonly opening?: Spot;
  readonly base?: Origin;
  /** For a document that the file makes, its `new`. The `base` is then its model. */
  readonly making?: Place<NodeOf<'call'>>;
  /** The members and calls that lead on from it, such as `withWriteConcern(…)`. */
  readonly links?: readonly Spot[];
}

const MAX_STEPS = 24;
const OPENS_COLLECTION = /^(get|open)?_?(mongo_?)?collection(Async)?$/i;
const NAMED_LIKE_DATABASE = /(^|[._a-z])(db|Db|DB|[dD]atabase|mongodb)(\([^()]*\))?$/;
const NAMED_LIKE_CLIENT = /(client|^conn|^cx|^mongo)(\(\))?$/i;
const SAYS_NOTHING = /^(var|dynamic|any|Any|unknown|object|Object|interface\{\}|)$/;

/** NestJS names a field's model in `@InjectModel("Cat")` or `@InjectModel(Cat.name)`. */
function injected({ members }: Binding): Origin | undefined {
  const [name] = members?.[0]?.attributes?.find((each) => each.name === 'InjectModel')?.arguments ?? [];
  const isOfClass = name?.kind === 'member' && name.name === 'name';
  return name?.kind === 'string'
    ? { role: 'model', exported: name.value }
    : isOfClass
      ? { role: 'model', exported: rootName(name) }
      : undefined;
}

export class Origins {
  private steps = 0;

  constructor(private readonly file: SourceFile) {}

  of(spot: Spot): Origin {
    this.steps = 0;
    return this.follow(spot);
  }

  private follow(spot: Spot): Origin {
    if (++this.steps > MAX_STEPS) return {};
    const { place, frame } = spot;
    const from = (inner: Place): Origin => this.follow({ place: inner, frame });
    const inner = unwrapped(place);
    if (inner) return from(inner);
    if (is(place, 'name', 'member')) return this.ofName(spot);
    if (is(place, 'call')) return this.ofCall({ place, frame });
    if (is(place, 'index')) return this.ofPart(spot, from(firstOf(place)));
    if (is(place, 'assignment')) return from({ node: place.node.value, parent: place, slot: 'value' });
    if (is(place, 'operator') && /^(\|\||\?\?|or)$/.test(place.node.operator))
      return from({ node: place.node.second, parent: place, slot: 'second' });
    return { isOther: !is(place, 'conditional', 'opaque', 'operator') };
  }

  private withType(origin: Origin, type: string | undefined): Origin {
    const plain = type?.replace(/^(Promise|Task|ValueTask|Lazy|Optional)[<[](.*)[>\]]$/, '$2');
    if (!plain || SAYS_NOTHING.test(plain)) return origin;
    const [role] = Object.entries(this.file.rules.types).find(([, pattern]) => pattern.test(plain)) ?? [];
    if (origin.role) return { ...origin, type: origin.type ?? plain };
    return { ...origin, role: role as Role | undefined, type: plain, isOther: !role && origin.isOther };
  }

  /** Of several values, none counts but for its role. */
  private ofAny(spots: readonly Spot[]): Origin {
    const texts = new Map(spots.map((spot) => [this.file.outline.textOf(spot.place.node), spot]));
    const origins = [...texts.values()].map((spot) => this.follow(spot));
    if (origins.length === 1) return origins[0]!;
    const { role, type } = origins.find((each) => each.role) ?? {};
    return { role, type, isOther: origins.length > 0 && origins.every(({ isOther }) => isOther) };
  }

  private ofResults(spot: Spot, callee: Place<NodeOf<'function'>>): Origin {
    const results = this.file.resultsOf(spot, callee)?.filter(({ place }) => !is(place, 'null'));
    return this.withType(this.ofAny(results ?? []), callee.node.returns);
  }

  private ofName(spot: Spot): Origin {
    const { file } = this;
    const { place, frame } = spot;
    const getter = file.calleeOf(place);
    if (getter) return this.ofResults(spot, getter);
    const binding = file.bindings.of(place);
    const module = binding && file.moduleOf(binding);
    if (module) return { module, exported: binding.path?.[1] };
    const definition = file.definitionOf(spot);
    if (binding) {
      const own = file.frameOf(binding, frame);
      const values = definition
        ? [definition]
        : file.valuesOf(binding)?.map((each) => ({ place: each, frame: own }));
      return { ...this.withType(this.ofAny(values ?? []), binding.annotation), ...injected(binding) };
    }
    if (definition) return this.follow(definition);
    if (!is(place, 'member'))
      return this.ofStatic(spot) ?? { isOther: /^(this|self|super|base)$/.test(rootName(place.node)) };
    const owner = this.follow({ place: firstOf(place), frame });
    const { name } = place.node;
    const isLink = (owner.role === 'model' && name === 'collection') || file.rules.keepers?.test(name);
    return isLink ? this.linked(owner, spot) : this.ofPart(spot, owner);
  }

  /** In `schema.statics.byName = function () {…}`, `this` is the model that the file makes. */
  private ofStatic({ place, frame }: Spot): Origin | undefined {
    const { outline } = this.file;
    const isStatic = (outer: Place): boolean =>
      is(outer, 'change') && /\.statics\b/.test(outline.textOf(outer.node.target));
    if (rootName(place.node) !== 'this' || ![...around(place)].some(isStatic)) return undefined;
    const callees = [...(outline.members.get('model') ?? []), ...(outline.names.get('model') ?? [])];
    const [only, second] = callees.filter(
      ({ parent, slot }) => slot === 'first' && is(parent, 'call') && parent.node.arguments[1],
    );
    return { role: 'model', opening: only && !second ? { place: only.parent!, frame } : undefined };
  }

  private linked(origin: Origin, link: Spot): Origin {
    return { ...origin, links: [...(origin.links ?? []), link] };
  }

  /** `db.users` and `client["shop"]`. */
  private ofPart(spot: Spot, owner: Origin): Origin {
    const place = spot.place as Place<NodeOf<'member' | 'index'>>;
    const { rules, outline } = this.file;
    const unknown = { module: owner.module };
    if (!rules.hasCollectionMembers || NAMED_LIKE_DATABASE.test(outline.textOf(place.node))) return unknown;
    const written = outline.textOf(place.node.first);
    if (owner.role === 'client' || (!owner.role && NAMED_LIKE_CLIENT.test(written)))
      return { role: 'database', opening: spot, base: owner };
    const isDatabase = owner.role === 'database' || (!owner.role && NAMED_LIKE_DATABASE.test(written));
    if (!isDatabase) return unknown;
    // Only a database that is surely one makes its member a collection, whatever is called on that.
    return { ...unknown, role: owner.role && 'collection', opening: spot, base: owner };
  }

  /** What a query gives is no collection, though it may have some of the same methods. */
  private ofResult({ role, module, isOfQuery }: Origin, method: string): Origin {
    const { operations } = this.file.rules;
    if (role === 'document' || (role === 'model' && operations.model!.includes(method)))
      return { role: 'document' };
    if (isOfQuery || (role === 'collection' && operations.collection!.includes(method)))
      return { isOther: true, isOfQuery: true };
    return { module };
  }

  private ofCall(spot: Spot & { place: Place<NodeOf<'call'>> }): Origin {
    const { file } = this;
    const { openers, keepers, types } = file.rules;
    const { place, frame } = spot;
    const { node } = place;
    const callee = file.calleeOf(place);
    if (callee) return this.ofResults(spot, callee);
    const name = calledName(node);
    const [first] = argumentsOf(place);
    if (/^\((cast|as)\)$/.test(name) && first)
      return this.withType(this.follow({ place: first, frame }), node.types?.[0]);
    if (node.isNew && types.model) {
      const base = this.follow({ place: firstOf(place), frame });
      const isModel =
        base.role === 'model' || (!base.role && !base.isOther && modelNamedBy(lastNameIn(node.first)));
      if (isModel && !/Client$/.test(name))
        return { role: base.role && 'document', isOther: false, making: place, base, module: base.module };
    }
    if (node.isNew || /^[A-Z]\w*Client$/.test(name)) {
      const made = this.withType(
        { isOther: true },
        name.startsWith('(') ? node.types?.[0] : simpleName(name),
      );
      return made.role ? { role: made.role, type: made.type } : made;
    }
    const receiver = receiverOf(place);
    const owner = (): Origin => (receiver ? this.follow({ place: receiver, frame }) : {});
    if (types.model && name === 'model' && first) return { role: 'model', opening: spot };
    if (types.model && name === 'discriminator')
      return {
        role: 'model',
        refusal: 'a discriminator adds its own key to what it sends, which is not translated',
      };
    if (keepers?.test(name) && receiver) return this.linked(owner(), spot);
    if ((name === openers.database || name === 'getSiblingDB') && receiver)
      return { role: 'database', opening: first && spot, base: owner() };
    if (!OPENS_COLLECTION.test(name) || !first)
      return this.ofResult(this.follow({ place: receiver ?? firstOf(place), frame }), name);
    const isDrivers = receiver && name === openers.collection;
    const isByName =
      node.arguments.length === 1 &&
      (isDrivers || first.node.kind === 'string' || first.node.kind === 'name');
    const type = node.types?.[0] && `IMongoCollection<${node.types[0]}>`;
    if (isDrivers || isByName) return { role: 'collection', opening: spot, base: owner(), type };
    return { role: 'collection', type };
  }
}

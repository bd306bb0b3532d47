// Writes a query's receiver anew, from where the file opens it.
import * as build from '../ir/build';
import type { Span } from '../ir/node';
import { modelNamedBy } from '../symbols/mongoose/names';
import { intrinsicCall } from '../syntax/nodes';
import type { Expression, ExpressionOf } from '../syntax/tree';
import type { Spot } from './file';
import type { Copier } from './locals';
import type { Origin } from './origins';
import { argumentsOf, encloses, functionAround, inside, is, lastNameIn, spanOf } from './places';
import type { Node, Place } from './places';
import type { SiteRules } from './rules';
import type { Site } from './search';

type Arguments = ExpressionOf<'call'>['arguments'];

const method = (
  first: Expression,
  name: string,
  args: Arguments,
  at: Span,
  types?: readonly string[],
): Expression => ({
  kind: 'call',
  first: { kind: 'member', first, name, ...at },
  arguments: args,
  types,
  ...at,
});

/** The receiver's last name, before the links that lead on from it. */
function nameOf({ receiver, origin }: Site, { keepers }: SiteRules): string {
  let node: Node = origin.making?.node.first ?? receiver!.node;
  const isLink = (name: string): boolean =>
    Boolean(keepers?.test(name)) || (origin.role === 'model' && name === 'collection');
  while ('first' in node && isLink(lastNameIn(node))) node = node.first;
  return lastNameIn(node);
}

/** The name of a model that the file does not declare, going by its variable or its type. */
export function assumedModel(site: Site, rules: SiteRules): string | undefined {
  const {
    role,
    opening,
    type = '',
    exported = 'default',
  } = site.origin.making ? site.origin.base! : site.origin;
  if (opening || site.origin.refusal || (role !== 'model' && !site.origin.making)) return undefined;
  const name = modelNamedBy(exported === 'default' ? nameOf(site, rules) : exported);
  return name !== 'Model' && name ? name : /<I?([A-Z][a-z]\w*?)(Document|Doc)?\b/.exec(type)?.[1];
}

class Receiver {
  private readonly at: Span;

  constructor(
    private readonly site: Site,
    private readonly copier: Copier,
  ) {
    this.at = spanOf(site.receiver!.node);
  }

  private supplied(name: string, more: Partial<ExpressionOf<'supplied'>>): Expression {
    return { kind: 'supplied', name, ...more, ...this.at };
  }

  /** The arguments of a call that opens something, or the name in a member or an index that does. */
  private argumentsOf({ place, frame }: Spot): Arguments {
    const copy = (part: Place): Expression => this.copier.expression({ place: part, frame });
    if (is(place, 'call'))
      return argumentsOf(place)
        .filter((each) => !this.copier.file.spreadsNothing({ place: each, frame }))
        .map(copy);
    if (is(place, 'index')) return [copy(inside(place, 'key', place.node.key))];
    return [build.string((place.node as ExpressionOf<'member'>).name, place.node)];
  }

  private linked(first: Expression, { links = [] }: Origin): Expression {
    return links.reduce((owner, link): Expression => {
      const { node } = link.place;
      if (node.kind === 'member') return { ...node, first: owner };
      const { first: callee, types } = node as ExpressionOf<'call'>;
      return method(owner, (callee as ExpressionOf<'member'>).name, this.argumentsOf(link), this.at, types);
    }, first);
  }

  /** A name that the application works out elsewhere, as when it starts, says less than the variable that holds the result. */
  private shows({ place, frame }: Spot): boolean {
    const { givens, frame: own } = this.copier;
    const key = is(place, 'call')
      ? argumentsOf(place)[0]!
      : is(place, 'index') && inside(place, 'key', place.node.key);
    if (!key || givens.isConstant({ place: key, frame })) return true;
    let outer: Spot = { place: key, frame };
    while (outer.frame.caller) outer = { place: outer.frame.caller.call, frame: outer.frame.caller.frame };
    const owner = functionAround(outer.place);
    return encloses(owner, own.goal) && Boolean(owner.parent ?? !functionAround(own.goal).parent);
  }

  private database(origin: Origin = {}): Expression {
    const { opening } = origin;
    if (!opening || origin.role !== 'database' || !this.shows(opening))
      return this.linked(this.supplied('db', { handle: 'database' }), origin);
    const client = this.supplied('client', { handle: 'client' });
    return this.linked(
      method(client, this.copier.file.rules.openers.database, this.argumentsOf(opening), this.at),
      origin,
    );
  }

  private collection(origin: Origin): Expression {
    const { opening, base, type } = origin;
    const { file, naming } = this.copier;
    if (!opening || !this.shows(opening)) {
      const written = nameOf(this.site, this.copier.file.rules).replace(/^get_?(?=\w)/i, '');
      const name = naming.from([written || 'collection']);
      return this.supplied(name, { handle: 'collection', annotation: type });
    }
    const { node } = opening.place;
    const isDrivers =
      node.kind !== 'call' ||
      (node.first.kind === 'member' && node.first.name === file.rules.openers.collection);
    const args = this.argumentsOf(opening).slice(0, isDrivers ? undefined : 1);
    const types = node.kind === 'call' ? (node.types ?? /<(.*)>/.exec(type ?? '')?.slice(1)) : undefined;
    return method(this.database(base), file.rules.openers.collection, args, this.at, types);
  }

  private model({ opening }: Origin): Expression {
    const { at } = this;
    if (opening)
      return method({ kind: 'intrinsic', name: '(mongoose)', ...at }, 'model', this.argumentsOf(opening), at);
    const name = assumedModel(this.site, this.copier.file.rules) ?? 'Document';
    return intrinsicCall('(model)', [build.string(name, at)], at);
  }

  write(): Expression {
    const { origin } = this.site;
    switch (origin.role) {
      case 'collection':
        return this.linked(this.collection(origin), origin);
      case 'model':
        return this.linked(this.model(origin), origin);
      case 'document':
        return this.model(origin.base!);
      case 'template': {
        const isReactive = /reactive/i.test(origin.type ?? nameOf(this.site, this.copier.file.rules));
        return this.supplied('mongoTemplate', { annotation: `${isReactive ? 'Reactive' : ''}MongoTemplate` });
      }
      default:
        return this.database(origin);
    }
  }
}

/** For a document, that is its model. */
export const receiverFor = (site: Site, copier: Copier): Expression => new Receiver(site, copier).write();

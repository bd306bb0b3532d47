// Criteria. All the links of a chain add to one document, and each sets the condition of its own key.
import { demand, valueOf } from '../../../evaluator/run-time/types';
import type { Builtin, Change, Site, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import { refuse } from '../../../ir/diagnostics';
import { mapValues } from '../../../ir/tables';
import { pascalCase } from '../../../ir/text';
import type { Value } from '../../../ir/values';
import * as bson from '../../../values/bson-types';
import { documentWith, entriesOf, listOf, merged, nested, variadic } from '../../typed/documents';
import { warnOfMapping } from '../../typed/instances';
import type { Terms } from '../../typed/methods';
import { onlyArgument } from '../../typed/settings';
import { patternOf, sized } from '../builders/filters';
import { Changing } from './changing';
import { eachNamed, factory, SpringClass, taking } from './classes';
import type { SpringMethod } from './classes';
import { Draft } from './drafts';
import { mappedEarly } from './early';
import { isGeoJson } from './shapes';

interface Chain {
  readonly draft: Draft;
  /** Where its first link is written. */
  readonly origin: number;
  /** Set once something holds it, which would or would not see a later change, depending on what it is. */
  isTaken?: boolean;
}

class Link extends Changing {
  private readonly operators = new Map<string, Value>();
  private equals: Value | undefined;
  isNegated = false;
  /** Set once an operator has been added under a condition. */
  private isOpen = false;
  /** Set where the name that holds it may hold a later link instead. */
  isDoubtful = false;

  constructor(
    readonly chain: Chain,
    private readonly key: Term | undefined,
    site: Site,
  ) {
    super(site);
    const known = key && site.evaluation.constant(key);
    if (known?.kind === 'string' && chain.draft.isWrittenOut && chain.draft.has(known.value))
      repeated(known.value, site);
    if (key) this.draft(site).set([key], build.document([], site), site);
  }

  draft(site: Site): Draft {
    if (this.chain.isTaken) applicationLogic('changing a Criteria after it has been used', site);
    return this.chain.draft;
  }

  operand(operator: string): Value | undefined {
    return this.operators.get(operator);
  }

  private checkSure(site: Site): void {
    if (this.isDoubtful || (this.equals && (this.operators.size || this.isOpen)))
      applicationLogic(`calling ${site.name} on this Criteria, after all that it has been given,`, site);
  }

  put(name: string, term: Term, site: Site): void {
    const { key, operators, isNegated } = this;
    const [operator, value] = isNegated
      ? ['$not', nested([name], term, site)]
      : [name, site.evaluation.toValue(term)];
    this.isNegated = false;
    operators.set(operator, value);
    this.isOpen ||= !this.isSure(site);
    this.checkSure(site);
    if (!key || this.isOpen) return this.draft(site).set(key ? [key, operator] : [operator], value, site);
    this.draft(site).set([key], documentWith([...operators], site), site);
  }

  is(term: Term, site: Site): void {
    if (!this.key || this.isNegated || (this.equals && this.isSure(site)))
      refuse('invalid-argument', `Spring takes ${site.name} once for each key, and not after not()`, site);
    this.equals = site.evaluation.toValue(term);
    this.checkSure(site);
    this.draft(site).set([this.key], this.equals, site);
  }
}

export const repeated = (key: string, site: Site): never =>
  refuse(
    'invalid-argument',
    `Spring refuses a second criterion for ${key}; join the two with andOperator`,
    site,
  );

const newChain = (site: Site): Chain => ({
  draft: new Draft('criteria', 'filter', site),
  origin: site.start,
});

/** The filter of a Criteria, which is not mapped yet where it is written out. */
export function filterOf(term: Term, site: Site): Value {
  const link = CRITERIA.stateOf(term);
  if (!link) return demand(valueOf(term, site.evaluation), 'document', site.evaluation);
  if (link.isNegated) applicationLogic('a not() that no operator follows', term);
  link.chain.isTaken = true;
  return link.chain.draft.read(site);
}

const operator = (
  name: string,
  valueOf = ([value]: Terms, _: Site): Term => value,
  count = 1,
): SpringMethod<Link> =>
  taking(count, count, (link, terms, site) => link.put(name, valueOf(terms, site), site));

const among = (name: string): SpringMethod<Link> =>
  taking(0, Infinity, (link, terms, site) => link.put(name, variadic(terms, site), site));

function criteriaList(terms: readonly Term[], site: Site): Value {
  const isList = terms.length === 1 && !CRITERIA.stateOf(terms[0]);
  return isList
    ? variadic(terms, site)
    : listOf(
        terms.map((term) => filterOf(term, site)),
        site,
      );
}

const JOINS = { andOperator: '$and', orOperator: '$or', norOperator: '$nor' };

const joining = (name: string): SpringMethod<Link> =>
  taking(0, Infinity, (link, terms, site) => {
    const draft = link.draft(site);
    if (link.isNegated) refuse('invalid-argument', `Spring refuses not() before ${site.name}`, site);
    if (draft.isWrittenOut && draft.has(name)) repeated(name, site);
    draft.set([name], criteriaList(terms, site), site);
  });

const geometry = (shape: Term, site: Site): Term =>
  isGeoJson(shape, site) ? nested(['$geometry'], shape, site) : shape;

/** A distance from a GeoJSON point stands beside that point. */
const distance = (name: string): SpringMethod<Link> =>
  taking(1, 1, (link, [term], site) => {
    const value = sized('double', term, site);
    const near = ['$near', '$nearSphere'].find(
      (each) => link.operand(each) && entriesOf(link.operand(each)!, site)[0]?.key === '$geometry',
    );
    if (!near) return link.put(name, value, site);
    link.put(near, merged([link.operand(near)!, nested([name], value, site)], site), site);
  });

const BITS: SpringClass<Link> = new SpringClass(
  'bits()',
  eachNamed('allClear allSet anyClear anySet', (name) =>
    taking(1, 1, (link: Link, [mask], site) => {
      const known = site.evaluation.constant(mask);
      link.put(
        `$bits${pascalCase(name)}`,
        known.kind === 'string' ? build.binary(0, bson.base64Bytes(known.value, mask), mask) : mask,
        site,
      );
      return CRITERIA.make(link, site, link.chain.origin);
    }),
  ),
);

const linked = (chain: Chain, key: Term | undefined, site: Site): Term =>
  CRITERIA.make(new Link(chain, key, site), site, chain.origin);

export const CRITERIA: SpringClass<Link> = new SpringClass<Link>(
  'a Criteria',
  {
    ...eachNamed('ne lt lte gt gte size exists', (name) => operator(`$${name}`)),
    ...eachNamed('in nin all', (name) => among(`$${name}`)),
    ...mapValues(JOINS, joining),
    and: taking(1, 1, ({ chain }, [key], site) => linked(chain, key, site)),
    is: taking(1, 1, (link, [value], site) => link.is(value, site)),
    isNull: taking(0, 0, (link, _, site) => link.is(build.bare('null', site), site)),
    isNullValue: operator('$type', (_, site) => build.int32(10, site), 0),
    mod: operator('$mod', listOf, 2),
    type: operator('$type', ([type], site) => sized('int32', type, site)),
    sampleRate: operator('$sampleRate', ([rate], site) => sized('double', rate, site)),
    elemMatch: operator('$elemMatch', ([inner], site) => filterOf(inner, site)),
    not: taking(0, 0, (link, _, site) => {
      if (!link.isSure(site)) applicationLogic('calling not() under a condition', site);
      link.isNegated = true;
    }),
    regex: taking(1, 2, (link, [pattern, flags], site) => {
      const value = patternOf(pattern, flags, site);
      if (!link.isNegated) return link.is(value, site);
      link.isNegated = false;
      link.put('$not', value, site);
    }),
    bits: taking(0, 0, (link, _, site) => BITS.make(link, site)),
    ...eachNamed('near nearSphere', (name) => operator(`$${name}`, ([point], site) => geometry(point, site))),
    within: operator('$geoWithin', ([shape], site) => geometry(shape, site)),
    withinSphere: operator('$geoWithin', ([circle], site) =>
      nested(['$centerSphere'], entriesOf(circle, site)[0]?.value ?? circle, site),
    ),
    intersects: operator('$geoIntersects', ([shape], site) => geometry(shape, site)),
    maxDistance: distance('$maxDistance'),
    minDistance: distance('$minDistance'),
    getCriteriaObject: taking(0, 0, (link, _, site) =>
      link.chain.draft.isWrittenOut
        ? link.chain.draft.read(site)
        : applicationLogic('the document of a Criteria that is built at run time', site),
    ),
  },
  {
    value: (link, site) => mappedEarly(filterOf(CRITERIA.make(link, site), site), 'filter', site),
    absorbs: (link, next, site) =>
      link.chain === next.chain && !link.isSure(site) && (link.isDoubtful = true),
  },
);

/** Where a name is given one Criteria or Query or another at run time, it holds a document, which these methods change. */
export const CRITERIA_CHANGES: Readonly<Record<string, Change>> = mapValues(
  { ...JOINS, and: '', addCriteria: '' },
  (join, name): Change =>
    ({ variable, keys }, args, site) => {
      if (keys.length) applicationLogic('changing a Criteria inside another value', site);
      if (name === 'addCriteria')
        warnOfMapping(`the Query ${variable.name} is taken for nothing but a filter`, site, site.evaluation);
      // It may be a Sort, whose `and` changes nothing.
      const [key] = args.positional;
      if (name === 'and' && (!key || site.evaluation.constant(key).kind !== 'string'))
        applicationLogic('calling and on what is chosen at run time', site);
      const chain = { draft: new Draft('criteria', 'filter', site, variable), origin: -1 };
      if (name === 'and') return linked(chain, key, site);
      if (!join)
        return (
          chain.draft.merge(filterOf(onlyArgument(args.positional, site), site), site),
          site.evaluation.names.latest(variable, site)
        );
      chain.draft.set([join], criteriaList(args.positional, site), site);
      return linked(chain, undefined, site);
    },
);

export const WHERE = factory(1, 1, ([key], site) => linked(newChain(site), key, site));

export const CRITERIA_CLASS: Builtin = {
  ...factory(0, 1, ([key], site) => linked(newChain(site), key, site)),
  members: {
    where: WHERE,
    expr: factory(1, 1, ([expression], site) => {
      const chain = newChain(site);
      chain.draft.set(['$expr'], expression, site);
      return linked(chain, undefined, site);
    }),
  },
};

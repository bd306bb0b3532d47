// Sort and PageRequest. A direction is the 1 or -1 that is sent, and an Order is a Sort of one property.
import { choice, equal } from '../../../evaluator/run-time/conditions';
import { compute, demand, typeOfHeld, valueOf } from '../../../evaluator/run-time/types';
import { literal, namespace } from '../../../evaluator/signatures';
import type { Builtin, Site, Symbols, Term } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import { refuse } from '../../../ir/diagnostics';
import type { Value } from '../../../ir/values';
import { declaredKind } from '../../typed/conversions';
import { method } from '../../typed/methods';
import { factory, spread, SpringClass, taking } from './classes';
import { Draft } from './drafts';
import { mappedEarly } from './early';

export type Orders = readonly (readonly [key: Term, direction: Term])[];

const turned = (orders: Orders, sign: number, site: Site): Term =>
  SORT.make(
    orders.map(([key]) => [key, build.int32(sign, site)]),
    site,
  );

function documentOfOrders(orders: Orders, site: Site): Value {
  const draft = new Draft('sort', 'keys', site);
  for (const [key, direction] of orders) draft.set([key], direction, site);
  return draft.read(site);
}

/** The document of a Sort, which is not mapped yet where it is written out. */
export function sortOf(term: Term, site: Site): Value {
  const orders = SORT.stateOf(term);
  return orders
    ? documentOfOrders(orders, site)
    : demand(valueOf(term, site.evaluation), 'document', site.evaluation);
}

export const SORT: SpringClass<Orders> = new SpringClass<Orders>(
  'a Sort',
  {
    ascending: taking(0, 0, (orders, _, site) => turned(orders, 1, site)),
    descending: taking(0, 0, (orders, _, site) => turned(orders, -1, site)),
    and: taking(1, 1, (orders, [other], site) => SORT.make([...orders, ...SORT.required(other, site)], site)),
  },
  {
    value: (orders, site) =>
      Object.assign(mappedEarly(documentOfOrders(orders, site), 'keys', site), { [ORDERS]: orders }),
  },
);

/** Set on the document of a Sort in a list. A property, unlike a map's entry, goes with each copy. */
const ORDERS = Symbol('orders');

const ordersIn = (term: Term & { [ORDERS]?: Orders }): Orders | undefined =>
  term[ORDERS] ?? SORT.stateOf(term);

function isDirection(term: Term, { evaluation }: Site): boolean {
  const type = declaredKind(term, evaluation) ?? typeOfHeld(evaluation.constant(term) as Value);
  return (
    type === 'int32' ||
    (term.kind === 'unknown' && /dir|order/i.test(term.path.at(-1)!) && !/by$/i.test(term.path.at(-1)!))
  );
}

/** `Sort.by` takes a direction and properties, only properties, or orders. */
export function ordersOf(terms: readonly Term[], site: Site): Orders {
  const [first, second] = terms;
  const hasDirection = second !== undefined && isDirection(first!, site);
  if (second && !hasDirection && first!.kind === 'unknown' && !declaredKind(first!, site.evaluation))
    refuse(
      'unknown-type',
      'nothing shows whether this is a direction or a property; declare the variable',
      first!,
    );
  const direction = hasDirection ? terms[0]! : build.int32(1, site);
  return spread(terms.slice(Number(hasDirection)), site).flatMap(
    (term) => ordersIn(term) ?? [[term, direction] as const],
  );
}

const BY = factory(0, Infinity, (terms, site) => SORT.make(ordersOf(terms, site), site));
const order = (sign: number): Builtin => factory(1, 1, ([key], site) => turned([[key, key]], sign, site));

export const DIRECTIONS = { ASC: literal(1), DESC: literal(-1) };

const FROM_TEXT = method(1, 1, ([term], site) => {
  const { evaluation } = site;
  const known = evaluation.constant(term);
  if (known.kind === 'string')
    return /^(asc|desc)$/i.test(known.value)
      ? build.int32(/^a/i.test(known.value) ? 1 : -1, site)
      : refuse('invalid-argument', 'a direction must be asc or desc', term);
  evaluation.warn('lossy-output', 'the output does not stop where this is neither asc nor desc', site);
  const lower = compute('lower', [demand(valueOf(term, evaluation), 'string', evaluation)], 'string', site);
  return choice(
    equal(lower, build.string('desc', site), site, evaluation),
    build.int32(-1, site),
    build.int32(1, site),
    site,
    evaluation,
  );
});

const DIRECTION = namespace({ ...DIRECTIONS, fromString: FROM_TEXT, valueOf: FROM_TEXT });
const ORDER: Builtin = {
  ...BY,
  members: { asc: order(1), desc: order(-1), by: order(1), ASCENDING: literal(1), DESCENDING: literal(-1) },
};

export const SORT_CLASSES: Symbols = {
  Sort: {
    ...BY,
    members: {
      by: BY,
      unsorted: factory(0, 0, (_, site) => SORT.make([], site)),
      Direction: DIRECTION,
      Order: ORDER,
    },
  },
  Direction: DIRECTION,
  Order: ORDER,
};

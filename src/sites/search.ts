// Which of a file's calls are queries.
import type { Span } from '../ir/node';
import type { Binding } from './bindings';
import { chainFrom, sendingsOf } from './chains';
import type { Chain } from './chains';
import type { SourceFile } from './file';
import { Origins } from './origins';
import type { Origin } from './origins';
import { around, calledName, callOn, lastNameIn, receiverOf } from './places';
import type { Node, NodeOf, Place } from './places';
import type { Doubt, Role } from './rules';

type Call = Place<NodeOf<'call'>>;

/** So much of a call's text is enough to tell what it is. */
const MAX_RECEIVER = 200;
const MAX_ARGUMENTS = 2000;

export interface Site {
  readonly call: Call;
  /** An annotation's query has none. */
  readonly receiver?: Place;
  readonly origin: Origin & { readonly role: Role };
  readonly chain: Chain;
  /** For a query that is kept in a variable and built on, the use of that variable which sends it. */
  readonly sending?: Chain;
  readonly span: Span;
}

/** A call that has the name of an operation. */
interface Candidate {
  readonly call: Call;
  readonly origin: Origin;
  /** What its receiver seems to be, going by this call alone. */
  readonly guess?: Role;
  readonly receiver: Binding | string;
}

function sitesAt(call: Call, origin: Site['origin'], file: SourceFile): Site[] {
  const { role } = origin;
  const chain = file.rules.givesQuery(call.node, role)
    ? chainFrom(call, role, file)
    : { last: call, isEnded: true };
  const span = { start: call.node.start, end: chain.last.node.end };
  const site = { call, receiver: receiverOf(call), origin, chain, span };
  const sendings = sendingsOf(chain, role, file);
  if (!sendings.length) return [site];
  return sendings.map((sending, index) => ({ ...site, sending, span: index ? sending.last.node : span }));
}

function guessOf(call: Call, origin: Origin, { outline, rules }: SourceFile): Role | undefined {
  const { node } = receiverOf(call)!;
  const [first, last] = [call.node.arguments[0], call.node.arguments.at(-1)];
  const next = callOn(call);
  const doubt: Doubt = {
    method: calledName(call.node),
    next: next ? calledName(next.node) : '',
    receiver: outline.textOf(node).slice(-MAX_RECEIVER),
    name: lastNameIn(node),
    type: origin.type,
    module: origin.module,
    isOfDatabase: Boolean(origin.opening),
    isMade: Boolean(origin.making),
    written: first ? outline.text.slice(first.start, Math.min(last!.end, first.start + MAX_ARGUMENTS)) : '',
    count: call.node.arguments.length,
    mentions: outline.mentions,
  };
  const role = rules.clues.find(({ holds }) => holds(doubt))?.role;
  return role === 'other' ? undefined : role;
}

function candidatesIn(file: SourceFile): Candidate[] {
  const { outline, rules, bindings } = file;
  const origins = new Origins(file);
  return outline.calls.flatMap((call): Candidate | [] => {
    const place = receiverOf(call);
    if (!place || !rules.fits(call.node, calledName(call.node))) return [];
    const origin = origins.of({ place, frame: { goal: call } });
    if (origin.isOther) return [];
    const receiver = bindings.of(place) ?? outline.textOf(place.node).slice(-MAX_RECEIVER);
    return { call, origin, guess: origin.role ?? guessOf(call, origin, file), receiver };
  });
}

/** A method of a query may have an operation's name, as in Mongoose's `find().countDocuments()`. */
function linksOf({ call, chain, sending }: Site): Node[] {
  const links = [...around(call)].filter(
    ({ node }) => node.start === call.node.start && node.end <= chain.last.node.end,
  );
  return [...links, ...(sending ? [sending.last] : [])].map(({ node }) => node);
}

const holdsQuery = (node: Node): boolean =>
  node.kind === 'named' && /^(\w*Query|Aggregation|Update)\./.test(node.name ?? '');

function annotatedIn({ outline, rules }: SourceFile): Site[] {
  // JPA has an annotation of the same name.
  if (!rules.annotated || !outline.mentions(/mongo/i)) return [];
  return outline.calls
    .filter(({ node }) => calledName(node) === rules.annotated!.intrinsic && node.arguments.some(holdsQuery))
    .map((call) => ({
      call,
      origin: { role: 'template' },
      chain: { last: call, isEnded: true },
      span: call.node,
    }));
}

export function sitesIn(file: SourceFile): Site[] {
  const sends = (role: Role | undefined, { node }: Call): role is Role =>
    Boolean(role && file.rules.operations[role]?.includes(calledName(node)));
  const candidates = candidatesIn(file);
  // One call that shows what a receiver is settles it for the others.
  const shown = new Map(
    candidates.flatMap(({ call, guess, receiver }) => (sends(guess, call) ? [[receiver, guess]] : [])),
  );
  const found = candidates.flatMap(({ call, origin, receiver }) => {
    const role = origin.role ?? shown.get(receiver);
    return sends(role, call) ? sitesAt(call, { ...origin, role }, file) : [];
  });
  const links = new Set(found.flatMap(linksOf));
  return [...found.filter(({ call }) => !links.has(call.node)), ...annotatedIn(file)];
}

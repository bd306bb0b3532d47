// Which of a file's calls are queries, and how far each reaches.
import type { Span } from '../ir/node';
import type { SourceFile } from './file';
import { Origins } from './origins';
import type { Origin } from './origins';
import {
  around,
  calledName,
  callOn,
  functionAround,
  inside,
  is,
  isStatement,
  receiverOf,
  wrapped,
} from './places';
import type { NodeOf, Place } from './places';
import type { Role } from './rules';

type Call = Place<NodeOf<'call'>>;

/** A call, with those after it that add to what is sent. */
export interface Chain {
  /** The last link that counts. */
  readonly last: Place;
  /** A method after it that we do not know, and that may still change the query. */
  readonly stray?: Call;
  readonly isEnded: boolean;
}

export interface Site {
  readonly call: Call;
  readonly method: string;
  /** An annotation's query has none. */
  readonly receiver?: Place;
  readonly origin: Origin & { readonly role: Role };
  readonly chain: Chain;
  /** For a query that is kept in a variable and built on, the use of that variable which sends it. */
  readonly sending?: Chain;
  readonly span: Span;
}

/** The last name in a receiver's text, as `users` is in `this.users`, and `getUsers` in `(await getUsers())`. */
export function lastNameIn(place: Place): string {
  let { node } = place;
  for (;;) {
    if (node.kind === 'name' || node.kind === 'member') return node.name.replace(/\(\)$/, '');
    if (node.kind === 'index' && node.key.kind === 'string') return node.key.value;
    if (node.kind === 'call' && node.first.kind === 'intrinsic' && node.arguments[0])
      node = node.arguments[0];
    else if ('first' in node) node = node.first;
    else return '';
  }
}

function chainFrom(start: Place, role: Role, { rules }: SourceFile, isEnded = false): Chain {
  let last = start;
  for (;;) {
    const next = callOn(is(last.parent, 'await') ? last.parent : last);
    if (!next || isEnded) return { last, isEnded };
    const method = calledName(next.node);
    if (!rules.goesOn(method, role))
      return { last, isEnded, stray: rules.consumes.test(method) ? undefined : next };
    [last, isEnded] = [next, rules.ends.test(method)];
  }
}

/** The uses that send a query which a variable holds, where any use adds to it. */
function sendingsOf({ last, isEnded }: Chain, role: Role, file: SourceFile): Chain[] {
  const { parent: statement } = wrapped(last);
  if (isEnded || !is(statement, 'declaration', 'assignment')) return [];
  const target = statement.node.kind === 'declaration' ? statement.node.pattern : statement.node.target;
  const binding = file.bindings.of(inside(statement, 'target', target));
  if (binding?.form !== 'local') return [];
  const { outline, bindings, uses, rules } = file;
  const owner = functionAround(statement);
  const renewal = uses
    .of(binding)
    .find(
      ({ effect, place, value }) =>
        effect === 'write' &&
        place.node.start >= statement.node.end &&
        !(
          value &&
          new RegExp(`^(await\\s+)?${binding.name.replaceAll('$', '\\$')}\\b`).test(
            outline.textOf(value.node),
          )
        ) &&
        place.parent?.node === statement.parent?.node,
    );
  const chains = outline.names
    .get(binding.name)!
    .filter(
      (place) =>
        place.node.start >= statement.node.end &&
        place.node.start < (renewal?.place.node.start ?? owner.node.end),
    )
    .filter((place) => place.slot !== 'target' && place.slot !== 'pattern' && bindings.of(place) === binding)
    .sort((a, b) => a.node.start - b.node.start)
    .map((place) => {
      const first = callOn(place);
      return (first &&
        rules.consumes.test(calledName(first.node)) &&
        !rules.goesOn(calledName(first.node), role)) ||
        (first && /^(try_?)?next$/i.test(calledName(first.node)))
        ? { last: place, isEnded: false }
        : chainFrom(place, role, file);
    });
  const addsToIt = ({ last: top }: Chain): boolean => {
    let link = top;
    while (
      is(link, 'call') &&
      rules.ends.test(calledName(link.node)) &&
      !/count|first|single|any|exec(ute)|explain/i.test(calledName(link.node))
    )
      link = receiverOf(link)!;
    return is(link, 'call');
  };
  if (!chains.some(addsToIt)) return [];
  const onlyBuilds = ({ last: top, isEnded: ends }: Chain): boolean => {
    const assigned = is(top.parent, 'assignment')
      ? top.parent.node.target
      : is(top.parent, 'declaration') && top.parent.node.pattern;
    return (
      !ends &&
      (isStatement(top) || (Boolean(assigned) && (assigned as { name?: string }).name === binding.name))
    );
  };
  const sendings = new Map(
    chains
      .filter((each) => !onlyBuilds(each))
      .map((each) => [addsToIt(each) ? outline.textOf(each.last.node) : '', each]),
  );
  if (sendings.size) return [...sendings.values()];
  const { end } =
    [chains.at(-1)!.last, ...around(chains.at(-1)!.last)].find(
      ({ parent }) => parent?.node === statement.parent?.node,
    )?.node ?? owner.node;
  return [
    {
      last: inside(statement.parent!, statement.slot!, { kind: 'name', name: binding.name, start: end, end }),
      isEnded: false,
    },
  ];
}

const GIVES_A_QUERY = /^(find(Sync)?|aggregate|where|bulkOps|indexOps|initialize\w+|query|update)$/i;

function sitesAt(call: Call, origin: Site['origin'], file: SourceFile): Site[] {
  const { role } = origin;
  const method = calledName(call.node);
  const mayGoOn =
    role === 'model' ||
    role === 'template' ||
    GIVES_A_QUERY.test(method) ||
    /^(list|watch|distinct)/i.test(method);
  const chain = chainFrom(call, role, file, !mayGoOn);
  const site = { call, method, receiver: receiverOf(call), origin, chain };
  const span = { start: call.node.start, end: chain.last.node.end };
  const isAwaited = is(chain.last.parent, 'await') && role === 'model';
  const sendings = isAwaited ? [] : sendingsOf(chain, role, file);
  if (!sendings.length) return [{ ...site, span }];
  return sendings.map((sending, index) => ({ ...site, sending, span: index ? sending.last.node : span }));
}

export function sitesIn(file: SourceFile): Site[] {
  const { outline, rules } = file;
  const origins = new Origins(file);
  const has = (role: Role | undefined, method: string): role is Role =>
    Boolean(role && rules.operations[role]?.includes(method));
  const candidates = outline.calls.flatMap((call) => {
    const method = calledName(call.node);
    const place = receiverOf(call);
    if (!place || !rules.fits(call.node, method)) return [];
    const origin = origins.of({ place, frame: { goal: call } });
    if (origin.isOther) return [];
    const { arguments: args } = call.node;
    const [receiver, name] = [outline.textOf(place.node), lastNameIn(place)];
    const written = args.length ? outline.text.slice(args[0]!.start, args.at(-1)!.end) : '';
    const { type, module } = origin;
    const role =
      origin.role ?? rules.guess({ call, method, receiver, name, type, module, written, text: outline.text });
    return { call, method, origin, role, key: file.bindings.of(place) ?? receiver };
  });
  // One call that shows what a receiver is settles it for the others.
  const shown = new Map(
    candidates.filter(({ role, method }) => has(role, method)).map(({ key, role }) => [key, role]),
  );
  const found = candidates.flatMap(({ call, method, origin, role: own, key }) => {
    const role = origin.role ?? shown.get(key) ?? own;
    return has(role, method) ? sitesAt(call, { ...origin, role }, file) : [];
  });
  const annotated = outline.calls.filter(
    ({ node }) => calledName(node) === rules.annotated?.intrinsic && /mongo/i.test(outline.text),
  );
  const annotations = annotated.map((call): Site => ({
    call,
    method: 'find',
    origin: { role: 'template' },
    chain: { last: call, isEnded: true },
    span: call.node,
  }));
  // A method of a query may have an operation's name, as Mongoose's `where(…).countDocuments()` does.
  const links = new Set(
    found.flatMap(({ call, chain }) =>
      [...around(call)]
        .filter(({ node }) => node.start === call.node.start && node.end <= chain.last.node.end)
        .map(({ node }) => node),
    ),
  );
  return [...found.filter(({ call }) => !links.has(call.node)), ...annotations].sort(
    (a, b) => a.span.start - b.span.start,
  );
}

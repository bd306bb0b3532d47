// How far a query reaches: the calls after its operation, and the later uses of a variable that holds it.
import type { Binding } from './bindings';
import type { SourceFile } from './file';
import {
  around,
  calledName,
  callOn,
  functionAround,
  inside,
  is,
  isStatement,
  receiverOf,
  rootName,
  targetOf,
  wrapped,
} from './places';
import type { NodeOf, Place } from './places';
import type { Role } from './rules';

type Holding = Place<NodeOf<'declaration' | 'assignment'>>;

/** A call or a variable, with the calls after it that add to what is sent. */
export interface Chain {
  /** The last link that counts. */
  readonly last: Place;
  /** A method after it that we do not know, or other code that gets the query, and may still change it. */
  readonly stray?: Place;
  /** Whether it gives results, and no query that can be built on. */
  readonly isEnded: boolean;
}

/** These read a cursor that a variable holds, and leave its query as it is. */
const ONLY_READS = /^((try_?)?next|to_?(array|list|cursor)(Async)?|exec|all)$/i;

/** These go through what they are given. */
const TAKES_RESULTS =
  /^(list|tuple|set|len|next|iter|sorted|enumerate|print\w*|dumps|jsonify|all|from\w*|DataFrame|log|resolve|\(.*\))$/;

/** The slice, the function or the caller in this file that gets a query which is not sent yet. */
function takerOf(query: Place, role: Role, { rules, uses, bindings }: SourceFile): Place | undefined {
  const { parent, slot } = query;
  if (is(parent, 'index', 'opaque') && parent.node.start === query.node.start) return parent;
  if (is(parent, 'call') && slot === 'arguments')
    return TAKES_RESULTS.test(calledName(parent.node)) ? undefined : parent;
  const owner = is(parent, 'return') ? functionAround(parent) : undefined;
  const declaration = owner?.parent;
  const name = is(declaration, 'declaration')
    ? rootName(declaration.node.pattern)
    : (owner?.holder as { name?: string } | undefined)?.name;
  const binding =
    name && (is(declaration, 'class') ? bindings.memberOf(declaration, name) : bindings.named(name, owner!));
  const callers = binding
    ? uses.of(binding).flatMap(({ place }) => (place.slot === 'first' && callOn(place.parent!)) || [])
    : [];
  return callers.find(
    ({ node }) => rules.goesOn(calledName(node), role) && !ONLY_READS.test(calledName(node)),
  );
}

export function chainFrom(start: Place, role: Role, file: SourceFile): Chain {
  const { rules } = file;
  for (let last = start; ;) {
    const next = callOn(is(last.parent, 'await') && role !== 'model' ? last.parent : last);
    if (!next)
      return {
        last,
        isEnded: role === 'model' && is(last.parent, 'await'),
        stray: takerOf(last, role, file),
      };
    const method = calledName(next.node);
    if (!rules.goesOn(method, role))
      return { last, isEnded: true, stray: rules.consumes.test(method) ? undefined : next };
    if (rules.ends.test(method)) return { last: next, isEnded: true };
    last = next;
  }
}

/** Where the variable is read from this statement on, until it is given something else. */
function readsAfter(statement: Holding, binding: Binding, { outline, bindings, uses }: SourceFile): Place[] {
  const renewal = uses
    .of(binding)
    .find(
      ({ place, value }) =>
        value &&
        place.node.start >= statement.node.end &&
        place.parent?.node === statement.parent?.node &&
        rootName(value.node) !== binding.name,
    );
  const end = renewal?.place.node.start ?? functionAround(statement).node.end;
  return outline.names
    .get(binding.name)!
    .filter(
      ({ node, slot }) =>
        node.start >= statement.node.end && node.start < end && !/target|pattern/.test(slot!),
    )
    .filter((place) => bindings.of(place) === binding)
    .sort((a, b) => a.node.start - b.node.start);
}

function addsToIt({ last }: Chain): boolean {
  return (
    is(last, 'call') &&
    (!ONLY_READS.test(calledName(last.node)) ||
      last.node.arguments.some(({ kind }) => kind !== 'null' && kind !== 'name') ||
      !is(receiverOf(last), 'name'))
  );
}

function onlyBuilds({ last, isEnded }: Chain, { name }: Binding): boolean {
  const { parent } = last;
  const isPutBack = is(parent, 'declaration', 'assignment') && rootName(targetOf(parent).node) === name;
  return !isEnded && (isStatement(last) || isPutBack);
}

/** The variable as it is after the last statement that builds on it. */
function finalRead(statement: Holding, { name }: Binding, last: Place): Chain {
  const outer = [last, ...around(last)].find(({ parent }) => parent?.node === statement.parent?.node);
  const { end } = (outer ?? last).node;
  return {
    last: inside(statement.parent!, statement.slot!, { kind: 'name', name, start: end, end }),
    isEnded: false,
  };
}

/** For a query that a variable holds and later code adds to, each use that sends it in a way of its own. */
export function sendingsOf({ last, isEnded }: Chain, role: Role, file: SourceFile): Chain[] {
  const { parent: statement } = wrapped(last);
  if (isEnded || !is(statement, 'declaration', 'assignment')) return [];
  const binding = file.bindings.of(targetOf(statement));
  if (binding?.form !== 'local') return [];
  const chains = readsAfter(statement, binding, file).map((read) => {
    const chain = chainFrom(read, role, file);
    return addsToIt(chain) ? chain : { ...chain, last: read };
  });
  if (!chains.some((chain) => addsToIt(chain) || chain.stray)) return [];
  const { stray } = chains.find((chain) => chain.stray) ?? {};
  const sendings = chains.filter((chain) => !onlyBuilds(chain, binding));
  const distinct = new Map(
    sendings.map((chain) => [
      file.outline.textOf(chain.last.node),
      { ...chain, stray: chain.stray ?? stray },
    ]),
  );
  return distinct.size ? [...distinct.values()] : [finalRead(statement, binding, chains.at(-1)!.last)];
}

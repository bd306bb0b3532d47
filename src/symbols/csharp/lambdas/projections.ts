// The projections and the groups that the driver makes of lambdas which only pick and gather members.
import type { Site, TermOf } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import { lookUp } from '../../../ir/tables';
import type { Value } from '../../../ir/values';
import type { Expression, ExpressionOf } from '../../../syntax/tree';
import { documentWith, entriesOf, nested } from '../../typed/documents';
import type { Pair } from '../../typed/documents';
import { ANONYMOUS, memberNamed } from '../mapping';
import type { MappedMember } from '../mapping';
import type { ModelSite } from '../signatures';
import { modelOf } from '../static-types';
import { LambdaReader, methodIn, refuseLambda, TIME_PART } from './paths';

const ACCUMULATORS: Readonly<Record<string, string>> = {
  Sum: '$sum',
  Average: '$avg',
  Min: '$min',
  Max: '$max',
  Select: '$push',
};

type Call = ExpressionOf<'call'>;

const intrinsicIn = (node: Expression): string | undefined =>
  node.kind === 'call' && node.first.kind === 'intrinsic' ? node.first.name : undefined;

/** The class that a `new` with only an initializer makes, and each member's key and expression. */
function membersMade(
  node: Expression,
  { evaluation }: Site,
): { model: string; members: [string, Expression][] } | undefined {
  const form = intrinsicIn(node);
  if (form !== '(anonymous)' && form !== '(fill)') return undefined;
  const { arguments: args, types: [model = ANONYMOUS] = [] } = node as Call;
  if (form === '(fill)' && (args[0] as Call).arguments.length) refuseLambda(node);
  const members = args
    .slice(form === '(fill)' ? 1 : 0)
    .map((each): [string, Expression] =>
      each.kind === 'named'
        ? [memberNamed(model, each.name!, each, evaluation).key, each.value]
        : refuseLambda(each),
    );
  return { model, members };
}

export function fieldReference(reader: LambdaReader, node: Expression): Value {
  const { key, text } = reader.path(node);
  // A position in a list is no part of a path in an expression.
  return text || /(^|\.)(\d+|\$.*)(\.|$)/.test(key)
    ? refuseLambda(node)
    : build.string(key ? `$${key}` : '$$ROOT', node);
}

function expressionOf(
  reader: LambdaReader,
  node: Expression,
  leaf = (each: Expression): Value => fieldReference(reader, each),
): Value {
  const made = membersMade(node, reader.site);
  return made
    ? documentWith(
        made.members.map(([key, each]) => [key, expressionOf(reader, each, leaf)]),
        reader.at(node),
      )
    : leaf(node);
}

/** An `_id` is left out unless it is asked for. */
function projecting(document: Value, site: Site): Value {
  const entries = entriesOf(document, site);
  return entries.some(({ key }) => key === '_id')
    ? document
    : build.document([...entries, build.entry('_id', build.int32(0, site))], site);
}

export interface Reshaped {
  readonly document: Value;
  /** The class of what it gives. */
  readonly model?: string;
}

/** `x => new { x.Name, Town = x.Address.City }`. A find includes a field that keeps its name. */
export function projectionOfLambda(lambda: TermOf<'function'>, isOfFind: boolean, site: ModelSite): Reshaped {
  const reader = new LambdaReader(lambda, { key: '', type: site.model }, site);
  const { model } = membersMade(reader.body, site) ?? refuseLambda(reader.body);
  const entries = entriesOf(expressionOf(reader, reader.body), site).map((entry) => {
    const isKept = isOfFind && entry.value.kind === 'string' && entry.value.value === `$${entry.key}`;
    return isKept ? { ...entry, value: build.int32(1, entry) } : entry;
  });
  return { document: projecting(build.document(entries, site), site), model };
}

export function expressionOfLambda(lambda: TermOf<'function'>, site: ModelSite): Value {
  const reader = new LambdaReader(lambda, { key: '', type: site.model }, site);
  return expressionOf(reader, reader.body);
}

/** A `$group` that gathers each figure under a name of the driver's, and the `$project` that gives them theirs. */
export function groupOfLambdas(
  id: TermOf<'function'>,
  result: TermOf<'function'>,
  site: ModelSite,
): { stages: Value[]; model: string } {
  const reader = new LambdaReader(result, { key: '' }, site);
  const { model } = membersMade(reader.body, site) ?? refuseLambda(reader.body);
  const gathered = new Map<string, Pair>();
  const gather = (operator: string, value: Value): string => {
    const identity =
      operator +
      JSON.stringify(value, (key, part: unknown) => (key === 'start' || key === 'end' ? undefined : part));
    if (!gathered.has(identity))
      gathered.set(identity, [`__agg${gathered.size}`, nested([operator], value, site)]);
    return gathered.get(identity)![0] as string;
  };
  /** The operator of `g.First()` or `g.Last()`. */
  const endIn = (node: Expression): string | undefined => {
    const { receiver, name = '', args } = methodIn(node) ?? {};
    return /^(First|Last)$/.test(name) && reader.isParameter(receiver!) && !args!.length
      ? `$${name.toLowerCase()}`
      : undefined;
  };
  const below = (owner: MappedMember, node: ExpressionOf<'member'>): MappedMember => {
    const member = (owner.type ? modelOf(owner.type) : !TIME_PART.test(node.name))
      ? memberNamed(owner.type, node.name, node, site.evaluation)
      : refuseLambda(node);
    return { ...member, key: `${owner.key}.${member.key}` };
  };
  /** A field of the first or the last document, which the driver gathers by its whole path. */
  const atEnd = (node: Expression): (MappedMember & { end: string }) | undefined => {
    if (node.kind !== 'member') return undefined;
    const end = endIn(node.first);
    if (end) return { ...memberNamed(site.model, node.name, node, site.evaluation), end };
    const owner = atEnd(node.first);
    return owner && { ...below(owner, node), end: owner.end };
  };
  const pathOf = (node: Expression): MappedMember => {
    if (node.kind === 'member') {
      if (reader.isParameter(node.first))
        return node.name === 'Key' ? { key: '_id', type: ANONYMOUS } : refuseLambda(node);
      const member = atEnd(node);
      return member
        ? { ...member, key: gather(member.end, build.string(`$${member.key}`, node)) }
        : below(pathOf(node.first), node);
    }
    const {
      receiver,
      name,
      args: [selector, second],
    } = methodIn(node) ?? refuseLambda(node);
    if (/^To(List|Array)$/.test(name) && methodIn(receiver)?.name === 'Select') return pathOf(receiver);
    if (!reader.isParameter(receiver) || second) return refuseLambda(node);
    if (!selector && /^(Long)?Count$/.test(name))
      return { key: gather('$sum', build.int32(1, node)), type: 'int' };
    const end = endIn(node);
    if (end) return { key: gather(end, build.string('$$ROOT', node)), type: site.model };
    const operator = (selector && lookUp(ACCUMULATORS, name)) ?? refuseLambda(node);
    const inner = reader.inner(selector!, { key: '', type: site.model });
    const { body } = inner;
    return {
      key: gather(operator, body.kind === 'int32' ? body : expressionOf(inner, body)),
      type: 'object',
    };
  };
  const projection = expressionOf(reader, reader.body, (node) => build.string(`$${pathOf(node).key}`, node));
  const group = documentWith([['_id', expressionOfLambda(id, site)], ...gathered.values()], site);
  return {
    stages: [nested(['$group'], group, site), nested(['$project'], projecting(projection, site), site)],
    model,
  };
}

// The driver never runs a lambda that names a field or a condition. It reads the lambda's own text, as we do here.
import { classNamed } from '../../../evaluator/classes';
import { isRunTime } from '../../../evaluator/run-time/types';
import { joinText } from '../../../evaluator/texts';
import type { Site, Term, TermOf } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import { refuse } from '../../../ir/diagnostics';
import { checkDepth } from '../../../ir/limits';
import type { Span } from '../../../ir/node';
import { lookUp } from '../../../ir/tables';
import type { Expression, ExpressionOf, FunctionNode, Name } from '../../../syntax/tree';
import { checkedKey } from '../../../values/documents';
import { warnOfMapping } from '../../typed/instances';
import { contextOf } from '../context';
import { itemMember, memberAt, memberNamed } from '../mapping';
import type { MappedMember } from '../mapping';
import type { ModelSite } from '../signatures';
import { itemType, modelOf, nameOfType } from '../static-types';

type Lambda = TermOf<'function'>;

/** A field, with what leads to it. The lambda's parameter itself has an empty key. */
export interface FieldPath extends MappedMember {
  /** The member's own name, unless it is an item or the parameter. */
  readonly name?: string;
  /** The key, where a part of it is known only at run time. */
  readonly text?: Term;
}

/** Members of .NET's own types, which in a class that is not declared here would be taken for fields. */
export const TIME_PART =
  /^(Date|Year|Month|Day|Hour|Minute|Second|Millisecond|Ticks|DayOf\w+|TimeOfDay|\w*DateTime|Total(Days|Hours|Minutes|Seconds|Milliseconds))$/;
const NAMED_LIKE_A_TIME = /Date|Time|[a-z](At|On|ed)$/;
const POSITIONS: Readonly<Record<string, string>> = {
  First: '0',
  FirstMatchingElement: '$',
  AllElements: '$[]',
};

export const methodIn = (
  node: Expression,
): { receiver: Expression; name: string; args: readonly Expression[] } | undefined =>
  node.kind === 'call' &&
  node.first.kind === 'member' &&
  node.arguments.every(({ kind }) => kind !== 'named' && kind !== 'spread')
    ? { receiver: node.first.first, name: node.first.name, args: node.arguments as readonly Expression[] }
    : undefined;

export const refuseLambda = (at: Span): never =>
  refuse(
    'application-logic',
    'this part of a lambda cannot be translated; write it with a builder or as a BsonDocument',
    at,
  );

function* namesIn(node: Expression): Generator<string> {
  const waiting: unknown[] = [node];
  while (waiting.length) {
    const part = waiting.pop() as Expression | undefined;
    if (typeof part !== 'object' || !part) continue;
    if (part.kind === 'name') yield part.name;
    for (const inner of Object.values(part)) waiting.push(inner);
  }
}

export function capturedBy(lambda: FunctionNode): Set<string> {
  const names = new Set(namesIn(lambda));
  for (const { pattern } of lambda.parameters) if (pattern.kind === 'name') names.delete(pattern.name);
  return names;
}

/** One lambda, whose parameter stands for a document or for an item. */
export class LambdaReader {
  readonly body: Expression;
  private readonly names: readonly string[];

  constructor(
    private readonly lambda: Lambda,
    private readonly root: MappedMember,
    readonly site: Site,
    node = lambda.node,
    outer: readonly string[] = [],
  ) {
    const [[parameter, second], [only, more]] = [node.parameters, node.body.statements];
    if (parameter?.pattern.kind !== 'name' || second || only?.kind !== 'return' || !only.value || more)
      refuseLambda(node);
    const { pattern, annotation } = parameter!;
    this.body = (only as { value: Expression }).value;
    this.names = [(pattern as Name).name, ...outer];
    this.root = { ...root, key: '', type: root.type ?? annotation };
    lambda.source();
  }

  /** A lambda inside this one. */
  inner(node: Expression, root: MappedMember): LambdaReader {
    return node.kind === 'function'
      ? new LambdaReader(this.lambda, root, this.site, node, this.names)
      : refuseLambda(node);
  }

  isParameter(node: Expression): boolean {
    return node.kind === 'name' && node.name === this.names[0];
  }

  isOfDocument(node: Expression): boolean {
    for (const name of namesIn(node)) if (this.names.includes(name)) return true;
    return false;
  }

  /** A part that the driver works out before it sends anything. */
  evaluate(node: Expression): Term {
    return this.isOfDocument(node) ? refuseLambda(node) : this.lambda.evaluate(node);
  }

  at({ start, end }: Span): Site {
    return { ...this.site, start, end };
  }

  path(node: Expression): FieldPath {
    checkDepth(++this.depth, node);
    const path = this.follow(node);
    this.depth--;
    return path;
  }

  private depth = 0;

  private follow(node: Expression): FieldPath {
    if (this.isParameter(node)) return this.root;
    if (node.kind === 'member' && !node.isOptional) return this.member(this.path(node.first), node);
    if (node.kind === 'index' && !node.isOptional)
      return this.item(this.path(node.first), this.evaluate(node.key));
    const { receiver, name, args: [argument] = [] } = methodIn(node) ?? refuseLambda(node);
    const list = this.path(receiver);
    const position = lookUp(POSITIONS, name);
    if (position && !argument) return this.item(list, build.string(position, node));
    if (name === 'ElementAt' && argument) return this.item(list, this.evaluate(argument));
    if (name !== 'AllMatchingElements' || !argument) return refuseLambda(node);
    return this.item(list, joinText(['$[', this.evaluate(argument), ']'], node, this.site.evaluation));
  }

  private below(owner: FieldPath, part: Term | string, at: Span): Pick<FieldPath, 'key' | 'text'> {
    const text = joinText(
      owner.key ? [owner.text ?? owner.key, '.', part] : [part],
      at,
      this.site.evaluation,
    );
    return text.kind === 'string' ? { key: checkedKey(text.value, at), text: undefined } : { key: '…', text };
  }

  private item(list: FieldPath, position: Term): FieldPath {
    const known = this.site.evaluation.constant(position);
    if (known.kind === 'int32' && known.value === -1)
      refuse(
        'invalid-argument',
        'version 3 of the driver throws for the position -1; write FirstMatchingElement() for the operator $',
        position,
      );
    const isIndex = known.kind === 'int32' && known.value >= 0;
    if (!isIndex && known.kind !== 'string' && !isRunTime(known)) refuseLambda(position);
    if (list.type && nameOfType(list.type) === 'string') refuseLambda(position);
    return { ...itemMember(list), name: undefined, ...this.below(list, position, position) };
  }

  /** The member of a nullable or of a time is no field, and that of any other class is one. */
  private guess({ key, name }: FieldPath, node: ExpressionOf<'member'>): void {
    const { evaluation } = this.site;
    const [kind, taken] = node.name === 'Value' ? ['nullable value', 'a'] : ['time', 'no'];
    evaluation.warn(
      'assumed-type',
      `${name} is taken for ${taken} ${kind}; paste its class to be sure`,
      node,
    );
    contextOf(evaluation).guesses.push({ key, question: `${name} is a ${kind}` });
  }

  private member(owner: FieldPath, node: ExpressionOf<'member'>): FieldPath {
    const { evaluation } = this.site;
    const { name } = node;
    const model = owner.type && itemType(owner.type) === undefined ? modelOf(owner.type) : undefined;
    const isClass = model && classNamed(model, evaluation)?.shape?.form !== 'enum';
    const isUnsure = !owner.type && owner.name && !NAMED_LIKE_A_TIME.test(owner.name);
    if (isUnsure && (name === 'Value' || TIME_PART.test(name))) this.guess(owner, node);
    if (name === 'Value' && owner.name && !isClass) return owner;
    const isOwn = owner.type
      ? !isClass
      : owner.name && (name === 'Length' || (TIME_PART.test(name) && NAMED_LIKE_A_TIME.test(owner.name)));
    if (isOwn) refuseLambda(node);
    const member = memberNamed(model, name, node, evaluation);
    return { ...member, name, ...this.below(owner, member.key, node) };
  }
}

/** A field as a builder takes it: a lambda, or a text. */
export function fieldFor(
  term: Term,
  site: ModelSite,
): FieldPath & { isLambda: boolean; place: Term | string } {
  const { evaluation, model } = site;
  if (term.kind === 'function') {
    const reader = new LambdaReader(term, { key: '', type: model }, site);
    const path = reader.path(reader.body);
    return { ...path, isLambda: true, place: path.text ?? (path.key || refuseLambda(reader.body)) };
  }
  const known = evaluation.constant(term);
  if (known.kind !== 'string') {
    if (model)
      warnOfMapping(
        `a field's name that is not constant is sent as it is, though the driver would look for a member of ${model}`,
        term,
        evaluation,
      );
    return { key: '…', isLambda: false, place: term };
  }
  const member = memberAt(model, known.value, term, evaluation);
  return { ...member, isLambda: false, place: member.key === known.value ? term : member.key };
}

export const keyFor = (term: Term, site: ModelSite): Term => {
  const { place } = fieldFor(term, site);
  return typeof place === 'string' ? build.string(place, term) : place;
};

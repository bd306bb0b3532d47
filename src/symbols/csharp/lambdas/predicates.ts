// The filter that the driver makes of a predicate such as `x => x.Age > 5 && ids.Contains(x.Id)`.
import { truthOf } from '../../../evaluator/operators';
import { integerIn } from '../../../evaluator/params';
import { choice } from '../../../evaluator/run-time/conditions';
import { isOperator } from '../../../evaluator/run-time/types';
import { joinText } from '../../../evaluator/texts';
import type { Site, Term, TermOf } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import type { Span } from '../../../ir/node';
import { lookUp } from '../../../ir/tables';
import type { Value } from '../../../ir/values';
import type { Expression, ExpressionOf } from '../../../syntax/tree';
import * as bson from '../../../values/bson-types';
import { regexOf } from '../../typed/bson';
import { listOf } from '../../typed/documents';
import { kindOf } from '../../typed/values';
import { escapedPattern, REGEX } from '../bson-classes';
import { contextOf } from '../context';
import { itemMember } from '../mapping';
import type { MappedMember } from '../mapping';
import { representationOf, stored, storedList } from '../serializers';
import type { ModelSite } from '../signatures';
import { hasType, itemType, nameOfType } from '../static-types';
import { notePredicate } from './captures';
import { anyItem, clauseOn, documentOfClause, junction, negation, noDocument, someItem } from './clauses';
import type { Clause } from './clauses';
import { capturedBy, LambdaReader, methodIn, refuseLambda } from './paths';
import type { FieldPath } from './paths';

const OPERATORS: Readonly<Record<string, string>> = {
  '==': '$eq',
  '!=': '$ne',
  '<': '$lt',
  '<=': '$lte',
  '>': '$gt',
  '>=': '$gte',
};
const SWAPPED: Readonly<Record<string, string>> = { $lt: '$gt', $lte: '$gte', $gt: '$lt', $gte: '$lte' };
const NAMED_LIKE_A_LIST = /([^su]s|List|Array|Set)$/;
/** Each doubles the number of filters that the output chooses from. */
const MAX_OPEN_TESTS = 6;

/** The filter for a number of items: `{ $size }`, or whether the item at some position exists. */
export function sizeClause(key: string, operator: string, size: Term, site: Site): Clause {
  const { evaluation } = site;
  if (operator === '$eq' || operator === '$ne') {
    const clause = clauseOn(key, '$size', evaluation.toValue(size));
    return operator === '$eq' ? clause : negation(clause);
  }
  const count =
    integerIn(evaluation.constant(size)) ??
    applicationLogic('comparing a number of items with one that is not constant', size);
  const position = /^\$(gte|lt)$/.test(operator) ? count - 1n : count;
  return clauseOn(`${key}.${position}`, '$exists', build.boolean(operator.startsWith('$g'), size));
}

/** A test that does not mention the document, and whose outcome only a run tells. */
class OpenTest extends Error {
  constructor(
    readonly node: Expression,
    readonly test: Value,
  ) {
    super();
  }
}

class PredicateReader {
  constructor(
    private readonly reader: LambdaReader,
    private readonly outcomes: ReadonlyMap<Expression, boolean>,
  ) {}

  read(node: Expression): Clause {
    const { reader } = this;
    if (node.kind === 'operator' && /^(&&|\|\|)$/.test(node.operator)) return this.joined(node);
    if (!reader.isOfDocument(node)) return this.outcome(node);
    if (node.kind === 'unary' && node.operator === '!') return negation(this.read(node.first));
    if (node.kind === 'conditional' && !reader.isOfDocument(node.test))
      return this.read(this.outcome(node.test) ? node.whenTrue : node.whenFalse);
    if (node.kind === 'operator')
      return this.comparison(node.first, lookUp(OPERATORS, node.operator) ?? refuseLambda(node), node.second);
    if (node.kind === 'member' && node.name === 'HasValue')
      return this.compared(this.field(node.first), '$ne', build.bare('null', node));
    return node.kind === 'call'
      ? this.call(node)
      : this.compared(this.field(node), '$eq', build.boolean(true, node));
  }

  private outcome(node: Expression): boolean {
    const assumed = this.outcomes.get(node);
    if (assumed !== undefined) return assumed;
    const test = truthOf(this.reader.evaluate(node), this.reader.site.evaluation);
    if (test.kind !== 'boolean') throw new OpenTest(node, test);
    return test.value;
  }

  /** The driver works out what is constant, and leaves out what that decides. */
  private joined(last: ExpressionOf<'operator'>): Clause {
    const parts: Expression[] = [];
    let head: Expression = last;
    for (; head.kind === 'operator' && head.operator === last.operator; head = head.first)
      parts.push(head.second);
    const deciding = last.operator === '||';
    const clauses: Clause[] = [];
    for (const part of [...parts, head].reverse()) {
      const clause = this.read(part);
      if (clause === deciding) return deciding;
      if (clause !== !deciding) clauses.push(clause);
    }
    return clauses.length ? junction(deciding ? '$or' : '$and', clauses) : !deciding;
  }

  private field(node: Expression): FieldPath {
    const path = this.reader.path(node);
    return path.text ? refuseLambda(node) : path;
  }

  private compared(path: FieldPath, operator: string, term: Term): Clause {
    return clauseOn(path.key, operator, stored(term, path, true, this.reader.at(term)));
  }

  /** Where its class is not declared here, only a member's name can tell a list from anything else. */
  private isList(path: FieldPath, at: Span): boolean {
    if (path.type) return itemType(path.type) !== undefined;
    const { evaluation } = this.reader.site;
    const isList = NAMED_LIKE_A_LIST.test(path.name ?? '');
    evaluation.warn(
      'assumed-type',
      `${path.name ?? 'this'} is taken for ${isList ? 'a' : 'no'} list, by its name; paste its class to be sure`,
      at,
    );
    contextOf(evaluation).guesses.push({ key: path.key, question: `${path.key} is a list` });
    return isList;
  }

  /** The list whose items an expression counts. */
  private counted(node: Expression): FieldPath | undefined {
    const method = methodIn(node);
    if (method)
      return /^(Long)?Count$/.test(method.name) && !method.args.length
        ? this.field(method.receiver)
        : undefined;
    if (node.kind !== 'member' || !/^(Count|Length)$/.test(node.name) || this.reader.isParameter(node.first))
      return undefined;
    const list = this.field(node.first);
    return this.isList(list, node) ? list : undefined;
  }

  private comparison(left: Expression, operator: string, right: Expression): Clause {
    const { reader } = this;
    if (!reader.isOfDocument(left))
      return this.comparison(right, lookUp(SWAPPED, operator) ?? operator, left);
    const value = reader.evaluate(right);
    const site = reader.at({ start: Math.min(left.start, right.start), end: Math.max(left.end, right.end) });
    const known = site.evaluation.constant(value);
    const isEquality = operator === '$eq' || operator === '$ne';
    const holding = (clause: Clause, isSame = true): Clause =>
      (operator === '$eq') === isSame ? clause : negation(clause);
    const list = this.counted(left);
    if (list) return sizeClause(list.key, operator, value, site);
    if (left.kind === 'operator' && left.operator === '%' && operator === '$eq')
      return clauseOn(
        this.field(left.first).key,
        '$mod',
        listOf([reader.evaluate(left.second), value], site),
      );
    const isTest =
      left.kind === 'operator' ||
      left.kind === 'unary' ||
      left.kind === 'call' ||
      (left.kind === 'member' && left.name === 'HasValue');
    if (isEquality && isTest && known.kind === 'boolean') return holding(this.read(left), known.value);
    if (isEquality && casingOf(left)) return holding(this.matching(left, value, '^', '$', false));
    return this.compared(this.field(left), operator, value);
  }

  private matching(
    subject: Expression,
    text: Term,
    before: string,
    after: string,
    ignoresCase: boolean,
  ): Clause {
    const site = this.reader.at(text);
    const casing = casingOf(subject);
    const path = this.field(casing ? methodIn(subject)!.receiver : subject);
    if (representationOf(path, site.evaluation) ?? (path.type && nameOfType(path.type) !== 'string'))
      refuseLambda(subject);
    const known = site.evaluation.constant(text);
    if (
      casing &&
      known.kind === 'string' &&
      known.value !== (casing === 'Lower' ? known.value.toLowerCase() : known.value.toUpperCase())
    )
      return noDocument(site);
    const source =
      known.kind === 'variable' ? (site.evaluation.variables.of(known.variable).source ?? known) : known;
    if (casing && known.kind !== 'string' && !isOperator(source, casing === 'Lower' ? 'lower' : 'upper'))
      applicationLogic(
        `comparing with a text that may not be in ${casing.toLowerCase()} case, which then matches nothing,`,
        text,
      );
    const pattern = joinText([before, escapedPattern(text, site), after], site, site.evaluation);
    return clauseOn(
      path.key,
      '$regex',
      regexOf(pattern, build.string(casing || ignoresCase ? 'is' : 's', site), site),
    );
  }

  private call(node: ExpressionOf<'call'>): Clause {
    const { reader } = this;
    const { receiver, name, args } = methodIn(node) ?? refuseLambda(node);
    const [first, second] = args;
    if (!reader.isOfDocument(receiver))
      return first ? this.onConstant(receiver, name, first, args.slice(1), node) : refuseLambda(node);
    if (name === 'Equals' && first && !second) return this.comparison(receiver, '$eq', first);
    if (/^(Any|All|Exists)$/.test(name) && !second)
      return this.onItems(this.field(receiver), name, first, node);
    if (!first || !/^(Contains(Key)?|StartsWith|EndsWith)$/.test(name)) return refuseLambda(node);
    const value = reader.evaluate(first);
    const { evaluation } = reader.site;
    const known = evaluation.constant(value);
    if (name === 'ContainsKey')
      return known.kind === 'string'
        ? clauseOn(`${this.field(receiver).key}.${known.value}`, '$exists', build.boolean(true, node))
        : refuseLambda(first);
    const list = name === 'Contains' && !second && !casingOf(receiver) && this.field(receiver);
    const mayBeText = known.kind === 'unknown' || /^(string|any)$/.test(kindOf(value, evaluation));
    if (list && ((!list.type && !mayBeText) || this.isList(list, node)))
      return someItem(list.key, this.compared({ ...itemMember(list), key: '' }, '$eq', value));
    const mode = second && evaluation.constant(reader.evaluate(second));
    if (mode && (args.length > 2 || mode.kind !== 'string' || !mode.value.startsWith('currentCulture')))
      refuseLambda(second);
    return this.matching(
      receiver,
      value,
      name === 'StartsWith' ? '^' : '',
      name === 'EndsWith' ? '$' : '',
      mode?.kind === 'string' && mode.value.endsWith('IgnoreCase'),
    );
  }

  /** A method of something that the application has, such as `ids.Contains(x.Id)`. */
  private onConstant(
    receiver: Expression,
    name: string,
    first: Expression,
    rest: readonly Expression[],
    at: Span,
  ): Clause {
    const { reader } = this;
    const site = reader.at(at);
    const isStatic =
      (receiver.kind === 'name' || receiver.kind === 'intrinsic') &&
      /^(string|String|Regex)$/.test(receiver.name);
    if (name === 'IsMatch') {
      const pattern = isStatic
        ? REGEX.call!({ positional: rest.map((each) => reader.evaluate(each)), keywords: [] }, site)
        : reader.evaluate(receiver);
      return hasType(pattern, 'Regex', site.evaluation)
        ? clauseOn(this.field(first).key, '$regex', site.evaluation.toValue(pattern))
        : refuseLambda(receiver);
    }
    if (rest.length) return refuseLambda(at);
    if (name === 'Equals') return this.comparison(first, '$eq', receiver);
    if (isStatic && /^IsNullOr(Empty|WhiteSpace)$/.test(name)) {
      const empty = name === 'IsNullOrEmpty' ? build.string('', at) : bson.regex('^\\s*$', '', at);
      return clauseOn(this.field(first).key, '$in', build.array([build.bare('null', at), empty], at));
    }
    const values = name === 'Contains' ? reader.evaluate(receiver) : refuseLambda(at);
    if (values.kind !== 'unknown' && kindOf(values, site.evaluation) === 'string') refuseLambda(at);
    const path = this.field(first);
    return clauseOn(path.key, '$in', storedList(values, path, true, site));
  }

  private onItems(list: FieldPath, name: string, test: Expression | undefined, at: Span): Clause {
    const { key } = list;
    if (!test)
      return junction('$and', [
        clauseOn(key, '$ne', build.bare('null', at)),
        negation(clauseOn(key, '$size', build.int32(0, at))),
      ]);
    const reader = this.reader.inner(test, itemMember(list));
    const clause = new PredicateReader(reader, this.outcomes).read(reader.body);
    if (typeof clause === 'boolean' || !key) refuseLambda(test);
    if (name === 'All') return negation(someItem(key, negation(clause)));
    const method = methodIn(reader.body);
    const isAmong = name === 'Any' && method?.name === 'Contains' && reader.isParameter(method.args[0]!);
    return isAmong ? { ...(clause as Exclude<Clause, boolean>), key } : anyItem(key, clause, at);
  }
}

const casingOf = (node: Expression): string | undefined =>
  /^To(Lower|Upper)(?:Invariant)?$/.exec(methodIn(node)?.name ?? '')?.[1];

/** With `item`, the predicate is of the items of that list. */
export function filterOfPredicate(lambda: TermOf<'function'>, site: ModelSite, item?: MappedMember): Value {
  const { evaluation } = site;
  const reader = new LambdaReader(lambda, item ?? { key: '', type: site.model }, site);
  const assuming = (outcomes: ReadonlyMap<Expression, boolean>): Value => {
    try {
      return documentOfClause(
        new PredicateReader(reader, outcomes).read(reader.body),
        reader.at(lambda),
        Boolean(item),
      );
    } catch (open) {
      if (!(open instanceof OpenTest)) throw open;
      if (outcomes.size === MAX_OPEN_TESTS)
        applicationLogic('a predicate with this many tests that are not of the document', open.node);
      const [whenTrue, whenFalse] = [true, false].map((outcome) =>
        assuming(new Map(outcomes).set(open.node, outcome)),
      );
      return choice(open.test, whenTrue!, whenFalse!, lambda, evaluation);
    }
  };
  notePredicate(lambda, capturedBy(lambda.node), evaluation);
  return assuming(new Map());
}

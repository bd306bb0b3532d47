// The methods of a query. Those that choose its operation are also a model's.
import { idFilter } from '../../evaluator/driver/id-filters';
import { isGiven } from '../../evaluator/driver/methods';
import { assignWindow, isInBranchOf } from '../../evaluator/driver/windows';
import { undefinedValue } from '../../evaluator/terms';
import type { Builtin, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { OperationName } from '../../ir/operations';
import { mapValues } from '../../ir/tables';
import type { Value } from '../../ir/values';
import { positional } from '../javascript/driver-methods';
import { isOn } from '../javascript/driver-options';
import type { Query, QueryMethods } from './query';
import { setOption, setOptions, warnOfPopulate } from './query-options';
import { contentOf } from './scalars';

type Terms = (Term | undefined)[];
export type Change = (query: Query, terms: Terms, site: Site) => void;

/** A method that changes its query and gives it back. One that `mayBeSkipped` can stand under a condition. */
const chained =
  (change: Change, mayBeSkipped = false) =>
  (query: Query): Builtin => ({
    call: (args, site) => {
      query.reopen(site, mayBeSkipped);
      change(query, positional(args, 3, site), site);
      return query.term(site);
    },
  });

function filterBy(query: Query, filter: Term | undefined, site: Site): void {
  if (isGiven(filter, site.evaluation)) query.conditions.add(query.keep(filter), site);
}

/** A method that chooses the operation. Each of its arguments is a filter, an operand, or an option of that name. */
function choosing(operation: OperationName, ...roles: string[]): Change {
  return (query, terms, site) => {
    if (terms.length > roles.length)
      refuse(
        'invalid-argument',
        `${site.name} takes at most ${roles.length} arguments`,
        terms[roles.length]!,
      );
    if (operation !== query.operation) query.reopen(site);
    query.operation = operation;
    // With one argument, an update has no filter.
    const named = terms.length === 1 && roles[1] === 'operand' && roles[0] === 'filter' ? ['operand'] : roles;
    named.forEach((role, index) => {
      const term = terms[index];
      if (role === 'id') filterBy(query, idFilter(query.keep(term ?? undefinedValue(site))), site);
      else if (role === 'filter') filterBy(query, term, site);
      else if (!isGiven(term, site.evaluation)) return;
      else if (role === 'operand') query.operand = query.keep(term);
      else if (role === 'options') setOptions(query, term, site);
      else setOption(query, role, term, site);
    });
  };
}

const CURRENT = {
  find: choosing('find', 'filter', 'select', 'options'),
  findOne: choosing('findOne', 'filter', 'select', 'options'),
  findById: choosing('findOne', 'id', 'select', 'options'),
  countDocuments: choosing('countDocuments', 'filter', 'options'),
  estimatedDocumentCount: choosing('estimatedDocumentCount', 'options'),
  distinct: choosing('distinct', 'operand', 'filter', 'options'),
  updateOne: choosing('updateOne', 'filter', 'operand', 'options'),
  updateMany: choosing('updateMany', 'filter', 'operand', 'options'),
  replaceOne: choosing('replaceOne', 'filter', 'operand', 'options'),
  deleteOne: choosing('deleteOne', 'filter', 'options'),
  deleteMany: choosing('deleteMany', 'filter', 'options'),
  findOneAndUpdate: choosing('findOneAndUpdate', 'filter', 'operand', 'options'),
  findOneAndReplace: choosing('findOneAndReplace', 'filter', 'operand', 'options'),
  findOneAndDelete: choosing('findOneAndDelete', 'filter', 'options'),
  findByIdAndUpdate: choosing('findOneAndUpdate', 'id', 'operand', 'options'),
  findByIdAndDelete: choosing('findOneAndDelete', 'id', 'options'),
};

/** Takes out the option with which a removed method chose between one document and all. */
function takeFlag({ options }: Query, name: string, site: Site): boolean {
  const flag = options.get(name);
  options.delete(name);
  return isOn(flag, site);
}

const REMOVED: Readonly<Record<string, Change>> = {
  count: CURRENT.countDocuments,
  findByIdAndRemove: CURRENT.findByIdAndDelete,
  findOneAndRemove: CURRENT.findOneAndDelete,
  remove: (query, terms, site) => {
    CURRENT.deleteMany(query, terms, site);
    if (takeFlag(query, 'single', site) || takeFlag(query, 'justOne', site)) query.operation = 'deleteOne';
  },
  update: (query, terms, site) => {
    CURRENT.updateOne(query, terms, site);
    if (takeFlag(query, 'multi', site)) query.operation = 'updateMany';
  },
};

export const OPERATION_METHODS: Readonly<Record<string, Change>> = {
  ...CURRENT,
  ...mapValues(REMOVED, (change, name): Change => (query, terms, site) => {
    change(query, terms, site);
    site.evaluation.warn(
      'legacy-operation',
      `Mongoose no longer has ${name}; it is read as ${query.operation}`,
      site,
    );
  }),
};

function pathIn(term: Term | undefined, site: Site): string {
  const path = term && site.evaluation.constant(term);
  return path?.kind === 'string'
    ? path.value
    : applicationLogic(`giving ${site.name} a field that is no constant text`, term ?? site);
}

const currentPath = ({ path }: Query, site: Site): string =>
  path ?? refuse('invalid-argument', `${site.name} needs a field; put where before it`, site);

function equals(query: Query, value: Term | undefined, site: Site): void {
  const condition = query.keep(value ?? undefinedValue(site));
  query.conditions.add(build.document([build.entry(currentPath(query, site), condition)], site), site, true);
}

export const where: Change = (query, terms, site) => {
  const [first, value] = terms;
  if (!first) return;
  if (terms.length === 1 && site.evaluation.constant(first).kind !== 'string')
    return filterBy(query, first, site);
  query.path = pathIn(first, site);
  if (terms.length > 1) equals(query, value, site);
};

/** `gt(5)` after a `where`, or `gt("age", 5)`. */
const operator =
  (name: string): Change =>
  (query, terms, site) => {
    const path = terms.length > 1 ? pathIn(terms[0], site) : currentPath(query, site);
    const operand = query.keep(
      terms.at(-1) ?? refuse('invalid-argument', `${site.name} needs a value`, site),
    );
    query.conditions.add(
      build.document([build.entry(path, build.record({ [`$${name}`]: operand }, site))], site),
      site,
    );
  };

const logical =
  (name: string): Change =>
  (query, [clauses], site) => {
    const value = query.keep(
      clauses ?? refuse('invalid-argument', `${site.name} needs its conditions`, site),
    );
    const isOne = contentOf(value, site.evaluation).kind === 'document';
    query.conditions.add(
      build.record({ [`$${name}`]: isOne ? build.array([value], value) : value }, site),
      site,
    );
  };

const each = <T>(names: string, make: (name: string) => T): Record<string, T> =>
  Object.fromEntries(names.split(' ').map((name) => [name, make(name)]));

const CONDITIONS: Readonly<Record<string, Change>> = {
  where,
  ...each(
    'equals eq',
    (): Change =>
      (query, [value], site) =>
        equals(query, value, site),
  ),
  ...each('gt gte lt lte ne in nin all regex size elemMatch mod', operator),
  ...each('and or nor', logical),
  exists: (query, terms, site) => {
    const lacksFlag =
      !terms.length || (terms.length === 1 && site.evaluation.constant(terms[0]!).kind === 'string');
    operator('exists')(query, lacksFlag ? [...terms, build.boolean(true, site)] : terms, site);
  },
  find: (query, terms, site) => {
    if (terms.length > 1) query.reopen(site);
    CURRENT.find(query, terms, site);
  },
};

const OPTIONS: Readonly<Record<string, Change>> = {
  ...each(
    'select projection sort batchSize collation comment hint maxTimeMS session read readConcern writeConcern',
    (name): Change =>
      (query, [value, extra], site) => {
        if (extra) refuse('invalid-argument', `${site.name} takes 1 argument here`, extra);
        setOption(query, name, value, site);
      },
  ),
  ...each(
    'lean allowDiskUse explain',
    (name): Change =>
      (query, [value], site) =>
        setOption(query, name, value ?? build.boolean(true, site), site),
  ),
  setOptions: (query, [options], site) => setOptions(query, options, site),
  slice: (query, terms, site) => {
    const hasPath = terms[0] && site.evaluation.constant(terms[0]).kind === 'string';
    const bounds = terms.slice(Number(hasPath)).map((term): Value => query.keep(term!));
    const $slice = bounds.length === 1 ? bounds[0] : build.array(bounds, site);
    const path = hasPath ? pathIn(terms[0], site) : currentPath(query, site);
    setOption(
      query,
      'select',
      build.document([build.entry(path, build.record({ $slice }, site))], site),
      site,
    );
  },
};

const setWindow =
  (name: 'limit' | 'skip'): Change =>
  (query, [value], site) => {
    const { options, frame } = query;
    if (value && isInBranchOf(frame, site.evaluation))
      return void options.set(name, assignWindow(name, options.get(name), value, frame, site));
    query.reopen(site);
    setOption(query, name, value, site);
  };

const PLAIN_ERROR = /^\(\)\s*=>\s*(new )?Error\(/;

export const QUERY_METHODS: QueryMethods = {
  ...mapValues({ ...OPERATION_METHODS, ...OPTIONS }, (change) => chained(change)),
  ...mapValues(CONDITIONS, (change) => chained(change, true)),
  ...each('limit skip', (name) => chained(setWindow(name as 'limit' | 'skip'), true)),
  clone: (query) => ({ call: (_, site) => query.clone(site).term(site) }),
  cursor: (query) => ({
    call: (args, site) => (setOptions(query, positional(args, 1, site)[0], site), query.begin(site, true)),
  }),
  populate: (query) => ({ callUnread: (_, __, site) => (warnOfPopulate(site, site), query.term(site)) }),
  // Only an Error's message can be translated, and not a class of the application's.
  orFail: (query) => ({
    callUnread: ([node], walker, site) => {
      query.reopen(site);
      const isPlain = node?.kind === 'call' && node.first.kind === 'name' && node.first.name === 'Error';
      const error = isPlain || node?.kind === 'function' ? walker.evaluate(node) : undefined;
      const isKept = error && (error.kind !== 'function' || PLAIN_ERROR.test(error.peek()));
      if (node && !isKept)
        site.evaluation.warn('lossy-output', 'a plain error is thrown in place of this one', node);
      query.failure = isKept ? error : build.string(`No ${query.model.name} was found`, site);
      return query.term(site);
    },
  }),
};

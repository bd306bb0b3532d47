// The Query, the Update and the Aggregation of a request.
import { argumentRole } from '../../../idioms';
import { optionOf, writesOutput } from '../../../ir/calls';
import type { Concerns, Option, Request } from '../../../ir/calls';
import { fieldOf, isEmpty } from '../../../ir/values';
import type { ArrayValue, DocumentValue, Value } from '../../../ir/values';
import { chain, code, pair, sequence, widthOf } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { use } from '../../families/jvm/classes';
import { concernLinks } from '../../families/jvm/concerns';
import { typed } from '../../families/jvm/types';
import type { Wanted } from '../../families/jvm/syntax';
import { syntax } from '../literals';
import { link, newObject, of, spring } from './classes';
import { criteria } from './criteria';
import { growing } from './growing';
import { guarded } from './mapping';
import { isBuilt, roleOf } from './routes';
import type { Role } from './routes';
import { isSort, marksKeys, sort } from './sorts';
import { stages } from './stages';
import { update } from './updates';

export const given = (value: Value, wanted: Wanted, context: Context): Doc =>
  typed(value, wanted, { ...syntax, context });

export const CLASS_OF: Readonly<Record<Role, string>> = {
  filter: 'Criteria',
  query: 'Query',
  update: 'Update',
  sort: 'Sort',
  pipeline: 'Aggregation',
  stage: 'AggregationOperation',
};

/** A literal that can play the role, or a variable that does, as its builder. */
export function builder(value: Value, role: Role, context: Context): Doc {
  if (isBuilt(value, context)) return context.value(value);
  context.expectIdioms(value);
  switch (role) {
    case 'filter':
      return criteria(guarded(value, role, context) as DocumentValue, context);
    case 'query':
      return newObject('Query', ...(isEmpty(value) ? [] : [builder(value, 'filter', context)]));
    case 'update':
      return update(guarded(value, role, context), context);
    case 'sort':
      return sort(value as DocumentValue, context);
    case 'pipeline':
      return of('Aggregation', 'newAggregation', stages(value as ArrayValue, context));
    case 'stage':
      return stages({ ...value, kind: 'array', elements: [{ ...value, comments: undefined }] }, context)[0]!;
  }
}

/** Declares a variable before the statement, and gives its name. */
export function declared(type: string, base: string, value: Doc, context: Context): string {
  const name = context.fresh(base);
  context.setUp(code`${spring(type)} ${name} = ${value};`);
  return name;
}

/** An argument that is declared before a call that would not fit its line. */
export interface Nameable {
  readonly type: string;
  readonly base: string;
  readonly value: Doc;
}

/** What a line leaves for the arguments of a call, and the width up to which one needs no name. */
const [ROOM, BRIEF] = [64, 24];

export function withNames(args: readonly (Doc | Nameable)[], context: Context, room = ROOM): Doc[] {
  const isNameable = (each: Doc | Nameable): each is Nameable => typeof each === 'object' && 'base' in each;
  const docs = args.map((each) => (isNameable(each) ? each.value : each));
  if (docs.reduce((width: number, doc) => width + widthOf(doc) + 2, 0) <= room) return docs;
  return args.map((each, index) => {
    const doc = docs[index]!;
    const isName = typeof doc === 'string';
    return isNameable(each) && !isName && widthOf(doc) > BRIEF
      ? declared(each.type, each.base, doc, context)
      : doc;
  });
}

export function collation(node: Value, context: Context): Doc {
  const { entries } = node as DocumentValue;
  const settings = entries.filter(({ key }) => key !== 'locale');
  return sequence([
    of('Collation', 'of', [context.value(fieldOf(node as DocumentValue, 'locale')!)]),
    ...settings.map(({ key, value }) => link(key, context.value(value))),
  ]);
}

function queryLink({ name, value }: Option, context: Context): Doc | undefined {
  switch (name) {
    case 'sort':
      return isSort(value) || isBuilt(value, context)
        ? link('with', builder(value, name, context))
        : undefined;
    case 'skip':
    case 'limit':
      return link(name, given(value, 'int32', context));
    case 'collation':
      return link(name, collation(value, context));
    case 'allowDiskUse':
      return link(name, given(value, 'boolean', context));
    case 'noCursorTimeout':
      return link(name);
    case 'allowPartialResults':
      return link('partialResults');
    default: {
      const methods: Partial<Record<string, string>> = {
        hint: 'withHint',
        comment: 'comment',
        maxTimeMS: 'maxTimeMsec',
        batchSize: 'cursorBatchSize',
      };
      return methods[name] && link(methods[name], context.value(value));
    }
  }
}

/** The calls of `fields()` for a projection that only includes and excludes. */
function fieldLinks({ entries }: DocumentValue, context: Context): Doc[] {
  return ['include', 'exclude'].flatMap((method, place) => {
    const own = entries.filter(({ value }) => value.kind === 'int32' && value.value === 1 - place);
    return own.length ? [link(method, ...context.items(own, ({ key }) => syntax.string(key)))] : [];
  });
}

function filterDocument(filter: Value, context: Context): Doc {
  if (filter.kind === 'variable' && roleOf(filter.variable, context) === 'query')
    return pair(context.value(filter), '.getQueryObject()');
  const hasCriteria = isBuilt(filter, context) || (filter.kind === 'document' && !isEmpty(filter));
  return hasCriteria
    ? chain(builder(filter, 'filter', context), ['.getCriteriaObject()'])
    : given(guarded(filter, 'filter', context), 'document', context);
}

/** A Query of the filter alone. One that `isChanged` afterwards must not be seen by another call. */
function startOf(filter: Value, isChanged: boolean, context: Context): Doc {
  if (filter.kind === 'variable' && roleOf(filter.variable, context) === 'query') {
    const isShared = context.usesOf(filter.variable) > growing(context).get(filter.variable)!.additions + 1;
    return isChanged && isShared ? of('Query', 'of', [context.value(filter)]) : context.value(filter);
  }
  if (isBuilt(filter, context)) return newObject('Query', context.value(filter));
  if (filter.kind !== 'document') return newObject('BasicQuery', filterDocument(filter, context));
  if (isEmpty(filter)) return newObject('Query');
  const value = builder(filter, 'filter', context);
  // Where both break, the links of a Query would run into those of its Criteria.
  return newObject(
    'Query',
    isChanged && widthOf(value) > ROOM ? declared('Criteria', 'criteria', value, context) : value,
  );
}

/** A Query takes its fields and an unusual sort in statements of their own. */
export function query(request: Request, filter: Value, concerns: Concerns, context: Context): Doc {
  const [projection, order] = (['projection', 'sort'] as const).map((name) => {
    const value = optionOf(request, name);
    return value && isEmpty(value) ? undefined : value;
  });
  const rawFields = projection && !marksKeys(projection, 0, 1) ? projection : undefined;
  const rawSort = order && !isSort(order) && !isBuilt(order, context) ? order : undefined;
  const links = [
    ...request.options.flatMap((option) => queryLink(option, context) ?? []),
    ...concernLinks(concerns, syntax),
  ];
  const fields = projection && !rawFields ? fieldLinks(projection as DocumentValue, context) : [];
  const isChanged = links.length + fields.length > 0;
  const start =
    rawFields || rawSort
      ? newObject(
          'BasicQuery',
          filterDocument(filter, context),
          ...(rawFields ? [given(rawFields, 'document', context)] : []),
        )
      : startOf(filter, isChanged, context);
  if (!rawSort && !fields.length) return chain(start, links);
  const name = rawSort
    ? declared('BasicQuery', 'query', start, context)
    : declared('Query', 'query', chain(start, links), context);
  if (rawSort) context.setUp(code`${name}${link('setSortObject', given(rawSort, 'document', context))};`);
  if (rawSort && links.length) context.setUp(pair(chain(name, links), ';'));
  if (fields.length) context.setUp(pair(chain(`${name}.fields()`, fields), ';'));
  return name;
}

/** The second argument of an update. */
export function updateDefinition(request: Request, context: Context): Nameable {
  const nameable = (type: string, value: Doc): Nameable => ({ type, base: 'update', value });
  const value = request.arguments[1]!;
  if (argumentRole(request, 1) === 'pipeline')
    return nameable(
      'AggregationUpdate',
      of('Aggregation', 'newUpdate', stages(value as ArrayValue, context)),
    );
  const filters = optionOf(request, 'arrayFilters') as ArrayValue | undefined;
  if (!filters) return nameable('Update', builder(value, 'update', context));
  const links = context.elements(filters, (each) =>
    link('filterArray', criteria(each as DocumentValue, context)),
  );
  return nameable('Update', update(guarded(value, 'update', context), context, links));
}

function aggregationLink({ name, value }: Option, context: Context): Doc {
  if (name === 'collation') return link(name, collation(value, context));
  if (name === 'maxTimeMS') return link('maxTime', use('Duration', code`.ofMillis(${context.value(value)})`));
  if (name === 'allowDiskUse') return link(name, given(value, 'boolean', context));
  return link(name === 'batchSize' ? 'cursorBatchSize' : name, context.value(value));
}

export function aggregation(request: Request, concerns: Concerns, context: Context): Doc {
  const value = builder(request.arguments[0]!, 'pipeline', context);
  const pipeline = withNames([{ type: 'Aggregation', base: 'aggregation', value }], context, BRIEF)[0]!;
  const links = [
    ...request.options.map((option) => aggregationLink(option, context)),
    ...concernLinks(concerns, syntax, (name) => name),
    // Without this, Spring fetches the whole collection that was written.
    ...(writesOutput(request) ? ['.skipOutput()'] : []),
  ];
  if (!links.length) return pipeline;
  const options = chain(of('AggregationOptions', 'builder'), [...links, '.build()']);
  return pair(pipeline, link('withOptions', declared('AggregationOptions', 'options', options, context)));
}

import { filterOf, keysOf, projectionOf, sortOf, stageOf, updateOf } from '../idioms';
import type {
  Accumulator,
  BuilderRole,
  Change,
  Filter,
  Idiom,
  KeyPart,
  Parts,
  ProjectionPart,
  SortPart,
  Stage,
} from '../idioms';
import { isEmpty } from '../ir/values';
import type { ArrayValue, DocumentValue, Value } from '../ir/values';
import { typeOf } from '../ir/variables';
import type { VariableType } from '../ir/variables';
import { pair } from '../layout';
import type { Doc } from '../layout';
import { use } from './jvm-classes';
import { create, invoke, keyed } from './jvm-dialect';
import type { Jvm, Wanted } from './jvm-dialect';
import { opensBlock, typed } from './jvm-values';

const build = (jvm: Jvm, owner: string, method: string, ...args: Doc[]): Doc =>
  invoke(jvm, use(owner, `.${jvm.method(method)}`), args);

/** A call whose arguments are a field's name and its value. */
const onField = (jvm: Jvm, callee: Doc, field: string, value: Value): Doc =>
  pair(callee, keyed(jvm.string(field), jvm.context.value(value), opensBlock(value)));

const plain = ({ source }: Idiom<string>, jvm: Jvm): Doc => typed(source, 'document', jvm);

function commented<I extends Idiom<string>>(idiom: I, write: (idiom: I, jvm: Jvm) => Doc, jvm: Jvm): Doc {
  return jvm.context.commented({ ...idiom.source, comments: idiom.comments }, write(idiom, jvm));
}

/** Outside a list a comment has no line to take, so a commented idiom stays the document that it was. */
function alone<I extends Idiom<string>>(
  idiom: I,
  write: (idiom: I, jvm: Jvm) => Doc,
  written: Value,
  jvm: Jvm,
): Doc {
  return idiom.comments ? jvm.context.value(written) : write(idiom, jvm);
}

/** One part stands alone, unless it has comments, which need a line of their own. */
function combined<I extends Idiom<string>>(
  [owner, method]: [string, string],
  parts: readonly I[],
  write: (idiom: I, jvm: Jvm) => Doc,
  jvm: Jvm,
): Doc {
  const docs = parts.map((part) => commented(part, write, jvm));
  return parts.length === 1 && !parts[0]!.comments ? docs[0]! : build(jvm, owner, method, ...docs);
}

function setters(jvm: Jvm, values: Readonly<Record<string, Value | undefined>>): Doc[] {
  return Object.entries(values).flatMap(([name, value]) =>
    value ? invoke(jvm, `.${name}`, [jvm.context.value(value)]) : [],
  );
}

/** Only then do varargs mean the same as the list. */
function areAlike(values: Value): values is ArrayValue {
  const kinds = new Set(values.kind === 'array' ? values.elements.map(({ kind }) => kind) : []);
  return (
    kinds.size === 1 &&
    ['string', 'int32', 'double', 'objectId'].some((kind) => kinds.has(kind as Value['kind']))
  );
}

function filterCall(node: Filter, jvm: Jvm): Doc {
  const { context } = jvm;
  const call = (...args: Doc[]): Doc => build(jvm, 'Filters', node.kind, ...args);
  switch (node.kind) {
    case 'plain':
      return plain(node, jvm);
    case 'empty':
      return call();
    case 'and':
    case 'or':
    case 'nor':
      return call(...node.clauses.map((clause) => commented(clause, filterCall, jvm)));
    case 'in':
    case 'nin':
    case 'all': {
      const isShort = areAlike(node.values) && node.values.elements.length <= 5;
      if (isShort) return call(jvm.string(node.field), ...context.elements(node.values as ArrayValue));
      return onField(jvm, use('Filters', `.${jvm.method(node.kind)}`), node.field, node.values);
    }
    case 'regex':
      return call(
        jvm.string(node.field),
        jvm.pattern(node.pattern),
        ...(node.flags ? [`"${node.flags}"`] : []),
      );
    case 'elemMatch':
      return call(jvm.string(node.field), commented(node.filter, filterCall, jvm));
    case 'not':
      return call(filterCall(node.filter, jvm));
    case 'geoWithin':
    case 'geoIntersects':
      return onField(jvm, use('Filters', `.${node.kind}`), node.field, node.geometry);
    case 'text':
    case 'where':
    case 'expr':
    case 'jsonSchema':
      return call(context.value(node.value));
    default:
      if (node.kind === 'exists' && node.value.kind === 'boolean' && node.value.value)
        return call(jvm.string(node.field));
      return onField(jvm, use('Filters', `.${node.kind}`), node.field, node.value);
  }
}

function change(node: Change, jvm: Jvm): Doc {
  if (node.kind === 'plain') return plain(node, jvm);
  const callee = use('Updates', `.${node.kind}`);
  if (node.kind === 'pushEach' && (node.position ?? node.slice ?? node.sort)) {
    const { position, slice, sort } = node;
    const links = setters(jvm, {
      position,
      slice,
      [sort && typeOf(sort) === 'document' ? 'sortDocument' : 'sort']: sort,
    });
    return invoke(jvm, callee, [
      jvm.string(node.field),
      jvm.context.value(node.values),
      create(jvm, 'PushOptions', [], links),
    ]);
  }
  if ('values' in node) return onField(jvm, callee, node.field, node.values);
  return 'value' in node
    ? onField(jvm, callee, node.field, node.value)
    : invoke(jvm, callee, [jvm.string(node.field)]);
}

function parts(
  [owner, method]: [string, string],
  node: Parts<ProjectionPart | SortPart | KeyPart>,
  jvm: Jvm,
): Doc {
  const write = (part: ProjectionPart | SortPart | KeyPart): Doc => {
    if (part.kind === 'plain') return plain(part, jvm);
    if (part.kind === 'computed') return onField(jvm, use(owner, '.computed'), part.field, part.value);
    const fields = 'fields' in part ? part.fields : 'field' in part ? [part.field] : [];
    const more =
      part.kind === 'slice'
        ? part.range.map((bound) => jvm.context.value(bound))
        : part.kind === 'elemMatch'
          ? [commented(part.filter, filterCall, jvm)]
          : [];
    return build(jvm, owner, part.kind, ...fields.map(jvm.string), ...more);
  };
  return node.kind === 'plain' ? plain(node, jvm) : combined([owner, method], node.parts, write, jvm);
}

const PROJECTIONS: [string, string] = ['Projections', 'fields'];
const SORTS: [string, string] = ['Sorts', 'orderBy'];

function accumulator({ kind, field, value }: Accumulator, jvm: Jvm): Doc {
  return onField(
    jvm,
    kind === 'other' ? jvm.constructorOf('BsonField') : use('Accumulators', `.${kind}`),
    field,
    value,
  );
}

function stageCall(node: Stage, jvm: Jvm): Doc {
  const { context } = jvm;
  const call = (...args: Doc[]): Doc => build(jvm, 'Aggregates', node.kind.replace('Pipeline', ''), ...args);
  const values = (...all: Value[]): Doc[] => all.map((value) => context.value(value));
  const accumulators = (all: readonly Accumulator[]): Doc[] =>
    all.map((each) => commented(each, accumulator, jvm));
  const named = (type: string, fields: DocumentValue): Doc[] =>
    context.entries(fields, (key, value) => onField(jvm, jvm.constructorOf(type, 'inferred'), key, value));
  switch (node.kind) {
    case 'plain':
      return plain(node, jvm);
    case 'match':
      return call(commented(node.filter, filterCall, jvm));
    case 'project':
      return call(parts(PROJECTIONS, node.projection, jvm));
    case 'sort':
      return call(parts(SORTS, node.sort, jvm));
    case 'unset':
      return call(...node.fields.map((field) => context.commented(field, context.value(field))));
    case 'unwind': {
      const { path, preserveNullAndEmptyArrays, includeArrayIndex } = node;
      const links = setters(jvm, { preserveNullAndEmptyArrays, includeArrayIndex });
      return call(...values(path), ...(links.length ? [create(jvm, 'UnwindOptions', [], links)] : []));
    }
    case 'addFields':
    case 'set':
      return call(...named('Field', node.fields));
    case 'group':
      return call(
        context.commented(node.id, context.value(node.id.value)),
        ...accumulators(node.accumulators),
      );
    case 'bucket': {
      const output = node.output.length ? [invoke(jvm, '.output', accumulators(node.output))] : [];
      const links = [...setters(jvm, { defaultBucket: node.otherwise }), ...output];
      return call(
        ...values(node.groupBy, node.boundaries),
        ...(links.length ? [create(jvm, 'BucketOptions', [], links)] : []),
      );
    }
    case 'lookup':
      return call(...values(node.from, node.localField, node.foreignField, node.as));
    case 'lookupPipeline': {
      const variables = node.variables ? [jvm.list(named('Variable', node.variables))] : [];
      return call(...values(node.from), ...variables, pipeline(node.pipeline, jvm), ...values(node.as));
    }
    case 'unionWith':
      return call(...values(node.collection), pipeline(node.pipeline, jvm));
    case 'facet':
      return call(
        ...context.entries(node.facets, (key, inner) =>
          create(jvm, 'Facet', [jvm.string(key), ...stages(inner as ArrayValue, jvm)]),
        ),
      );
    default:
      return call(...values(node.value));
  }
}

function stages(node: ArrayValue, jvm: Jvm): Doc[] {
  return jvm.context.elements(node, (element) => commented(stageOf(element), stageCall, jvm));
}

const pipeline = (node: ArrayValue, jvm: Jvm): Doc => jvm.list(stages(node, jvm), { inferred: true });

/** A value as an argument: with builders, and where it has a role, as that role's builders say it. */
export function inRole(value: Value, role: BuilderRole | undefined, wanted: Wanted, jvm: Jvm): Doc {
  if (!role || !jvm.context.builders) return typed(value, wanted, jvm);
  switch (role) {
    case 'filter':
      return alone(filterOf(value), filterCall, value, jvm);
    case 'update': {
      const update = updateOf(value);
      return update.kind === 'plain'
        ? plain(update, jvm)
        : combined(['Updates', 'combine'], update.changes, change, jvm);
    }
    case 'projection':
      return parts(PROJECTIONS, projectionOf(value), jvm);
    case 'sort':
      return parts(SORTS, sortOf(value), jvm);
    case 'keys':
      return parts(['Indexes', 'compoundIndex'], keysOf(value), jvm);
    case 'stage':
      return alone(stageOf(value), stageCall, value, jvm);
    case 'pipeline':
      return value.kind === 'array' ? pipeline(value, jvm) : typed(value, wanted, jvm);
  }
}

/** A value as a variable of that type holds it. */
export function held(value: Value, type: VariableType, role: BuilderRole | undefined, jvm: Jvm): Doc {
  if (role) return inRole(value, role, 'document', jvm);
  const isDocuments = (type === 'documents' || type === 'pipeline') && !isEmpty(value);
  return isDocuments ? typed(value, type, jvm) : jvm.context.value(value);
}

import { stageOf } from '../../../idioms';
import type { Accumulator, Stage } from '../../../idioms';
import type { ArrayValue, DocumentValue, Value } from '../../../ir/values';
import type { Doc } from '../../../layout';
import { build, commented, filterCall, onField, operand, plain, projection, setters, sort } from './builders';
import type { Arguments } from './builders';
import { use } from './classes';
import { fitsOn, narrowed } from './narrowing';
import { create, invoke } from './syntax';
import type { Jvm } from './syntax';

export function accumulator({ kind, field, value }: Accumulator, jvm: Jvm): Doc {
  return onField(
    jvm,
    kind === 'other' ? jvm.constructorOf('BsonField') : use('Accumulators', `.${kind}`),
    field,
    value,
  );
}

export function stageCall(node: Stage, jvm: Jvm): Doc {
  const own = jvm.wrapper?.stage(node, jvm);
  if (own) return own;
  const { context } = jvm;
  const call = (...args: Arguments): Doc =>
    build(jvm, 'Aggregates', node.kind.replace('Pipeline', ''), ...args);
  const values = (...all: Value[]): Doc[] => all.map((value) => operand(value, jvm));
  const accumulators = (all: readonly Accumulator[]): Doc[] =>
    all.map((each) => commented(each, accumulator, jvm));
  const named = (callee: Doc, fields: DocumentValue): Doc[] =>
    context.entries(fields, (key, value) => onField(jvm, callee, key, value));
  switch (node.kind) {
    case 'plain':
      return plain(node, jvm);
    case 'match':
      return call(commented(node.filter, filterCall, jvm));
    case 'project':
      return call(projection(node.projection, jvm));
    case 'sort':
      return call(sort(node.sort, jvm));
    case 'unset':
      return call(node.fields.map((field) => context.commented(field, context.value(field))));
    case 'unwind': {
      const { path, preserveNullAndEmptyArrays, includeArrayIndex } = node;
      const links = setters(jvm, { preserveNullAndEmptyArrays, includeArrayIndex });
      return call(values(path), links.length ? [create(jvm, 'UnwindOptions', [], links)] : []);
    }
    case 'addFields':
    case 'set':
      return call(named(jvm.constructorOf('Field', 'implied'), node.fields));
    case 'group':
      return call(context.commented(node.id, context.value(node.id.value)), accumulators(node.accumulators));
    case 'bucket': {
      const output = node.output.length ? [invoke(jvm, '.output', accumulators(node.output))] : [];
      const links = [...setters(jvm, { defaultBucket: node.otherwise }), ...output];
      return call(
        values(node.groupBy),
        narrowed(node.boundaries, 'list', jvm),
        links.length ? [create(jvm, 'BucketOptions', [], links)] : [],
      );
    }
    case 'lookup':
      return call(values(node.from, node.localField, node.foreignField, node.as));
    case 'lookupPipeline': {
      // The variables of one list must all hold the same type.
      const arePaths = node.variables?.entries.every(({ value }) => value.kind === 'string');
      const variable = jvm.constructorOf('Variable', arePaths ? 'implied' : 'anything');
      const variables = node.variables ? [jvm.list(named(variable, node.variables))] : [];
      return call(values(node.from), variables, pipeline(node.pipeline, jvm), values(node.as));
    }
    case 'unionWith':
      return call(values(node.collection), pipeline(node.pipeline, jvm));
    case 'facet':
      return call(
        context.entries(node.facets, (key, inner) =>
          create(jvm, 'Facet', [jvm.string(key), ...stages(inner as ArrayValue, jvm)]),
        ),
      );
    default:
      return call(values(node.value));
  }
}

export function stages(node: ArrayValue, jvm: Jvm): Doc[] {
  return jvm.context.elements(node, (element) => commented(stageOf(element, fitsOn(jvm)), stageCall, jvm));
}

export const pipeline = (node: ArrayValue, jvm: Jvm): Doc => jvm.list(stages(node, jvm), { inferred: true });

import { snakeCase } from '../../ir/text';
import type { ArrayValue, Value } from '../../ir/values';
import { heldType, typeOf } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { brokenList, code, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { holdsNul, INITIALIZER } from '../families/c/literals';
import { DOCUMENTS, invocation, PIPELINE } from './names';
import { named, owned, viewOf } from './ownership';
import { isView } from './scope';

/** The value as a method of the driver takes it. */
export function argument(value: Value, context: Context): Doc {
  if (typeOf(value) === 'string' && holdsNul(value)) context.refuseType('a name that holds NUL', value);
  const isOwner =
    value.kind === 'variable' && value.variable.type === 'document' && !isView(value.variable, context);
  return isOwner ? `${context.name(value.variable)}.view()` : context.value(value);
}

/** The stages that mongocxx::pipeline has a method for, by the kinds of operand that it sends unchanged. */
const STAGES: Readonly<Record<string, RegExp>> = {
  document:
    /^\$(addFields|bucket|bucketAuto|facet|geoNear|graphLookup|group|lookup|match|merge|project|redact|replaceRoot|sort|sortByCount|unwind)$/,
  string: /^\$(count|out|sortByCount|unwind)$/,
  int32: /^\$(limit|skip)$/,
};

function stageCall(stage: Value, pipeline: string, context: Context): Doc {
  const [only, ...others] = stage.kind === 'document' ? stage.entries : [];
  const type = only && typeOf(only.value);
  if (!only || others.length || !STAGES[type!]?.test(only.key) || holdsNul(only.value))
    return invocation(pipeline, 'append_stage', argument(stage, context));
  return context.commented(
    only,
    invocation(pipeline, snakeCase(only.key.slice(1)), argument(only.value, context)),
  );
}

export function declarePipeline(name: string, stages: ArrayValue, context: Context): string {
  const calls = context.elements(stages, (stage) => stageCall(stage, name, context));
  for (const statement of [code`${PIPELINE} ${name};`, ...calls]) context.setUp(statement);
  return name;
}

export function declareDocuments(name: string, documents: ArrayValue, context: Context): string {
  const items = context.elements(documents, (item) => owned(item, 'document', context));
  const initializer = items.length ? (items.length > 1 ? brokenList : list)(INITIALIZER, items) : '';
  context.setUp(code`${DOCUMENTS} ${name}${initializer};`);
  return name;
}

/** The variable that holds a pipeline or a list of documents, declared here for one that is written out. */
export function listOf(value: Value, type: 'pipeline' | 'documents', context: Context): string {
  if (value.kind === 'variable' && value.variable.type === type) return context.name(value.variable);
  if (value.kind === 'array')
    return (type === 'pipeline' ? declarePipeline : declareDocuments)(context.fresh(type), value, context);
  if (type === 'documents') {
    const vector = owned(value, type, context);
    return typeof vector === 'string' && /^\w+$/.test(vector) ? vector : named(type, vector, context);
  }
  const [stages, name] = [viewOf(value, 'array', context), context.fresh(type)];
  context.setUp(code`${PIPELINE} ${name};`, invocation(name, 'append_stages', stages));
  return name;
}

export function updateOf(value: Value, context: Context): Doc {
  return heldType(value) === 'document' ? argument(value, context) : listOf(value, 'pipeline', context);
}

export function standalone(value: Value, type: VariableType, context: Context): Doc {
  return type === 'pipeline' ? listOf(value, type, context) : context.value(value);
}

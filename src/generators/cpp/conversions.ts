import { isEmpty, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { block, brokenList, code, list } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import { call } from '../c-family';
import type { Context } from '../context';
import { snakeCase } from '../names';
import { use } from './functions';
import { braced, DOCUMENTS, driverClass, PIPELINE, STRING } from './names';

export const INITIALIZER: ListStyle = { open: '{', close: '}', trailing: true };

/** A `bson_value::view`, for a value whose type shows only at run time. A snippet's own variables have their type. */
function dynamic(value: Value, context: Context): Doc | undefined {
  if (typeOf(value) !== 'any') return undefined;
  if (value.kind !== 'variable') return context.value(value);
  const isOwn = value.variable.origin === 'free' && !context.program;
  return isOwn ? undefined : `${context.name(value.variable)}.view()`;
}

const GETTERS: Partial<Record<VariableType, string>> = {
  int32: 'int32',
  int64: 'int64',
  double: 'double',
  boolean: 'bool',
  document: 'document',
  array: 'array',
  string: 'string',
};

/** What a `bson_value::view` holds, as the C++ type for `type`. It throws if it holds another. */
export function unwrap(view: Doc, type: VariableType): Doc {
  const getter = GETTERS[type];
  const value = code`${view}.get_${getter ?? type}()${getter ? '.value' : ''}`;
  return type === 'string' ? code`${STRING}{${value}}` : value;
}

/** The value for a parameter of that type. */
export function argument(value: Value, type: VariableType, context: Context): Doc {
  const view = dynamic(value, context);
  if (view) return unwrap(view, type);
  if (type === 'string' && holdsNul(value)) context.refuseType('a name that holds NUL', value);
  if (value.kind !== 'variable' || (type !== 'document' && type !== 'array')) return context.value(value);
  const { variable } = value;
  if (variable.type === 'pipeline' || variable.type === 'documents') return context.value(value);
  return `${context.name(variable)}${variable.type === 'optionalDocument' ? '.value()' : ''}.view()`;
}

function holdsNul(value: Value): boolean {
  const constant = resolved(value);
  return constant.kind === 'string' && constant.value.includes('\0');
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
    return code`${call(`${pipeline}.append_stage`, [argument(stage, 'document', context)])};`;
  const method = `${pipeline}.${snakeCase(only.key.slice(1))}`;
  return context.commented(only, code`${call(method, [argument(only.value, type!, context)])};`);
}

/** Statements that declare a mongocxx::pipeline. `stages` is a value, or the view of a BSON array. */
export function declarePipeline(name: string, stages: Value | { view: Doc }, context: Context): string {
  const calls =
    'kind' in stages && stages.kind === 'array'
      ? context.elements(stages, (stage) => stageCall(stage, name, context))
      : [
          code`${name}.append_stages(${'view' in stages ? stages.view : argument(stages, 'array', context)});`,
        ];
  for (const statement of [code`${PIPELINE} ${name};`, ...calls]) context.setUp(statement);
  return name;
}

export function pipelineOf(value: Value, context: Context): string {
  if (value.kind === 'variable' && value.variable.type === 'pipeline') return context.name(value.variable);
  return declarePipeline(context.fresh('pipeline'), value, context);
}

/** Statements that declare a vector of documents. */
export function declareDocuments(name: string, documents: Value | { view: Doc }, context: Context): string {
  if ('kind' in documents && documents.kind === 'array') {
    const items = context.elements(documents, (value) => owned(value, context));
    context.setUp(
      code`${DOCUMENTS} ${name}${items.length ? (items.length > 1 ? brokenList : list)(INITIALIZER, items) : ''};`,
    );
    return name;
  }
  const view = 'view' in documents ? documents.view : argument(documents, 'array', context);
  context.setUp(code`${DOCUMENTS} ${name};`);
  context.setUp(
    block(
      code`for (const auto& element : ${view}) {`,
      [`${name}.emplace_back(element.get_document().value);`],
      '}',
    ),
  );
  return name;
}

/** A `document::value`. */
export function owned(value: Value, context: Context): Doc {
  if (['document', 'reply'].includes(typeOf(value))) return context.value(value);
  return braced(driverClass('bsoncxx::document::value'), argument(value, 'document', context));
}

export function documentsOf(value: Value, context: Context): string {
  if (value.kind === 'variable' && value.variable.type === 'documents') return context.name(value.variable);
  return declareDocuments(context.fresh('documents'), value, context);
}

export function updateOf(value: Value, context: Context): Doc {
  const view = dynamic(value, context);
  if (view) return call(use('as_update', context), [view]);
  if (!['array', 'pipeline', 'documents'].includes(typeOf(value)))
    return argument(value, 'document', context);
  // The driver knows a pipeline by its first stage. It would send this as a replacement with no fields.
  if (isEmpty(resolved(value))) context.refuseType('an update that is an empty pipeline', value);
  return pipelineOf(value, context);
}

export function hintOf(value: Value, context: Context): Doc {
  const view = dynamic(value, context);
  if (view) return call(use('as_hint', context), [view]);
  const type = typeOf(value);
  return braced(
    driverClass('mongocxx::hint'),
    type === 'any' ? context.value(value) : argument(value, type, context),
  );
}

export function standalone(value: Value, type: VariableType, context: Context): Doc {
  return type === 'pipeline' ? pipelineOf(value, context) : context.value(value);
}

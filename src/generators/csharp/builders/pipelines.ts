// A pipeline as a chain of stage methods, on a fluent aggregate or on an empty PipelineDefinition.
import { stageOf } from '../../../idioms';
import type { Stage } from '../../../idioms';
import { pascalCase } from '../../../ir/text';
import { heldType } from '../../../ir/variables';
import type { Entry, Value } from '../../../ir/values';
import { chain, code } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { present } from '../../conventions/lists';
import { definition } from '../arguments';
import { bson, driver, generic } from '../imports';
import { call, initialized, quote } from '../literals';
import { typed } from '../types';
import { built } from './index';

/** A definition's methods are extensions, whose type arguments include its input and the stage's. */
type Holder = 'fluent' | 'definition';

const toDocuments = (method: string, holder: Holder): Doc =>
  bson(`.${method}<${holder === 'definition' ? 'BsonDocument, BsonDocument, ' : ''}BsonDocument>`);

const isPath = (value: Value): value is Value & { kind: 'string' } =>
  value.kind === 'string' && value.value.startsWith('$');

function unwind(field: string, stage: Stage & { kind: 'unwind' }, context: Context): Doc {
  const { preserveNullAndEmptyArrays, includeArrayIndex } = stage;
  const options = present(
    { preserveNullAndEmptyArrays, includeArrayIndex },
    (name, value) => code`${pascalCase(name)} = ${context.operand(value)}`,
  );
  return call('.Unwind', [
    quote(field),
    ...(options.length ? [initialized(code`new ${generic('AggregateUnwindOptions')}`, options)] : []),
  ]);
}

/** In a stage, the builder's Slice writes another operator, and a computed field reads better in a document. */
const onlyPicks = ({ projection }: Stage & { kind: 'project' }): boolean =>
  projection.kind === 'parts' &&
  projection.parts.every(({ kind }) => /^(include|exclude|excludeId)$/.test(kind));

/** Writes a stage's method. Writing may add statements, so it waits until the pipeline is known to be a chain. */
type Link = () => Doc;

function recognisedLink(stage: Stage, holder: Holder, context: Context): Link | undefined {
  const part = (value: Value, role: 'filter' | 'sort' | 'projection', isBuilt = true): Doc =>
    (isBuilt && built(value, role, context)) || definition(value, context);
  switch (stage.kind) {
    case 'match':
      return () => call('.Match', [part(stage.filter.source, 'filter')]);
    case 'sort':
      return () => call('.Sort', [part(stage.sort.source, 'sort')]);
    case 'project':
      return () => call('.Project', [part(stage.projection.source, 'projection', onlyPicks(stage))]);
    case 'unwind': {
      const { path } = stage;
      return isPath(path) ? () => unwind(path.value.slice(1), stage, context) : undefined;
    }
    case 'lookup': {
      const names = [stage.from, stage.localField, stage.foreignField, stage.as];
      const text = (name: Value): Doc => typed(name, 'string', context);
      // A definition's Lookup takes the other collection itself.
      return holder === 'fluent' ? () => call('.Lookup', names.map(text)) : undefined;
    }
    case 'replaceRoot':
    case 'replaceWith':
      // The driver parses some other strings as JSON.
      return isPath(stage.value) || stage.value.kind === 'document'
        ? () => call(toDocuments(pascalCase(stage.kind), holder), [context.value(stage.value)])
        : undefined;
    default:
      return undefined;
  }
}

/** Group takes any document as it is. Limit and Skip take an integer, and send it as an int64. */
const goesAsItIs = ({ key, value }: Entry): boolean =>
  key === '$group'
    ? value.kind === 'document'
    : /^\$(limit|skip)$/.test(key) && /^int(32|64)$/.test(heldType(value));

function linkOf(source: Value, holder: Holder, context: Context): Link | undefined {
  const [only, second] = source.kind === 'document' ? source.entries : [];
  if (!only || second) return undefined;
  const link = goesAsItIs(only)
    ? () => call(`.${pascalCase(only.key.slice(1))}`, [context.operand(only.value)])
    : recognisedLink(stageOf(source), holder, context);
  return link && (() => context.commented(only, link()));
}

/** One link for each stage. Undefined where all of them would only be appended as documents. */
export function stageLinks(pipeline: Value, holder: Holder, context: Context): Doc[] | undefined {
  if (!context.builders || pipeline.kind !== 'array') return undefined;
  context.expectIdioms(pipeline);
  const links = pipeline.elements.map((stage) => linkOf(stage, holder, context));
  if (!links.some(Boolean)) return undefined;
  return context.items(pipeline.elements, (stage, index) =>
    driver(links[index]?.() ?? call(toDocuments('AppendStage', holder), [definition(stage, context)])),
  );
}

export function pipelineDefinition(pipeline: Value, context: Context): Doc | undefined {
  const links = stageLinks(pipeline, 'definition', context);
  return links && chain(code`new ${generic('EmptyPipelineDefinition')}()`, links);
}

// A pipeline as Spring's operations. `Aggregation.stage` sends what has no exact builder as it is written.
import { stageOf } from '../../../idioms';
import type { Stage } from '../../../idioms';
import type { ArrayValue, DocumentValue, Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import { chain, pair } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { stringOf } from '../../conventions/options';
import { typed } from '../../families/jvm/types';
import { syntax } from '../literals';
import { link, of } from './classes';
import { criteria } from './criteria';
import { guarded, mappingOf } from './mapping';
import { isName, isPath, keepsPlace, pathOf, referenceOf } from './references';
import type { Moved, Writer } from './references';
import { adding, group, NONE_MOVED, project } from './reshaping';
import type { Built } from './reshaping';
import { isBuilt } from './routes';
import { inOneDirection, isSort, sort } from './sorts';

const calling = (method: string, ...values: Value[]): Built => ({
  write: (context) => of('Aggregation', method, context.values(values)),
});

const naming = (method: string, ...args: Doc[]): Built => ({ write: () => of('Aggregation', method, args) });

function match(filter: Value, context: Context): Built | undefined {
  if (isBuilt(filter, context)) return calling('match', filter);
  if (filter.kind !== 'document' || mappingOf(filter, 'filter', context).isBlocked) return undefined;
  return {
    write: () =>
      of('Aggregation', 'match', [criteria(guarded(filter, 'filter', context) as DocumentValue, context)]),
  };
}

/** With no index and nothing preserved, Spring sends the path alone. It always sends whether to preserve. */
function unwind(stage: Extract<Stage, { kind: 'unwind' }>, moved: Moved): Built | undefined {
  const { preserveNullAndEmptyArrays: preserves, includeArrayIndex: index } = stage;
  const path = pathOf(stage.path, moved);
  if (!path || index || (preserves && (preserves.kind !== 'boolean' || !preserves.value))) return undefined;
  return naming('unwind', syntax.string(path), ...(preserves ? ['true'] : []));
}

function facet({ entries }: DocumentValue, moved: Moved): Built | undefined {
  const isPlain = entries.every(
    ({ key, value, comments }) => isName(key) && !comments && (value as ArrayValue).elements.length > 0,
  );
  const write: Writer = (context) => {
    const [first, ...rest] = entries.map(({ key, value }, index) => {
      const inner = stages(value as ArrayValue, context, moved);
      return pair(
        index ? link('and', ...inner) : of('Aggregation', 'facet', inner),
        link('as', syntax.string(key)),
      );
    });
    return chain(first!, rest);
  };
  return isPlain ? { write, moved: NONE_MOVED } : undefined;
}

function recognised(stage: Stage, moved: Moved, isLast: boolean): Built | undefined {
  switch (stage.kind) {
    case 'unwind':
      return unwind(stage, moved);
    case 'facet':
      return facet(stage.facets, moved);
    case 'lookup': {
      const { from, localField, foreignField, as } = stage;
      const isPlain = [from, localField, foreignField].map(stringOf).every(isPath) && isName(stringOf(as));
      return isPlain ? calling('lookup', from, localField, foreignField, as) : undefined;
    }
    case 'unset':
      if (!stage.fields.every((field) => keepsPlace(stringOf(field), moved) && !field.comments))
        return undefined;
      return { write: (context) => of('UnsetOperation', 'unset', context.values(stage.fields)) };
    case 'count': {
      const name = stringOf(stage.value);
      if (!isName(name)) return undefined;
      return {
        write: () => pair(of('Aggregation', 'count'), link('as', syntax.string(name))),
        moved: NONE_MOVED,
      };
    }
    case 'sample':
    case 'out':
      return calling(stage.kind, stage.value);
    // After a replaceRoot, Spring refuses the names that it has not seen made.
    case 'replaceRoot':
    case 'sortByCount': {
      const reference = (stage.kind === 'sortByCount' || isLast) && referenceOf(stage.value, moved);
      return reference
        ? { write: (context) => of('Aggregation', stage.kind, [reference(context)]) }
        : undefined;
    }
    default:
      return undefined;
  }
}

function builtStage(
  stage: DocumentValue,
  moved: Moved,
  isLast: boolean,
  context: Context,
): Built | undefined {
  const { key, value } = stage.entries[0]!;
  if (key === '$match') return match(value, context);
  if (key === '$limit' || key === '$skip')
    return /^int(32|64)$/.test(heldType(value)) ? calling(key.slice(1), value) : undefined;
  if (key === '$sort') {
    if (!isSort(value) || !value.entries.every((entry) => keepsPlace(entry.key, moved))) return undefined;
    return {
      write: () => of('Aggregation', 'sort', inOneDirection(value, context) ?? [sort(value, context)]),
    };
  }
  if (value.kind === 'document') {
    if (key === '$group') return group(value, moved);
    if (key === '$project') return project(value, moved);
    if (key === '$addFields' || key === '$set') return adding(key, value, moved, context);
  }
  return recognised(stageOf(stage), moved, isLast);
}

/** The arguments of a method that takes stages. */
export function stages({ elements }: ArrayValue, context: Context, before: Moved = NONE_MOVED): Doc[] {
  let moved = before;
  return context.items(elements, (stage, index) => {
    if (isBuilt(stage, context)) return context.value(stage);
    const isSingle = stage.kind === 'document' && stage.entries.length === 1;
    const built = isSingle && builtStage(stage, moved, index === elements.length - 1, context);
    if (!built) return of('Aggregation', 'stage', [typed(stage, 'document', { ...syntax, context })]);
    moved = built.moved ?? moved;
    return context.commented(stage.entries[0]!, built.write(context));
  });
}

import { hasConcerns, indexesOf } from '../../ir/calls';
import type { Call, Collection, Database, Request } from '../../ir/calls';
import { INDEX_OPTIONS } from '../../ir/operations';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { dropsByKeys, dropsByWildcard, isUnnameable } from '../conventions/indexes';
import { exceedsOptionClasses, hasNewValidationAction, onlyOptions } from '../conventions/options';
import { isUnspelled } from '../spellings';
import { argument } from './arguments';
import { built } from './builders';
import { generic } from './imports';
import { call } from './literals';
import { optionsArgument } from './options';
import { spellings } from './spellings';
import { typed } from './types';

export function lacks(node: Call): boolean {
  return (
    isUnspelled(node, spellings) ||
    (node.operation === 'dropDatabase' && hasConcerns(node)) ||
    dropsByKeys(node) ||
    dropsByWildcard(node) ||
    indexesOf(node).some(isUnnameable) ||
    exceedsOptionClasses(node) ||
    hasNewValidationAction(node)
  );
}

export function indexModel(index: Request, context: Context): Doc {
  const keys = index.arguments[0]!;
  const own = onlyOptions(index, INDEX_OPTIONS);
  return call(code`new ${generic('CreateIndexModel')}`, [
    built(keys, 'keys', context) ?? argument(keys, 'keys', context),
    ...optionsArgument('CreateIndexOptions', own, context),
  ]);
}

/** A database or a collection is dropped by name, through what holds it. */
export function holderAndName(target: Database | Collection, context: Context): [Doc, Doc] {
  if (target.kind === 'collection' && !target.variable)
    return [context.target(target.database), typed(target.name, 'string', context)];
  if (!target.variable) return ['client', typed(target.name!, 'string', context)];
  const name = context.name(target.variable);
  return target.kind === 'collection'
    ? [`${name}.Database`, `${name}.CollectionNamespace.CollectionName`]
    : [`${name}.Client`, `${name}.DatabaseNamespace.DatabaseName`];
}

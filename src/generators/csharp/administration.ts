import { hasConcerns, withoutOptions } from '../../ir/calls';
import type { Call, Collection, Database, Request } from '../../ir/calls';
import { INDEX_OPTIONS } from '../../ir/operations';
import type { OptionName } from '../../ir/options';
import { typeOf } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { timeSeriesFields } from '../conventions/time-series';
import { argument } from './arguments';
import { built } from './builders';
import { generic } from './imports';
import { call } from './literals';
import { optionsArgument } from './options';
import { typed } from './types';

/** The driver has a class for each of these, which holds less than the server takes. */
const COMMAND_ONLY = new Set<OptionName>([
  'clusteredIndex',
  'changeStreamPreAndPostImages',
  'indexOptionDefaults',
]);
const TAKES_COMMENT = /^(createIndexes|dropIndex)/;

export function lacks(node: Call): boolean {
  const { operation } = node;
  if (operation === 'dropIndex') {
    const index = node.arguments[0]!;
    if (typeOf(index) !== 'string' || (index.kind === 'string' && index.value === '*')) return true;
  }
  if (operation === 'dropDatabase' && hasConcerns(node)) return true;
  return node.options.some(({ name, value }) => {
    if (name === 'comment') return !TAKES_COMMENT.test(operation);
    if (name === 'timeseries') return !timeSeriesFields(value);
    if (name === 'commitQuorum') return value.kind !== 'string' && value.kind !== 'int32';
    if (name === 'validationAction') return value.kind === 'string' && value.value === 'errorAndLog';
    return COMMAND_ONLY.has(name);
  });
}

export function indexModel(index: Request, context: Context): Doc {
  const keys = index.arguments[0]!;
  const own = withoutOptions(index, 'comment', 'maxTimeMS', 'commitQuorum');
  return call(code`new ${generic('CreateIndexModel')}`, [
    built(keys, 'keys', context) ?? argument(keys, 'keys', context),
    ...optionsArgument('CreateIndexOptions', own, context),
  ]);
}

export function createIndexArguments(node: Call, context: Context): Doc[] {
  const command = withoutOptions(node, ...INDEX_OPTIONS);
  return [indexModel(node, context), ...optionsArgument('CreateOneIndexOptions', command, context)];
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

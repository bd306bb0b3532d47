import { optionRole } from '../../idioms';
import type { Option, Request } from '../../ir/calls';
import { OPTIONS } from '../../ir/options';
import type { ChoiceName, OptionName } from '../../ir/options';
import { pascalCase } from '../../ir/text';
import { isFree } from '../../ir/values';
import type { DocumentValue, Value } from '../../ir/values';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { ranked } from '../conventions/imports';
import { STRENGTHS } from '../conventions/options';
import { argument } from './arguments';
import { built } from './builders';
import { driver, generic, linq, system } from './imports';
import { call, initialized, quote } from './literals';
import { typed } from './types';

/** The enum of each option, and of each field of a collation or a time series, that has one. */
const ENUMS: Readonly<Record<string, string>> = {
  alternate: 'CollationAlternate',
  caseFirst: 'CollationCaseFirst',
  cursorType: 'CursorType',
  fullDocument: 'ChangeStreamFullDocumentOption',
  fullDocumentBeforeChange: 'ChangeStreamFullDocumentBeforeChangeOption',
  granularity: 'TimeSeriesGranularity',
  maxVariable: 'CollationMaxVariable',
  returnDocument: 'ReturnDocument',
  validationAction: 'DocumentValidationAction',
  validationLevel: 'DocumentValidationLevel',
} satisfies Record<ChoiceName | 'alternate' | 'caseFirst' | 'granularity' | 'maxVariable', string>;
const MEMBERS: Readonly<Record<string, string>> = { 'non-ignorable': 'NonIgnorable', punct: 'Punctuation' };

/** Options that only the generic subclass of an options class has. */
const GENERIC = new Set<OptionName>(['sort', 'partialFilterExpression', 'wildcardProjection', 'validator']);

function member(name: string, value: Value): string | undefined {
  if (name === 'strength' && value.kind === 'int32') {
    const strength = STRENGTHS[value.value - 1];
    return strength ? `CollationStrength.${strength}` : `(CollationStrength)(${value.value})`;
  }
  const type = ENUMS[name];
  return type && value.kind === 'string'
    ? `${type}.${MEMBERS[value.value] ?? pascalCase(value.value)}`
    : undefined;
}

/** A class whose constructor takes one field first and the others by name. */
function constructed(type: string, first: string, { entries }: DocumentValue, context: Context): Doc {
  const args = ranked(entries, ({ key }) => key !== first).map((entry) => {
    const value = member(entry.key, entry.value) ?? context.value(entry.value);
    return context.commented(entry, entry.key === first ? value : code`${entry.key}: ${value}`);
  });
  return call(`new ${type}`, args);
}

function arrayFilters(value: Value, context: Context): Doc {
  const type = generic('ArrayFilterDefinition');
  if (value.kind !== 'array') {
    // The cast alone would also take a list of strings, and parse each as JSON.
    const item = isFree(value) && !context.program ? 'item.AsBsonDocument' : 'item';
    return linq(code`${typed(value, 'documents', context)}.Select(item => (${type})${item})`);
  }
  const filters = context.elements(value, (filter) => argument(filter, 'filter', context));
  return filters.length ? initialized(code`new ${type}[]`, filters) : system(code`Array.Empty<${type}>()`);
}

function commitQuorum(value: Value): string | undefined {
  if (value.kind === 'int32') return `CreateIndexCommitQuorum.Create(${value.value})`;
  if (value.kind !== 'string') return undefined;
  const isNamed = value.value === 'majority' || value.value === 'votingMembers';
  return `CreateIndexCommitQuorum.${isNamed ? pascalCase(value.value) : `Create(${quote(value.value)})`}`;
}

export function optionValue({ name, value }: Option, context: Context): Doc | undefined {
  switch (name) {
    case 'maxTimeMS':
    case 'maxAwaitTimeMS':
      return system(code`TimeSpan.FromMilliseconds(${typed(value, 'int64', context)})`);
    case 'expireAfterSeconds':
      return system(code`TimeSpan.FromSeconds(${typed(value, 'int64', context)})`);
    case 'collation':
      return constructed('Collation', 'locale', value as DocumentValue, context);
    case 'timeseries':
      return constructed('TimeSeriesOptions', 'timeField', value as DocumentValue, context);
    case 'arrayFilters':
      return arrayFilters(value, context);
    case 'commitQuorum':
      return commitQuorum(value);
    default:
      return (
        member(name, value) ??
        built(value, optionRole(name), context) ??
        argument(value, OPTIONS[name], context)
      );
  }
}

/** The request's options as the members of an object initializer. */
export function properties(request: Request, context: Context): Doc[] {
  return context.options(request, (option, property) => {
    const value = optionValue(option, context);
    return value && code`${property} = ${value}`;
  });
}

/** The options argument: none where there is nothing to set. */
export function optionsArgument(type: string, request: Request, context: Context, first: Doc[] = []): Doc[] {
  const members = [...first, ...properties(request, context)];
  const isGeneric =
    /^(FindOneAnd|CreateView)/.test(type) || request.options.some(({ name }) => GENERIC.has(name));
  return members.length ? [initialized(code`new ${isGeneric ? generic(type) : driver(type)}`, members)] : [];
}

// A call of a model's own method.
import { optionOf, withoutOptions } from '../../../ir/calls';
import type { Call } from '../../../ir/calls';
import type { OptionName } from '../../../ir/options';
import type { StatementOf } from '../../../ir/statements';
import { resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import { list } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { givenArguments } from '../../conventions/calls';
import { withOptions, writeModels } from '../../families/ecmascript/calls';
import { methodChain } from '../../families/ecmascript/chains';
import { call, OBJECT, quote } from '../../families/ecmascript/literals';
import { optionsOf } from '../calls';
import { modelOf } from './routing';
import { isPipeline } from './writes';

/** The options that a query has a method for, in the order that reads best. */
const CHAINED: readonly OptionName[] = [
  'projection',
  'sort',
  'skip',
  'limit',
  'collation',
  'hint',
  'maxTimeMS',
  'batchSize',
  'allowDiskUse',
  'comment',
];

const BY_ID: Readonly<Record<string, string>> = {
  findOne: 'findById',
  findOneAndUpdate: 'findByIdAndUpdate',
  findOneAndDelete: 'findByIdAndDelete',
};

/** The id of a filter that asks for nothing else. */
function soleId(filter: Value | undefined): Value | undefined {
  const [entry, other] = filter?.kind === 'document' ? filter.entries : [];
  const isId = entry?.key === '_id' && !other && !entry.comments;
  return isId && !/^(document|regex|null)$/.test(heldType(resolved(entry.value))) ? entry.value : undefined;
}

/** The method and its own arguments. */
function opening(node: Call, context: Context): [string, Doc[]] {
  const [first, ...rest] = node.arguments;
  const id = BY_ID[node.operation] && soleId(first);
  if (id) return [`.${BY_ID[node.operation]}`, context.values([id, ...rest])];
  const args = node.operation === 'bulkWrite' ? [writeModels(node, context)] : context.values(node.arguments);
  return [`.${context.spelling(node).method}`, args];
}

function query(node: Call, context: Context): Doc[] {
  const [method, args] = opening(node, context);
  const { session, concerns } = node;
  const { readConcern, readPreference } = concerns;
  const isMode =
    readPreference && !readPreference.tagSets && readPreference.maxStalenessSeconds === undefined;
  const chained = CHAINED.flatMap((name) => {
    const value = optionOf(node, name);
    return value ? call(name === 'projection' ? '.select' : `.${name}`, [context.value(value)]) : [];
  });
  const rest = optionsOf(
    {
      ...withoutOptions(node, ...CHAINED),
      session: undefined,
      concerns: { readPreference: isMode ? undefined : readPreference },
    },
    context,
  );
  return [
    call(method, args.slice(0, givenArguments(node).length)),
    ...chained,
    ...(isMode ? [`.read(${quote(readPreference.mode)})`] : []),
    ...(readConcern ? [`.readConcern(${quote(readConcern)})`] : []),
    ...(session ? [`.session(${context.name(session)})`] : []),
    ...(rest.length ? [call('.setOptions', [list(OBJECT, rest)])] : []),
  ];
}

function method({ call: node, variable }: StatementOf<'call'>, context: Context): Doc {
  const [name, args] = opening(node, context);
  const { operation } = node;
  const updates = /^(update|findOneAndUpdate)/.test(operation);
  const options = [
    ...optionsOf(node, context),
    ...(updates && isPipeline(node.arguments[1]!) ? ['updatePipeline: true'] : []),
    ...(operation === 'insertMany' && variable ? ['rawResult: true'] : []),
  ];
  // `create` would take options for a second document.
  return call(
    operation === 'insertOne' && !options.length ? '.create' : name,
    withOptions(node, args, options),
  );
}

export function modelCall(statement: StatementOf<'call'>, isLazy: boolean, context: Context): Doc {
  const { call: node } = statement;
  const { operation, explain } = node;
  const links =
    operation === 'find' || operation === 'findOne' ? query(node, context) : [method(statement, context)];
  if (explain) links.push(`.explain(${quote(explain)})`);
  else if (operation.startsWith('find')) links.push('.lean()');
  if (isLazy) links.push('.cursor()');
  return methodChain([context.name(modelOf(node)!), ...links]);
}

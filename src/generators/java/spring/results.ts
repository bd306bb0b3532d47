// What the template's calls give: a list or a stream for a cursor, and the documents themselves for an insert.
import * as build from '../../../ir/build';
import { optionOf } from '../../../ir/calls';
import type { Call } from '../../../ir/calls';
import { refuse } from '../../../ir/diagnostics';
import type { StatementOf } from '../../../ir/statements';
import type { Value, ValueOf } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import { code } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { writesToCollection } from '../../conventions/results';
import { source, use } from '../../families/jvm/classes';
import { braced, linesOf } from '../../families/jvm/forms';
import { invocation, needsName } from '../../families/jvm/functions';
import { collectionOf, withDeclaredItem } from '../../families/jvm/loops';
import { perEmit } from '../../families/jvm/survey';
import { insertedId as driversId } from '../../families/jvm/unwrapping';
import type { Producer } from '../../inlining';
import { needsHolder } from '../captures';
import { flow } from '../flow';
import { syntax } from '../literals';
import { printResult as printDrivers, printValue, show } from '../program';
import { statements, withResult } from '../statements';
import { asHeldBy, declare } from '../variables';
import { driverCall, templateCall } from './calls';
import { defined, importing } from './classes';
import { origins } from './origins';
import { usesTemplate } from './routes';

export const LIST = 'List<Document>';

/** The cursors that are read as streams, each with its call where the loop is still to make that. */
const streams = perEmit(() => new Map<Variable, Call | undefined>());

/** The call of the template that gave the variable its value. */
function templateCallOf(variable: Variable, context: Context): Call | undefined {
  const call = origins(context).calls.get(variable);
  return call && usesTemplate(call, context) ? call : undefined;
}

/** Whether a cursor is still the driver's. Any that a function takes or gives is a list. */
function isLazy(cursor: Variable, context: Context): boolean {
  const { calls, handedOn } = origins(context);
  return calls.has(cursor) && !handedOn.has(cursor) && !templateCallOf(cursor, context);
}

/** A loop over a query without a limit may read more than fits in memory. */
function isStreamed({ call, variable }: StatementOf<'call'>, context: Context): boolean {
  const { next } = context;
  const isRead =
    next?.kind === 'forEach' && next.subject.kind === 'variable' && next.subject.variable === variable;
  return (
    isRead &&
    variable?.type === 'cursor' &&
    context.usesOf(variable) === 1 &&
    usesTemplate(call, context) &&
    !optionOf(call, 'limit') &&
    !writesToCollection(call)
  );
}

function resultOf({ call, variable, collect = false }: StatementOf<'call'>, context: Context): Doc {
  if (usesTemplate(call, context)) {
    const result = templateCall(call, 'list', context);
    // The results of an aggregation cannot be changed.
    return variable && call.operation === 'aggregate' ? asHeldBy(variable, result) : result;
  }
  const isListed = variable?.type === 'cursor' && !isLazy(variable, context);
  if (isListed && optionOf(call, 'cursorType'))
    refuse(
      'unsupported-operation',
      'with Spring a function takes or gives a list, and this cursor never ends',
      call,
    );
  return driverCall(call, collect || isListed, context);
}

export function call(statement: StatementOf<'call'>, context: Context): Doc {
  const { call, variable } = statement;
  if (isStreamed(statement, context)) {
    // A comment needs a statement to stand above.
    streams(context).set(variable!, statement.comments ? undefined : call);
    if (!statement.comments) return '';
    return declare(variable!, templateCall(call, 'stream', context), context, 'Stream<Document>');
  }
  const result = resultOf(statement, context);
  if (variable?.type === 'cursor' && !isLazy(variable, context) && !writesToCollection(call))
    return declare(variable, result, context, LIST);
  if (!variable?.type.startsWith('insert') || !usesTemplate(call, context))
    return withResult(statement, result, context);
  if (call.operation === 'insertOne') return declare(variable, result, context, 'Document');
  return importing('Collection', declare(variable, result, context, 'Collection<Document>'));
}

export function expressionOf(statement: Producer, context: Context): Doc | undefined {
  if (statement.kind !== 'call') return flow.expressionOf!(statement, context) as Doc | undefined;
  const isNamed =
    needsName(statement, context) ||
    (statement.variable!.type === 'cursor' && context.next?.kind === 'forEach');
  return isNamed ? undefined : resultOf(statement, context);
}

export function invoke(statement: StatementOf<'invoke'>, context: Context): Doc {
  const { variable } = statement;
  if (variable?.type !== 'cursor') return flow.statements.invoke(statement, context);
  return declare(variable, invocation(statement, { ...syntax, context }), context, LIST);
}

export function collect(statement: StatementOf<'collect'>, context: Context): Doc {
  const { variable, cursor } = statement;
  if (isLazy(cursor, context)) return statements.collect(statement, context);
  return declare(variable, asHeldBy(variable, context.name(cursor)), context);
}

export function forEach(written: StatementOf<'forEach'>, context: Context): Doc {
  const { subject } = written;
  if (subject.kind !== 'variable' || subject.variable.type !== 'cursor' || isLazy(subject.variable, context))
    return flow.statements.forEach(written, context);
  const { item, body } = needsHolder(written.item, context) ? withDeclaredItem(written) : written;
  const loop = (items: Doc): Doc =>
    context.binding([item], (name) =>
      braced(code`for (${use('Document')} ${name} : ${items})`, linesOf(body, context)),
    );
  const cursor = subject.variable;
  if (!streams(context).has(cursor)) return loop(context.operand(subject));
  const reading = (name: string, resource: Doc): Doc =>
    braced(code`try (${resource})`, [loop(code`(Iterable<Document>) ${name}::iterator`)]);
  const pending = streams(context).get(cursor);
  if (!pending) return reading(context.name(cursor), context.name(cursor));
  const stream = templateCall(pending, 'stream', context);
  const declaring = (name: string): Doc =>
    reading(name, code`${source('Stream<Document>')} ${name} = ${stream}`);
  if (cursor.origin !== 'generated') return declaring(context.name(cursor));
  return context.binding([{ ...cursor, name: collectionOf(cursor, context) }], declaring);
}

export const insertedId = ({ variable }: ValueOf<'insertedId'>, context: Context): Doc =>
  templateCallOf(variable, context)
    ? `${context.name(variable)}.get("_id")`
    : driversId(variable, { ...syntax, context });

export function printResult(statement: StatementOf<'printResult'>, context: Context): Doc {
  const { result, start, end } = statement;
  if (!context.program || !result.type.startsWith('insert') || !templateCallOf(result, context))
    return printDrivers(statement, context);
  if (result.type === 'insertOneResult') {
    const insertedId: Value = { kind: 'insertedId', variable: result, start, end };
    return printValue(
      { kind: 'printValue', value: build.record({ insertedId }, statement), start, end },
      context,
    );
  }
  show(context);
  return `${defined('showIds', context)}(${context.name(result)});`;
}

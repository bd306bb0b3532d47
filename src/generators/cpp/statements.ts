import { resultOf } from '../../ir/calls';
import type { Request } from '../../ir/calls';
import { string } from '../../ir/build';
import { indexName } from '../../ir/commands';
import type { StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { block, code, lines, list } from '../../layout';
import type { Doc } from '../../layout';
import { including, quote } from '../c-family';
import type { Context } from '../context';
import type { StatementEmitters } from '../generator';
import { emitCall } from './calls';
import { argument, declareDocuments, declarePipeline, INITIALIZER, unwrap } from './conversions';
import { use } from './functions';
import { braced, DOCUMENT, DOCUMENTS, driverClass, makeValue, STRING } from './names';
import { printResult, printValue } from './printing';

/** The driver's types for these only point at their parts, which would not outlive the statement. */
const pointsAtTemporary = (value: Value): boolean =>
  (value.kind === 'code' && Boolean(value.scope)) || (value.kind === 'symbol' && value.value.includes('\0'));

function declare({ variable, value }: StatementOf<'value'>, context: Context): Doc {
  const name = context.name(variable);
  const { type } = variable;
  if (value.kind === 'variable' && value.variable.type === type)
    return `auto& ${name} = ${context.name(value.variable)};`;
  if (type !== 'any' && typeOf(value) === 'any' && value.kind !== 'variable')
    return declareFrom(variable, context.value(value), context);
  if (type === 'pipeline' || type === 'documents') {
    (type === 'pipeline' ? declarePipeline : declareDocuments)(name, value, context);
    return '';
  }
  if (type === 'any' || pointsAtTemporary(value))
    return code`auto ${name} = ${makeValue(context.value(value))};`;
  const initial = typeOf(value) === 'any' ? argument(value, type, context) : context.value(value);
  return code`${type === 'string' ? STRING : 'auto'} ${name} = ${initial};`;
}

/** Declares the variable, of its own C++ type, from a `bson_value::view`. */
export function declareFrom(variable: Variable, view: Doc, context: Context): Doc {
  const name = context.name(variable);
  const { type } = variable;
  if (type === 'pipeline' || type === 'documents') {
    (type === 'pipeline' ? declarePipeline : declareDocuments)(
      name,
      { view: unwrap(view, 'array') },
      context,
    );
    return '';
  }
  if (type === 'document') return code`${braced(code`${DOCUMENT} ${name}`, unwrap(view, type))};`;
  return code`auto ${name} = ${unwrap(view, type)};`;
}

function collect(cursor: Doc, variable: Variable, context: Context): Doc {
  const name = context.name(variable);
  return lines([
    code`${DOCUMENTS} ${name};`,
    block(code`for (const auto& doc : ${cursor}) {`, [`${name}.emplace_back(doc);`], '}'),
  ]);
}

/** The driver gives no name for an index that exists already. */
function nameOf(index: Request, context: Context): Doc {
  const name = indexName(index);
  return argument(typeof name === 'string' ? string(name, index) : name, 'string', context);
}

function emitStatement(
  { call: node, variable, collect: collects }: StatementOf<'call'>,
  context: Context,
): Doc {
  const result = emitCall(node, context);
  const shape = resultOf(node);
  if (!variable) return shape === 'cursor' ? code`${result}.begin();` : code`${result};`;
  const name = context.name(variable);
  if (shape === 'name') return lines([code`${result};`, code`${STRING} ${name} = ${nameOf(node, context)};`]);
  if (node.operation === 'createIndexes') {
    const names = list(
      INITIALIZER,
      node.requests.map((index) => nameOf(index, context)),
    );
    return lines([code`${result};`, including('vector', code`std::vector<${STRING}> ${name}${names};`)]);
  }
  if (!collects && shape !== 'values') return code`auto ${name} = ${result};`;
  const cursor = context.fresh('cursor');
  context.setUp(code`auto ${cursor} = ${result};`);
  if (collects) return collect(cursor, variable, context);
  return code`${driverClass('bsoncxx::array::value')} ${name}{(*${cursor}.begin())["values"].get_array().value};`;
}

export const statements: StatementEmitters = {
  value: declare,
  target: ({ variable, target }, context) =>
    including(
      `mongocxx/${target.kind}.hpp`,
      code`auto ${context.name(variable)} = ${context.target(target)};`,
    ),
  call: emitStatement,
  collect: ({ variable, cursor }, context) => collect(context.name(cursor), variable, context),
  printValue: ({ value }, context) => printValue(value, context),
  printResult: (statement, context) => printResult(statement.result, statement, context),
  parameter: ({ variable }, context) => {
    const name = context.name(variable);
    const read = `${use('parameter', context)}(${quote(`PARAM_${variable.name}`)})`;
    if (variable.type === 'any') return `auto ${name} = ${read};`;
    const value = context.fresh(`${name}Value`);
    context.setUp(`auto ${value} = ${read};`);
    return declareFrom(variable, `${value}.view()`, context);
  },
};

import { resultOf, writesOutput } from '../../ir/calls';
import type { Request } from '../../ir/calls';
import type { StatementOf } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import { block, code, lines, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { settingOf } from '../conventions/declarations';
import { nameOfIndex } from '../conventions/indexes';
import { enclosed } from '../expressions';
import { including } from '../families/c/includes';
import { INITIALIZER, quote } from '../families/c/literals';
import type { StatementEmitters } from '../generator';
import { emitCall } from './calls';
import { argument } from './conversions';
import { use } from './functions';
import { DOCUMENT, DOCUMENTS, driverClass, PIPELINE, STRING } from './names';
import { printResult, printValue } from './printing';
import { numberIn } from './readers';
import { ownedType } from './types';
import { attributeOf, declare } from './variables';

/** Declares a free variable, of its own C++ type, from a `bson_value::view`, which throws if it holds another. */
export function declareFrom(variable: Variable, view: string, context: Context): Doc {
  const name = context.name(variable);
  switch (variable.type) {
    case 'pipeline':
      return lines([code`${PIPELINE} ${name};`, `${name}.append_stages(${view}.get_array().value);`]);
    case 'documents':
    case 'strings':
      return lines([
        code`${ownedType(variable.type)} ${name};`,
        block(
          `for (const auto& element : ${view}.get_array().value) {`,
          [
            `${name}.emplace_back(element.get_${variable.type === 'strings' ? 'string' : 'document'}().value);`,
          ],
          '}',
        ),
      ]);
    case 'array':
      return code`${ownedType('array')} ${name}{${view}.get_array().value};`;
    case 'int64':
    case 'double':
      return code`${ownedType(variable.type)} ${name} = ${enclosed(numberIn(view, variable.type), 0)};`;
    case 'objectId':
      return `auto ${name} = ${view}.get_oid().value;`;
    case 'date':
      return `auto ${name} = ${view}.get_date();`;
    case 'document':
      return code`${DOCUMENT} ${name}{${view}.get_document().value};`;
    case 'string':
      return code`${STRING} ${name}{${view}.get_string().value};`;
    default:
      return `auto ${name} = ${view}.get_${variable.type === 'boolean' ? 'bool' : variable.type}().value;`;
  }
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
  return argument(nameOfIndex(index), context);
}

function emitStatement(
  { call: node, variable, collect: collects }: StatementOf<'call'>,
  context: Context,
): Doc {
  const result = emitCall(node, context);
  const shape = resultOf(node);
  if (!variable) return code`${result};`;
  // A cursor sends nothing until it is read.
  if (writesOutput(node) && !collects && !context.usesOf(variable)) return code`${result}.begin();`;
  const name = context.name(variable);
  if (shape === 'name') return lines([code`${result};`, code`${STRING} ${name} = ${nameOf(node, context)};`]);
  if (node.operation === 'createIndexes') {
    const names = list(
      INITIALIZER,
      node.requests.map((index) => nameOf(index, context)),
    );
    return lines([code`${result};`, including('vector', code`std::vector<${STRING}> ${name}${names};`)]);
  }
  if (!collects && shape !== 'values')
    return code`${shape === 'count' ? attributeOf(variable, context) : ''}auto ${name} = ${result};`;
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
    const read = `${use('parameter', context)}(${quote(settingOf(variable))})`;
    if (variable.type === 'any') return `auto ${name} = ${read};`;
    const value = context.fresh(`${name}Value`);
    context.setUp(`auto ${value} = ${read};`);
    return declareFrom(variable, `${value}.view()`, context);
  },
};

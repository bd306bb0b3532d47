import { record, reference } from '../../ir/build';
import type { Span } from '../../ir/node';
import { snakeCase } from '../../ir/text';
import type { Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import type { Variable, VariableType } from '../../ir/variables';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { fieldsOf } from '../conventions/results';
import type { ResultField } from '../conventions/results';
import { including } from '../families/c/includes';
import { call } from '../families/c/literals';
import { argument } from './conversions';
import { use } from './functions';
import { builder, invocation, KVP, MAKE_DOCUMENT } from './names';

const printLine = (value: Doc): Doc => including('iostream', code`std::cout << ${value} << '\\n';`);

/** Canonical Extended JSON in a program, the driver's own way in a snippet. */
function show(document: Doc, context: Context): Doc {
  if (context.program) return code`${call(use('show', context), [document])};`;
  return printLine(call(including('bsoncxx/json.hpp', 'bsoncxx::to_json'), [document]));
}

const STREAMED = new Set<VariableType>(['string', 'name', 'int32', 'int64', 'count', 'double']);

export function printValue(value: Value, context: Context): Doc {
  const type = typeOf(value);
  if (STREAMED.has(type)) return printLine(context.value(value));
  return show(
    type === 'document' ? argument(value, context) : context.value(record({ value }, value)),
    context,
  );
}

function byIndex(map: string, context: Context): Doc {
  const ids = context.fresh('ids');
  const append = including(
    'string',
    `${ids}.append(kvp(std::to_string(element.first), element.second.get_value()));`,
  );
  context.setUp(
    code`${builder('document')} ${ids};`,
    block(`for (const auto& element : ${map}) {`, [append], '}'),
  );
  return `${ids}.view()`;
}

/** A write's result is empty only when the write is not acknowledged. */
function printWrite(keys: readonly ResultField[], name: string, context: Context): Doc {
  const result = `${name}.value()`;
  const isUpdate = keys.includes('upsertedId');
  const fields = keys
    .filter((key) => key !== 'upsertedId')
    .map((key) => {
      const value = `${result}${isUpdate && key === 'upsertedCount' ? '.result()' : ''}.${snakeCase(key)}()`;
      return code`${KVP}("${key}", ${key.endsWith('Ids') ? byIndex(value, context) : value})`;
    });
  if (!isUpdate) return show(call(MAKE_DOCUMENT, fields), context);
  const summary = context.fresh('summary');
  return lines([
    code`${builder('document')} ${summary};`,
    invocation(summary, 'append', ...fields),
    block(
      `if (auto element = ${result}.upserted_id()) {`,
      [`${summary}.append(kvp("upsertedId", element->get_value()));`],
      '}',
    ),
    show(`${summary}.view()`, context),
  ]);
}

export const isNotInvalidate = (change: string): string =>
  `!${change}["operationType"] || ${change}["operationType"].get_string().value != "invalidate"`;

/** One pass over a change stream ends as soon as no change is waiting. */
function printChanges(stream: string, context: Context): Doc {
  const open = context.fresh('isOpen');
  const onChange = [show('doc', context), `${open} = ${isNotInvalidate('doc')};`];
  return block(
    `for (bool ${open} = true; ${open};) {`,
    [block(`for (const auto& doc : ${stream}) {`, onChange, '}')],
    '}',
  );
}

export function printResult(result: Variable, at: Span, context: Context): Doc {
  const name = context.name(result);
  switch (result.type) {
    case 'cursor':
    case 'documents':
      return block(`for (const auto& doc : ${name}) {`, [show('doc', context)], '}');
    case 'changeStream':
      return printChanges(name, context);
    case 'reply':
      return show(name, context);
    case 'optionalDocument':
      return lines([
        block(`if (${name}) {`, [show(`*${name}`, context)]),
        block('} else {', [printLine(context.program ? 'R"({ "value" : null })"' : '"null"')], '}'),
      ]);
  }
  const keys = fieldsOf(result);
  if (keys) return printWrite(keys, name, context);
  const value = reference(result, at);
  return printValue(context.program ? record({ value }, at) : value, context);
}

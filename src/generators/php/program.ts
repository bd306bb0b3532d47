import { isListType } from '../../ir/operators';
import type { StatementOf } from '../../ir/statements';
import { pascalCase } from '../../ir/text';
import type { Variable } from '../../ir/variables';
import { apart, block, code, lines, list, verbatim } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { settingOf } from '../conventions/declarations';
import { fieldsOf, isSeries, itemOf } from '../conventions/results';
import type { ResultField } from '../conventions/results';
import type { Connection, Program } from '../generator';
import { using } from './imports';
import { ARRAY, call, quote } from './literals';
import { EXTENSION_CHECK } from './versions';

const SHOW = `function show(array|object $document): void
{
    echo Document::fromPHP($document)->toCanonicalExtendedJSON(), "\\n";
}`;

const PARAMETER = `function parameter(string $name): mixed
{
    $json = getenv($name);
    if ($json === false) {
        fwrite(STDERR, "Set $name to a value in Extended JSON\\n");
        exit(1);
    }

    return Document::fromJSON('{"value": ' . $json . '}')->get('value');
}`;

const define = (name: string, text: string, context: Context): string =>
  context.define(name, using('BSON', 'Document', verbatim(text)));

/** Prints canonical Extended JSON in a program, and in PHP's own way in a snippet. */
export function print(value: Doc, context: Context): Doc {
  return code`${call(context.program ? define('show', SHOW, context) : 'var_dump', [value])};`;
}

export function readParameter(variable: Variable, context: Context): Doc {
  const { type } = variable;
  const value = `${define('parameter', PARAMETER, context)}(${quote(settingOf(variable))})`;
  // The library wants PHP arrays here, not a PackedArray.
  if (type === 'pipeline' || isListType(type)) return `iterator_to_array(${value})`;
  return type === 'int64' ? `(int) ${value}` : value;
}

function resultEntry(field: ResultField, name: string): Doc {
  const entry = `'${field}' => ${field.endsWith('Ids') ? '(object) ' : ''}${name}->get${pascalCase(field)}()`;
  return field === 'upsertedId' ? `...(${name}->getUpsertedCount() ? [${entry}] : [])` : entry;
}

/** foreach would end at the first moment when there is no event. */
function printChanges(stream: string, change: string, context: Context): Doc {
  return block(
    `for (${stream}->rewind(); true; ${stream}->next()) {`,
    [
      block(`if (! ${stream}->valid()) {`, ['continue;'], '}'),
      '',
      `${change} = ${stream}->current();`,
      print(change, context),
      '',
      block(`if (${change}['operationType'] === 'invalidate') {`, ['break;'], '}'),
    ],
    '}',
  );
}

export function printResult({ result }: StatementOf<'printResult'>, context: Context): Doc {
  const name = context.name(result);
  const { type } = result;
  if (isSeries(result))
    return context.binding([{ name: itemOf(result), type: 'document', origin: 'generated' }], (item) =>
      type === 'changeStream'
        ? printChanges(name, item!, context)
        : block(`foreach (${name} as ${item!}) {`, [print(item!, context)], '}'),
    );
  const fields = fieldsOf(result)?.map((field) => resultEntry(field, name));
  if (fields) return print(list(ARRAY, fields), context);
  if (!context.program || type === 'reply') return print(name, context);
  return print(
    type === 'optionalDocument' ? `${name} ?? ['value' => null]` : `['value' => ${name}]`,
    context,
  );
}

function connect({ uri }: Connection): Doc[] {
  return [
    `$uri = getenv('MONGODB_URI') ?: ${quote(uri)};`,
    '// Raw BSON keeps the types that PHP has no equal of, such as a small int64.',
    using('', 'Client', "$client = new Client($uri, driverOptions: ['typeMap' => ['root' => 'bson']]);"),
  ];
}

export function program(body: Doc, connection: Connection | undefined, context: Context): Program {
  return {
    header: '<?php',
    body: apart([
      EXTENSION_CHECK,
      // Values need only the extension.
      ...(connection ? ["require __DIR__ . '/vendor/autoload.php';"] : []),
      ...context.defined,
      lines([...(connection ? connect(connection) : []), body]),
    ]),
  };
}

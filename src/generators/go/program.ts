import { pascalCase } from '../../ir/text';
import type { Variable } from '../../ir/variables';
import { apart, block, code, lines, list, needs, pair, verbatim } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { settingOf } from '../conventions/declarations';
import { fieldsOf } from '../conventions/results';
import type { ResultField } from '../conventions/results';
import type { Connection, Program } from '../generator';
import { runChecked } from './errors';
import { bson, BSON, from, mongo, options } from './imports';
import { terminates } from './jumps';
import { call, ELEMENTS, quote } from './literals';
import { typeName } from './types';

const SHOW = `func show(document any) {
	line, err := bson.MarshalExtJSON(document, true, false)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(line))
}`;

const PARAMETER = `func parameter[T any](name string) T {
	text := os.Getenv(name)
	if !json.Valid([]byte(text)) {
		log.Fatalf("set %s to a value in Extended JSON", name)
	}
	var wrapper struct{ Value T }
	if err := bson.UnmarshalExtJSON([]byte(\`{"value":\`+text+"}"), false, &wrapper); err != nil {
		log.Fatalf("%s: %v", name, err)
	}
	return wrapper.Value
}`;

/** The decoder would make an int32 of 5.0, and an empty string of null. */
const PLAIN_PARAMETER = `func plainParameter[T any](name string) T {
	value, ok := parameter[any](name).(T)
	if !ok {
		log.Fatalf("%s must be of the type %T", name, value)
	}
	return value
}`;

/** The function that prints: canonical Extended JSON in a program, Go's own way in a snippet. */
export function printer(context: Context): Doc {
  if (!context.program) return from('fmt', 'Println');
  return context.define('show', verbatim(SHOW, [BSON, 'fmt', 'log']));
}

export function readParameter(variable: Variable, context: Context): Doc {
  const reader = context.define('parameter', verbatim(PARAMETER, [BSON, 'encoding/json', 'log', 'os']));
  const isPlain = /^(int32|string|boolean)$/.test(variable.type);
  const exact = isPlain && context.define('plainParameter', verbatim(PLAIN_PARAMETER, ['log']));
  return code`${exact || reader}[${typeName(variable.type)}](${quote(settingOf(variable))})`;
}

const field = (key: string, value: Doc): Doc => code`{Key: "${key}", Value: ${value}}`;
const record = (fields: readonly Doc[]): Doc => bson(pair('D', list(ELEMENTS, fields)));

/** Makes a document of the ids that a slice or a map holds, by their index. */
function byIndex(entries: (index: string) => [range: Doc, id: string], context: Context): string {
  const [name, index] = [context.fresh('ids'), context.fresh('index')];
  const [range, id] = entries(index);
  const append = code`${name} = append(${name}, bson.E{Key: ${from('fmt', `Sprint(${index})`)}, Value: ${id}})`;
  context.setUp(lines([code`${name} := ${bson('D{}')}`, block(code`for ${range} {`, [append], '}')]));
  return name;
}

function resultValue(key: ResultField, result: string, context: Context): Doc {
  const value = `${result}.${pascalCase(key).replace('Id', 'ID')}`;
  if (key === 'insertedIds') return byIndex((index) => [`${index}, id := range ${value}`, 'id'], context);
  if (key !== 'upsertedIds') return value;
  const indexes = from('slices', code`Sorted(${from('maps', `Keys(${value})`)})`);
  return byIndex((index) => [code`_, ${index} := range ${indexes}`, `${value}[${index}]`], context);
}

function summary(keys: readonly ResultField[], result: string, context: Context): Doc {
  const fields = keys.map((key) => field(key, resultValue(key, result, context)));
  if (!keys.includes('upsertedId')) return record(fields);
  const name = context.fresh('summary');
  const append = code`${name} = append(${name}, bson.E${fields.pop()!})`;
  context.setUp(code`${name} := ${record(fields)}`, block(`if ${result}.UpsertedCount > 0 {`, [append], '}'));
  return name;
}

export function printResult(result: Variable, context: Context): Doc {
  const { type } = result;
  const name = context.name(result);
  const show = (value: Doc): Doc => call(printer(context), [value]);
  if (type === 'cursor' || type === 'changeStream')
    return lines([
      block(`for ${name}.Next(ctx) {`, [show(`${name}.Current`)], '}'),
      runChecked(`${name}.Err()`, 'driver', context),
    ]);
  if (type === 'documents') return block(`for _, document := range ${name} {`, [show('document')], '}');
  const keys = fieldsOf(result);
  if (keys)
    return context.program ? show(summary(keys, name, context)) : from('fmt', `Printf("%+v\\n", *${name})`);
  if (!context.program || type === 'reply') return show(name);
  if (type !== 'optionalDocument') return show(record([field('value', name)]));
  return lines([
    block(`if ${name} == nil {`, [show(record([field('value', 'nil')]))]),
    block('} else {', [show(name)], '}'),
  ]);
}

function connect({ uri }: Connection): Doc {
  return lines([
    code`uri := ${from('cmp', code`Or(${from('os', 'Getenv("MONGODB_URI")')}, ${quote(uri)})`)}`,
    code`client, err := ${mongo(code`Connect(${options('Client().ApplyURI(uri)')})`)}`,
    block('if err != nil {', ['return err'], '}'),
    'defer client.Disconnect(ctx)',
    '',
  ]);
}

export function program(body: Doc, connection: Connection | undefined, context: Context): Program {
  const run = connection ? needs('context', 'run(context.Background())') : 'run()';
  return {
    header: 'package main',
    body: apart([
      block(
        'func main() {',
        [block(code`if err := ${run}; err != nil {`, [from('log', 'Fatal(err)')], '}')],
        '}',
      ),
      block(
        `func run(${connection ? 'ctx context.Context' : ''}) error {`,
        [connection && connect(connection), body, !terminates(context.script) && 'return nil'],
        '}',
      ),
      ...context.defined,
    ]),
  };
}

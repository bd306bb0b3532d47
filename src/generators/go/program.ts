import { pascalCase } from '../../ir/text';
import type { Variable, VariableType } from '../../ir/variables';
import { block, code, lines, list, needs, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { Connection, Program } from '../generator';
import { assignChecked, checked } from './errors';
import { bson, from, mongo, options } from './imports';
import { call, ELEMENTS, quote } from './literals';

const fatalIf = (condition: Doc, report = 'Fatal(err)'): Doc =>
  block(code`if ${condition} {`, [from('log', report)], '}');

/** The function that prints: canonical Extended JSON in a program, Go's own way in a snippet. */
export function printer(context: Context): Doc {
  if (!context.program) return from('fmt', 'Println');
  return context.define('show', () =>
    block(
      'func show(document any) {',
      [
        code`line, err := ${bson('MarshalExtJSON(document, true, false)')}`,
        fatalIf('err != nil'),
        from('fmt', 'Println(string(line))'),
      ],
      '}',
    ),
  );
}

export function readParameter(context: Context): string {
  return context.define('parameter', () =>
    block(
      'func parameter[T any](name string) T {',
      [
        code`text := ${from('os', 'Getenv(name)')}`,
        fatalIf(
          code`!${from('encoding/json', 'Valid([]byte(text))')}`,
          'Fatalf("set %s to a value in Extended JSON", name)',
        ),
        'var wrapper struct{ Value T }',
        fatalIf(
          code`err := ${bson('UnmarshalExtJSON([]byte(`{"value":`+text+"}"), false, &wrapper)')}; err != nil`,
          'Fatalf("%s: %v", name, err)',
        ),
        'return wrapper.Value',
      ],
      '}',
    ),
  );
}

const field = (key: string, value: Doc): Doc => code`{Key: "${key}", Value: ${value}}`;
const record = (fields: readonly Doc[]): Doc => bson(pair('D', list(ELEMENTS, fields)));
const counts = (result: string, ...kinds: string[]): Doc[] =>
  kinds.map((kind) => field(`${kind}Count`, `${result}.${pascalCase(kind)}Count`));

/** Makes a document of the ids that a slice or a map holds, by their index. */
function byIndex(entries: (index: string) => [range: Doc, id: string], context: Context): string {
  const [name, index] = [context.fresh('ids'), context.fresh('index')];
  const [range, id] = entries(index);
  const append = code`${name} = append(${name}, bson.E{Key: ${from('fmt', `Sprint(${index})`)}, Value: ${id}})`;
  context.setUp(lines([code`${name} := ${bson('D{}')}`, block(code`for ${range} {`, [append], '}')]));
  return name;
}

const SUMMARIES: Partial<Record<VariableType, (result: string, context: Context) => Doc>> = {
  insertOneResult: (result) => record([field('insertedId', `${result}.InsertedID`)]),
  insertManyResult: (result, context) =>
    record([
      field(
        'insertedIds',
        byIndex((index) => [`${index}, id := range ${result}.InsertedIDs`, 'id'], context),
      ),
    ]),
  updateResult: (result, context) => {
    const name = context.fresh('summary');
    const append = `${name} = append(${name}, bson.E{Key: "upsertedId", Value: ${result}.UpsertedID})`;
    context.setUp(code`${name} := ${record(counts(result, 'matched', 'modified', 'upserted'))}`);
    context.setUp(block(`if ${result}.UpsertedCount > 0 {`, [append], '}'));
    return name;
  },
  deleteResult: (result) => record(counts(result, 'deleted')),
  bulkWriteResult: (result, context) => {
    const indexes = from('slices', code`Sorted(${from('maps', `Keys(${result}.UpsertedIDs)`)})`);
    return record([
      ...counts(result, 'inserted', 'matched', 'modified', 'deleted', 'upserted'),
      field(
        'upsertedIds',
        byIndex(
          (index) => [code`_, ${index} := range ${indexes}`, `${result}.UpsertedIDs[${index}]`],
          context,
        ),
      ),
    ]);
  },
};

export function printResult(result: Variable, context: Context): Doc {
  const { type } = result;
  const name = context.name(result);
  const show = (value: Doc): Doc => call(printer(context), [value]);
  if (type === 'cursor' || type === 'changeStream')
    return lines([
      block(`for ${name}.Next(ctx) {`, [show(`${name}.Current`)], '}'),
      checked(`${name}.Err()`),
    ]);
  if (type === 'documents') return block(`for _, document := range ${name} {`, [show('document')], '}');
  if (!context.program && type.endsWith('Result')) return from('fmt', `Printf("%+v\\n", *${name})`);
  if (!context.program || type === 'reply') return show(name);
  if (type !== 'optionalDocument')
    return show(SUMMARIES[type]?.(name, context) ?? record([field('value', name)]));
  return lines([
    block(`if ${name} == nil {`, [show(record([field('value', 'nil')]))]),
    block('} else {', [show(name)], '}'),
  ]);
}

function connect({ uri }: Connection): Doc {
  return lines([
    code`uri := ${from('cmp', code`Or(${from('os', 'Getenv("MONGODB_URI")')}, ${quote(uri)})`)}`,
    assignChecked('client', mongo(code`Connect(${options('Client().ApplyURI(uri)')})`)),
    'defer client.Disconnect(ctx)',
    '',
  ]);
}

export function program(body: Doc, connection: Connection | undefined, context: Context): Program {
  const run = connection ? needs('context', 'run(context.Background())') : 'run()';
  return {
    header: 'package main',
    body: lines([
      block('func main() {', [fatalIf(code`err := ${run}; err != nil`)], '}'),
      '',
      block(
        `func run(${connection ? 'ctx context.Context' : ''}) error {`,
        [connection && connect(connection), body, 'return nil'],
        '}',
      ),
      ...context.defined.flatMap((definition) => ['', definition]),
    ]),
  };
}

import { record, reference } from '../../ir/build';
import type { Span } from '../../ir/node';
import type { Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { block, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { including } from '../families/c/includes';
import { holdsNul } from '../families/c/literals';
import { attempt } from './attempt';
import { bsonOf, textOf } from './bcon';
import { use } from './functions';
import { checkCursor, nextDocument } from './reads';
import { errorOut, shared } from './scope';
import { isReply, pointerTo } from './types';

const stdio = (statement: string): Doc => including('stdio.h', statement);

/** Canonical Extended JSON in a program. A snippet prints as libbson's manual does. */
function show(document: string, context: Context): Doc {
  if (context.program) return `${use('show', context)}(${document});`;
  const json = context.fresh('json');
  return lines([
    `char *${json} = bson_as_relaxed_extended_json(${document}, NULL);`,
    stdio(`puts(${json});`),
    `bson_free(${json});`,
  ]);
}

export function printValue(value: Value, context: Context): Doc {
  const type = typeOf(value);
  if ((type === 'string' || type === 'name') && !holdsNul(value))
    return stdio(`puts(${textOf(value, context)});`);
  const printed = type === 'document' ? value : record({ value }, value);
  return show(bsonOf(printed, 'output', context), context);
}

/** Reads a change stream until it fails or is invalidated. `around` places the lines that test a change for that. */
export function eachChange(
  stream: string,
  doc: string,
  around: (test: Doc[]) => Doc[],
  context: Context,
): void {
  const failed = `mongoc_change_stream_error_document(${stream}, ${errorOut(context)}, NULL)`;
  const [open, type] = [context.fresh('isOpen'), context.fresh('type')];
  const onChange = around([
    `bson_iter_t ${type};`,
    including('string.h', `${open} = !bson_iter_init_find(&${type}, ${doc}, "operationType")`),
    `    || strcmp(bson_iter_utf8(&${type}, NULL), "invalidate") != 0;`,
  ]);
  const next = block(`if (mongoc_change_stream_next(${stream}, &${doc})) {`, onChange, '}');
  context.setUp(`bool ${open} = true;`, block(`while (${open} && !${failed}) {`, [next], '}'));
  attempt('watch', [`!${failed}`], false, context);
}

function printEach(array: string, context: Context): Doc {
  const [iter, element] = [context.fresh('iter'), context.fresh('element')];
  const body = [
    `bson_t *${element} = ${use('copy_embedded', context)}(&${iter});`,
    show(element, context),
    `bson_destroy(${element});`,
  ];
  const loop = `for (bson_iter_init(&${iter}, ${array}); bson_iter_next(&${iter});) {`;
  return lines([`bson_iter_t ${iter};`, block(loop, body, '}')]);
}

function printOptional(document: string, context: Context): Doc {
  const missing = context.program ? '"{ \\"value\\" : null }"' : '"null"';
  return lines([
    block(`if (${document}) {`, [show(document, context)]),
    block('} else {', [stdio(`puts(${missing});`)], '}'),
  ]);
}

export function printResult(result: Variable, at: Span, context: Context): Doc {
  const name = context.name(result);
  switch (result.type) {
    case 'cursor':
      context.setUp(block(`while (${nextDocument(name, context)}) {`, [show('doc', context)], '}'));
      checkCursor('Reading the cursor', name, false, context);
      return '';
    case 'changeStream':
      eachChange(name, shared('doc', context), (test) => [show('doc', context), ...test], context);
      return '';
    case 'documents':
      return printEach(name, context);
    case 'optionalDocument':
      return printOptional(name, context);
  }
  if (context.program && result.type === 'bulkWriteResult') {
    use('show', context);
    return `${use('show_bulk', context)}(${pointerTo(result, context)});`;
  }
  if (isReply(result.type)) return show(pointerTo(result, context), context);
  if (context.program) return printValue(record({ value: reference(result, at) }, at), context);
  if (result.type === 'count') return including('inttypes.h', stdio(`printf("%" PRId64 "\\n", ${name});`));
  if (result.type === 'names')
    return block(`for (size_t i = 0; ${name}[i]; i++) {`, [stdio(`puts(${name}[i]);`)], '}');
  return printValue(reference(result, at), context);
}

// Text that is put together at run time, which in C is always a format and its arguments.
import type { StatementOf } from '../../ir/statements';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { block, code, lines, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { RANK } from '../flow-generator';
import { baseOf } from '../families/c/arithmetic';
import { including } from '../families/c/includes';
import { call, holdsNul, quote } from '../families/c/literals';
import { ternary } from '../families/c/logic';
import { piecesOf } from '../families/c/text';
import { holding, iteratorAt } from './bcon';
import { leaveIf, stated, withLineBreak } from './failures';
import type { Message } from './failures';
import { namedCount } from './readers';
import { BSON, DOCUMENT, temporary } from './scope';
import { TEXT } from './types';

const INT64 = '%" PRId64 "';

/** Any value for people to read: a string as it is, and the rest as JSON. */
function shown(value: Value, context: Context): Doc {
  const iterator = iteratorAt(value, context);
  const base = baseOf(value, 'value');
  const holder = temporary(
    DOCUMENT,
    context.fresh(`${base}Bson`),
    holding(`BCON_ITER(${iterator})`),
    context,
  );
  const json = temporary(
    TEXT,
    context.fresh(`${base}Json`),
    `bson_as_relaxed_extended_json(${holder}, NULL)`,
    context,
  );
  context.setUp(including('string.h', `${json}[strlen(${json}) - strlen(" }")] = '\\0';`));
  const bare = `${json} + strlen("{ \\"v\\" : ")`;
  return enclosed(ternary(`BSON_ITER_HOLDS_UTF8(${iterator})`, `bson_iter_utf8(${iterator}, NULL)`, bare), 0);
}

/** A string, an integer or an id as text that may be stored. Anything else stops the code. */
function spelled(value: Value, context: Context): string {
  const iterator = iteratorAt(value, context);
  const name = temporary(TEXT, context.fresh('text'), 'NULL', context);
  const digits = `bson_strdup_printf("%" PRId64, bson_iter_as_int64(${iterator}))`;
  const hex = [`${name} = bson_malloc(25);`, `bson_oid_to_string(bson_iter_oid(${iterator}), ${name});`];
  context.setUp(
    lines([
      block(`if (BSON_ITER_HOLDS_UTF8(${iterator})) {`, [`${name} = bson_iter_dup_utf8(${iterator}, NULL);`]),
      block(`} else if (BSON_ITER_HOLDS_INT(${iterator})) {`, [
        including('inttypes.h', `${name} = ${digits};`),
      ]),
      block(`} else if (BSON_ITER_HOLDS_OID(${iterator})) {`, hex, '}'),
    ]),
  );
  leaveIf(`!${name}`, stated('Expected a string, an integer or an ObjectId'), context);
  return name;
}

function conversion(value: Value, isStored: boolean, context: Context): [specifier: string, argument: Doc] {
  switch (heldType(value)) {
    case 'string':
      return ['%s', context.operand(value)];
    case 'int32':
      return ['%d', context.operand(value)];
    case 'int64': {
      const number = isOperator(value, 'countOf') ? namedCount(value, context) : context.operand(value);
      return [INT64, including('inttypes.h', number)];
    }
    case 'double':
      return ['%.15g', context.operand(value)];
    case 'boolean':
      return ['%s', code`${context.operand(value, RANK.or)} ? "true" : "false"`];
    case 'objectId': {
      const [id, hex] = [context.operand(value), context.fresh('hex')];
      context.setUp(`char ${hex}[25];`, code`bson_oid_to_string(${id}, ${hex});`);
      return ['%s', hex];
    }
    default:
      return ['%s', (isStored ? spelled : shown)(value, context)];
  }
}

/** `isStored` says that the text may be sent, and is not only for people to read. */
export function messageOf(parts: readonly Value[], isStored: boolean, context: Context): Message {
  const args: Doc[] = [];
  const texts = piecesOf(parts).map((piece) => {
    if (holdsNul(piece)) context.refuseType('text that holds NUL', piece);
    if (piece.kind === 'string') return stated(piece.value).format.slice(1, -1);
    const [specifier, argument] = conversion(piece, isStored, context);
    args.push(argument);
    return specifier;
  });
  return { format: `"${texts.join('')}"`.replace(/ PRId64 ""$/, ' PRId64'), args };
}

/** A new string, which the code must free. */
export function concatenation(node: Computed, context: Context): Doc {
  const { format, args } = messageOf(node.operands, true, context);
  return args.length || format !== '""'
    ? call(needs(BSON, 'bson_strdup_printf'), [format, ...args])
    : needs(BSON, 'bson_strdup("")');
}

export function printText({ parts, isError }: StatementOf<'printText'>, context: Context): Doc {
  const { format, args } = messageOf(parts, false, context);
  const [only] = piecesOf(parts);
  const line = [withLineBreak(format), ...args];
  const plain = args.length ? format === '"%s"' && args[0] : quote(only?.kind === 'string' ? only.value : '');
  const printed = isError
    ? call('fprintf', ['stderr', ...line])
    : plain
      ? call('puts', [plain])
      : call('printf', line);
  return including('stdio.h', code`${printed};`);
}

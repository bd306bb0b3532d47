import type { Operator } from '../../ir/operators';
import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { chain, code, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { once } from '../expressions';
import type { OperatorEmitter } from '../flow-generator';
import { BSON, collected, owned, typeName, unsigned } from './held';
import { bson } from './imports';
import { call, FIELDS, matching, quote } from './literals';
import { unsignedCount } from './results';
import { tried } from './scopes';
import { borrowed, cast, convertible, receiver, reference, wordFor } from './terms';

/** The parts of text, with those of a concatenation in its place. */
const piecesOf = (value: Value): readonly Value[] =>
  isOperator(value, 'concat', 'text') ? value.operands.flatMap(piecesOf) : [value];

/** A Bson shows a string in quotes, and an id inside its constructor. */
const plainText = (value: Doc): Doc =>
  matching(value, [
    code`${BSON}::String(text) => text.clone()`,
    code`${BSON}::ObjectId(id) => id.to_hex()`,
    'other => other.to_string()',
  ]).code;

/** What shows the value through `Display`. */
function displayed(value: Value, context: Context): Doc {
  const type = heldType(value);
  if (/^(string|int32|int64|double|boolean|objectId|date|document|error)$/.test(type)) {
    if (isOperator(value, 'errorMessage', 'length'))
      return pair(receiver(value.operands[0]!, context), value.operator === 'length' ? '.len()' : '');
    return unsigned(value, context) ?? unsignedCount(value, context) ?? context.operand(value);
  }
  if (type !== 'any') return call(code`${BSON}::from`, convertible(value, context));
  const text = plainText(borrowed(value, context));
  const name = context.fresh(wordFor(value)?.replace(/^_/, '') ?? 'text', 'Text');
  context.setUp(code`let ${name} = ${text};`);
  return name;
}

/** The arguments of `format!` and its siblings. */
export function formatted(parts: readonly Value[], context: Context): Doc[] {
  const args: Doc[] = [];
  const template = parts.flatMap(piecesOf).map((piece) => {
    if (piece.kind === 'string') return piece.value.replace(/[{}]/g, '$&$&');
    const shown = displayed(piece, context);
    if (typeof shown === 'string' && /^(?!true$|false$)[a-z]\w*$/.test(shown)) return `{${shown}}`;
    args.push(shown);
    return '{}';
  });
  return [quote(template.join('')), ...args];
}

const method =
  (name: string): OperatorEmitter =>
  ({ operands: [first, ...rest] }, context) =>
    call(code`${receiver(first!, context)}.${name}`, ...rest.map((each) => borrowed(each, context)));

const counted =
  (units: string): OperatorEmitter =>
  ({ operands }, context) =>
    cast(code`${receiver(operands[0]!, context)}.${units}().count()`, 'i32');

export const text = {
  concat: ({ operands }, context) => call('format!', ...formatted(operands, context)),
  text: ({ operands: [value] }, context) =>
    heldType(value!) === 'any'
      ? plainText(borrowed(value!, context))
      : pair(receiver(value!, context), heldType(value!) === 'objectId' ? '.to_hex()' : '.to_string()'),
  lower: method('to_lowercase'),
  upper: method('to_uppercase'),
  trim: ({ operands }, context) => reference(pair(receiver(operands[0]!, context), '.trim()')),
  unitCount: counted('encode_utf16'),
  codePointCount: counted('chars'),
  startsWith: method('starts_with'),
  endsWith: method('ends_with'),
  includes: method('contains'),
  split: ({ operands: [whole, separator] }, context) =>
    collected([
      receiver(whole!, context),
      call('.split', borrowed(separator!, context)),
      '.map(String::from)',
    ]),
  join: ({ operands: [parts, separator] }, context) => {
    const isOwn = heldType(parts!) === 'strings' && parts!.kind !== 'array';
    const all = isOwn ? receiver(parts!, context) : owned(parts!, 'strings', context);
    return code`${all}.join(${borrowed(separator!, context)})`;
  },
  toObjectId: ({ operands }, context) =>
    tried(code`${typeName('objectId')}::parse_str(${borrowed(operands[0]!, context)})`, context),
  toDecimal: ({ operands }, context) => {
    const parsed = tried(code`${receiver(operands[0]!, context)}.parse()`, context);
    return code`${BSON}::Decimal128(${parsed})`;
  },
  toRegex: ({ operands: [pattern, flags] }, context) => {
    const options = flags ? owned(flags, 'string', context) : 'String::new()';
    const fields = [code`pattern: ${owned(pattern!, 'string', context)}`, code`options: ${options}`];
    return call(code`${BSON}::from`, bson('Regex', pair(' ', list(FIELDS, fields))));
  },
  // RFC 3339 has no form without the seconds or the offset.
  parseDate: ({ operands }, context) => {
    const given = context.operand(once(operands[0]!, 'text', context));
    const rest = context.fresh('rest');
    const whole =
      typeof given === 'string' && /^[a-z]\w*$/.test(given)
        ? `"{${given}}{${rest}}"`
        : code`"{}{${rest}}", ${given}`;
    const links = [
      '.iter()',
      code`.find_map(|${rest}| ${typeName('date')}::parse_rfc3339_str(format!(${whole})).ok())`,
      '.ok_or("the text is not an ISO 8601 date")',
    ];
    return tried(chain('["", "Z", ":00Z", "T00:00:00Z"]', links), context);
  },
  // The crate leaves out a fraction's trailing zeros.
  isoText: ({ operands }, context) => {
    const date = receiver(once(operands[0]!, 'date', context), context);
    const seconds = code`&${tried(code`${date}.try_to_rfc3339_string()`, context)}[..19]`;
    return call('format!', '"{}.{:03}Z"', seconds, code`${date}.timestamp_millis().rem_euclid(1000)`);
  },
} satisfies Partial<Record<Operator, OperatorEmitter>>;

import * as build from '../../ir/build';
import type { Operator } from '../../ir/operators';
import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { chain, code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import type { Expression, OperatorEmitter } from '../flow-generator';
import { BSON, collected, inOwnType, owned, typeName } from './held';
import { call, matching, quote, struct, textOf } from './literals';
import { unsigned } from './results';
import { tried } from './scopes';
import { borrowed, convertible, inner, receiver, reference, reusable, wordFor } from './terms';

/** The parts of text, with those of a concatenation in its place. */
const piecesOf = (value: Value): readonly Value[] =>
  isOperator(value, 'concat', 'text') ? value.operands.flatMap(piecesOf) : [value];

/** A Bson shows a string in quotes, and an id inside its constructor. */
const plainText = (value: Doc): Expression =>
  matching(value, [
    code`${BSON}::String(text) => text.clone()`,
    code`${BSON}::ObjectId(id) => id.to_hex()`,
    'other => other.to_string()',
  ]);

/** What shows the value through `Display`. */
function displayed(given: Value, context: Context): Doc {
  const value = inOwnType(given, 'string', context);
  const type = heldType(value);
  if (/^(string|int32|int64|double|boolean|objectId|date|document|error)$/.test(type)) {
    if (isOperator(value, 'errorMessage')) return receiver(value.operands[0]!, context);
    return unsigned(value, context) ?? inner(value, 0, context);
  }
  if (type !== 'any') return call(code`${BSON}::from`, convertible(value, context));
  const write = (): string => receiver(build.computed('text', [value], 'string', value), context) as string;
  // The text of a variable that never changes serves for the rest of the block.
  const isFixed =
    'variable' in value &&
    !value.variable.isAssigned &&
    !value.variable.isChanged &&
    !context.isInlined(value.variable);
  return isFixed ? context.handle(`text of ${textOf(context.operand(value))}`, write) : write();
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

export const text = {
  concat: ({ operands }, context) => call('format!', ...formatted(operands, context)),
  text: ({ operands }, context) => {
    const value = inOwnType(operands[0]!, 'string', context);
    const type = heldType(value);
    if (type === 'string') return context.expression(value);
    if (type === 'any') return plainText(borrowed(value, context));
    return pair(
      unsigned(value, context) ?? receiver(value, context),
      type === 'objectId' ? '.to_hex()' : '.to_string()',
    );
  },
  lower: method('to_lowercase'),
  upper: method('to_uppercase'),
  trim: ({ operands }, context) => reference(pair(receiver(operands[0]!, context), '.trim()')),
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
    return chain(all, [code`.join(${borrowed(separator!, context)})`]);
  },
  toObjectId: ({ operands: [hex] }, context) => {
    const parsed = (text: Doc): Doc => tried(code`${typeName('objectId')}::parse_str(${text})`, context);
    const source = isOperator(hex!, 'text') && hex.operands[0]!;
    if (!source || heldType(source) !== 'any') return parsed(borrowed(hex!, context));
    return matching(borrowed(source, context), [
      code`${BSON}::ObjectId(id) => *id`,
      code`other => ${parsed(`other.as_str().ok_or(${quote(`${wordFor(source) ?? 'the value'} is not an id`)})?`)}`,
    ]);
  },
  toDecimal: ({ operands }, context) => {
    const parsed = tried(code`${receiver(operands[0]!, context)}.parse()`, context);
    return code`${BSON}::Decimal128(${parsed})`;
  },
  toRegex: ({ operands: [pattern, flags] }, context) => {
    const options = flags ? owned(flags, 'string', context) : 'String::new()';
    const fields = [code`pattern: ${owned(pattern!, 'string', context)}`, code`options: ${options}`];
    return call(code`${BSON}::from`, struct('Regex', fields));
  },
  // RFC 3339 has no form without the seconds or the offset.
  parseDate: ({ operands }, context) => {
    const given = reusable(operands[0]!, 'text', context);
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
    const date = reusable(operands[0]!, 'date', context);
    const seconds = code`&${tried(code`${date}.try_to_rfc3339_string()`, context)}[..19]`;
    return call('format!', '"{}.{:03}Z"', seconds, code`${date}.timestamp_millis().rem_euclid(1000)`);
  },
} satisfies Partial<Record<Operator, OperatorEmitter>>;

// Text that is put together at run time.
import type { StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, indented, lines, widthOf } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { RANK, ranked } from '../flow-generator';
import type { Expression, OperatorEmitter } from '../flow-generator';
import { baseOf } from '../families/c/arithmetic';
import { remembered } from '../families/c/facts';
import { including } from '../families/c/includes';
import { call } from '../families/c/literals';
import { ternary } from '../families/c/logic';
import { counting, parsed, piecesOf } from '../families/c/text';
import { sizeOf } from './lists';
import { braced, KVP, MAKE_DOCUMENT, STRING } from './names';
import { isBareText, named, namedView, stringOf } from './ownership';
import { hasType, numberIn, stringIn } from './readers';
import { numbers } from './scalars';
import { ownedType } from './types';

/** The widest line of a chain, which leaves room for its margin. */
const WIDEST = 84;

/** The operands with the sign between them, on as many lines as they need. */
function chained([first, ...rest]: readonly Doc[], sign: string): Doc {
  const rows = [first!];
  for (const operand of rest) {
    const longer = code`${rows.at(-1)!} ${sign} ${operand}`;
    if (widthOf(longer) <= WIDEST || (rows.length === 1 && rows[0] === first)) rows[rows.length - 1] = longer;
    else rows.push(code`${sign} ${operand}`);
  }
  return rows.length > 1 ? code`${rows[0]!}${indented(lines(rows.slice(1)))}` : rows[0]!;
}

const digits = (number: Doc): Doc => call(including('string', 'std::to_string'), [number]);

export const parseNumber: OperatorEmitter = (node, context) => {
  const [value] = node.operands as [Value];
  const text =
    value.kind === 'variable'
      ? context.name(value.variable)
      : named('text', stringOf(value, context), context);
  return parsed(node, `${text}.c_str()`, numbers, context);
};

export const textLength: OperatorEmitter = (node, context) => {
  const text = stringOf(node.operands[0]!, context);
  const length = context.fresh('length');
  context.setUp(
    code`${ownedType('int32')} ${length} = 0;`,
    context.binding([], () => {
      const byte = context.fresh('byte');
      return counting(node, code`char ${byte} : ${text}`, byte, length);
    }),
  );
  return length;
};

/** Any value for people to read: a string as it is, and the rest as JSON. */
function shown(value: Value, context: Context): string {
  const base = baseOf(value, 'value');
  const view = namedView(value, context);
  const wrapped = code`${MAKE_DOCUMENT}(${KVP}("v", ${view}))`;
  const toJson = including('bsoncxx/json.hpp', 'bsoncxx::to_json');
  const json = named(`${base}Json`, call(toJson, [wrapped, 'bsoncxx::ExtendedJsonMode::k_relaxed']), context);
  // The JSON is that of a document, with 8 characters before the value and 2 after it.
  const text = ternary(hasType(view, 'string'), stringIn(view), `${json}.substr(8, ${json}.size() - 10)`);
  return named(`${base}Text`, enclosed(text, 0), context);
}

/** A string, an integer or an id as text that may be stored. Anything else throws. */
function spelled(value: Value, context: Context): Doc {
  const view = namedView(value, context);
  const other = ternary(
    hasType(view, 'oid'),
    code`${view}.get_oid().value.to_string()`,
    digits(enclosed(numberIn(view, 'int64'), 0)),
  );
  return named(
    value.kind === 'field' ? `${value.path.at(-1)} text` : 'text',
    enclosed(ternary(hasType(view, 'string'), stringIn(view), other), 0),
    context,
  );
}

function pieceOf(value: Value, isStored: boolean, context: Context): Doc {
  switch (heldType(value)) {
    case 'string':
      return context.operand(value, RANK.sum);
    case 'int32':
    case 'int64':
      return digits(context.operand(value));
    case 'objectId':
      return code`${context.operand(value, RANK.atom)}.to_string()`;
    default:
      return isStored
        ? spelled(value, context)
        : remembered(value, 'shown', () => shown(value, context), context);
  }
}

/** A `std::string` of the parts. `isStored` says that it may be sent, and is not only for people to read. */
export function concatenation(parts: readonly Value[], isStored: boolean, context: Context): Expression {
  const pieces = piecesOf(parts);
  if (!pieces.length) return braced(STRING);
  const needsString = pieces.slice(0, 2).every((piece) => heldType(piece) === 'string' && isBareText(piece));
  const docs = pieces.map((piece, index) =>
    needsString && !index ? stringOf(piece, context) : pieceOf(piece, isStored, context),
  );
  return ranked(RANK.sum, chained(docs, '+'));
}

function streamed(value: Value, context: Context): Doc {
  switch (heldType(value)) {
    case 'int32':
    case 'int64':
      return isOperator(value, 'length') ? sizeOf(value, context) : context.operand(value, RANK.sum);
    case 'double':
      return including('iomanip', code`std::setprecision(15) << ${context.operand(value, RANK.sum)}`);
    case 'boolean':
      return code`std::boolalpha << ${context.operand(value, RANK.sum)}`;
    default:
      return pieceOf(value, false, context);
  }
}

export function printText({ parts, isError }: StatementOf<'printText'>, context: Context): Doc {
  const pieces = piecesOf(parts);
  const last = pieces.at(-1);
  const docs =
    last?.kind === 'string'
      ? pieces.with(-1, { ...last, value: `${last.value}\n` }).map((piece) => streamed(piece, context))
      : [...pieces.map((piece) => streamed(piece, context)), "'\\n'"];
  return including('iostream', code`${chained([isError ? 'std::cerr' : 'std::cout', ...docs], '<<')};`);
}

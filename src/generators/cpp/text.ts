// Text that is put together at run time.
import type { StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, joined } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { including } from '../families/c/includes';
import { call } from '../families/c/literals';
import { ternary } from '../families/c/logic';
import { piecesOf } from '../families/c/text';
import { hasType, numberIn } from './conditions';
import { braced, KVP, MAKE_DOCUMENT, STRING } from './names';
import { isBareText, named, namedView, stringOf } from './ownership';

const digits = (number: Doc): Doc => call(including('string', 'std::to_string'), [number]);

export const stringIn = (view: Doc): Doc => braced(STRING, code`${view}.get_string().value`);

/** Any value for people to read: a string as it is, and the rest as JSON. */
function shown(value: Value, context: Context): Doc {
  const view = namedView(value, context);
  const wrapped = code`${MAKE_DOCUMENT}(${KVP}("v", ${view}))`;
  const toJson = including('bsoncxx/json.hpp', 'bsoncxx::to_json');
  const json = named('json', call(toJson, [wrapped, 'bsoncxx::ExtendedJsonMode::k_relaxed']), context);
  // The JSON is that of a document, with 8 characters before the value and 2 after it.
  const text = ternary(hasType(view, 'string'), stringIn(view), `${json}.substr(8, ${json}.size() - 10)`);
  return named('text', enclosed(text, 0), context);
}

/** A string, an integer or an id as text that may be stored. Anything else throws. */
function spelled(value: Value, context: Context): Doc {
  const view = namedView(value, context);
  const other = ternary(
    hasType(view, 'oid'),
    code`${view}.get_oid().value.to_string()`,
    digits(enclosed(numberIn(view, 'int64'), 0)),
  );
  return named('text', enclosed(ternary(hasType(view, 'string'), stringIn(view), other), 0), context);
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
      return (isStored ? spelled : shown)(value, context);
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
  return ranked(RANK.sum, joined(docs, ' + '));
}

function streamed(value: Value, context: Context): Doc {
  switch (heldType(value)) {
    case 'int32':
    case 'int64':
      return context.operand(value, RANK.sum);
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
  return including('iostream', code`${joined([isError ? 'std::cerr' : 'std::cout', ...docs], ' << ')};`);
}

import { computed } from '../../ir/build';
import type { StatementOf } from '../../ir/statements';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { elseIf } from '../conventions/conditions';
import { isInteger, unwidened } from '../families/scripting/numbers';
import { binary, opposite } from '../families/scripting/tests';
import type { Expression, FlowGenerator } from '../flow-generator';
import { changeStatements } from './changes';
import { testOf } from './conditions';
import { tryClauses } from './errors';
import { assuming, isKnown, learnAfter, placeOf } from '../families/scripting/facts';
import { functionName } from './function-names';
import { functionStatements, invocation, returnedShape } from './functions';
import { braced, builtin, cast, headed, ternary, truth } from './guards';
import type { Clause } from './guards';
import { call } from './literals';
import { subject } from './lookups';
import { loopStatements } from './loops';
import { storedInt32 } from './numbers';
import { operand, whole } from './operands';
import { operators } from './operators';
import { isFound, mayBeList } from './shapes';
import { collected, resultOfCall } from './statements';
import { interpolated, piecesOf } from './strings';
import { transactionStatements } from './transactions';

function clauses(statement: StatementOf<'if'>, head: Doc, context: Context): Clause[] {
  const { test, whenTrue, whenFalse } = statement;
  const first: Clause = [head, assuming(test, true, context, () => context.block(whenTrue))];
  if (!whenFalse.length) return [first];
  const next = elseIf(statement);
  return assuming(test, false, context, () => {
    if (!next) return [first, ['else', context.block(whenFalse)]];
    const condition = context.conditionally(() => testOf(next.test, context));
    return [first, ...clauses(next, headed('elseif', condition), context)];
  });
}

function conditional(statement: StatementOf<'if'>, context: Context): Doc {
  const { test, whenTrue, whenFalse } = statement;
  const condition = testOf(test, context);
  const doc = whenTrue.length
    ? braced(...clauses(statement, headed('if', condition), context))
    : braced([
        headed('if', opposite(condition)),
        assuming(test, false, context, () => context.block(whenFalse)),
      ]);
  learnAfter(statement, context);
  return doc;
}

const TEXT_KINDS = ['string', 'number', 'integer', 'objectId'] as const;

/** PHP has no text for an array, and none that says much for a boolean. */
function shown(part: Value, context: Context): Expression {
  const type = heldType(part);
  const isRaw = context.program && isFound(part, context);
  if (type === 'boolean') return builtin('var_export', context.expression(part), 'true');
  if (/^(string|int32|int64|double|number|objectId|decimal128)$/.test(type)) return context.expression(part);
  const place = placeOf(part, context);
  if (TEXT_KINDS.some((kind) => isKnown(place, kind, context))) return context.expression(part);
  if (type === 'date') return context.expression(computed('isoText', [part], 'string', part));
  if (type !== 'any' && !(isRaw && /^(optionalD|d)ocument$/.test(type)))
    return builtin('json_encode', context.expression(part));
  const each = subject(part, 'value', context);
  const json = isRaw ? code`${whole(each())}->toRelaxedExtendedJSON()` : builtin('json_encode', each());
  return type === 'document' ? json : ternary(truth(builtin('is_iterable', each())), json, each());
}

function printText({ parts, isError }: StatementOf<'printText'>, context: Context): Doc {
  // STDERR exists only on the command line.
  const isLogged = isError && !context.program;
  if (isLogged && parts.length === 1 && heldType(parts[0]!) === 'string')
    return code`error_log(${context.operand(parts[0]!)});`;
  const pieces = piecesOf(parts, (part) => shown(part, context), context);
  if (isLogged) return code`error_log(${whole(interpolated(pieces))});`;
  const line = whole(interpolated([...pieces, { text: '\n' }]));
  return isError ? code`fwrite(STDERR, ${line});` : code`echo ${line};`;
}

function sleep({ milliseconds }: StatementOf<'sleep'>, context: Context): Doc {
  if (milliseconds.kind === 'int32' || milliseconds.kind === 'double') {
    const { value } = milliseconds;
    return value % 1000 ? `usleep(${Math.round(value * 1000)});` : `sleep(${value / 1000});`;
  }
  const time = unwidened(milliseconds);
  const microseconds = binary(context.expression(time), '*', '1000');
  return code`${builtin('usleep', isInteger(time) ? microseconds : cast('int', microseconds))};`;
}

function stored(node: Computed, context: Context): Doc {
  if (node.operator === 'convert' && node.type === 'int32') return whole(storedInt32(node, context));
  const expression = context.expression(node);
  return whole(mayBeList(node, context) ? cast('object', expression) : expression);
}

export const flow: FlowGenerator = {
  isTyped: false,
  operators,
  operand,
  stored,
  functionName,
  expressionOf: (statement, context) => {
    if (statement.kind === 'call') return resultOfCall(statement, context);
    if (statement.kind === 'collect') return collected(context.name(statement.cursor));
    // A document that needs a cast inside another gets it as a variable.
    const needsCast = statement.variable!.type === 'document' && returnedShape(statement).mayBeList;
    return needsCast ? undefined : invocation(statement, context);
  },
  statements: {
    ...changeStatements,
    ...loopStatements,
    ...functionStatements,
    ...transactionStatements,
    if: conditional,
    try: (statement, context) => braced(...tryClauses(statement, context)),
    throw: ({ message }, context) =>
      code`throw ${call('new \\RuntimeException', [context.operand(message)])};`,
    rethrow: ({ error }, context) => `throw ${context.name(error)};`,
    printText,
    sleep,
    exit: ({ status }) => `exit(${status});`,
  },
};

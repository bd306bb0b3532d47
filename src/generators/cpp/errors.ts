import { allStatements } from '../../ir/blocks';
import type { Handler } from '../../ir/flow';
import { eachOwnUse } from '../../ir/statements';
import type { Statement, StatementOf } from '../../ir/statements';
import type { ValueOf } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import type { OperatorEmitter } from '../flow-generator';
import { Detours } from '../families/c/clean-up';
import { braces, trailing } from '../families/c/control';
import { remembered } from '../families/c/facts';
import { aside, leaving, scoped } from '../families/c/frames';
import { reachableHandlers } from '../families/c/handlers';
import { including } from '../families/c/includes';
import { braced, driverClass } from './names';
import { named } from './ownership';
import { scopeOf } from './scope';
import { concatenation } from './text';

const exception = (name: string): Doc => driverClass(`mongocxx::${name}`, `mongocxx::exception::${name}`);

const OPERATION = exception('operation_exception');

const CLASSES: Record<Handler['catches'], Doc> = {
  any: including('exception', 'std::exception'),
  driver: exception('exception'),
  duplicateKey: OPERATION,
  bulkWrite: exception('bulk_write_exception'),
};

const DUPLICATE_KEY = '11000';

const cast = (type: Doc, name: string): Doc => code`dynamic_cast<const ${type}*>(&${name})`;

export const errorCode: OperatorEmitter = ({ operands: [error] }, context) => {
  const { variable } = error as ValueOf<'variable'>;
  const name = context.name(variable);
  if (scopeOf(context).coded.has(variable)) return `${name}.code().value()`;
  const declare = (): string => {
    const failure = named('failure', cast(OPERATION, name), context);
    return named('code', `${failure} ? ${failure}->code().value() : 0`, context);
  };
  return remembered(error!, 'code', declare, context);
};

/** A `throw;` needs no name for the error. */
const readsError = ({ error, body }: Handler): boolean =>
  allStatements(body).some((each) => each.kind !== 'rethrow' && isUsedBy(each, error));

function isUsedBy(statement: Statement, variable: Variable): boolean {
  let isUsed = false;
  eachOwnUse(statement, (used) => (isUsed ||= used === variable));
  return isUsed;
}

function clause(handler: Handler, context: Context): Doc {
  const { catches, error, body } = handler;
  if (catches === 'duplicateKey' || catches === 'bulkWrite') scopeOf(context).coded.add(error);
  return context.binding([error], (name) => {
    const guard = block(`if (${name}.code().value() != ${DUPLICATE_KEY}) {`, ['throw;'], '}');
    const isNamed = catches === 'duplicateKey' || readsError(handler);
    const inside = [...(catches === 'duplicateKey' ? [guard] : []), ...scoped(body, context)];
    return braces(code`} catch (const ${CLASSES[catches]}&${isNamed ? ` ${name}` : ''}) {`, inside);
  });
}

/** A duplicate key has no class, and no clause takes what the one beside it throws again. So they share one. */
function sharedClause(handlers: readonly Handler[], context: Context): Doc {
  const caught: Variable = { name: 'error', type: 'error', origin: 'generated' };
  const widest = handlers.some(({ catches }) => catches === 'any') ? 'any' : 'driver';
  return context.binding([caught], (name) => {
    const failure = context.fresh('failure');
    const branches = handlers.map(({ catches, error, body }, index) => {
      context.alias(error, name);
      const test =
        catches === 'duplicateKey'
          ? `${failure} && ${failure}->code().value() == ${DUPLICATE_KEY}`
          : cast(CLASSES[catches], name);
      return braces(
        code`${index ? '} else ' : ''}${catches === widest ? '' : code`if (${test}) `}{`,
        scoped(body, context),
      );
    });
    const rest = handlers.at(-1)!.catches === widest ? [] : [block('} else {', ['throw;'])];
    const inside = [code`auto ${failure} = ${cast(OPERATION, name)};`, ...branches, ...rest, '}'];
    return block(code`} catch (const ${CLASSES[widest]}& ${name}) {`, inside);
  });
}

function caught(statement: StatementOf<'try'>, handlers: readonly Handler[], context: Context): Doc {
  const tried = braces('try {', scoped(statement.body, context));
  const isShared = handlers.slice(0, -1).some(({ catches }) => catches === 'duplicateKey');
  const clauses = isShared
    ? [sharedClause(handlers, context)]
    : handlers.map((handler) => clause(handler, context));
  return lines([tried, ...clauses, '}']);
}

/** The line that returns what was put aside while a clean-up ran. */
export function returnKept(context: Context): Doc[] {
  const { result } = scopeOf(context);
  return [result ? including('utility', `return std::move(*${result});`) : 'return;'];
}

export function attemptBlock(statement: StatementOf<'try'>, context: Context): Doc {
  const { body, cleanUp } = statement;
  const handlers = reachableHandlers(statement, context);
  if (!cleanUp.length)
    return handlers.length ? caught(statement, handlers, context) : braces('{', scoped(body, context), '}');
  const detours = new Detours(statement, ['break', 'continue', 'return'], context);
  const pending = context.fresh('pending');
  const write = (): Doc[] =>
    handlers.length ? [caught(statement, handlers, context)] : scoped(body, context);
  const { result } = aside(write, context, detours.landings);
  const last = trailing(cleanUp, context);
  const resumed = detours.resumed((exit) => leaving(exit, context, () => returnKept(context)));
  const rethrown = `std::rethrow_exception(${pending});`;
  return lines([
    including('exception', `std::exception_ptr ${pending};`),
    ...detours.declarations,
    braces('try {', result),
    block('} catch (...) {', [`${pending} = std::current_exception();`], '}'),
    ...detours.label,
    ...last,
    detours.isAlwaysLeft && !resumed.length ? rethrown : block(`if (${pending}) {`, [rethrown], '}'),
    ...resumed,
  ]);
}

export function raise({ message }: StatementOf<'throw'>, context: Context): Doc {
  const isPlain = heldType(message) === 'string' && !isOperator(message, 'concat', 'text');
  const text = isPlain ? context.operand(message) : enclosed(concatenation([message], false, context), 0);
  return code`throw ${braced(including('stdexcept', 'std::runtime_error'), text)};`;
}

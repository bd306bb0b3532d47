import { mayFailInBulk } from '../../ir/blocks';
import type { Handler } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import type { Computed } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { use } from '../families/jvm/classes';
import { clauses, EQUALS, linesOf, reversible } from '../families/jvm/forms';
import type { Clause } from '../families/jvm/forms';
import { liveHandlers } from '../families/jvm/handlers';
import { mentions } from '../families/jvm/reachability';
import { perEmit } from '../families/jvm/survey';
import type { Expression } from '../flow-generator';
import { callDefined } from './definitions';
import { ascribed, caseOf } from './literals';

const DUPLICATE_KEY = 11000;

/** The caught errors that are the driver's and no bulk's, so that their own code is the server's. */
const plainlyCoded = perEmit(() => new Set<Variable>());

function hasCode(error: Variable, wanted: number, context: Context): Expression {
  const name = context.name(error);
  const own = plainlyCoded(context).has(error) ? `${name}.getCode` : callDefined('codeOf', context, name);
  return reversible(own, EQUALS, `${wanted}`);
}

/** A test such as `error.code === 11000`. */
export function asCodeTest({ operands }: Computed, context: Context): Expression | undefined {
  const error = operands.find((operand) => isOperator(operand, 'errorCode'))?.operands[0];
  const wanted = operands.find((operand) => operand.kind === 'int32');
  return error?.kind === 'variable' && wanted && wanted.value > 0
    ? hasCode(error.variable, wanted.value, context)
    : undefined;
}

function patternOf({ catches, error, body }: Handler, name: string, context: Context): Doc {
  const bound = catches === 'duplicateKey' || mentions(body, error) ? name : '_';
  const typed = (type: string): Doc => (bound === '_' ? code`_: ${use(type)}` : ascribed(bound, use(type)));
  if (catches === 'bulkWrite') return typed('MongoBulkWriteException');
  if (catches === 'driver') return typed('MongoException');
  if (catches === 'duplicateKey') {
    const test = hasCode(error, DUPLICATE_KEY, context) as { code: Doc };
    return code`${typed('MongoException')} if ${test.code}`;
  }
  // Inside an extractor, only a name that starts with a small letter is a variable.
  return use('NonFatal', /^[\p{Ll}_]/u.test(bound) ? `(${bound})` : `(${bound} @ _)`);
}

export function tryStatement(statement: StatementOf<'try'>, context: Context): Doc {
  const body = linesOf(statement.body, context);
  const cases = liveHandlers(statement).map((handler) =>
    context.binding([handler.error], (name) => {
      const isDrivers = handler.catches === 'driver' || handler.catches === 'duplicateKey';
      if (isDrivers && !mayFailInBulk(statement.body)) plainlyCoded(context).add(handler.error);
      return caseOf(patternOf(handler, name, context), linesOf(handler.body, context));
    }),
  );
  const all: Clause[] = [['try', body]];
  if (cases.length) all.push(['catch', cases]);
  if (statement.cleanUp.length || !cases.length) all.push(['finally', linesOf(statement.cleanUp, context)]);
  return clauses(all);
}

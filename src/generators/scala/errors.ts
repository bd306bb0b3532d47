import { mayFailInBulk } from '../../ir/blocks';
import type { Handler } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import type { Computed } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import { use } from '../families/jvm/classes';
import { clauses, EQUALS, linesOf, reversible } from '../families/jvm/forms';
import type { Clause } from '../families/jvm/forms';
import { liveHandlers } from '../families/jvm/handlers';
import { mentions } from '../families/jvm/reachability';
import { perEmit } from '../families/jvm/survey';
import type { Expression } from '../flow-generator';
import type { BlockWriter } from './branches';
import { callDefined } from './definitions';
import { ascribed, caseOf, isPatternVariable } from './literals';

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
  if (catches === 'duplicateKey')
    return code`${typed('MongoException')} if ${enclosed(hasCode(error, DUPLICATE_KEY, context), 0)}`;
  return use('NonFatal', isPatternVariable(bound) ? `(${bound})` : `(${bound} @ _)`);
}

export function casesOf(statement: StatementOf<'try'>, context: Context, write: BlockWriter): Doc[] {
  return liveHandlers(statement).map((handler) =>
    context.binding([handler.error], (name) => {
      const isDrivers = handler.catches === 'driver' || handler.catches === 'duplicateKey';
      if (isDrivers && !mayFailInBulk(statement.body)) plainlyCoded(context).add(handler.error);
      return caseOf(patternOf(handler, name, context), write(handler.body, context));
    }),
  );
}

export function tryStatement(statement: StatementOf<'try'>, context: Context): Doc {
  const all: Clause[] = [['try', linesOf(statement.body, context)]];
  const cases = casesOf(statement, context, linesOf);
  if (cases.length) all.push(['catch', cases]);
  if (statement.cleanUp.length || !cases.length) all.push(['finally', linesOf(statement.cleanUp, context)]);
  return clauses(all);
}

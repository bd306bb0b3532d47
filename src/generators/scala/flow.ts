import type { Doc } from '../../layout';
import type { Context } from '../context';
import { writesToCollection } from '../conventions/results';
import { methodName } from '../families/jvm/functions';
import { unwidened } from '../families/jvm/numbers';
import type { FlowEmitters, FlowGenerator } from '../flow-generator';
import type { Producer } from '../inlining';
import { words } from '../names';
import { ifStatement } from './branches';
import { changes } from './changes';
import { waits } from './composition';
import { held } from './conversions';
import { tryStatement } from './errors';
import { functions } from './functions';
import { composing, isAmongSteps } from './futures';
import { invocation } from './invocations';
import { call } from './literals';
import { loops } from './loops';
import { operators } from './operators';
import { printText } from './printing';
import { lacksCodec, shapeFor } from './shapes';
import { collected, resultOf } from './statements';
import { transactions } from './transactions';
import { encodable, operand } from './values';
import { assign, declareEmpty } from './variables';

/** The methods that the object around a function has already. */
const INHERITED = words(`
  asInstanceOf clone eq equals finalize getClass hashCode isInstanceOf ne notify notifyAll synchronized toString wait
`);

const statements: FlowEmitters = {
  ...changes,
  ...loops,
  ...functions,
  ...transactions,
  declare: declareEmpty,
  assign,
  if: ifStatement,
  try: tryStatement,
  throw: ({ message }, context) => call('throw new IllegalStateException', held(message, 'String', context)),
  rethrow: ({ error }, context) => `throw ${context.name(error)}`,
  printText,
  sleep: ({ milliseconds }, context) => call('Thread.sleep', held(unwidened(milliseconds), 'Long', context)),
  exit: ({ status }) => `sys.exit(${status})`,
};

function expressionOf(statement: Producer, context: Context): Doc | undefined {
  const { type } = statement.variable!;
  if (isAmongSteps(context) && waits([statement])) return undefined;
  if (statement.kind === 'collect') return collected(context.name(statement.cursor), context);
  if (statement.kind === 'call')
    return writesToCollection(statement.call) || type === 'changeStream'
      ? undefined
      : resultOf(statement, context);
  // A builder would be given it as it is.
  return context.builders && lacksCodec(shapeFor(type)) ? undefined : invocation(statement, context);
}

export const flow: FlowGenerator = {
  statements: composing(statements),
  operators,
  isTyped: true,
  functionName: (name) => methodName(name, INHERITED),
  operand,
  stored: encodable,
  expressionOf,
};

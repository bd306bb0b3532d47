import { outerVariables } from '../../ir/blocks';
import type { Block, TransactionOptions } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import { pascalCase } from '../../ir/text';
import type { Variable } from '../../ir/variables';
import { code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { source, use } from '../families/jvm/classes';
import { braced, clauses, linesOf } from '../families/jvm/forms';
import { seemsToEnd } from '../families/jvm/reachability';
import { perEmit } from '../families/jvm/survey';
import { startSession, transactionOptions } from '../families/jvm/transactions';
import type { FlowEmitters } from '../flow-generator';
import { isCapturable, returnedBy } from './captures';
import { mayBeInterrupted } from './interruption';
import { syntax } from './literals';
import { variableType } from './types';

/** The name of the options, which are declared before the statement. */
function declaredOptions(options: TransactionOptions, context: Context): string | undefined {
  const built = transactionOptions(options, syntax);
  if (!built) return undefined;
  const name = context.fresh('options');
  context.setUp(code`${use('TransactionOptions')} ${name} = ${built};`);
  return name;
}

/** Writes a lambda's body, in which each variable that changes outside is a copy that does not. */
function withFinalCopies<T>(body: Block, context: Context, write: () => T): T {
  const names = new Map<Variable, string>();
  for (const variable of outerVariables(body).all) {
    if (isCapturable(variable, context)) continue;
    const name = context.name(variable);
    const copy = context.fresh(`current${pascalCase(name)}`);
    context.setUp(code`${source(variableType(variable, context))} ${copy} = ${name};`);
    names.set(variable, name);
    context.alias(variable, copy);
  }
  const result = write();
  for (const [variable, name] of names) context.alias(variable, name);
  return result;
}

function uninterrupted(body: readonly Doc[], context: Context): Doc {
  const error: Variable = { name: 'interruption', type: 'error', origin: 'generated' };
  return context.binding([error], (name) =>
    clauses([
      ['try', body],
      [
        `catch (InterruptedException ${name})`,
        ['Thread.currentThread().interrupt();', `throw new IllegalStateException(${name});`],
      ],
    ]),
  );
}

/** `around` adds to the lines of the lambda. */
export function transaction(
  statement: StatementOf<'transaction'>,
  context: Context,
  around = (docs: readonly Doc[]) => docs,
): Doc {
  const options = declaredOptions(statement.options, context);
  const result = returnedBy(statement, context);
  const body: Block = result
    ? [...statement.body.slice(0, -1), { ...result, kind: 'return' }]
    : statement.body;
  const head = code`${result ? `${context.name(result.variable)} = ` : ''}${context.name(statement.session)}.withTransaction(() ->`;
  const written = withFinalCopies(body, context, () => {
    lambdaResult(context).variable = result?.variable;
    const docs = linesOf(body, context);
    lambdaResult(context).variable = undefined;
    return seemsToEnd(body) ? [...docs, 'return null;'] : docs;
  });
  const whole = mayBeInterrupted(body) ? [uninterrupted(written, context)] : written;
  return clauses([[head, around(whole)]], options ? `}, ${options});` : '});');
}

/** The variable that the lambda being written returns a value for. */
export const lambdaResult = perEmit((): { variable?: Variable } => ({}));

function session(statement: StatementOf<'session'>, context: Context): Doc {
  const { variable, body } = statement;
  const start = startSession(statement, syntax);
  // The compiler warns of a resource that its block never uses.
  if (!context.usesOf(variable)) {
    const name = context.name(variable);
    const rest = clauses([
      ['try', linesOf(body, context)],
      ['finally', [`${name}.close();`]],
    ]);
    return lines([code`${use('ClientSession')} ${name} = ${start};`, rest]);
  }
  return context.binding([variable], (name) =>
    braced(code`try (${use('ClientSession')} ${name} = ${start})`, linesOf(body, context)),
  );
}

export const transactions = {
  session,
  transaction,
  startTransaction: ({ session, options }, context) =>
    `${context.name(session)}.startTransaction(${declaredOptions(options, context) ?? ''});`,
  commitTransaction: ({ session }, context) => `${context.name(session)}.commitTransaction();`,
  abortTransaction: ({ session }, context) => `${context.name(session)}.abortTransaction();`,
} satisfies Partial<FlowEmitters>;

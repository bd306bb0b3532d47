// What the code does when something fails: it frees what it holds, and goes to a handler or out of the function.
import { reaches } from '../../ir/blocks';
import type { Target } from '../../ir/calls';
import type { Block } from '../../ir/flow';
import { valuesIn } from '../../ir/statements';
import type { Statement } from '../../ir/statements';
import { partsOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { block, code, joined } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { widens } from '../families/c/arithmetic';
import { lands, leaving } from '../families/c/frames';
import { including } from '../families/c/includes';
import { call, quote } from '../families/c/literals';
import { errorOut, memberOf, scopeOf } from './scope';

/** A literal for printf, with no line break at its end, and its arguments. */
export interface Message {
  readonly format: string;
  readonly args: readonly Doc[];
}

export type Failure =
  | Message
  /** One that is in `error` already. `what` names the operation, and `reply` is what the server answered. */
  | { readonly what?: string; readonly reply?: string };

export const stated = (text: string): Message => ({ format: quote(text.replaceAll('%', '%%')), args: [] });

export const driverError = (what: string, reply?: string): Failure => ({ what, reply });

export const withLineBreak = (format: string): string =>
  format.endsWith('"') ? `${format.slice(0, -1)}\\n"` : `${format} "\\n"`;

export function report(failure: Failure, context: Context): Doc {
  const { format, args } =
    'format' in failure
      ? failure
      : {
          format: failure.what ? `"${failure.what} failed: %s"` : '"%s"',
          args: [memberOf(errorOut(context), 'message')],
        };
  const message = [withLineBreak(format), ...args];
  return (
    scopeOf(context).reporter?.(message.filter((part) => typeof part === 'string').join(', ')) ??
    including('stdio.h', code`fprintf(stderr, ${joined(message)});`)
  );
}

/** An error of our own has the domain 0, which none of the driver's has. */
function recorded(failure: Failure, context: Context): Doc[] {
  if ('format' in failure)
    return [code`${call('bson_set_error', [errorOut(context), '0', '0', failure.format, ...failure.args])};`];
  const { callee } = scopeOf(context);
  if (!failure.reply || !callee?.reply) return [];
  callee.needed.add('reply');
  return [`bson_concat(${callee.reply}, ${failure.reply});`];
}

/** The lines that leave the function, whose own clean-up frees the rest. */
export function outOfFunction(succeeds: boolean, context: Context): Doc[] {
  const scope = scopeOf(context);
  const { callee } = scope;
  if (callee && !callee.frees.length) return [`return ${succeeds};`];
  scope.jumps = true;
  return [...(callee && succeeds ? [`${callee.success} = true;`] : []), 'goto cleanup;'];
}

/** The lines that fail. With no failure given, it has been reported. */
export function failing(failure: Failure | undefined, context: Context): Doc[] {
  const isPassedOn = scopeOf(context).callee || lands('failure', context);
  const told = !failure ? [] : isPassedOn ? recorded(failure, context) : [report(failure, context)];
  return [...told, ...leaving('failure', context, () => outOfFunction(false, context))];
}

export function leaveIf(failed: Doc, failure: Failure | undefined, context: Context): void {
  context.setUp(block(code`if (${failed}) {`, failing(failure, context), '}'));
}

const CANNOT_FAIL =
  /^(not|and|or|choose|is.*|equal|less.*|greater.*|store.*|add|subtract|multiply|divide|negate|remainder|modulo|has|get|keys|length|unitCount|codePointCount|contains|countOf|upsertedId|error.*|environment.*|databaseName|toDate|milliseconds)$/;

export function valueMayFail(value: Value): boolean {
  switch (value.kind) {
    case 'field':
      return value.variable.type !== 'document' || value.path.length > 1 || value.ifMissing === 'error';
    case 'insertedId':
    case 'objectIdFrom':
      return true;
    case 'computed': {
      const joinsKnown =
        value.operator === 'concat' && value.operands.every((each) => heldType(each) !== 'any');
      if (!CANNOT_FAIL.test(value.operator) && !widens(value) && !joinsKnown) return true;
    }
  }
  return partsOf(value).some(valueMayFail);
}

export function targetMayFail(target: Target): boolean {
  if (target.kind === 'client' || target.variable) return false;
  const isOwnFault = Boolean(target.name && valueMayFail(target.name));
  return isOwnFault || (target.kind === 'collection' && targetMayFail(target.database));
}

function statementMayFail(statement: Statement): boolean {
  if (/^(call|collect|printResult|throw|try|session|.*[tT]ransaction)$/.test(statement.kind)) return true;
  if (statement.kind === 'forEach' && /^(cursor|changeStream)$/.test(heldType(statement.subject)))
    return true;
  if (statement.kind === 'target') return targetMayFail(statement.target);
  return statement.kind === 'rethrow' || valuesIn(statement).some(valueMayFail);
}

/** Whether the code for the block may write to `error`. */
export const mayFail = (statements: Block): boolean => reaches(statements, statementMayFail);

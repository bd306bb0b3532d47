// What a caught error is, and how a handler tells one from another.
import { reaches } from '../../ir/blocks';
import { mayWrite } from '../../ir/calls';
import type { Call } from '../../ir/calls';
import type { Block, Handler } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import type { Computed, ValueOf } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code, joined, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { imported } from '../conventions/imports';
import { isPlainWrite } from '../conventions/options';
import type { Expression } from '../flow-generator';
import { asStatement, leaving } from './jumps';
import { call, matching } from './literals';
import { LAID_OUT, setUp } from './rustfmt';
import { converted, exitOf, fails, scopesOf } from './scopes';
import type { Failure } from './scopes';
import { owned } from './held';

export const BOXED = code`Box<dyn ${imported('std::error', 'Error')}>`;
export const DRIVER_ERROR = 'mongodb::error::Error';

export const resultType = (value: Doc, failure: Failure): Doc =>
  failure === 'any' ? code`Result<${value}, ${BOXED}>` : code`mongodb::error::Result<${value}>`;

/** For each handler's error: whether it is boxed, and the code that it comes from. */
export const caught = new WeakMap<Variable, { isBoxed: boolean; tried: Block }>();

const kind = (variant: Doc): Doc => imported('mongodb::error', 'ErrorKind', code`::${variant}`);

/** The pattern of a kind of error, and how to get the server's code from the `failure` that it binds. */
type Coded = readonly [pattern: Doc, code: string];

const WRITE: Coded = [
  kind(code`Write(${imported('mongodb::error', 'WriteFailure')}::WriteError(failure))`),
  'failure.code',
];
const INSERT_MANY: Coded = [
  kind('InsertMany(failure)'),
  'failure.write_errors.iter().flatten().next().map_or(0, |first| first.code)',
];
const BULK: Coded = [
  kind('BulkWrite(failure)'),
  'failure.write_errors.iter().min_by_key(|entry| entry.0).map_or(0, |first| first.1.code)',
];
const COMMAND: Coded = [kind('Command(failure)'), 'failure.code'];

function kindsOf(tried: Block, isOfWrites: boolean): Coded[] {
  const sends = (test: (call: Call) => boolean): boolean =>
    reaches(tried, (statement) => statement.kind === 'call' && test(statement.call));
  const writes = (
    [
      [/^(insertOne|update|replace|delete)/, WRITE],
      [/^insertMany/, INSERT_MANY],
      [/^bulkWrite/, BULK],
    ] as const
  ).flatMap(([operations, coded]) => (sends(({ operation }) => operations.test(operation)) ? [coded] : []));
  const hasCommand = !writes.length || sends((call) => mayWrite(call) && !isPlainWrite(call.operation));
  return !isOfWrites || hasCommand ? [...writes, COMMAND] : writes;
}

/** The error's kind, and how to write a pattern for it. */
function kindOf(error: Variable, context: Context): [subject: string, within: (pattern: Doc) => Doc] {
  const name = context.name(error);
  return caught.get(error)!.isBoxed
    ? [
        `${name}.downcast_ref::<${DRIVER_ERROR}>().map(|error| &*error.kind)`,
        (pattern) => code`Some(${pattern})`,
      ]
    : [`&*${name}.kind`, (pattern) => pattern];
}

/** The code is worked out once for a block. */
export function errorCode({ operands }: Computed, context: Context): Expression {
  const { variable } = operands[0] as ValueOf<'variable'>;
  return context.handle(`code of ${context.name(variable)}`, () => {
    const [subject, within] = kindOf(variable, context);
    const arms = kindsOf(caught.get(variable)!.tried, false).map(
      ([pattern, value]) => code`${within(pattern)} => ${value}`,
    );
    const name = context.fresh('code');
    setUp(context, code`let ${name} = ${matching(subject, [...arms, '_ => 0']).code};`);
    return name;
  });
}

/** Undefined where the handler takes every error that there can be. */
export function guardOf({ catches, error }: Handler, context: Context): Doc | undefined {
  const { isBoxed, tried } = caught.get(error)!;
  const [subject, within] = kindOf(error, context);
  if (catches === 'any') return undefined;
  if (catches === 'driver') return isBoxed ? `${context.name(error)}.is::<${DRIVER_ERROR}>()` : undefined;
  if (catches === 'bulkWrite')
    return call('matches!', subject, within(joined([kind('InsertMany(_)'), kind('BulkWrite(_)')], ' | ')));
  const tests = kindsOf(tried, true).map(([pattern, value]) =>
    // rustfmt cannot read a guard as an argument, and leaves the call as it is.
    pair('matches!', list(LAID_OUT, [subject, code`${within(pattern)} if ${value} == 11000`])),
  );
  return joined(tests, ' || ');
}

/** Fails with an error that is here already. */
export function passOn(name: string, isBoxed: boolean, context: Context): Doc {
  if (isBoxed) fails('any', context);
  return leaving(code`Err(${isBoxed ? name : converted(name, context)})`, context);
}

export const rethrow = ({ error }: StatementOf<'rethrow'>, context: Context): Doc =>
  asStatement(passOn(context.name(error), caught.get(error)!.isBoxed, context), context);

export function throwStatement({ message }: StatementOf<'throw'>, context: Context): Doc {
  const exit = exitOf(context);
  if (scopesOf(context).open.some((scope) => scope.exit === exit && scope.session)) {
    exit.hasMessage = true;
    const custom = call(`${DRIVER_ERROR}::custom`, owned(message, 'string', context));
    return asStatement(leaving(call('Err', converted(custom, context)), context), context);
  }
  const isPlain = message.kind === 'string' || isOperator(message, 'concat');
  const text = isPlain ? context.operand(message) : owned(message, 'string', context);
  fails('any', context);
  return asStatement(leaving(call('Err', code`${text}.into()`), context), context);
}

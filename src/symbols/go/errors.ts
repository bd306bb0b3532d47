// Errors as values: making them, asking about them, and the calls that only report one.
import { failuresOf } from '../../evaluator/checks/table';
import type { CheckTable, Effect } from '../../evaluator/checks/table';
import { errorCode } from '../../evaluator/flow/attempts';
import { messageOf, raise } from '../../evaluator/flow/throwing';
import { test } from '../../evaluator/run-time/conditions';
import { namespace } from '../../evaluator/signatures';
import { hasMethod } from '../../evaluator/structs';
import { describe, inert, runTimeValue } from '../../evaluator/terms';
import type { Builtin, Evaluation, Site, Symbols, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import type { Value } from '../../ir/values';
import type { Expression, ExpressionOf } from '../../syntax/tree';
import { errorMessage } from '../run-time';
import { method } from '../typed/methods';
import { NUMBER_TYPES } from './numbers';
import { titleOf } from './types';

const DUPLICATE_KEY = 11000;

export const errorWith = (message: Value, at: Span): Term =>
  runTimeValue('using an error as a value', at, { message, parts: [message], exact: true, isText: true });

export const noDocuments = (at: Span): Term =>
  errorWith(build.string('mongo: no documents in result', at), at);

export const isCaught = (term: Term): term is Term & { kind: 'variable' } =>
  term.kind === 'variable' && term.variable.type === 'error';

/** An error that the text does not define is known by its name. */
function asError(term: Term, site: Site): Term {
  if (isCaught(term) || (term.kind === 'printable' && term.message)) return term;
  const name =
    term.kind === 'unknown' ? term.path.at(-1) : term.kind === 'object' && term.shape && titleOf(term.shape);
  return errorWith(name ? build.string(name, site) : messageOf(term, site, site.evaluation), site);
}

/** Only its message tells one error that the text makes from another, and wrapping adds to the start of that. */
export function isError(error: Term, wanted: Term, site: Site): Value {
  const { message } = asError(wanted, site) as Term & { message?: Value };
  if (error.kind === 'null') return build.boolean(false, site);
  const own = isCaught(error) ? errorMessage(error, site) : error.kind === 'printable' && error.message;
  if (!own || message?.kind !== 'string' || wanted.kind !== 'printable')
    return applicationLogic('asking for this kind of error', site);
  return own.kind === 'string'
    ? build.boolean(own.value.endsWith(message.value), site)
    : test('endsWith', [own, message], site);
}

export const IS_DUPLICATE_KEY = method(1, 1, ([error], site) =>
  isCaught(error)
    ? test('equal', [errorCode(error, site), build.int32(DUPLICATE_KEY, site)], site)
    : error.kind === 'null' || error.kind === 'printable'
      ? build.boolean(false, site)
      : applicationLogic('asking about an error from elsewhere', error),
);

const WRAP = method(1, Infinity, ([error]) => error);

export const errorsPackage = (formatting: Builtin): Builtin =>
  namespace({
    New: method(1, 1, ([message], site) => errorWith(messageOf(message, site, site.evaluation), site)),
    Errorf: formatting,
    Is: method(2, 2, ([error, wanted], site) => isError(error, wanted, site)),
    Wrap: WRAP,
    Wrapf: WRAP,
    WithStack: WRAP,
    WithMessage: WRAP,
  });

export function panic(term: Term, site: Site): Term {
  failuresOf(site.evaluation).stops++;
  raise(asError(term, site), site, site.evaluation);
  return inert(site);
}

/** What gives nothing but an error has raised it already, unless the error is its value. */
const OUTCOME = method(1, 1, ([term], site) => {
  if (isCaught(term) || (term.kind === 'printable' && term.message)) raise(term, site, site.evaluation);
  else if (!/^(inert|null|result|handle|printable|builtin)$/.test(term.kind))
    applicationLogic(`taking ${describe(term)} for an error`, site);
  return inert(site);
});

export const ERRORS: Symbols = {
  panic: method(1, 1, ([term], site) => panic(term, site)),
  '(error)': method(1, 1, ([term], site) => asError(term, site)),
  '(outcome)': OUTCOME,
};

const TIDIES = /^(Close|Disconnect|EndSession|R?Unlock|Done|Stop|Sync|Flush)$/;
const REPORTS =
  /^(Print|Error|Warn|Warning|Info|Debug|Log|Msg|Wrap)(f|ln|w|Context)?$|^(Abort(With\w+)?|With(Fields?|Error)|Status|Err|String|Hex|Str|JSON|IndentedJSON|Header|WriteHeader|SendString|SendStatus)$/;
const RESPONSES = /^(r?w|res|resp)$|(response|writer|std(out|err))$/i;
const REPORTING_PACKAGES = /^(fmt|log|slog|zap|logrus|errors|status|context)$/;
const ASKS = /^(Is\w+Error|IsTimeout|Is|As)$/;

function effectOfMethod(
  { first: owner, name }: ExpressionOf<'member'>,
  evaluation: Evaluation,
): Effect | undefined {
  const isOwn =
    !/^(Error|String)$/.test(name) &&
    [...evaluation.classes.values()].some(({ shape }) => hasMethod(shape!, name));
  if (isOwn) return undefined;
  // Some loggers start their chain with the level, as in `log.Fatal().Err(err).Msg("…")`.
  let head: Expression = owner;
  let level = name;
  for (; head.kind === 'call' && head.first.kind === 'member'; head = head.first.first)
    if (/^Msg/.test(name)) level = head.first.name;
  if (/^(Fatal|Exit$)/.test(level)) return 'exit';
  if (level.startsWith('Panic')) return 'panic';
  if (TIDIES.test(name)) return 'tidies';
  return REPORTS.test(name) ||
    (name === 'Write' && RESPONSES.test('name' in owner ? (owner.name ?? '') : '')) ||
    ASKS.test(name) ||
    (owner.kind === 'name' && REPORTING_PACKAGES.test(owner.name))
    ? 'reports'
    : undefined;
}

function effectOf({ first }: ExpressionOf<'call'>, evaluation: Evaluation): Effect | undefined {
  if (first.kind === 'member') return effectOfMethod(first, evaluation);
  if (first.kind === 'intrinsic') return 'reports';
  if (first.kind !== 'name' || evaluation.names.scope.find(first.name)?.content?.kind === 'function')
    return undefined;
  if (first.name === 'panic') return 'panic';
  if (/^(stop|close)$|[cC]ancel/.test(first.name)) return 'tidies';
  return /^(string|len|print|println)$/.test(first.name) || Object.hasOwn(NUMBER_TYPES, first.name)
    ? 'reports'
    : undefined;
}

const isAbsence = (node: Expression | undefined): boolean =>
  node?.kind === 'member' && node.name === 'ErrNoDocuments';

function questionIn(node: Expression): ReturnType<CheckTable['questionIn']> {
  if (
    node.kind === 'operator' &&
    node.operator === '==' &&
    node.first.kind !== 'null' &&
    node.second.kind !== 'null'
  )
    return {
      error: isAbsence(node.first) ? node.second : node.first,
      isOfAbsence: isAbsence(node.first) || isAbsence(node.second),
    };
  if (node.kind !== 'call' || node.first.kind !== 'member' || !ASKS.test(node.first.name)) return undefined;
  const [error, wanted] = node.arguments as Expression[];
  return error && { error, isOfAbsence: isAbsence(wanted) };
}

export const CHECKS: CheckTable = {
  effectOf,
  questionIn,
  tellsAbsence: ({ first }) => first.kind === 'member' && /^(Decode|Err|Raw|DecodeBytes)$/.test(first.name),
  absence: noDocuments,
};

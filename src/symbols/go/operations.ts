// How a call of the driver's reaches the operation table.
import { arityOf } from '../../evaluator/driver/methods';
import type { Arguments, Handle, Keyword, Method, Site, Term } from '../../evaluator/vocabulary';
import type { Request } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import { OPERATIONS } from '../../ir/operations';
import type { OperationName } from '../../ir/operations';
import { counted } from '../typed/methods';
import { asArgument, send } from '../typed/sending';
import { isDocument } from './appending';
import { checkChosen } from './chosen-options';
import { sessionOf } from './contexts';
import { asSent, isAssumed } from './mapping';
import { orNull } from './nil-slices';
import { OPTIONS } from './options';

export const optionsIn = (terms: readonly Term[], site: Site): Keyword[] =>
  OPTIONS.keywordsIn(terms, site).map((keyword) => ({ ...keyword, value: asArgument(keyword.value, site) }));

/** Every operation takes a context, then `count` arguments, then its options. */
export function parts(args: Arguments, count: number, site: Site): [terms: Term[], options: Keyword[]] {
  const session = sessionOf(args.positional[0], site);
  const [, ...terms] = counted(args, count + 1, Infinity, site);
  return [
    terms.slice(0, count).map((term) => asSent(term, site)),
    [...session, ...optionsIn(terms.slice(count), site)],
  ];
}

/** With other keys than the real ones, a write would reach other documents. */
function checkFilter({ operation, arguments: [filter] }: Request): void {
  const { access, parameters } = OPERATIONS[operation];
  if (access === 'write' && parameters[0]?.role === 'filter' && isAssumed(filter!))
    refuse(
      'application-logic',
      "this filter's struct is not declared here, so nothing shows which documents it matches; add its declaration",
      filter!,
    );
}

export function sent(
  operation: OperationName,
  handle: Handle,
  terms: readonly Term[],
  options: readonly Keyword[],
  site: Site,
): Term {
  // The driver fails for a nil bson.D, and an empty filter in its place would match every document.
  const given = terms.map((term) => (isDocument(term, site.evaluation) ? orNull(term, site) : term));
  const result = send(operation, handle, given, options, site);
  [result.step, ...result.step.requests].forEach(checkFilter);
  checkChosen(result.step);
  return result;
}

export const direct =
  (operation: OperationName): Method<Handle> =>
  (handle, args, site) =>
    sent(operation, handle, ...parts(args, arityOf(operation), site), site);

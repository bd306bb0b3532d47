// How the drivers of Java, C# and Go reach the operation table.
import { perform } from '../../evaluator/driver/methods';
import type {
  DriverSymbols,
  Evaluation,
  Handle,
  Keyword,
  Site,
  Term,
  TermOf,
} from '../../evaluator/vocabulary';
import type { Request } from '../../ir/calls';
import { OPERATIONS } from '../../ir/operations';
import type { OperationName } from '../../ir/operations';
import { noteNewIds, whileMapped } from './instances';
import { warnIfUnordered, warnInFilter, warnInStages } from './order';

function warnOfOrder({ operation, arguments: args }: Request, evaluation: Evaluation): void {
  OPERATIONS[operation].parameters.forEach(({ role }, position) => {
    const value = args[position]!;
    if (role === 'filter') warnInFilter(value, evaluation);
    else if (role === 'pipeline' || role === 'update') warnInStages(value, evaluation);
    else if (role === 'keys' || role === 'hint') warnIfUnordered(value, "an index's keys", evaluation);
    else if (operation === 'runCommand') warnIfUnordered(value, 'a command', evaluation);
  });
}

/** `perform`, for arguments that may be maps, builders or the input's own objects. */
export function send(
  operation: OperationName,
  handle: Handle,
  terms: readonly (Term | undefined)[],
  options: readonly Keyword[],
  site: Site,
): TermOf<'result'> {
  const result = whileMapped(terms, () =>
    perform(
      operation,
      handle,
      terms.map((term) => term && asArgument(term, site)),
      options,
      site,
    ),
  );
  for (const request of [result.step, ...result.step.requests]) warnOfOrder(request, site.evaluation);
  noteNewIds(result.step, site);
  return result;
}

/** A builder or an object as the value that it stands for, and any other term as it is. */
export function asArgument(term: Term, { evaluation }: Pick<Site, 'evaluation'>): Term {
  return term.kind === 'object' || (term.kind === 'builtin' && term.builtin.value)
    ? evaluation.toValue(term)
    : term;
}

/** These drivers' tables give each option the name that the operation table has for it. */
export const PLAIN_OPTIONS: Pick<DriverSymbols, 'casing' | 'rewriteOption' | 'hasOnlyMethods'> = {
  hasOnlyMethods: true,
  casing: (name) => name,
  rewriteOption(keyword, _, evaluation) {
    if (/^(sort|hint|min|max)$/.test(keyword.name))
      warnIfUnordered(keyword.value, `a ${keyword.name}`, evaluation);
    return { ...keyword, value: asArgument(keyword.value, { evaluation }) };
  },
};

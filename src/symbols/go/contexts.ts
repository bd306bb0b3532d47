// A context matters only for the session that it carries, so one that carries a session is read as that session.
import { isSession } from '../../evaluator/functions/parameters';
import { INERT, keywordOf, namespace } from '../../evaluator/signatures';
import { builtinTerm, describe, placed } from '../../evaluator/terms';
import type { Builtin, Keyword, Site, Term } from '../../evaluator/vocabulary';
import { refuse } from '../../ir/diagnostics';
import { method } from '../typed/methods';
import { results } from './results';

const PLAIN: Builtin = { isSetUp: true };

export const BACKGROUND = method(0, 0, (_, site) => builtinTerm('a context', PLAIN, site));

/** The application's own context carries a session where its name says so. */
const NAMED_LIKE_A_SESSION = /^(sc|sctx)$|sess|^txn?(Ctx|Context)/i;

/** The session of a driver's call, from its first argument. */
export function sessionOf(context: Term | undefined, site: Site): Keyword[] {
  if (isSession(context) || (context?.kind === 'unknown' && NAMED_LIKE_A_SESSION.test(context.path.at(-1)!)))
    return [keywordOf('session', context!)];
  const isSupplied =
    context?.kind === 'unknown' ||
    (context?.kind === 'variable' && context.variable.isParameter && context.variable.type === 'any');
  if (isSupplied || context?.kind === 'null' || (context?.kind === 'builtin' && context.builtin === PLAIN))
    return [];
  return refuse(
    'invalid-argument',
    `${site.name} needs a context first, and this is ${context ? describe(site.evaluation.constant(context)) : 'missing'}`,
    context ?? site,
  );
}

function derived(parent: Term, site: Site): Term {
  return sessionOf(parent, site).length ? placed(parent, site) : builtinTerm('a context', PLAIN, site);
}

const withCancel = (parent: Term, site: Site): Term =>
  results([derived(parent, site), builtinTerm('cancel', INERT, site)], site);

const LIMITED = method(2, 2, ([parent], site) => {
  site.evaluation.warn(
    'ignored-setup',
    "a context's deadline is left out; give the output a time limit of its own",
    site,
  );
  return withCancel(parent, site);
});

export const CONTEXT = namespace({
  TODO: BACKGROUND,
  Background: BACKGROUND,
  WithTimeout: LIMITED,
  WithDeadline: LIMITED,
  WithCancel: method(1, 1, ([parent], site) => withCancel(parent, site)),
  WithoutCancel: method(1, 1, ([parent], site) => derived(parent, site)),
  WithValue: method(3, 3, ([parent], site) => derived(parent, site)),
});

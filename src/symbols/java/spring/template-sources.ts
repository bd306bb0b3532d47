// Where a template comes from: the application supplies it, or the text makes it.
import { member } from '../../../evaluator/access';
import { connect } from '../../../evaluator/driver/connections';
import { freeClient, namedHandle } from '../../../evaluator/driver/handles';
import type {
  Builtin,
  Evaluation,
  Handle,
  LanguageRules,
  Site,
  Symbols,
  Term,
  TermOf,
} from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import { method } from '../../typed/methods';
import type { Terms } from '../../typed/methods';
import { isReactiveText } from '../context';
import { isString } from './classes';
import { TEMPLATE, TEMPLATE_METHODS } from './templates';

export const TEMPLATE_TYPE = /^(Reactive)?(Fluent)?Mongo(Template|Operations)$/;

/** The name of the template that stands for the application's `db`. Any other keeps a name of its own. */
const firstNames = new WeakMap<Evaluation, string>();

const OWN_DB = 'the text names a db';

/** A `db` that the text names may be another database than its template's. */
export const noteOwnDatabase = ({ hindsight }: Evaluation): void =>
  hindsight.learn(OWN_DB, { isChanged: true });

export function suppliedTemplate(term: TermOf<'unknown'>, isReactive: boolean, evaluation: Evaluation): Term {
  const name = term.path.join('.');
  if (!firstNames.has(evaluation)) firstNames.set(evaluation, name);
  const isParameter = term.origin?.startsWith('parameter ');
  const isUsual =
    !evaluation.hindsight.of(OWN_DB).isChanged &&
    firstNames.get(evaluation) === name &&
    /^(reactive)?(mongo)?(template|operations|ops)$/i.test(name);
  const database = evaluation.freeDatabase(
    isUsual ? { ...term, path: ['db'], origin: isParameter ? term.origin : undefined } : term,
  );
  return TEMPLATE.make({ database, isReactive }, { name, evaluation, start: term.start, end: term.end }, -1);
}

/** A name that the text does not declare is a template's if it reads like one. */
export const templateMethod: NonNullable<LanguageRules['suppliedMethod']> = (owner, name, _, evaluation) => {
  const own = owner.path.at(-1)!;
  if (!/^(template|operations|ops)$|mongo\w*(template|op(eration)?s)|(reactive|db)Template$/i.test(own))
    return undefined;
  if (!/mongo/i.test(own) && !Object.hasOwn(TEMPLATE_METHODS, name)) return undefined;
  const isReactive = /reactive/i.test(own) || isReactiveText(evaluation);
  return (
    member(suppliedTemplate(owner, isReactive, evaluation), name, owner, evaluation) as TermOf<'builtin'>
  ).builtin;
};

function databaseIn([first, name]: Terms, site: Site): Handle {
  if (first.kind === 'handle' && first.target.kind === 'database' && !name) return first;
  const client = isString(first, site.evaluation)
    ? connect(first, [], site)
    : first.kind === 'unknown' && name
      ? freeClient(first, first)
      : first;
  return client.kind === 'handle'
    ? namedHandle(client, name, [], site)
    : applicationLogic('a template of a factory that is not made here', first);
}

const newTemplate = (isReactive: boolean): Builtin =>
  method(1, 2, (terms, site) => TEMPLATE.make({ database: databaseIn(terms, site), isReactive }, site, -1));

export const TEMPLATE_CLASSES: Symbols = {
  MongoTemplate: newTemplate(false),
  ReactiveMongoTemplate: newTemplate(true),
  SimpleMongoClientDatabaseFactory: method(1, 2, databaseIn),
};

// Adds Mongoose to the rules of Node.
import { call } from '../../evaluator/access';
import { awaited, asOperation } from '../../evaluator/promises';
import { text } from '../../evaluator/params';
import { isRunTime } from '../../evaluator/run-time/types';
import { constant, signature } from '../../evaluator/signatures';
import { builtinTerm, unknown } from '../../evaluator/terms';
import type { Arguments, Builtin, Evaluation, LanguageRules, Term, TermOf } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import { lookUp } from '../../ir/tables';
import { eachResult } from '../javascript/cursor-methods';
import { AGGREGATE_METHOD_NAMES } from './aggregate';
import { OPENED } from './deferred';
import { MODEL_METHODS, modelBuiltin, modelMember, suppliedModel } from './models';
import { MONGOOSE, TYPES } from './module';
import { modelNamedBy } from './names';
import { createdMember, foundMember, refuseSaving } from './members';
import { newDocument } from './new-documents';
import { QUERY_METHODS } from './query-methods';
import { SCHEMA } from './schemas';
import { showsMongoose, textShowsMongoose } from './signs';
import { hasSign, noteSign, noteSignInChain, stateOf } from './state';
import { connectionMember, suppliedConnectionMethod } from './supplied-connections';
import { siteAt } from './vocabulary';
import { partOfSchema } from './written';

export const MODEL_METHOD_NAMES: readonly string[] = Object.keys(MODEL_METHODS);
export const QUERY_CHAIN_NAMES: readonly string[] = [...Object.keys(QUERY_METHODS), 'exec'];
export const AGGREGATE_CHAIN_NAMES: readonly string[] = [...AGGREGATE_METHOD_NAMES, 'exec'];

/** What is asked of a query or of its results, and never of a driver's cursor or promise. */
const SIGNS_IN_CHAIN = new Set([
  ...QUERY_CHAIN_NAMES,
  ...AGGREGATE_CHAIN_NAMES,
  'then',
  'catch',
  'finally',
  'length',
]);

function suppliedMethod(
  owner: TermOf<'unknown'>,
  name: string,
  args: Arguments,
  evaluation: Evaluation,
): Builtin | undefined {
  const ofConnection = suppliedConnectionMethod(owner, name, evaluation);
  if (ofConnection) return ofConnection;
  const isOfCollection = owner.path.at(-1) === 'collection';
  const path = isOfCollection ? owner.path.slice(0, -1) : owner.path;
  const title = modelNamedBy(path.at(-1) ?? '');
  if (name === 'save' && hasSign(evaluation) && !title) refuseSaving(owner);
  const method = lookUp(evaluation.rules.driver.collection, name);
  if (!title || !(isOfCollection ? method : lookUp(MODEL_METHODS, name))) return undefined;
  if (
    !hasSign(evaluation) &&
    (isOfCollection || !showsMongoose(name, args, evaluation)) &&
    !textShowsMongoose(evaluation)
  ) {
    stateOf(evaluation).hasPassedOver = true;
    return undefined;
  }
  noteSign(evaluation);
  const model = suppliedModel(title, { ...owner, path });
  return isOfCollection
    ? { call: (given, site) => method!(model.collection(site), given, site) }
    : modelMember(model, name);
}

const suppliedInstance: LanguageRules['suppliedInstance'] = (type, args, at, evaluation) => {
  const title = modelNamedBy(type.path.at(-1)!);
  const [given, extra] = args.positional;
  const fields = given && evaluation.constant(given);
  if (!title || extra || (fields && fields.kind !== 'document' && !isRunTime(fields))) return undefined;
  const asAnyClass = (): never => (
    call(type, args, at, evaluation),
    applicationLogic(`making a ${title}`, at)
  );
  return newDocument(suppliedModel(title, type), given, siteAt(title, at, evaluation), asAnyClass);
};

/** A name that a pasted text may use without importing it, and that is otherwise the application's. */
const orSupplied = (name: string, builtin: Builtin): Builtin => ({
  ...builtin,
  otherMembers: (member, at) => unknown([name, member], at),
});

const MODULE = constant((site) => (noteSign(site.evaluation), builtinTerm('mongoose', MONGOOSE, site)));

const USES_MODEL = /\b([A-Z]\w*|\w+Model)\.(findById\w*|create|exists)\(|\.(lean|exec)\(\)/;

export function withMongoose(node: LanguageRules): LanguageRules {
  const { globals, driver, runTime, functions } = node;
  const isImport = (term: Term | undefined): boolean => term?.kind === 'string' && term.value === 'mongoose';
  return {
    ...node,
    globals: {
      ...globals,
      require: {
        ...globals.require,
        call: (args, site) =>
          isImport(args.positional[0]) ? MODULE.value!(site) : globals.require!.call!(args, site),
      },
      mongoose: MODULE,
      Schema: orSupplied('Schema', SCHEMA),
      Types: orSupplied('Types', TYPES),
      // No script can name these two. They are for the trees that are cut out of an application.
      '(mongoose)': MODULE,
      '(model)': signature([text('name')], ([name], site) => {
        noteSign(site.evaluation);
        return builtinTerm(name, modelBuiltin(suppliedModel(name), MONGOOSE.members!.connection), site);
      }),
    },
    imported: (path, evaluation) => {
      const [module, name = 'default'] = path;
      if (module !== 'mongoose') return node.imported(path, evaluation);
      noteSign(evaluation);
      return name === 'default' ? MONGOOSE : lookUp(MONGOOSE.members, name);
    },
    member: (receiver, name, written, isCalled = false) =>
      createdMember(receiver, name, written, isCalled) ?? node.member(receiver, name, written, isCalled),
    suppliedMethod,
    suppliedInstance,
    unread: partOfSchema,
    noteStrayMember: (name, evaluation) => SIGNS_IN_CHAIN.has(name) && noteSignInChain(evaluation),
    driver: {
      ...driver,
      property: (handle, name) => connectionMember(handle, name) ?? driver.property?.(handle, name),
      cursor: {
        ...driver.cursor,
        sort: (step, args, site) => {
          const keys = args.positional[0] && site.evaluation.constant(args.positional[0]);
          if (keys?.kind === 'string' && /^-|\s/.test(keys.value)) noteSignInChain(site.evaluation);
          return driver.cursor.sort!(step, args, site);
        },
        eachAsync: (step, { positional: [action, options] }, site) => {
          if (!OPENED.has(step) || options) applicationLogic('this use of eachAsync', site);
          const { evaluation } = site;
          return asOperation(
            () => awaited(eachResult(step, action, site), site, evaluation),
            site,
            evaluation,
          );
        },
      },
    },
    runTime: {
      ...runTime,
      member: (...asked) => foundMember(...asked) ?? runTime.member(...asked),
    },
    functions: { ...functions, isCode: (source) => functions.isCode!(source) && !USES_MODEL.test(source) },
  };
}

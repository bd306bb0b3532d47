// Mongoose's connections, and the models that are declared on them.
import { call } from '../../evaluator/access';
import { closeClient, connect } from '../../evaluator/driver/connections';
import { applicationDatabase, clientOf, databaseOf, nameOf, subHandle } from '../../evaluator/driver/handles';
import { isGiven } from '../../evaluator/driver/methods';
import { afterWaiting, asOperation, awaited } from '../../evaluator/promises';
import { constant } from '../../evaluator/signatures';
import { builtinTerm, inert, undefinedValue } from '../../evaluator/terms';
import type { Arguments, Builtin, Handle, Site, Symbols, Term, Walker } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { mapValues } from '../../ir/tables';
import type { Variable } from '../../ir/variables';
import { positional } from '../javascript/driver-methods';
import { optionsIn, take } from '../javascript/driver-options';
import { NODE_DRIVER } from '../javascript/node-driver';
import { SESSION, START_SESSION } from '../javascript/sessions';
import { schemaOf } from './definitions';
import { modelBuiltin } from './models';
import { collectionOfModel } from './names';
import { noteSign, stateOf } from './state';
import type { Model, Schema } from './vocabulary';
import { writtenOf } from './written';
import type { Argument } from './written';

/** A connection's database, at the time of a call. */
type Database = (site: Site) => Handle;

export const defaultDatabase: Database = (site) =>
  stateOf(site.evaluation).connected ?? applicationDatabase(site, site.evaluation);

/** The options that Mongoose keeps for itself, or that no version since 6 reads. */
const OWN_OPTIONS = /^(use[A-Z]\w+|auto(Index|Create)|bufferCommands)$/;

export function opened(args: Arguments, site: Site): Handle {
  const { evaluation } = site;
  noteSign(evaluation);
  const [uri, options] = positional(args, 2, site);
  const keywords = optionsIn(options, site).filter(({ name }) => !OWN_OPTIONS.test(name));
  const name = take(keywords, 'dbName');
  const client = connect(uri, keywords, site);
  return isGiven(name, evaluation)
    ? subHandle(client, name, site, evaluation)
    : databaseOf(client, site, evaluation);
}

export function collectionName(name: string, schema: Schema | undefined, site: Site): Term {
  if (schema?.collection) return { ...schema.collection, start: site.start, end: site.end };
  const own = stateOf(site.evaluation).keepsNames ? name : collectionOfModel(name);
  if (!schema || schema.hasUnseenOptions)
    site.evaluation.warn(
      'assumed-collection',
      `the collection of ${name} is taken to be ${own}, unless its schema names another`,
      site,
    );
  return build.string(own, site);
}

function evaluated(node: Argument | undefined, walker: Walker): Term | undefined {
  if (node?.kind === 'spread' || node?.kind === 'named') applicationLogic('spreading these arguments', node);
  return node && walker.evaluate(node);
}

/** `model(name, schema, collection)`. Without a schema, it gives the model that has been declared under the name. */
export function declaring(database: Database, declared: (site: Site) => Map<string, Builtin>): Builtin {
  return {
    callUnread: ([first, definition, third], walker, site) => {
      const { evaluation } = site;
      noteSign(evaluation);
      const given = evaluated(first, walker) ?? refuse('invalid-argument', 'a model needs a name', site);
      const text = evaluation.constant(given);
      if (text.kind !== 'string' || !text.value)
        return applicationLogic('a model whose name is no constant text', given);
      const name = text.value;
      const known = !definition && declared(site).get(name);
      if (known) return builtinTerm(name, known, site);
      const written = definition && writtenOf(definition, walker);
      const schema =
        written?.kind === 'schema'
          ? written.schema
          : written?.kind === 'fields'
            ? schemaOf(written)
            : undefined;
      const collection = evaluated(third, walker);
      if (schema?.hasIndexes)
        evaluation.warn('ignored-setup', `the indexes that Mongoose creates for ${name} are left out`, site);
      const model: Model = {
        name,
        schema,
        collection: (use) =>
          subHandle(
            database(use),
            isGiven(collection, evaluation) ? collection : collectionName(name, schema, use),
            use,
            evaluation,
          ),
        client: (use) => clientOf(database(use), use),
      };
      const builtin = modelBuiltin(model, connectionOf(database, declared));
      declared(site).set(name, builtin);
      return builtinTerm(name, builtin, site);
    },
  };
}

/** `mongoose.models`. A model that the text has not declared yet is not there. */
export function registry(declared: (site: Site) => Map<string, Builtin>): Builtin {
  const lookUp = (name: string, site: Site): Term => {
    const model = declared(site).get(name);
    return model ? builtinTerm(name, model, site) : undefinedValue(site);
  };
  return {
    isSetUp: true,
    index: (key, site) =>
      key.kind === 'string'
        ? lookUp(key.value, site)
        : applicationLogic('choosing a model at run time', site),
    otherMembers: (name, { start, end }, evaluation) => lookUp(name, { name, evaluation, start, end }),
  };
}

/** The code that waits for the connection runs, and any other listener is left out. */
const listener = (self: () => Builtin): Builtin => ({
  callUnread: ([event, action], walker, site) => {
    const { evaluation } = site;
    const isOpening = event?.kind === 'string' && /^(open|connected)$/.test(event.value);
    const run = isOpening ? evaluated(action, walker) : undefined;
    if (run) call(run, { positional: [], keywords: [] }, run, evaluation);
    else evaluation.warn('ignored-setup', "a listener for the connection's events is left out", site);
    return builtinTerm('a connection', self(), site);
  },
});

export function sessionMembers(database: Database): Symbols {
  const client = (site: Site): Handle => clientOf(database(site), site);
  return {
    startSession: {
      call: (args, site) => afterWaiting(START_SESSION(client(site), args, site), site, site.evaluation),
    },
    close: { call: (_, site) => (closeClient(client(site), site, site.evaluation), inert(site)) },
    getClient: { call: (_, site) => client(site) },
    transaction: {
      call: (args, site) => {
        const run = (): Term => {
          const session = START_SESSION(client(site), { positional: [], keywords: [] }, site) as {
            variable: Variable;
          };
          return awaited(SESSION.withTransaction!(session.variable, args, site), site, site.evaluation);
        };
        return asOperation(run, site, site.evaluation);
      },
    },
  };
}

export function connectionOf(database: Database, declared: (site: Site) => Map<string, Builtin>): Builtin {
  const { collection, createCollection, dropCollection, dropDatabase } = NODE_DRIVER.database;
  const self: Builtin = {
    isSetUp: true,
    members: {
      ...sessionMembers(database),
      ...mapValues({ collection, createCollection, dropCollection, dropDatabase }, (method): Builtin => ({
        call: (args, site) => method!(database(site), args, site),
      })),
      db: constant(database),
      name: constant((site) => nameOf(database(site), site, site.evaluation)),
      client: constant((site) => clientOf(database(site), site)),
      model: declaring(database, declared),
      models: registry(declared),
      on: listener(() => self),
      once: listener(() => self),
      asPromise: {
        call: (_, site) => afterWaiting(builtinTerm('a connection', self, site), site, site.evaluation),
      },
      useDb: {
        call: ({ positional: [name] }, site) => {
          if (!name) return refuse('invalid-argument', 'useDb needs a name', site);
          return newConnection(subHandle(clientOf(database(site), site), name, site, site.evaluation), site);
        },
      },
    },
  };
  return self;
}

export function newConnection(database: Handle, site: Site): Term {
  const declared = new Map<string, Builtin>();
  return builtinTerm(
    'a connection',
    connectionOf(
      () => database,
      () => declared,
    ),
    site,
  );
}

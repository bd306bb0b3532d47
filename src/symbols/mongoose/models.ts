// The methods of a model.
import { freeCollection } from '../../evaluator/driver/assumed-handles';
import { clientOf } from '../../evaluator/driver/handles';
import { afterWaiting } from '../../evaluator/promises';
import { constant, literal } from '../../evaluator/signatures';
import { builtinTerm } from '../../evaluator/terms';
import type { Builtin, Method, Methods, Site } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { didYouMean } from '../../ir/suggestions';
import { lookUp, mapValues } from '../../ir/tables';
import type { FreePath } from '../../ir/variables';
import { direct, positional } from '../javascript/driver-methods';
import { callOptions } from '../javascript/driver-options';
import { START_SESSION } from '../javascript/sessions';
import { Aggregate } from './aggregate';
import { bulkWrite } from './bulk';
import { create, insertMany, insertOne } from './inserts';
import { collectionOfModel } from './names';
import { newDocument } from './new-documents';
import { Query } from './query';
import { OPERATION_METHODS, QUERY_METHODS, where } from './query-methods';
import type { Change } from './query-methods';
import { stateOf } from './state';
import type { Model } from './vocabulary';

const querying =
  (change: Change): Method<Model> =>
  (model, args, site) => {
    const query = new Query(model, QUERY_METHODS, site);
    const terms = positional(args, 3, site);
    // Unlike a query's, a model's first argument is always the filter.
    change(
      query,
      terms.length === 1 && /update|replace/i.test(site.name) ? [...terms, undefined] : terms,
      site,
    );
    return query.term(site);
  };

export const MODEL_METHODS: Methods<Model> = {
  ...mapValues({ ...OPERATION_METHODS, where }, querying),
  exists: querying((query, [filter, options], site) => {
    OPERATION_METHODS.findOne!(query, [filter, build.record({ _id: 1 }, site), options], site);
    query.options.set('lean', build.boolean(true, site));
  }),
  aggregate: (model, args, site) => {
    const [pipeline, options] = positional(args, 2, site);
    const aggregate = new Aggregate(model, site);
    if (pipeline) aggregate.append(aggregate.keep(pipeline));
    aggregate.options.push(...callOptions(options, site));
    return aggregate.term(site);
  },
  create,
  insertOne,
  insertMany,
  bulkWrite,
  watch: (model, args, site) => direct('watch')(model.collection(site), args, site),
  startSession: (model, args, site) =>
    afterWaiting(START_SESSION(model.client(site), args, site), site, site.evaluation),
};

export function modelMember(model: Model, name: string): Builtin | undefined {
  const method = lookUp(MODEL_METHODS, name);
  if (method) return { call: (args, site) => method(model, args, { ...site, name }) };
  if (name === 'collection') return constant((site) => model.collection(site));
  return name === 'modelName' ? literal(model.name) : undefined;
}

/** `connection` is what `Model.db` gives. */
export function modelBuiltin(model: Model, connection?: Builtin): Builtin {
  return {
    isSetUp: true,
    call: (args, site) => newDocument(model, positional(args, 1, site)[0], site),
    otherMembers: (name, at, evaluation) => {
      const found = name === 'db' ? connection : modelMember(model, name);
      if (found) return name === 'db' ? builtinTerm(name, found, at) : evaluation.builtin(name, found, at);
      const hint = didYouMean(name, Object.keys(MODEL_METHODS));
      const message = `the model's ${name} cannot be translated${hint || '; write the query that it makes'}`;
      return refuse(hint ? 'unknown-name' : 'unsupported-operation', message, at);
    },
  };
}

/** A model that the text does not declare. Its collection stands where the application keeps the model. */
export function suppliedModel(name: string, { path, origin }: FreePath = { path: [] }): Model {
  const collection = ({ evaluation, start, end }: Site) =>
    freeCollection({ path: [...path.slice(0, -1), collectionOfModel(name)], origin, start, end }, evaluation);
  return {
    name,
    collection,
    client: (site) => clientOf(stateOf(site.evaluation).connected ?? collection(site), site),
  };
}

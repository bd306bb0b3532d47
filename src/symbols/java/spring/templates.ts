// MongoTemplate, MongoOperations and their reactive twins.
import { collectionName } from '../../../evaluator/driver/administration';
import { withOptions } from '../../../evaluator/driver/handles';
import { createCollection } from '../../../evaluator/driver/methods';
import { contains } from '../../../evaluator/run-time/documents';
import { valueOf } from '../../../evaluator/run-time/types';
import { keywordOf } from '../../../evaluator/signatures';
import { placed } from '../../../evaluator/terms';
import type { Site, Term, TermOf } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import { nested } from '../../typed/documents';
import { attributeOf } from '../../typed/instances';
import { counted } from '../../typed/methods';
import type { Terms } from '../../typed/methods';
import { send } from '../../typed/sending';
import { declaredClass } from '../declared';
import { isSession } from '../driver';
import { parsedJson } from '../documents';
import { cold } from '../reactive';
import { modelOf, typeIn } from '../types';
import { aggregate, aggregationResults } from './aggregation/sending';
import { newBulk } from './bulk';
import { eachNamed, isString, SpringClass, taking } from './classes';
import type { SpringMethod, SpringMethods } from './classes';
import { collectionOf, entityOf } from './entities';
import { FLUENT } from './fluent';
import { INDEX_OPERATIONS } from './indexes';
import { Mapper } from './mapping';
import {
  collectionAt,
  count,
  cursorAt,
  distinct,
  exists,
  find,
  findOne,
  sendAt,
  sessionOf,
  withCollation,
} from './operations';
import type { Place, Template } from './operations';
import { COLLECTION_OPTIONS, WRITE_OPTIONS } from './options';
import { Query, QUERY, queryOf } from './queries';
import { insert, insertAll, removeObject, save } from './saving';
import { findAndModify, findAndRemove, remove, replace, update } from './writes';

function collectionIn(term: Term | undefined, site: Site): Term | undefined {
  if (!term) return undefined;
  const { evaluation } = site;
  const name = term.kind === 'unknown' ? term.path.at(-1)! : '';
  const isName =
    isString(term, evaluation) || (/coll|[nN]ame$|Coll|^[A-Z_]+$/.test(name) && !/class|type/i.test(name));
  return isName
    ? term
    : applicationLogic(
        `a class that is not written out, or a collection's name that is not plainly one,`,
        term,
      );
}

interface Call {
  readonly place: Place;
  /** The arguments that are neither classes nor options nor the collection's name. */
  readonly terms: Terms;
  readonly options: Term | undefined;
  readonly types: readonly string[];
}

/** An operation takes `count` arguments of its own, and then its entity's class, its collection's name or both. */
const operation = (count: number, run: (call: Call, site: Site) => Term): SpringMethod<Template> =>
  taking(Math.max(count, 1), count + 4, (template, all, site) => {
    const types = all.flatMap((term) => typeIn(term) ?? []);
    const options = all.find((term) =>
      [WRITE_OPTIONS, COLLECTION_OPTIONS].some((kind) => kind.stateOf(term, site)),
    );
    const unwritten = all.find((term) => declaredClass(term, site.evaluation) === 'Class');
    if (unwritten)
      applicationLogic('an operation on a class that is not written out, as User.class is,', unwritten);
    const terms = counted(
      { positional: all.filter((term) => term !== options && !typeIn(term)), keywords: [] },
      count,
      count + 1,
      site,
    ) as Terms;
    const place = {
      ...template,
      entity: entityOf(types[0], site.evaluation),
      collection: collectionIn(terms[count], site),
      model: modelOf(types.at(-1) ?? ''),
    };
    return run({ place, terms, options, types }, site);
  });

const byQuery = (run: (place: Place, query: Query, site: Site) => Term): SpringMethod<Template> =>
  operation(1, ({ place, terms: [query] }, site) => run(place, queryOf(query, site), site));

const updating = (how: Parameters<typeof update>[3]): SpringMethod<Template> =>
  operation(2, ({ place, terms: [query, change] }, site) =>
    update(place, queryOf(query, site), change, how, site),
  );

const replacing = (name: Parameters<typeof replace>[0]): SpringMethod<Template> =>
  operation(2, ({ place, terms: [query, object], options }, site) =>
    replace(name, place, queryOf(query, site), object, options, site),
  );

const fluent = (name: keyof typeof FLUENT): SpringMethod<Template> =>
  operation(0, ({ place }, site) => FLUENT[name].make({ place }, site));

/** A method that starts a fluent chain where it is given only a class. */
const orFluent =
  (name: keyof typeof FLUENT, direct: SpringMethod<Template>): SpringMethod<Template> =>
  (template, args, site) =>
    (args.positional.length === 1 && typeIn(args.positional[0]) ? fluent(name) : direct)(
      template,
      args,
      site,
    );

/** With two classes the first is the input's. A lone one is only that of the results. */
const aggregating = ({ place, terms: [aggregation], types }: Call, site: Site): TermOf<'result'> =>
  aggregate({ ...place, entity: types.length > 1 ? place.entity : undefined }, aggregation, site);

function isQuery(term: Term, { entity }: Place, { evaluation }: Site): boolean {
  if (declaredClass(term, evaluation) === 'Query') return true;
  const name =
    term.kind === 'unknown' ? term.path.at(-1)! : term.kind === 'variable' ? term.variable.name : '';
  return QUERY.stateOf(term) !== undefined || entity !== undefined || /query$/i.test(name);
}

function create({ place, options }: Call, site: Site): Term {
  const { entity, database, isReactive } = place;
  if (entity && (!entity.shape || attributeOf(entity.shape, 'TimeSeries')))
    applicationLogic(
      `creating the collection of ${entity.name}, whose options come from its annotations,`,
      site,
    );
  const name =
    place.collection ??
    collectionOf(entity ?? applicationLogic('creating this collection', site), true, site);
  const given = withCollation(COLLECTION_OPTIONS.keywordsIn(options, site), new Mapper(entity, site));
  const collection = createCollection(database, name, [...sessionOf(place), ...given], site);
  return isReactive
    ? cold(
        { start: site.start, end: site.end, kind: 'result', step: site.evaluation.recording.latest! },
        site,
      )
    : collection;
}

/** A reactive template gives these inside a Mono, which is not read. */
const blocking =
  (direct: SpringMethod<Template>): SpringMethod<Template> =>
  (template, args, site) =>
    template.isReactive
      ? applicationLogic(`${site.name} of a reactive template`, site)
      : direct(template, args, site);

const collectionNames = (template: Template, site: Site): Term =>
  send('listCollectionNames', template.database, [], sessionOf(template), site);

export const TEMPLATE_METHODS: SpringMethods<Template> = {
  find: byQuery(find),
  findOne: byQuery(findOne),
  stream: byQuery(cursorAt),
  exists: byQuery(exists),
  ...eachNamed('count exactCount', () => byQuery(count)),
  findAndRemove: byQuery(findAndRemove),
  findAllAndRemove: (_, __, site) =>
    applicationLogic('deleting documents and returning them, for which Spring first finds them,', site),
  findAll: operation(0, ({ place }, site) => find(place, queryOf(undefined, site), site)),
  estimatedCount: operation(0, ({ place }, site) => sendAt(place, 'estimatedDocumentCount', [], [], site)),
  findById: operation(1, ({ place, terms: [id] }, site) =>
    findOne(place, queryOf(nested(['_id'], id, site), site), site),
  ),
  findDistinct: (template, args, site) => {
    const [first] = args.positional;
    const hasQuery = Boolean(first && !isString(first, site.evaluation));
    return operation(hasQuery ? 2 : 1, ({ place, terms, types }) => {
      const own = { ...place, entity: types.length > 1 ? place.entity : undefined };
      return distinct(own, queryOf(hasQuery ? terms[0] : undefined, site), terms[Number(hasQuery)]!, site);
    })(template, args, site);
  },
  updateFirst: updating({}),
  updateMulti: updating({ isMany: true }),
  upsert: updating({ upserts: true }),
  findAndModify: operation(2, ({ place, terms: [query, change], options }, site) =>
    findAndModify(place, queryOf(query, site), change, options, site),
  ),
  findAndReplace: replacing('findOneAndReplace'),
  replace: replacing('replaceOne'),
  remove: orFluent(
    'remove',
    operation(1, ({ place, terms: [term] }, site) =>
      isQuery(term, place, site)
        ? remove(place, queryOf(term, site), true, site)
        : removeObject(place, term, site),
    ),
  ),
  insert: orFluent(
    'insert',
    operation(1, ({ place, terms: [term] }, site) => insert(place, term, site)),
  ),
  insertAll: operation(1, ({ place, terms: [list] }, site) => insertAll(place, list, site)),
  save: operation(1, ({ place, terms: [term] }, site) => save(place, term, site)),
  aggregate: operation(1, (call, site) => aggregationResults(call.place, aggregating(call, site), site)),
  aggregateStream: operation(1, aggregating),
  query: fluent('query'),
  update: fluent('update'),
  aggregateAndReturn: fluent('aggregateAndReturn'),
  bulkOps: operation(1, ({ place, terms: [mode] }, site) => newBulk(place, mode, site)),
  indexOps: operation(0, ({ place }, site) => INDEX_OPERATIONS.make(place, site)),
  createCollection: operation(0, create),
  dropCollection: operation(0, ({ place }, site) => sendAt(place, 'drop', [], [], site)),
  getCollectionName: operation(0, ({ place }, site) =>
    collectionOf(place.entity ?? applicationLogic('the collection of this class', site), true, site),
  ),
  getCollection: blocking(operation(0, ({ place }, site) => collectionAt(place, true, site))),
  getDb: blocking(taking(0, 0, ({ database }, _, site) => placed(database, site))),
  getCollectionNames: blocking(taking(0, 0, (template, _, site) => collectionNames(template, site))),
  collectionExists: blocking(
    operation(0, ({ place }, site) => {
      const { evaluation } = site;
      const name = collectionName(collectionAt(place, true, site), site);
      return contains(valueOf(collectionNames(place, site), evaluation), name, site, evaluation);
    }),
  ),
  withSession: blocking(
    taking(1, 1, (template, [session], site) =>
      isSession(session)
        ? TEMPLATE.make({ ...template, session }, site, -1)
        : applicationLogic('withSession of anything but a session', session),
    ),
  ),
  executeCommand: taking(1, 2, (template, [command, preference], site) => {
    const { database, isReactive } = template;
    const result = send(
      'runCommand',
      preference ? withOptions(database, [keywordOf('readPreference', preference)], site) : database,
      [isString(command, site.evaluation) ? parsedJson(command, site) : command],
      sessionOf(template),
      site,
    );
    return isReactive ? cold(result, site) : result;
  }),
};

export const TEMPLATE: SpringClass<Template> = new SpringClass<Template>('a template', TEMPLATE_METHODS);

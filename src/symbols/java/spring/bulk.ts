// BulkOperations.
import { addWrite } from '../../../evaluator/flow/changed-variables';
import { keywordOf, namespace } from '../../../evaluator/signatures';
import type { Keyword, Site, Symbols, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import type { WriteName } from '../../../ir/operations';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import { documentWith, nested } from '../../typed/documents';
import type { Pair } from '../../typed/documents';
import { enumOf } from '../../typed/methods';
import { Changing } from './changing';
import { current, given, spread, SpringClass, taking } from './classes';
import type { SpringMethod } from './classes';
import { storedDocument } from './instances';
import { Mapper } from './mapping';
import { partsOf, sendAt } from './operations';
import type { Place } from './operations';
import { WRITE_OPTIONS } from './options';
import { queryOf } from './queries';
import { mappedUpdate } from './updates';

class Bulk extends Changing {
  private readonly models: Value[] = [];
  private variable: Variable | undefined;
  private isSent = false;

  constructor(
    readonly place: Place,
    private readonly isOrdered: Term,
    site: Site,
  ) {
    super(site);
  }

  /** Spring empties it after `execute`, which the output's list would not follow. */
  private checkUnsent(site: Site): void {
    if (this.isSent) applicationLogic('using these BulkOperations again after execute', site);
  }

  add(operation: WriteName, pairs: readonly Pair[], options: readonly Keyword[], site: Site): void {
    const { evaluation } = site;
    this.checkUnsent(site);
    const fields = documentWith([...pairs, ...options.map(({ name, value }): Pair => [name, value])], site);
    const model = nested([operation], fields, site);
    if (!this.variable && this.isSure(site)) return void this.models.push(given(model, evaluation) as Value);
    this.variable ??= this.declare(
      'writes',
      'writes',
      { isChanged: true },
      () => current(build.array(this.models, site), site),
      site,
    );
    evaluation.names.assignments.change(this.variable, site);
    addWrite(this.variable, model, site, evaluation);
  }

  execute(site: Site): Term {
    this.checkUnsent(site);
    if (site.evaluation.recording.frame.repeatsIn(this.frame))
      applicationLogic('executing BulkOperations in a loop that does not make them', site);
    this.isSent = true;
    const writes = this.variable
      ? build.reference(this.variable, site)
      : current(build.array(this.models, site), site);
    return sendAt(this.place, 'bulkWrite', [writes], [keywordOf('ordered', this.isOrdered)], site);
  }
}

const updating = (operation: 'updateOne' | 'updateMany', upserts = false): SpringMethod<Bulk> =>
  taking(2, 2, (bulk, [query, change], site) => {
    const mapper = new Mapper(bulk.place.entity, site);
    const [update, filters] = mappedUpdate(change, mapper, false);
    const [filter, options] = partsOf(
      queryOf(query, site),
      operation === 'updateOne' ? 'sort collation' : 'collation',
      mapper,
      false,
    );
    const upsert = upserts ? [keywordOf('upsert', build.boolean(true, site))] : [];
    bulk.add(
      operation,
      [
        ['filter', filter],
        ['update', update],
      ],
      [...options, ...filters, ...upsert],
      site,
    );
  });

const filterParts = ({ place }: Bulk, query: Term, names: string, site: Site): [Value, Keyword[]] =>
  partsOf(queryOf(query, site), names, new Mapper(place.entity, site), false);

const BULK = new SpringClass<Bulk>('BulkOperations', {
  insert: taking(1, 1, (bulk, terms, site) => {
    for (const item of spread(terms, site))
      bulk.add('insertOne', [['document', storedDocument(item, site)]], [], site);
  }),
  updateOne: updating('updateOne'),
  updateMulti: updating('updateMany'),
  upsert: updating('updateMany', true),
  remove: taking(1, 1, (bulk, [query], site) => {
    const [filter, options] = filterParts(bulk, query, 'collation', site);
    bulk.add('deleteMany', [['filter', filter]], options, site);
  }),
  replaceOne: taking(2, 3, (bulk, [query, object, settings], site) => {
    const [filter, options] = filterParts(bulk, query, 'sort collation', site);
    const upsert = WRITE_OPTIONS.keywordsIn(settings, site).filter(({ name }) => name === 'upsert');
    bulk.add(
      'replaceOne',
      [
        ['filter', filter],
        ['replacement', storedDocument(object, site)],
      ],
      [...options, ...upsert],
      site,
    );
  }),
  execute: taking(0, 0, (bulk, _, site) => bulk.execute(site)),
});

export const newBulk = (place: Place, mode: Term, site: Site): Term =>
  BULK.make(new Bulk(place, mode, site), site, -1);

const MODES = enumOf({ ORDERED: true, UNORDERED: false });

export const BULK_CLASSES: Symbols = { BulkMode: MODES, BulkOperations: namespace({ BulkMode: MODES }) };

import { BSON, type Document, type MongoClient } from 'mongodb';
import type { Contents } from '../harness/observation';

export const COLLECTIONS = ['orders', 'users'];
/** Scripts write anything here, and never read it. */
export const LOG = 'log';
export const [BARE_OUT, NAMED_OUT] = ['summary', 'snapshot'];
/** Each collection starts with the ids from 1 to this. */
export const LAST_ID = 5;

const ALL = [...COLLECTIONS, LOG, BARE_OUT, NAMED_OUT];

/** The values on which the languages disagree. The last document has no such field. */
const EXTRAS = { orders: [null, 0, 'x', []], users: ['', {}, false, 7] };

/** Two documents share a `qty`, which tells a write to one from a write to many. */
function startingDocuments(database: string, collection: string): Document[] {
  if (!COLLECTIONS.includes(collection)) return [];
  return Array.from({ length: LAST_ID }, (_, index) => ({
    _id: index + 1,
    qty: Math.max(index, 1),
    item: `${database} ${collection} ${index + 1}`,
    price: index * 0.5 + 0.25,
    tags: ['red', 'dark blue'].slice(index % 3),
    ...(index < LAST_ID - 1 && { extra: EXTRAS[collection][index] }),
  }));
}

const canonical = (documents: Document[]) =>
  BSON.EJSON.serialize(documents, { relaxed: false }) as Document[];

/** The data of one lane. Only a collection that has changed is filled again, since making one is slow. */
export class Data {
  private contents: Contents = {};

  constructor(
    private readonly client: MongoClient,
    private readonly databases: string[],
  ) {}

  /** Runs `act` on the starting data, and gives its result with what is left afterwards. */
  async during<T>(act: () => Promise<T>): Promise<[T, Contents]> {
    await Promise.all(this.databases.flatMap((database) => ALL.map((name) => this.restore(database, name))));
    const result = await act();
    this.contents = Object.assign({}, ...(await Promise.all(this.databases.map((name) => this.read(name)))));
    return [result, this.contents];
  }

  async drop(): Promise<void> {
    for (const database of this.databases) await this.client.db(database).dropDatabase();
  }

  private async restore(database: string, name: string): Promise<void> {
    const documents = startingDocuments(database, name);
    if (JSON.stringify(this.contents[`${database}.${name}`]) === JSON.stringify(canonical(documents))) return;
    const inserts = documents.map((document) => ({ insertOne: { document } }));
    await this.client
      .db(database)
      .collection(name)
      .bulkWrite([{ deleteMany: { filter: {} } }, ...inserts]);
  }

  private async read(database: string): Promise<Contents> {
    const labelled = (name: string) => [{ $replaceWith: { name, document: '$$ROOT' } }];
    const [first, ...others] = ALL;
    const unions = others.map((name) => ({ $unionWith: { coll: name, pipeline: labelled(name) } }));
    const rows = await this.client
      .db(database)
      .collection(first)
      .aggregate([...labelled(first), ...unions], { promoteValues: false })
      .toArray();
    const documentsOf = (name: string) => rows.filter((row) => row.name === name).map((row) => row.document);
    return Object.fromEntries(ALL.map((name) => [`${database}.${name}`, canonical(documentsOf(name))]));
  }
}

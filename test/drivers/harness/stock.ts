import { BSON, type Document, type MongoClient } from 'mongodb';
import type { Contents } from './observation';

const STORED = { promoteValues: false, bsonRegExp: true };

/** The collections of one database that scripts start from. Making one is slow, so a changed one is only filled again. */
export class Stock {
  private pristine?: Contents;
  private left: Contents = {};

  constructor(
    private readonly client: MongoClient,
    private readonly name: string,
    private readonly collections: Record<string, Document[]>,
  ) {}

  private get database() {
    return this.client.db(this.name);
  }

  /** Runs `act` on the starting data, and gives its result with what is left afterwards. */
  async during<T>(act: () => Promise<T>): Promise<[T, Contents]> {
    await this.restore();
    this.left = {};
    const result = await act();
    return [result, (this.left = await this.contents())];
  }

  async drop(): Promise<void> {
    await this.database.dropDatabase();
  }

  private async restore(): Promise<void> {
    const isAsItWas = (key: string) =>
      this.pristine && JSON.stringify(this.left[key]) === JSON.stringify(this.pristine[key]);
    const isReshaped = !isAsItWas('the catalogue');
    if (isReshaped) await this.drop();
    const fill = async ([name, documents]: [string, Document[]]) => {
      if (isReshaped) await this.database.createCollection(name);
      else if (isAsItWas(name)) return;
      const inserts = documents.map((document) => ({ insertOne: { document } }));
      await this.database.collection(name).bulkWrite([{ deleteMany: { filter: {} } }, ...inserts]);
    };
    await Promise.all(Object.entries(this.collections).map(fill));
    this.pristine ??= await this.contents();
  }

  /** Each collection's documents in their stored order and with their exact types, and all options and indexes. */
  private async contents(): Promise<Contents> {
    const listed = await this.database.listCollections({}, { nameOnly: false }).toArray();
    const read = async ({ name, options }: Document) => {
      const collection = this.database.collection(name);
      const [indexes, found] = await Promise.all([
        collection.indexes(),
        collection.find({}, STORED).toArray(),
      ]);
      const entry = { name, options, indexes: indexes.map((index) => Object.entries(index).sort()) };
      return { entry, documents: BSON.EJSON.serialize(found, { relaxed: false }) as Document[] };
    };
    const all = await Promise.all(listed.sort((a, b) => a.name.localeCompare(b.name)).map(read));
    return {
      'the catalogue': all.map(({ entry }) => entry),
      ...Object.fromEntries(all.map(({ entry, documents }) => [entry.name, documents])),
    };
  }
}

import { BSON, type Document, type MongoClient } from 'mongodb';

const ORDERS = `[
  {"_id": 1, "item": "pen", "qty": 10, "status": "A", "tags": ["red", "blue"], "at": {"$date": "2024-01-05T10:00:00Z"}, "extra": "x"},
  {"_id": 2, "item": "Pad", "qty": 2, "status": "A", "tags": [], "at": {"$date": "2024-02-10T00:00:00.5Z"}, "extra": 1.5},
  {"_id": 3, "item": "pencil", "qty": 25, "status": "A", "tags": ["red"], "price": {"$numberDecimal": "1.10"}, "extra": {"a": null}},
  {"_id": 4, "item": "é \\"box\\"", "qty": 7, "status": "D", "tags": ["green"], "size": {}, "extra": true}
]`;

const SERVER_DATABASES = ['admin', 'config', 'local'];
const STORED = { promoteValues: false, bsonRegExp: true };

/** The data that scripts start from, and what they leave of it. */
export class Shop {
  private pristine?: string;
  private isChanged = true;

  constructor(private readonly client: MongoClient) {}

  private async databases() {
    const { databases } = await this.client.db().admin().listDatabases({ nameOnly: true });
    const names = databases.map(({ name }) => name).filter((name) => !SERVER_DATABASES.includes(name));
    return names.sort().map((name) => this.client.db(name));
  }

  private async restore(): Promise<void> {
    if (!this.isChanged) return;
    for (const database of await this.databases()) await database.dropDatabase();
    const orders = this.client.db('shop').collection('orders');
    await orders.createIndex({ qty: 1 });
    await orders.insertMany(BSON.EJSON.parse(ORDERS));
    this.pristine ??= JSON.stringify(await this.contents());
  }

  /** Every collection's options, indexes and documents, with their exact types. */
  private async contents(): Promise<Document[]> {
    const contents = [];
    for (const database of await this.databases()) {
      const collections = await database.listCollections({}, { nameOnly: false }).toArray();
      for (const { name, type, options } of collections.sort((a, b) => a.name.localeCompare(b.name))) {
        if (name.startsWith('system.')) continue;
        const collection = database.collection(name);
        const indexes = type === 'view' ? [] : await collection.indexes();
        const documents = await collection.find({}, STORED).sort({ _id: 1 }).toArray();
        contents.push({
          namespace: collection.namespace,
          options,
          indexes: indexes.map((index) => Object.entries(index).sort()),
          documents: BSON.EJSON.serialize(documents, { relaxed: false }),
        });
      }
    }
    return contents;
  }

  /** Runs `act` on the pristine data, and gives its result with what is left afterwards. */
  async during<T>(act: () => Promise<T>): Promise<[T, Document[]]> {
    await this.restore();
    this.isChanged = true;
    const result = await act();
    const contents = await this.contents();
    this.isChanged = JSON.stringify(contents) !== this.pristine;
    return [result, contents];
  }

  /** Gives a change stream one event, then ends it. */
  async provokeChanges(): Promise<void> {
    await this.client
      .db('shop')
      .collection('orders')
      .insertOne({ _id: 11, item: 'ink' } as Document);
    await this.client.db('shop').dropDatabase();
  }
}

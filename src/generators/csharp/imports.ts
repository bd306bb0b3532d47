import { needs } from '../../layout';
import type { Doc } from '../../layout';
import { ranked } from '../conventions/imports';

export const system = (doc: Doc): Doc => needs('System', doc);
export const linq = (doc: Doc): Doc => needs('System.Linq', doc);
export const threading = (doc: Doc): Doc => needs('System.Threading', doc);
export const tasks = (doc: Doc): Doc => needs('System.Threading.Tasks', doc);
export const bson = (doc: Doc): Doc => needs('MongoDB.Bson', doc);
export const driver = (doc: Doc): Doc => needs('MongoDB.Driver', doc);

/** A driver type over BsonDocument, such as `FindOneAndUpdateOptions<BsonDocument>`. */
export const generic = (name: string): Doc => driver(bson(`${name}<BsonDocument>`));

export function imports(needed: readonly string[]): string[] {
  return ranked(needed, (namespace) => !namespace.startsWith('System')).map(
    (namespace) => `using ${namespace};`,
  );
}

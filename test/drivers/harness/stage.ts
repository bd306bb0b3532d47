import { MongoClient } from 'mongodb';
import { RecordingProxy } from './proxy';

export interface Stage {
  /** The tests' own way to the server, which is not recorded. */
  client: MongoClient;
  proxy: RecordingProxy;
  /** The proxy's. */
  uri: string;
}

export async function onStage<T>(act: (stage: Stage) => Promise<T>): Promise<T> {
  const client = new MongoClient(process.env.MONGODB_URI!, { writeConcern: { w: 1 } });
  const proxy = new RecordingProxy();
  try {
    return await act({ client, proxy, uri: await proxy.listen() });
  } finally {
    proxy.close();
    await client.close();
  }
}

import { MongoClient } from 'mongodb';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { start } from '../../../src/toolchains';

export const REPLICA_SET = 'tests';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A replica set of one member, since change streams and majority reads need a replica set. */
export async function startServer(folder: string) {
  const host = `127.0.0.1:${await freePort()}`;
  const [data, log] = [join(folder, 'data'), join(folder, 'mongod.log')];
  mkdirSync(data);
  const mongod = start([
    'mongod',
    ...['--bind_ip', '127.0.0.1', '--port', host.split(':')[1], '--nounixsocket', '--replSet', REPLICA_SET],
    ...[
      '--dbpath',
      data,
      '--logpath',
      log,
      '--quiet',
      '--wiredTigerCacheSizeGB',
      '0.25',
      '--oplogSize',
      '64',
    ],
    ...['--setParameter', 'enableTestCommands=1', '--setParameter', 'diagnosticDataCollectionEnabled=false'],
  ]);
  const client = new MongoClient(`mongodb://${host}/?directConnection=true&serverSelectionTimeoutMS=120000`);
  const initiate = async () => {
    const admin = client.db('admin');
    const members = [{ _id: 0, host }];
    await admin.command({
      replSetInitiate: { _id: REPLICA_SET, members, writeConcernMajorityJournalDefault: false },
    });
    while (!(await admin.command({ hello: 1 })).isWritablePrimary) await sleep(50);
  };
  try {
    if (await Promise.race([initiate(), mongod.exited])) {
      throw new Error(`mongod did not start:\n${readFileSync(log, 'utf8').slice(-2000)}`);
    }
  } catch (error) {
    await mongod.stop();
    throw error;
  } finally {
    await client.close();
  }
  return { uri: `mongodb://${host}/`, stop: mongod.stop };
}

import { MongoClient, ObjectId } from 'mongodb';
import type { Db } from 'mongodb';
import { createCommands, drawDocument, fillCommands } from '../workloads/data/draws';
import type { BsonDocument } from '../workloads/data/draws';
import type { Topology } from '../workloads/definition/schema';
import type { Workload } from '../workloads/workload';

const CLEAN_UP_TIMEOUT_MS = 15_000;
const PING_TIMEOUT_MS = 2000;

/** The runner's own connection. It writes only to the one database that it names, and drops no other. */
export class Deployment {
  readonly databaseName = `bson_transpile_${new ObjectId().toHexString()}`;
  private readonly database: Db;
  private isUsed = false;

  private constructor(
    private readonly client: MongoClient,
    readonly uri: string,
    readonly version: string,
    readonly topology: Topology,
  ) {
    this.database = client.db(this.databaseName);
  }

  static async connect(uri: string, signal: AbortSignal): Promise<Deployment> {
    const client = new MongoClient(uri, { readPreference: 'primary' });
    const close = (): void => void client.close();
    signal.addEventListener('abort', close);
    try {
      if (client.options.writeConcern?.w === 0)
        throw new Error('with w=0 a failed write would count as throughput');
      const admin = client.db('admin');
      const hello = await admin.command({ hello: 1 }, { signal });
      const { version } = await admin.command({ buildInfo: 1 }, { signal });
      const topology = hello.msg === 'isdbgrid' ? 'sharded' : hello.setName ? 'replica-set' : 'standalone';
      return new Deployment(client, uri, version, topology);
    } catch (error) {
      await client.close();
      throw new Error(`cannot use the server: ${(error as Error).message}`, { cause: error });
    } finally {
      signal.removeEventListener('abort', close);
    }
  }

  /** Leaves the database with the workload's data and nothing else. */
  async load(workload: Workload, signal: AbortSignal): Promise<void> {
    try {
      if (this.isUsed) await this.database.dropDatabase();
      this.isUsed = true;
      await this.run(createCommands(workload), signal);
      if (this.topology === 'sharded') await this.shard(workload);
      await this.run(fillCommands(workload), signal);
    } catch (error) {
      throw new Error(`loading ${workload.name} failed: ${(error as Error).message}`, { cause: error });
    }
  }

  async isReachable(): Promise<boolean> {
    return this.database.command({ ping: 1 }, { timeoutMS: PING_TIMEOUT_MS }).then(
      () => true,
      () => false,
    );
  }

  /** Says whether the database is gone. */
  async drop(): Promise<boolean> {
    if (!this.isUsed) return true;
    return this.database.dropDatabase({ timeoutMS: CLEAN_UP_TIMEOUT_MS }).then(
      () => true,
      () => false,
    );
  }

  close(): Promise<void> {
    return this.client.close();
  }

  private async run(commands: Iterable<BsonDocument>, signal: AbortSignal): Promise<void> {
    for (const command of commands) {
      signal.throwIfAborted();
      const reply = await this.database.command(Object.fromEntries(command));
      const failure = reply.writeErrors?.[0] ?? reply.writeConcernError;
      if (failure) throw new Error(failure.errmsg);
    }
  }

  private async shard(workload: Workload): Promise<void> {
    for (const { name, shardKey } of workload.collections) {
      if (!shardKey) continue;
      const key = drawDocument(workload, shardKey);
      await this.client.db('admin').command({ shardCollection: `${this.databaseName}.${name}`, key });
    }
  }
}

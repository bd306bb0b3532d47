import { deserialize, EJSON, type Document } from 'bson';
import { EventEmitter, once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { asCollectionWrites } from './client-bulk-write';
import { readPrinted } from './printed';
import { REPLICA_SET } from './server';

/** Both as canonical Extended JSON. */
export interface Exchange {
  name: string;
  command: Document;
  reply?: Document;
}

const OP_MSG = 2013;
/** What drivers and mongosh send on their own account. */
const HOUSEKEEPING =
  /^(hello|ismaster|endSessions|killCursors|buildInfo|getParameter|getLog|atlasVersion|connectionStatus|ping)$/i;

/** Calls `handle` with each whole message of the wire protocol. */
function eachMessage(socket: Socket, handle: (message: Buffer) => void): void {
  let pending = Buffer.alloc(0);
  socket.on('data', (chunk) => {
    pending = Buffer.concat([pending, chunk]);
    while (pending.length >= 4 && pending.length >= pending.readInt32LE()) {
      const length = pending.readInt32LE();
      handle(pending.subarray(0, length));
      pending = pending.subarray(length);
    }
  });
}

/** The body of an OP_MSG, with its document sequences as arrays. */
function bodyOf(message: Buffer): Document | undefined {
  if (message.readInt32LE(12) !== OP_MSG) return undefined;
  const end = message.length - (message[16] & 1 ? 4 : 0);
  const documentAt = (at: number) => {
    const bytes = message.subarray(at, at + message.readInt32LE(at));
    const value = deserialize(bytes, { promoteValues: false, bsonRegExp: true });
    return readPrinted(EJSON.stringify(value, { relaxed: false }));
  };
  let body = {};
  const sequences: Record<string, Document[]> = {};
  for (let section = 21; section < end; section += message.readInt32LE(section) + 1) {
    if (message[section - 1] === 0) {
      body = documentAt(section);
      continue;
    }
    const nameEnd = message.indexOf(0, section + 4);
    const documents = (sequences[message.toString('utf8', section + 4, nameEnd)] ??= []);
    const sectionEnd = section + message.readInt32LE(section);
    for (let at = nameEnd + 1; at < sectionEnd; at += message.readInt32LE(at)) documents.push(documentAt(at));
  }
  return { ...body, ...sequences };
}

/** Stands between a program and the server, and records what passes. It emits each command's name. */
export class RecordingProxy extends EventEmitter {
  private exchanges: Exchange[] = [];
  private readonly sockets = new Set<Socket>();
  private readonly listener = createServer({ noDelay: true }, (client) => this.relay(client));
  private readonly server = new URL(process.env.MONGODB_URI!);

  private get host(): string {
    return `127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  /** Gives the URI for programs to use. */
  async listen(): Promise<string> {
    await once(this.listener.listen(0, '127.0.0.1'), 'listening');
    if (this.host.length !== this.server.host.length) throw new Error('the two ports must be of one length');
    // Given a lone host, some drivers connect directly and then send `primaryPreferred` on their own account.
    return `mongodb://${this.host}/?replicaSet=${REPLICA_SET}`;
  }

  /** The exchanges since the last call. */
  take(): Exchange[] {
    // mongosh looks for encrypted fields before it drops a collection.
    return this.exchanges
      .splice(0)
      .filter(
        ({ name, command }, index, all) =>
          name !== 'listCollections' ||
          !command.filter?.name ||
          command.filter.name !== all[index + 1]?.command.drop,
      )
      .flatMap(asCollectionWrites);
  }

  close(): void {
    this.listener.close();
    this.sockets.forEach((socket) => socket.destroy());
  }

  private relay(client: Socket): void {
    const server = connect({ host: this.server.hostname, port: Number(this.server.port), noDelay: true });
    const [realHost, ownHost] = [this.server.host, this.host];
    const awaiting = new Map<number, Exchange>();
    for (const [socket, peer] of [
      [client, server],
      [server, client],
    ]) {
      this.sockets.add(socket);
      socket.on('error', () => socket.destroy());
      socket.on('close', () => this.sockets.delete(socket) && peer.end());
    }
    eachMessage(client, (message) => {
      server.write(message);
      const command = bodyOf(message);
      const name = command && Object.keys(command)[0];
      if (!name || HOUSEKEEPING.test(name) || command.aggregate === 'atlascli') return;
      const exchange = { name, command };
      awaiting.set(message.readInt32LE(4), exchange);
      this.exchanges.push(exchange);
      this.emit(name);
    });
    eachMessage(server, (message) => {
      const exchange = awaiting.get(message.readInt32LE(8));
      if (exchange) exchange.reply = bodyOf(message);
      // A driver follows the address that a replica set's member gives for itself.
      for (let at = message.indexOf(realHost); at >= 0; at = message.indexOf(realHost, at))
        message.write(ownHost, at);
      client.write(message);
    });
  }
}

// The clients that the code may be written for. They differ only in what is awaited, and in their classes.
import type { Call } from '../../ir/calls';
import type { Script } from '../../ir/statements';
import type { VariableType } from '../../ir/variables';
import type { Doc } from '../../layout';
import { imported } from '../conventions/imports';
import { fromPymongo } from './imports';

export interface Client {
  readonly isAsync: boolean;
  /** Whether this call, which gives a cursor or a change stream, is awaited itself. */
  awaitsCursor(call: Call): boolean;
  awaitsStartOf(what: 'session' | 'transaction'): boolean;
  readonly classes: Partial<Record<VariableType, Doc>>;
}

export const BLOCKING: Client = {
  isAsync: false,
  awaitsCursor: () => false,
  awaitsStartOf: () => false,
  classes: {
    client: fromPymongo('MongoClient'),
    database: imported('pymongo.database', 'Database'),
    collection: imported('pymongo.collection', 'Collection'),
    session: imported('pymongo.client_session', 'ClientSession'),
  },
};

export const ASYNC: Client = {
  isAsync: true,
  awaitsCursor: ({ operation }) => operation !== 'find',
  awaitsStartOf: (what) => what === 'transaction',
  classes: {
    client: fromPymongo('AsyncMongoClient'),
    database: imported('pymongo.asynchronous.database', 'AsyncDatabase'),
    collection: imported('pymongo.asynchronous.collection', 'AsyncCollection'),
    session: imported('pymongo.asynchronous.client_session', 'AsyncClientSession'),
  },
};

/** The async client of the input's own application. It may be PyMongo's or Motor's, which await different calls. */
export const clientOf = ({ awaitedStarts }: Script): Client => ({
  isAsync: true,
  awaitsCursor: (call) => Boolean(call.awaited) && ASYNC.awaitsCursor(call),
  awaitsStartOf: (what) => Boolean(awaitedStarts?.has(what)),
  classes: {},
});

export const awaitIf = (isAwaited: boolean): string => (isAwaited ? 'await ' : '');
export const asyncIf = (isAsync: boolean): string => (isAsync ? 'async ' : '');

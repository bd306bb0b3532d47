import { BSON, type MongoClient } from 'mongodb';
import type { Exchange } from './proxy';

const ERROR_CODES = { update: 112, insert: 112, commitTransaction: 251 };

export type TransientCommand = keyof typeof ERROR_CODES;

/** Runs `act` while the test server fails the first such command with an error that asks for a retry. */
export async function failingOnce<T>(client: MongoClient, command: TransientCommand, act: () => Promise<T>) {
  const configure = (settings) =>
    client.db('admin').command({ configureFailPoint: 'failCommand', ...settings });
  await configure({
    mode: { times: 1 },
    data: {
      failCommands: [command],
      errorCode: ERROR_CODES[command],
      errorLabels: ['TransientTransactionError'],
    },
  });
  try {
    return await act();
  } finally {
    await configure({ mode: 'off' });
  }
}

/** A transaction that a faulty program left open would hold up every later case for a minute. */
export async function endTransactions(client: MongoClient, exchanges: Exchange[]): Promise<void> {
  const last = new Map<string, string>();
  for (const { name, command } of exchanges) {
    if (command.autocommit === false) last.set(command.lsid.id.$binary.base64, name);
  }
  const killSessions = [...last]
    .filter(([, name]) => !name.endsWith('Transaction'))
    .map(([id]) => ({ id: BSON.Binary.createFromBase64(id, BSON.Binary.SUBTYPE_UUID) }));
  if (killSessions.length > 0) await client.db('admin').command({ killSessions });
}

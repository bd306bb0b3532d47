import type { Document } from 'bson';
import { plainNumbers } from './printed';
import type { Exchange } from './proxy';

const LISTS = { insert: 'documents', update: 'updates', delete: 'deletes' };

function statementOf({ document, filter, updateMods, multi, ...options }: Document): Document {
  const [name] = Object.keys(options);
  delete options[name];
  if (name === 'insert') return document;
  if (name === 'update') return { q: filter, u: updateMods, multi, ...options };
  return { q: filter, limit: { $numberInt: multi ? '0' : '1' }, ...options };
}

/**
 * A `bulkWrite` command on one collection, as the insert, update and delete commands that say the same. A driver that
 * has bulk writes only on its client is then held to the same expectations as any other.
 */
export function asCollectionWrites(exchange: Exchange): Exchange[] {
  if (exchange.name !== 'bulkWrite' || exchange.command.nsInfo.length !== 1) return [exchange];
  const { ops, nsInfo, ...settings } = exchange.command;
  delete settings.bulkWrite;
  delete settings.errorsOnly;
  const [, $db, collection] = /^([^.]+)\.(.+)$/s.exec(nsInfo[0].ns)!;
  const { reply } = exchange;
  const results: Document[] = reply?.cursor?.firstBatch ?? [];

  const writes: Exchange[] = [];
  ops.forEach((op: Document, index: number) => {
    const [name] = Object.keys(op);
    if (writes.at(-1)?.name !== name) {
      const command = { [name]: collection, [LISTS[name]]: [], ...settings, $db };
      writes.push({ name, command, reply: reply && { ...reply, writeErrors: [] } });
    }
    const write = writes.at(-1)!;
    write.command[LISTS[name]].push(statementOf(op));
    write.reply?.writeErrors.push(...results.filter(({ idx, code }) => code && plainNumbers(idx) === index));
  });
  return writes;
}

import { string } from '../ir/build';
import { refuse } from '../ir/diagnostics';
import { rewritten } from '../ir/rewriting';
import type { Source, Statement } from '../ir/statements';
import type { Entry } from '../ir/values';

function completed(entry: Entry, db: string | undefined): Entry {
  const { value } = entry;
  if (value.kind !== 'string' || !value.lacksDatabase) return entry;
  const message = "this command needs its database's name; choose the database first, or give --db";
  return db
    ? { ...entry, value: string(`${db}.${value.value}`, value) }
    : refuse('unsupported-operation', message, value);
}

function withNamespace(statement: Statement, db: string | undefined): Statement {
  if (statement.kind !== 'call' || statement.call.operation !== 'runCommand') return statement;
  const [command] = statement.call.arguments;
  if (command?.kind !== 'document') return statement;
  const entries = command.entries.map((entry) => completed(entry, db));
  return { ...statement, call: { ...statement.call, arguments: [{ ...command, entries }] } };
}

/** Puts the name of `db` into the commands that name a collection in full, as renameCollection does. */
export function withNamespaces(source: Source, db: string | undefined): Source {
  if (source.kind !== 'script') return source;
  return rewritten(source, (block) => block.map((statement) => withNamespace(statement, db)));
}

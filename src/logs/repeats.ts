import { childrenOf, fieldOf } from '../ir/values';
import type { DocumentValue, Value } from '../ir/values';

/** How many cursors or connections are remembered, so that a log of any length takes flat memory. */
const REMEMBERED = 10_000;

function remember<T>(table: Map<string, T>, key: string, value: T): void {
  table.set(key, value);
  if (table.size > REMEMBERED) table.delete(table.keys().next().value!);
}

const keyOf = (value: Value | undefined): string | undefined =>
  value && 'value' in value ? String(value.value) : undefined;

/** Knows the reports in which the server tells again of a query that an earlier one held. */
export class Repeats {
  private readonly cursors = new Map<string, true>();
  /** For each connection, the statements that it has reported since its last command. */
  private readonly statements = new Map<string, number>();

  /** Each getMore reports the command that opened its cursor. */
  isOfKnownCursor(report: DocumentValue): boolean {
    const cursor = keyOf(fieldOf(report, 'cursorid'));
    if (cursor === undefined) return false;
    const isKnown = this.cursors.has(cursor);
    remember(this.cursors, cursor, true);
    return isKnown && fieldOf(report, 'originatingCommand') !== undefined;
  }

  /** An update or a delete is logged statement by statement, and then as the command that held them. */
  followsItsStatements(entry: DocumentValue, command: DocumentValue): boolean {
    const connection = keyOf(fieldOf(entry, 'ctx'));
    if (connection === undefined) return false;
    const name = command.entries[0]!.key;
    const reported = this.statements.get(connection) ?? 0;
    this.statements.delete(connection);
    if (name === 'q') remember(this.statements, connection, reported + 1);
    if (!reported || (name !== 'update' && name !== 'delete')) return false;
    const list = fieldOf(command, `${name}s`);
    return !list || childrenOf(list).length === reported;
  }
}

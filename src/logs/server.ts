// What the server reports: slow-query lines, system.profile and currentOp entries, and bare commands.
import type { Evaluation } from '../evaluator/vocabulary';
import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import { fieldOf } from '../ir/values';
import type { DocumentValue, Value } from '../ir/values';
import { isCommand, readCommand } from './commands';
import { withoutKeys } from './fields';
import type { Fragment } from './fragment';
import type { Repeats } from './repeats';

function documentAt(document: DocumentValue | undefined, key: string): DocumentValue | undefined {
  const value = document && fieldOf(document, key);
  return value?.kind === 'document' ? value : undefined;
}

function textAt(document: DocumentValue, key: string): string | undefined {
  const value = fieldOf(document, key);
  return value?.kind === 'string' ? value.value : undefined;
}

/** A list of entries and currentOp's answer hold several. */
export function entriesIn(value: Value): readonly Value[] {
  const list = value.kind === 'document' ? fieldOf(value, 'inprog') : value;
  return list?.kind === 'array' ? list.elements : [value];
}

/** An update or a remove is reported as its one statement, with the comment of the command that held it. */
function commandAround(statement: DocumentValue, collection: string): DocumentValue {
  const name = fieldOf(statement, 'u') ? 'update' : 'delete';
  const statements = build.array([withoutKeys(statement, ({ key }) => key === 'comment')], statement);
  return build.record(
    { [name]: collection, [`${name}s`]: statements, comment: fieldOf(statement, 'comment') },
    statement,
  );
}

function checkWhole(command: DocumentValue, isCut: boolean): void {
  if (isCut)
    refuse(
      'truncated-query',
      'the server truncated this command; raise its maxLogSizeKB parameter to log more',
      command,
    );
  if (fieldOf(command, '$truncated'))
    refuse('truncated-query', 'the server truncated this command; its log may hold more of it', command);
  if (textAt(command, command.entries[0]!.key) === '###')
    refuse('truncated-query', "the server redacted this command's values", command);
}

function warnOfOptionsLost({ entries }: DocumentValue, evaluation: Evaluation): void {
  for (const option of entries.filter(({ key }) =>
    /^(let|writeConcern|bypassDocumentValidation|maxTimeMS)$/.test(key),
  )) {
    const message = `the write above was logged without its ${option.key}; convert this line alone to keep that`;
    evaluation.warn('incomplete-log', message, option);
  }
}

/** Whether the entry held a query that no earlier one did. */
export function readEntry(
  entry: Value,
  fragment: Fragment,
  repeats: Repeats,
  evaluation: Evaluation,
): boolean {
  if (entry.kind !== 'document') return false;
  const report = documentAt(entry, 'attr') ?? entry;
  const isBare = isCommand(entry);
  const key = fieldOf(report, 'originatingCommand') ? 'originatingCommand' : 'command';
  const holder = documentAt(report, 'cursor');
  const command = isBare ? entry : (documentAt(holder, 'originatingCommand') ?? documentAt(report, key));
  const name = command?.entries[0]?.key;
  // Background work, such as an index build, repeats the command that started it.
  const isBackground = !isBare && (textAt(report, 'op') ?? textAt(report, 'type')) === 'none';
  if (!command || !name || name === 'getMore' || isBackground) return false;
  if (!isBare && repeats.followsItsStatements(entry, command)) {
    warnOfOptionsLost(command, evaluation);
    return false;
  }
  if (!isBare && repeats.isOfKnownCursor(report)) return false;

  const cuts = isBare ? undefined : documentAt(entry, 'truncated');
  checkWhole(command, Boolean(cuts && fieldOf(cuts, key)));
  fragment.check(command, evaluation.warn);
  const [database, ...path] = (isBare ? undefined : textAt(report, 'ns'))?.split('.') ?? [];
  const whole = name === 'q' ? commandAround(command, path.join('.')) : command;
  readCommand(whole, evaluation, database ? build.string(database, command) : undefined);
  return true;
}

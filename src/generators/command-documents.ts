import { blocksIn, changedBy, reaches } from '../ir/blocks';
import { document, record } from '../ir/build';
import type { Call } from '../ir/calls';
import { commandsOf, databaseOf, tagSetsArray } from '../ir/commands';
import { refuse } from '../ir/diagnostics';
import type { Warn } from '../ir/diagnostics';
import type { Script, Statement } from '../ir/statements';
import { resolved } from '../ir/values';
import type { Value } from '../ir/values';
import { refuseMergedTargets } from './free-targets';

function addressed(command: Value, call: Call): Value {
  const body = resolved(command);
  if (body.kind !== 'document') return body;
  const preference = call.concerns.readPreference;
  const address = record(
    {
      $readPreference:
        preference &&
        record(
          {
            mode: preference.mode,
            tags: tagSetsArray(preference, call),
            maxStalenessSeconds: preference.maxStalenessSeconds,
          },
          call,
        ),
      $db: databaseOf(call).name,
    },
    call,
  );
  return document([...body.entries, ...address.entries], body);
}

function commandsFor(call: Call, warn: Warn): Value[] {
  const wait = call.options.find(({ name }) => name === 'maxAwaitTimeMS');
  if (wait)
    refuse(
      'unsupported-option',
      'maxAwaitTimeMS belongs to the getMore commands that follow, not to this one',
      wait,
    );
  const { target } = call;
  if (target.kind === 'collection' && target.variable?.origin === 'free') {
    const { name } = target.variable;
    warn(
      'assumed-collection',
      `${name} is not defined here, so the command names the collection "${name}"`,
      call,
    );
  }
  return commandsOf(call).map((command) => addressed(command, call));
}

function valueShownBy(statement: Statement): Value | undefined {
  if (statement.kind === 'printText') return statement.parts.length === 1 ? statement.parts[0] : undefined;
  return statement.kind === 'value' || statement.kind === 'printValue' ? statement.value : undefined;
}

/** A script for a format that has only values: its commands or, where it sends none, the last value it declares. */
export function commandDocuments({ statements }: Script, warn: Warn): Value[] {
  for (const statement of statements) {
    const isFlow =
      statement.kind !== 'call' && reaches([statement], ({ kind }) => /^(call|throw|exit)$/.test(kind));
    if (isFlow || (statement.kind === 'call' && (statement.call.writes || statement.call.session)))
      refuse(
        'application-logic',
        'Extended JSON lists commands, and which are sent here is known only at run time',
        statement,
      );
  }
  refuseMergedTargets(statements, 'Extended JSON');
  const commands = statements.flatMap((statement) =>
    statement.kind === 'call' ? commandsFor(statement.call, warn) : [],
  );
  if (commands.length) return commands;
  const value = statements.map(valueShownBy).findLast(Boolean);
  if (!value) return refuse('unsupported-operation', 'this sends no command', statements[0]!);
  const change = statements.find(
    (each) => changedBy(each) || (each.kind !== 'function' && blocksIn(each).length),
  );
  return change
    ? refuse(
        'application-logic',
        'Extended JSON has only constants, and this may change a value at run time',
        change,
      )
    : [value];
}

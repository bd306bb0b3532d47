// The commands of a text as we read it, with a marker for each value that is known only at run time.
import { withNamespaces } from '../../src/generators/namespaces';
import type { Document } from 'bson';
import { parse } from '../../src';
import { blocksIn } from '../../src/ir/blocks';
import { commandsOf, databaseOf } from '../../src/ir/commands';
import type { Statement } from '../../src/ir/statements';
import { resolved, type Computed, type Value } from '../../src/ir/values';
import { contentsOf, flatOf } from '../../src/library/transpile';
import { comparableCommands } from '../drivers/harness/comparable';

const NUMBERS = { int32: '$numberInt', int64: '$numberLong', double: '$numberDouble' };

/** Whether an expression only checks or copies its first operand. */
function isCopy({ operator, operands: [, second] }: Computed): boolean {
  if (operator === 'map') return second.kind === 'computed' && isCopy(second);
  return operator === 'as' || (operator === 'merge' && !second);
}

export function plain(written: Value): unknown {
  const value = resolved(written);
  switch (value.kind) {
    case 'document':
      return Object.fromEntries(value.entries.map((entry) => [entry.key, plain(entry.value)]));
    case 'array':
      return value.elements.map(plain);
    case 'string':
    case 'boolean':
      return value.value;
    case 'null':
      return null;
    case 'int32':
    case 'int64':
    case 'double':
      return { [NUMBERS[value.kind]]: Object.is(value.value, -0) ? '-0.0' : String(value.value) };
    case 'regex':
      return { $regularExpression: { pattern: value.pattern, options: value.flags } };
    case 'dateFrom':
    case 'millisecondsFrom':
      return `‹${value.kind} ${value.offset}›`;
    case 'variable':
    case 'objectIdFrom':
      return value.variable.origin === 'free'
        ? `‹${value.kind} ${value.variable.name.replaceAll('_', '').toLowerCase()}›`
        : '‹at run time›';
    case 'computed':
      return isCopy(value) ? plain(value.operands[0]) : '‹at run time›';
    case 'field':
    case 'insertedId':
      return '‹at run time›';
    default: {
      const fields = Object.entries(value).filter(([key]) => !/^(start|end|comments|scope)$/.test(key));
      const scope = value.kind === 'code' && value.scope ? JSON.stringify(plain(value.scope)) : '';
      return `‹${fields.sort().join(' ')}${scope}›`;
    }
  }
}

function commandsIn(block: readonly Statement[], db: string): Document[] {
  return block.flatMap((statement) => {
    if (statement.kind === 'invoke') return commandsIn(statement.routine.body, db);
    if (statement.kind !== 'call') return blocksIn(statement).flatMap((inner) => commandsIn(inner, db));
    const { call } = statement;
    const { name } = databaseOf(call);
    const place = {
      $db: name ? plain(name) : db,
      ...(call.concerns.readPreference && { $readPreference: call.concerns.readPreference }),
    };
    return commandsOf(call).map((command) => ({ ...(plain(command) as Document), ...place }));
  });
}

/** Each command once, in the order of the text, in a form that is the same for every driver. `db` names the application's own. */
export function operationsOf(text: string, from: string, db = 'test'): Document[] {
  const parsed = contentsOf(parse(text, { from }));
  let { source } = parsed;
  try {
    ({ source } = flatOf(parsed));
  } catch {
    // A script that has no flat reading is compared with its functions kept.
  }
  source = withNamespaces(source, db);
  const statements =
    source.kind === 'script'
      ? [...source.statements.filter(({ kind }) => kind !== 'function'), ...(source.entry ?? [])]
      : [];
  return comparableCommands(
    commandsIn(statements, db).map((command) => ({ name: Object.keys(command)[0], command })),
  ).slice(0, -1);
}

// Builds docs/operations.md by asking each generator to write each operation with each of its options.
import { generate } from '../src/generators/generate';
import type { Generator } from '../src/generators/generator';
import { OUTPUTS } from '../src/registry';
import * as build from '../src/ir/build';
import type { Call, Request } from '../src/ir/calls';
import { Refusal } from '../src/ir/diagnostics';
import { OPERATIONS } from '../src/ir/operations';
import type { OperationName } from '../src/ir/operations';
import { OPTIONS, serverName } from '../src/ir/options';
import type { OptionName, Role } from '../src/ir/options';
import type { Value } from '../src/ir/values';

const AT = { start: 0, end: 0 };
const DOCUMENT = build.record({ a: 1 }, AT);
const SAMPLES: Partial<Record<string, Value>> = {
  update: build.record({ $set: DOCUMENT }, AT),
  documents: build.array([DOCUMENT], AT),
  pipeline: build.array([build.record({ $match: DOCUMENT }, AT)], AT),
  collation: build.record({ locale: 'fr' }, AT),
  timestamp: { kind: 'timestamp', seconds: 1, increment: 1, ...AT },
  boolean: build.boolean(true, AT),
  double: build.double(1.5, AT),
  ...Object.fromEntries(['string', 'hint', 'any'].map((role) => [role, build.string('majority', AT)])),
  ...Object.fromEntries(['int32', 'long'].map((role) => [role, build.int32(2, AT)])),
};

const sample = (role: Role): Value =>
  typeof role === 'string' ? (SAMPLES[role] ?? DOCUMENT) : build.string(role[1]!, AT);

function request(operation: OperationName, option?: OptionName): Request {
  const options = option ? [{ name: option, value: sample(OPTIONS[option]), ...AT }] : [];
  return {
    operation,
    arguments: OPERATIONS[operation].parameters.map(({ role }) => sample(role)),
    options,
    ...AT,
  };
}

function callOf(operation: OperationName, option?: OptionName): Call {
  const database = { kind: 'database', name: build.string('shop', AT) } as const;
  const target =
    OPERATIONS[operation].on[0] === 'database'
      ? database
      : ({ kind: 'collection', database, name: build.string('a', AT) } as const);
  const inner = { bulkWrite: 'insertOne', createIndexes: 'createIndex' }[operation as string] as
    OperationName | undefined;
  return { ...request(operation, option), target, concerns: {}, requests: inner ? [request(inner)] : [] };
}

function outcome(generator: Generator, call: Call): 'written' | 'warned' | 'refused' {
  let isWarned = false;
  const options = {
    program: false,
    builders: false,
    db: 'test',
    hasVariables: false,
    warn: () => void (isWarned = true),
  };
  try {
    generate({ kind: 'script', statements: [{ kind: 'call', call, ...AT }] }, generator, options);
  } catch (error) {
    if (error instanceof Refusal) return 'refused';
    throw error;
  }
  return isWarned ? 'warned' : 'written';
}

const code = (names: readonly OptionName[]): string =>
  names.map((name) => `\`${serverName(name)}\``).join(', ');
const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
const table = (heading: string[], rows: string[][]): string =>
  [heading, heading.map(() => '---'), ...rows].map(row).join('\n');

export function operationsPage(): string {
  const generators = OUTPUTS.map(({ definition }) => definition.generator).filter(
    (generator): generator is Generator => 'statements' in generator,
  );
  const operations = Object.keys(OPERATIONS) as OperationName[];
  const gaps: string[][] = [];
  const cell = (operation: OperationName, generator: Generator): string => {
    const bare = outcome(generator, callOf(operation));
    const having = (wanted: string): OptionName[] =>
      OPERATIONS[operation].options.filter(
        (option) => wanted !== bare && outcome(generator, callOf(operation, option)) === wanted,
      );
    const [refused, warned] = [having('refused'), having('warned')];
    if (refused.length + warned.length)
      gaps.push([generator.title, `\`${operation}\``, code(refused), code(warned)]);
    const isCommand =
      OPERATIONS[operation].access === 'administration' && generator.lacks?.(callOf(operation));
    return (
      (bare === 'refused' ? 'no' : bare === 'warned' ? 'warns' : isCommand ? 'command' : 'yes') +
      (refused.length + warned.length ? '\\*' : '')
    );
  };
  const support = operations.map((operation) => [
    `\`${operation}\``,
    ...generators.map((generator) => cell(operation, generator)),
  ]);

  return `# Operations by language

\`npm run docs\` makes this page by asking each generator for each operation and option. [Statements and scripts](statements.md) says how they are written in the input.

"command" means that the driver has no helper, so the output runs the command. \\* marks an operation with an entry under [gaps](#gaps).

${table(['Operation', ...generators.map(({ title }) => title)], support)}

## Options

Read concern, write concern and read preference apply wherever the server takes them.

${table(
  ['Operation', 'Options'],
  operations.map((operation) => [`\`${operation}\``, code(OPERATIONS[operation].options)]),
)}

## Gaps

An option that a driver lacks is refused with \`unsupported-option\`. One that it can only approximate is written with a warning. Each language's page under [languages/](languages/) gives the reasons.

${table(
  ['Language', 'Operation', 'Refused', 'Warned'],
  gaps.toSorted((a, b) => a[0]!.localeCompare(b[0]!, 'en')),
)}
`;
}

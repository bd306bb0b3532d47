import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

const node = (root: string, ...args: string[]) =>
  execFileSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
const command = (root: string, ...args: string[]) => node(root, join('bin', 'bson-transpile.cjs'), ...args);

/** The package imports itself by name, so that its `exports` and its built files are what answer. */
const LIST_EXPORTS = `
import { createRequire } from 'node:module';
const require = createRequire(process.cwd() + '/');
for (const name of process.argv.slice(1)) {
  for (const [way, exports] of [['import', await import(name)], ['require', require(name)]])
    for (const [key, value] of Object.entries(exports)) console.log(way, name, key + ':', typeof value);
}`;

export function exportFacts(root: string, entryPoints: string[]): string[] {
  return node(root, '--input-type=module', '--eval', LIST_EXPORTS, ...entryPoints)
    .trim()
    .split('\n');
}

/** The subcommands, their flags and the flags' choices, as `--help` gives them. */
export function commandFacts(root: string, path: string[] = []): string[] {
  const help = command(root, ...path, '--help');
  const name = ['bson-transpile', ...path].join(' ');
  const flags = [...help.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)( <| \[)?(.*(?:\n {3}.*)*)/gm)].flatMap(
    ([, short, long, value, description]) => [
      `${name} ${long}${value ? ' VALUE' : ''}`,
      ...(short ? [`${name} ${short} is ${long}`] : []),
      ...(/choices:[^)]*/.exec(description)?.[0].match(/"[^"]+"/g) ?? []).map(
        (choice) => `${name} ${long} ${choice}`,
      ),
    ],
  );
  const subcommands = /^Commands:\n((?: .*\n)+)/m.exec(help)?.[1].match(/(?<=^ {2})(?!help )[\w-]+/gm) ?? [];
  return [name, ...new Set(flags), ...subcommands.flatMap((word) => commandFacts(root, [...path, word]))];
}

const LIST_NAMES = `
import { languages } from 'bson-transpile';
import { listWorkloads } from 'bson-transpile/workloads';
for (const language of languages)
  for (const direction of ['input', 'output'].filter((each) => language[each]))
    for (const name of [language.name, ...language.aliases]) console.log(direction, name, 'is', language.name);
for (const { name } of listWorkloads()) console.log('workload', name);`;

/** The names of languages, with their aliases, and of the shipped workloads. */
export function nameFacts(root: string): string[] {
  return node(root, '--input-type=module', '--eval', LIST_NAMES).trim().split('\n');
}

import { languages } from '../../index';
import { createProgram } from '../program';

export async function run(args: string[]): Promise<void> {
  const command = createProgram('bson-transpile languages')
    .description('Lists the languages with their styles and other names.')
    .option('--json', 'print them as JSON');
  if (command.parse(args, { from: 'user' }).opts().json) return console.log(JSON.stringify(languages));
  const mark = (isSet: boolean): string => (isSet ? 'yes' : '-');
  const rows = [
    ['NAME', 'FROM', 'TO', 'STYLES', 'ALSO'],
    ...languages.map(({ name, input, output, styles, aliases }) => [
      name,
      mark(input),
      mark(output),
      styles.join(', '),
      aliases.join(', '),
    ]),
  ];
  for (const [name, from, to, styles, aliases] of rows)
    console.log(
      `${name!.padEnd(15)}${from!.padEnd(6)}${to!.padEnd(5)}${styles!.padEnd(22)}${aliases}`.trimEnd(),
    );
}

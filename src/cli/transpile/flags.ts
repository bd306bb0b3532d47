import type { Command } from 'commander';
import { positiveInteger } from '../arguments';
import { createProgram } from '../program';
import { INPUT_NAMES, OUTPUT_NAMES, STYLE_HELP } from './languages';

export interface Flags {
  readonly from?: string;
  readonly to: string;
  readonly style?: string;
  readonly eval?: string;
  readonly imports?: boolean;
  readonly program?: boolean;
  readonly entry?: string;
  readonly builders?: boolean;
  readonly db?: string;
  readonly each?: boolean;
  readonly width?: number;
  readonly failOnWarning?: boolean;
  readonly output?: string;
  readonly json?: boolean;
}

const MORE_HELP = `
Commands:
  scan         find and convert the queries in an application's source
  languages    list the languages with their styles and other names
  doctor       say which drivers' toolchains are installed
  playground   convert in a browser, on this machine
  workload     emit and run benchmark workloads in every driver
  perf         find noise, regressions and change points in results

Examples:
  bson-transpile --from js --to python -e '{ at: { $gte: new Date("2024-01-01") } }'
  bson-transpile --to go --imports -e 'db.orders.find({ qty: { $gt: 5 } }).limit(3)'
  bson-transpile --to java --program --db shop report.js -o Main.java
  bson-transpile --to python --style async -e 'db.orders.findOne({ _id: id })'
  mongoexport -c orders | bson-transpile --to shell
  tail -f mongod.log | bson-transpile --from log --to python
  bson-transpile scan src --to go

Exit status: 0 on success, 1 for bad input, 2 for bad usage.`;

export function transpileCommand(version: string): Command {
  return createProgram('bson-transpile')
    .description("Turns MongoDB queries into any driver's language, sending the same BSON.")
    .usage('[--from LANG] --to LANG [options] [FILE... | -e CODE]')
    .argument('[FILE...]', 'files to convert (default: standard input)')
    .option('-f, --from <LANG>', `${INPUT_NAMES.join(', ')} (default: detected)`)
    .requiredOption('-t, --to <LANG>', OUTPUT_NAMES.join(', '))
    .option('--style <NAME>', STYLE_HELP)
    .option('-e, --eval <CODE>', 'convert this text')
    .option('--imports', 'print the imports above the code')
    .option('--program', 'write a complete program that runs as printed')
    .option('--entry <NAME>', 'the function to translate, which --program calls')
    .option('--builders', "use the driver's builders where they mean the same")
    .option('--db <NAME>', 'the database for --program (default: test) and renameCollection')
    .option('--each', 'convert a top-level array element by element, as a stream')
    .option('--width <N>', "the line width (default: the language's usual one)", positiveInteger)
    .option('--fail-on-warning', 'exit with status 1 if there is a warning')
    .option('-o, --output <FILE>', 'write to this file, and only if all went well')
    .option('--json', 'print { code, imports, warnings } or { error }')
    .version(version)
    .addHelpText('after', MORE_HELP);
}

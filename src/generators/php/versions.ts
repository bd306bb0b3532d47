// A program first checks that it has what it uses. Otherwise it would die with a missing class or method, perhaps
// after some of its writes, or the library would silently leave out an option.
import { optionOf } from '../../ir/calls';
import type { Request } from '../../ir/calls';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { braced } from './guards';
import { quote } from './literals';

// STDERR is not defined for a program that is piped to PHP 8.2.
const stopIf = (test: string, needed: string): Doc =>
  braced([
    `if (${test})`,
    [`file_put_contents('php://stderr', ${quote(`This program needs ${needed}\n`)});`, 'exit(1);'],
  ]);

/** That version brought BSON\Document, raw BSON in a type map, and Int64's constructor. */
export const EXTENSION_CHECK = stopIf(
  "version_compare(phpversion('mongodb') ?: '0', '1.16', '<')",
  'the mongodb extension, 1.16 or later',
);

/** The library has no version constant, and this method came with 1.21. */
const LIBRARY_CHECK = stopIf(
  "! method_exists(Client::class, 'getDatabase')",
  'the mongodb/mongodb library, 1.21 or later',
);

export function needNewLibrary(context: Context): void {
  if (context.program) context.define('the check of the library', LIBRARY_CHECK);
}

export const hasNewOption = (request: Request): boolean =>
  request.operation === 'distinct'
    ? optionOf(request, 'hint') !== undefined
    : /^(update|replace)One$/.test(request.operation) && optionOf(request, 'sort') !== undefined;

import type { Request } from '../../ir/calls';
import type { OperationName } from '../../ir/operations';
import type { OptionName } from '../../ir/options';
import { snakeCase } from '../../ir/text';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isWriteTimeLimit } from '../conventions/options';
import { choice } from './literals';

/** The driver has no names of its own for the camelCase ones: it hands them to the server as they are. */
const NAMES: Partial<Record<OptionName, string>> = {
  '2dsphereIndexVersion': 'sphere_version',
  expireAfterSeconds: 'expire_after',
  indexOptionDefaults: 'indexOptionDefaults',
  max: 'max_value',
  maxDocuments: 'max',
  maxLocation: 'max',
  min: 'min_value',
  minLocation: 'min',
  showRecordId: 'show_disk_loc',
  textIndexVersion: 'text_version',
  timeseries: 'time_series',
  validationAction: 'validationAction',
  validationLevel: 'validationLevel',
};

/** The driver would ignore these without a word or, for an aggregation's maxAwaitTimeMS, send it as maxTimeMS. */
const IGNORED: Partial<Record<OperationName, OptionName>> = {
  aggregate: 'maxAwaitTimeMS',
  distinct: 'hint',
  listIndexes: 'comment',
};

function keywordName(operation: OperationName, name: OptionName): string | undefined {
  if (IGNORED[operation] === name || isWriteTimeLimit(operation, name)) return undefined;
  if (operation === 'createCollection' && name === 'storageEngine') return name;
  return NAMES[name] ?? snakeCase(name);
}

export function optionKeywords(request: Request, context: Context): Doc[] {
  return context.options(request, ({ name, value }) => {
    const keyword = keywordName(request.operation, name);
    if (request.operation === 'watch' && name === 'maxAwaitTimeMS') {
      const message = 'the Ruby driver also applies maxAwaitTimeMS to the command that opens the stream';
      context.warn('target-limit', message, value);
    }
    const isChoice = (name === 'returnDocument' || name === 'cursorType') && value.kind === 'string';
    return keyword && code`${keyword}: ${isChoice ? choice(value.value) : context.value(value)}`;
  });
}

// com.mongodb.client.model.Updates.
import type { Builtin, Site, Symbols, Term } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import { mapValues } from '../../../ir/tables';
import { nested, variadic } from '../../typed/documents';
import { method } from '../../typed/methods';
import { SettingsClass } from '../../typed/settings';
import { combined } from './combined';
import { under, withSettings } from './filters';

const updating = (operator: string): Builtin =>
  method(2, 2, ([field, value], site) => nested([operator, field], value, site));
const marking = (operator: string, mark: (site: Site) => Term): Builtin =>
  method(1, 1, ([field], site) => nested([operator, field], mark(site), site));

/** It takes a field and its value, or a document of several. */
const setting = (operator: string): Builtin =>
  method(1, 2, ([first, second], site) =>
    second ? nested([operator, first], second, site) : nested([operator], first, site),
  );

const PUSH_OPTIONS = new SettingsClass('PushOptions', {
  position: '$position',
  slice: '$slice',
  sort: '$sort',
  sortDocument: '$sort',
});

const eachOf = (operator: string): Builtin =>
  method(2, 3, ([field, values, options], site) =>
    nested(
      [operator, field],
      withSettings([['$each', values]], PUSH_OPTIONS, options, ['$position', '$slice', '$sort'], site),
      site,
    ),
  );

export const UPDATES: Symbols = {
  combine: method(0, Infinity, (updates, site) => combined(variadic(updates, site), site)),
  set: setting('$set'),
  setOnInsert: setting('$setOnInsert'),
  ...mapValues(
    { rename: 0, inc: 0, mul: 0, min: 0, max: 0, addToSet: 0, push: 0, pull: 0, pullAll: 0 },
    (_, name) => updating(`$${name}`),
  ),
  unset: marking('$unset', (site) => build.string('', site)),
  currentDate: marking('$currentDate', (site) => build.boolean(true, site)),
  currentTimestamp: marking('$currentDate', (site) => build.record({ $type: 'timestamp' }, site)),
  popFirst: marking('$pop', (site) => build.int32(-1, site)),
  popLast: marking('$pop', (site) => build.int32(1, site)),
  addEachToSet: eachOf('$addToSet'),
  pushEach: eachOf('$push'),
  pullByFilter: under('$pull'),
  ...mapValues({ bitwiseAnd: 'and', bitwiseOr: 'or', bitwiseXor: 'xor' }, (operator) =>
    method(2, 2, ([field, value], site) => nested(['$bit', field, operator], value, site)),
  ),
};

export const UPDATE_CLASSES: Symbols = { PushOptions: method(0, 0, (_, site) => PUSH_OPTIONS.create(site)) };

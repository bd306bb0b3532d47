// The writes that the Node driver dropped in version 5. Each is read only where versions 3 and 4 agree on it.
import { perform } from '../../evaluator/driver/methods';
import { typeOfHeld, valueOf } from '../../evaluator/run-time/types';
import { keywordOf } from '../../evaluator/signatures';
import type { Handle, Method, Methods } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { isListType } from '../../ir/operators';
import { mapValues } from '../../ir/tables';
import { direct, positional } from './driver-methods';
import { callOptions, isOn, take } from './driver-options';

const insert: Method<Handle> = (handle, args, site) => {
  const [documents, options] = positional(args, 2, site);
  const type = documents && typeOfHeld(valueOf(documents, site.evaluation));
  if (type === 'document') return perform('insertOne', handle, [documents], callOptions(options, site), site);
  if (!type || !isListType(type))
    refuse('unsupported-operation', 'the driver no longer has insert; write insertOne or insertMany', site);
  const keywords = options ? callOptions(options, site) : [keywordOf('ordered', build.boolean(false, site))];
  return perform('insertMany', handle, [documents], keywords, site);
};

/** Without `multi`, version 3 updated one document and version 4 all. */
const update: Method<Handle> = (handle, args, site) => {
  const [filter, change, options] = positional(args, 3, site);
  const keywords = callOptions(options, site);
  if (!isOn(take(keywords, 'multi'), site))
    refuse('unsupported-operation', 'the driver no longer has update; write updateOne or updateMany', site);
  return perform('updateMany', handle, [filter, change], keywords, site);
};

const remove: Method<Handle> = (handle, args, site) =>
  args.positional.length === 1
    ? direct('deleteMany')(handle, args, site)
    : refuse('unsupported-operation', 'the driver no longer has remove; write deleteOne or deleteMany', site);

export const DROPPED_METHODS: Methods<Handle> = mapValues(
  { insert, update, remove, ensureIndex: direct('createIndex') },
  (method, name): Method<Handle> =>
    (handle, args, site) => {
      site.evaluation.warn(
        'legacy-operation',
        `the driver no longer has ${name}; its older meaning is kept`,
        site,
      );
      return method(handle, args, site);
    },
);

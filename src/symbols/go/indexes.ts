// The methods of `Indexes()` and `SearchIndexes()`.
import { createSearchIndexes, helper, searchIndexes } from '../../evaluator/driver/administration';
import { keywordsOf } from '../../evaluator/driver/concerns';
import { namespace } from '../../evaluator/signatures';
import { builtinTerm, runTimeValue } from '../../evaluator/terms';
import type { Builtin, Handle, Method, Methods } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import { refuse } from '../../ir/diagnostics';
import { mapValues } from '../../ir/tables';
import { listOf } from '../typed/documents';
import { asArgument } from '../typed/sending';
import { direct, parts, sent } from './operations';

/** A method that gives an object with more methods of the same handle. */
const view =
  (methods: Methods<Handle>): Method<Handle> =>
  (handle, _, site) =>
    builtinTerm(
      `${site.name}()`,
      namespace(mapValues(methods, (own): Builtin => ({ call: (args, at) => own(handle, args, at) }))),
      site,
    );

export const INDEXES = view({
  CreateOne: (handle, args, site) => {
    const [[model], options] = parts(args, 1, site);
    const keywords = keywordsOf(asArgument(model!, site), 'the index', site.evaluation);
    const keys =
      keywords.find(({ name }) => name === 'key')?.value ??
      refuse('invalid-argument', 'an index needs its Keys', model!);
    return sent(
      'createIndex',
      handle,
      [keys],
      [...keywords.filter(({ name }) => name !== 'key'), ...options],
      site,
    );
  },
  CreateMany: direct('createIndexes'),
  DropOne: direct('dropIndex'),
  DropWithKey: direct('dropIndex'),
  DropOneWithKey: direct('dropIndex'),
  DropAll: direct('dropIndexes'),
  List: direct('listIndexes'),
});

const asHelper =
  (spelling: string, count: number): Method<Handle> =>
  (handle, args, site) => {
    const [terms, keywords] = parts(args, count, site);
    return helper(spelling)(handle, { positional: terms, keywords }, site);
  };

const creatingSearchIndexes =
  (isOne: boolean): Method<Handle> =>
  (handle, args, site) => {
    const [[models], [option]] = parts(args, 1, site);
    if (option) applicationLogic('this option of a search index', option);
    const instead = createSearchIndexes(
      handle,
      isOne ? listOf([models!], site) : site.evaluation.toValue(models!),
      site,
    );
    return runTimeValue(`using what ${site.name} gives`, site, { instead });
  };

export const SEARCH_INDEXES = view({
  CreateOne: creatingSearchIndexes(true),
  CreateMany: creatingSearchIndexes(false),
  UpdateOne: asHelper('updateSearchIndex name definition', 2),
  DropOne: asHelper('dropSearchIndex name', 1),
  List: (handle, args, site) => {
    const [, options] = parts(args, 0, site);
    return searchIndexes(
      handle,
      options.find(({ name }) => name === 'name')?.value,
      options.filter(({ name }) => name !== 'name' && name !== 'type'),
      site,
    );
  },
});

// The writes that mongosh keeps from the old shell, each read as the operation that it sends.
import { perform } from '../../evaluator/driver/methods';
import { renamed } from '../../evaluator/driver/options';
import { keywordOf } from '../../evaluator/signatures';
import type { Handle, Keyword, Methods, Site, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { OperationName } from '../../ir/operations';
import { fieldOf } from '../../ir/values';
import { optionsIn, positional } from './driver-methods';
import { OPERATORS } from './operators';

function isOn(term: Term | undefined, { evaluation, name }: Site): boolean {
  if (!term) return false;
  return (
    OPERATORS.truth(evaluation.constant(term)) ??
    refuse('application-logic', `this decides what ${name} does, so it must be constant`, term)
  );
}

/** Takes a keyword out of the list. */
function take(keywords: Keyword[], name: string): Term | undefined {
  const index = keywords.findIndex((keyword) => keyword.name === name);
  return index < 0 ? undefined : keywords.splice(index, 1)[0]!.value;
}

function isReplacement(update: Term | undefined, { evaluation }: Site): boolean {
  const written = update && evaluation.constant(update);
  return written?.kind === 'document' && !written.entries[0]?.key.startsWith('$');
}

const isDocument = (term: Term | undefined, site: Site): boolean =>
  term !== undefined && site.evaluation.constant(term).kind === 'document';

export const LEGACY_WRITES: Methods<Handle> = {
  insert: (handle, args, site) => {
    const [documents, options] = positional(args, 2, site);
    const keywords = optionsIn(options, site);
    const isMany = documents && site.evaluation.constant(documents).kind === 'array';
    if (!isMany) take(keywords, 'ordered');
    return perform(isMany ? 'insertMany' : 'insertOne', handle, [documents], keywords, site);
  },

  save: (handle, args, site) => {
    const [document, options] = positional(args, 2, site);
    const written = document && site.evaluation.constant(document);
    if (written?.kind !== 'document')
      return refuse(
        'invalid-argument',
        'save needs a document that is written out, as its _id decides what is sent',
        site,
      );
    const id = fieldOf(written, '_id');
    if (!id || id.kind === 'newObjectId' || id.kind === 'newUuid')
      return perform('insertOne', handle, [document], optionsIn(options, site), site);
    const upsert = keywordOf('upsert', build.boolean(true, site));
    return perform(
      'replaceOne',
      handle,
      [build.record({ _id: id }, id), document],
      [upsert, ...optionsIn(options, site)],
      site,
    );
  },

  update: (handle, args, site) => {
    const [filter, update, third, fourth] = positional(args, 4, site);
    const keywords =
      !third || isDocument(third, site) ? optionsIn(third, site) : [keywordOf('upsert', third)];
    const isMany = isOn(take(keywords, 'multi') ?? fourth, site);
    const operation = isMany ? 'updateMany' : isReplacement(update, site) ? 'replaceOne' : 'updateOne';
    return perform(operation, handle, [filter, update], keywords, site);
  },

  remove: (handle, args, site) => {
    const [filter, second] = positional(args, 2, site);
    const keywords = isDocument(second, site) ? optionsIn(second, site) : [];
    const isOne = isOn(isDocument(second, site) ? take(keywords, 'justOne') : second, site);
    return perform(isOne ? 'deleteOne' : 'deleteMany', handle, [filter], keywords, site);
  },

  findAndModify: (handle, args, site) => {
    const keywords = optionsIn(positional(args, 1, site)[0], site).map((keyword) =>
      keyword.name === 'fields' ? renamed(keyword, 'projection') : keyword,
    );
    const filter = take(keywords, 'query') ?? build.document([], site);
    const update = take(keywords, 'update');
    const removes = isOn(take(keywords, 'remove'), site);
    if (removes === Boolean(update))
      refuse('invalid-argument', 'findAndModify needs either an update or remove: true', site);
    const wantsNew = take(keywords, 'new');
    if (isOn(wantsNew, site)) keywords.push(keywordOf('returnDocument', build.string('after', wantsNew!)));
    const operation: OperationName = removes
      ? 'findOneAndDelete'
      : isReplacement(update, site)
        ? 'findOneAndReplace'
        : 'findOneAndUpdate';
    return perform(operation, handle, [filter, update], keywords, site);
  },
};

// The old shell's writes, each read as the operation that it sends. Where mongosh differs, the old meaning is kept.
import { perform } from '../../evaluator/driver/methods';
import { renamed } from '../../evaluator/driver/options';
import { fieldIn } from '../../evaluator/run-time/documents';
import { operandOf, typeOfHeld } from '../../evaluator/run-time/types';
import { keywordOf } from '../../evaluator/signatures';
import type { Evaluation, Handle, Keyword, Method, Methods, Site, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { isListType } from '../../ir/operators';
import { fieldOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import { positional } from './driver-methods';
import { callOptions, isOn, take } from './driver-options';

/** `instead` says what mongosh does. */
export function warnOfOldForm(instead: string, at: Span, evaluation: Evaluation): void {
  evaluation.warn('legacy-operation', `mongosh ${instead}; the old shell's meaning is kept`, at);
}

function isReplacement(update: Term | undefined, { evaluation }: Site): boolean {
  const written = update && evaluation.constant(update);
  if (written?.kind === 'variable' && evaluation.variables.of(written.variable).isFound) return true;
  return written?.kind === 'document' && !written.entries.some(({ key }) => /^\$(?!(ref|id|db)$)/.test(key));
}

/** Whether the old shell's flag stands where mongosh takes options. */
export function isFlag(term: Term | undefined, site: Site): term is Term {
  return term !== undefined && /^(boolean|number|int32|null)$/.test(site.evaluation.constant(term).kind);
}

/** mongosh has four spellings for the document that is returned, and heeds the first of these that is given. */
const RETURNING = ['returnDocument', 'returnOriginal', 'returnNewDocument', 'new'];

function withReturnDocument(keywords: Keyword[], site: Site): Keyword[] {
  const [heeded] = RETURNING.flatMap((name) => keywords.filter((keyword) => keyword.name === name));
  return keywords.flatMap((keyword) => {
    if (keyword !== heeded) return RETURNING.includes(keyword.name) ? [] : [keyword];
    if (keyword.name === 'returnDocument') return [keyword];
    const isAfter = isOn(keyword.value, site) !== (keyword.name === 'returnOriginal');
    return [renamed(keyword, 'returnDocument', isAfter ? 'after' : 'before')];
  });
}

export function findAndChange(operation: 'findOneAndUpdate' | 'findOneAndReplace'): Method<Handle> {
  return (handle, args, site) => {
    const [filter, change, options] = positional(args, 3, site);
    const keywords = withReturnDocument(callOptions(options, site), site);
    return perform(operation, handle, [filter, change], keywords, site);
  };
}

export const LEGACY_WRITES: Methods<Handle> = {
  insert: (handle, args, site) => {
    const [documents, options] = positional(args, 2, site);
    const keywords = callOptions(options, site);
    const value =
      documents && documents.kind !== 'unknown' ? operandOf(documents, site.evaluation) : undefined;
    const isMany = value && isListType(typeOfHeld(value));
    if (!isMany) take(keywords, 'ordered');
    return perform(isMany ? 'insertMany' : 'insertOne', handle, [documents], keywords, site);
  },

  save: (handle, args, site) => {
    const [document, options] = positional(args, 2, site);
    const written = document && site.evaluation.constant(document);
    const holding = written?.kind === 'variable' && site.evaluation.variables.of(written.variable);
    const isFound = holding && holding.isFound && !holding.hasLostId;
    if (!written || (written.kind !== 'document' && !isFound))
      return refuse(
        'invalid-argument',
        'save needs a document that is written out, as its _id decides what is sent',
        site,
      );
    warnOfOldForm('has no save, and throws', site, site.evaluation);
    const id =
      written.kind === 'document'
        ? fieldOf(written, '_id')
        : fieldIn(written as Value, build.string('_id', site), 'error', site, site.evaluation);
    if (!id || id.kind === 'newObjectId' || id.kind === 'newUuid')
      return perform('insertOne', handle, [document], callOptions(options, site), site);
    const upsert = keywordOf('upsert', build.boolean(true, site));
    return perform(
      'replaceOne',
      handle,
      [build.record({ _id: id }, id), document],
      [upsert, ...callOptions(options, site)],
      site,
    );
  },

  update: (handle, args, site) => {
    const { evaluation } = site;
    const [filter, update, third, fourth] = positional(args, 4, site);
    const hasFlags = isFlag(third, site);
    const keywords = hasFlags ? [] : callOptions(third, site);
    if (fourth && !hasFlags)
      refuse('invalid-argument', 'nothing may follow the options of update; put multi among them', fourth);
    if (hasFlags && isOn(third, site)) {
      warnOfOldForm('ignores this upsert flag, and inserts nothing', third, evaluation);
      keywords.push(keywordOf('upsert', build.boolean(true, third)));
    }
    const isMany = isOn(take(keywords, 'multi') ?? fourth, site);
    if (isMany && fourth)
      warnOfOldForm('ignores this multi flag, and updates one document', fourth, evaluation);
    const replaces = !isMany && isReplacement(update, site);
    if (replaces) warnOfOldForm('throws for an update without operators', update!, evaluation);
    const operation = isMany ? 'updateMany' : replaces ? 'replaceOne' : 'updateOne';
    return perform(operation, handle, [filter, update], keywords, site);
  },

  remove: (handle, args, site) => {
    const [filter, second] = positional(args, 2, site);
    const hasFlag = isFlag(second, site);
    const keywords = hasFlag ? [] : callOptions(second, site);
    const isOne = isOn(hasFlag ? second : take(keywords, 'justOne'), site);
    if (isOne && hasFlag && site.evaluation.constant(second).kind !== 'boolean')
      warnOfOldForm('ignores a number here, and deletes every match', second, site.evaluation);
    return perform(isOne ? 'deleteOne' : 'deleteMany', handle, [filter], keywords, site);
  },

  findAndModify: (handle, args, site) => {
    const keywords = callOptions(positional(args, 1, site)[0], site);
    const filter =
      take(keywords, 'query') ??
      refuse('invalid-argument', 'findAndModify needs a query; for any document write query: {}', site);
    const fields = keywords.find(({ name }) => name === 'fields');
    if (fields && keywords.some(({ name }) => name === 'projection'))
      refuse('invalid-argument', 'findAndModify takes fields or projection, but not both', fields);
    if (fields) keywords[keywords.indexOf(fields)] = renamed(fields, 'projection');
    const update = take(keywords, 'update');
    if (isOn(take(keywords, 'remove'), site) === Boolean(update))
      refuse('invalid-argument', 'findAndModify needs either an update or remove: true', site);
    if (!update) {
      const heeded = keywords.filter(({ name, value }) => !/^(new|upsert)$/.test(name) || isOn(value, site));
      return perform('findOneAndDelete', handle, [filter], heeded, site);
    }
    const operation = isReplacement(update, site) ? 'findOneAndReplace' : 'findOneAndUpdate';
    return perform(operation, handle, [filter, update], withReturnDocument(keywords, site), site);
  },
};

// How the Node driver, and so mongosh, takes a document of options.
import { keywordsOf } from '../../evaluator/driver/concerns';
import { isGiven } from '../../evaluator/driver/methods';
import { renamed } from '../../evaluator/driver/options';
import { numberIn } from '../../evaluator/params';
import { keywordOf } from '../../evaluator/signatures';
import type { DriverSymbols, Evaluation, Keyword, Site, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { isIgnored, warnOfIgnored } from './ignored-options';
import { OPERATORS } from './operators';

export const ifGiven = (name: string, value: Term | undefined): Keyword[] =>
  value ? [keywordOf(name, value)] : [];

export function optionsIn(term: Term | undefined, site: Site): Keyword[] {
  return isGiven(term, site.evaluation)
    ? keywordsOf(term, `the options of ${site.name}`, site.evaluation)
    : [];
}

/** Takes a keyword out of the list. */
export function take(keywords: Keyword[], name: string): Term | undefined {
  const index = keywords.findIndex((keyword) => keyword.name === name);
  return index < 0 ? undefined : keywords.splice(index, 1)[0]!.value;
}

export function isOn(term: Term | undefined, { evaluation, name }: Site): boolean {
  if (!term) return false;
  return (
    OPERATORS.truth(evaluation.constant(term)) ??
    refuse('application-logic', `this decides what ${name} does, so it must be constant`, term)
  );
}

/** The options of an operation, a collection or a database, which are not spelled as a client's are. */
export function callOptions(term: Term | undefined, site: Site): Keyword[] {
  const { evaluation } = site;
  const keywords = optionsIn(term, site);
  for (const keyword of keywords) {
    const { name } = keyword;
    const value = evaluation.constant(keyword.value);
    if (name === 'explain' && value.kind === 'boolean' && !value.value) {
      const message = 'explain: false still explains the operation and does not run it; leave explain out';
      refuse('invalid-argument', message, keyword);
    }
    if (/^(read_|write_|readConcernLevel$)/.test(name))
      refuse(
        'unknown-option',
        `the driver ignores ${name}; write readConcern, readPreference or writeConcern`,
        keyword,
      );
    if (/^(w|j|journal|wtimeout(MS)?)$/i.test(name) && value.kind !== 'null') {
      const message = `mongosh and the Node driver ignore ${name} outside writeConcern; it is kept, as their older versions did`;
      evaluation.warn('legacy-operation', message, keyword);
    }
  }
  return keywords;
}

/** The options that the driver heeds only as booleans. It hands the others to the server, which also takes numbers. */
const STRICT_FLAGS =
  /^(upsert|ordered|bypassDocumentValidation|allowDiskUse|allowPartialResults|noCursorTimeout|returnKey|showRecordId|tailable|awaitData)$/;

const DECODING = /^(promoteValues|promoteLongs|bsonRegExp)$/;

/** Deals with a 1 or a 0 that the driver ignores, where that changes what is sent. */
type IgnoredBit = (keyword: Keyword, isSet: boolean, evaluation: Evaluation) => 'kept' | undefined;

export function optionRewriter(onIgnoredBit: IgnoredBit): DriverSymbols['rewriteOption'] {
  const rewrite: DriverSymbols['rewriteOption'] = (keyword, request, evaluation) => {
    const { name } = keyword;
    const value = evaluation.constant(keyword.value);
    if (isIgnored(keyword, request.operation))
      return warnOfIgnored(`${name} in ${request.operation}`, keyword, evaluation);
    if (DECODING.test(name))
      return void evaluation.warn(
        'ignored-setup',
        `${name} only changes how results are read, and is left out`,
        keyword,
      );
    const bit = STRICT_FLAGS.test(name) ? numberIn(value) : undefined;
    if (bit === 0 || bit === 1) {
      if (Boolean(bit) === (name === 'ordered')) return undefined;
      if (!onIgnoredBit(keyword, Boolean(bit), evaluation)) return undefined;
      return rewrite({ ...keyword, value: build.boolean(Boolean(bit), value) }, request, evaluation);
    }
    if (name === 'projection' && value.kind === 'array') {
      if (request.operation.startsWith('findOneAnd'))
        refuse('invalid-argument', `the projection of ${request.operation} must be a document`, value);
      if (!value.elements.length) return { ...keyword, value: build.record({ _id: 1 }, value) };
    }
    if (value.kind !== 'boolean') return keyword;
    if (name === 'includeResultMetadata' && !value.value) return undefined;
    if (name !== 'tailable' && name !== 'awaitData') return keyword;
    const isSet = request.options.some((option) => option.name === 'cursorType');
    if (!value.value || (name === 'tailable' && isSet)) return undefined;
    return renamed(keyword, 'cursorType', name === 'tailable' ? 'tailable' : 'tailableAwait');
  };
  return rewrite;
}

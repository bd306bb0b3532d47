// PageRequest and Pageable, and the pages that are made of results.
import { member } from '../../../evaluator/access';
import { applyBinary } from '../../../evaluator/operators';
import { integerIn } from '../../../evaluator/params';
import { isOpen } from '../../../evaluator/run-time/types';
import { namespace } from '../../../evaluator/signatures';
import { placed } from '../../../evaluator/terms';
import type { Evaluation, Site, Symbols, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import { refuse } from '../../../ir/diagnostics';
import { declaredKind, toWidth } from '../../typed/conversions';
import { method } from '../../typed/methods';
import { factory, SpringClass, taking } from './classes';
import { ordersOf, SORT } from './sorts';

export interface Page {
  readonly number: Term;
  readonly offset: Term;
  readonly size: Term;
  readonly sort: Term;
}

/** One argument is a Sort, and more are a direction and properties. */
const sortIn = (terms: readonly Term[], site: Site): Term =>
  terms.length === 1 ? terms[0]! : SORT.make(ordersOf(terms, site), site);

function page(written: Term, count: Term, sort: readonly Term[], site: Site): Term {
  const { evaluation } = site;
  const [number, size] = [written, count].map((term) => toWidth(term, 'int32', term, evaluation)) as [
    Term,
    Term,
  ];
  const product =
    integerIn(evaluation.constant(number)) === 0n ? number : applyBinary('*', number, size, site, evaluation);
  return PAGE.make({ number, offset: product, size, sort: sortIn(sort, site) }, site);
}

const PAGE: SpringClass<Page> = new SpringClass<Page>('a Pageable', {
  getOffset: taking(0, 0, ({ offset }, _, site) => toWidth(offset, 'int64', site, site.evaluation)),
  getPageNumber: taking(0, 0, ({ number }, _, site) => toWidth(number, 'int32', site, site.evaluation)),
  getPageSize: taking(0, 0, ({ size }, _, site) => toWidth(size, 'int32', site, site.evaluation)),
  getSort: taking(0, 0, ({ sort }) => sort),
  withSort: taking(1, Infinity, (state, terms, site) =>
    PAGE.make({ ...state, sort: sortIn(terms, site) }, site),
  ),
});

/** One that the application supplies stands for its offset, its size and its sort. Undefined for any other term. */
export function suppliedPage(term: Term, evaluation: Evaluation): Term | undefined {
  if (term.kind === 'variable' && isOpen(term, evaluation))
    evaluation.variables.learn(term.variable, { isHandle: true });
  if (term.kind !== 'unknown') return undefined;
  const part = (property: string): Term => member(term, property, term, evaluation);
  const site = { name: 'Pageable', evaluation, start: term.start, end: term.end };
  return PAGE.make(
    { number: part('pageNumber'), offset: part('offset'), size: part('pageSize'), sort: part('sort') },
    site,
  );
}

/** Undefined for a Sort. What the text does not declare is told by its name. */
export function pageOf(term: Term, { evaluation }: Site): Page | undefined {
  if (term.kind !== 'unknown' || declaredKind(term, evaluation)) return PAGE.stateOf(term);
  const name = term.path.at(-1)!;
  if (/sort|order/i.test(name)) return undefined;
  return /pag(e|ing)/i.test(name)
    ? PAGE.stateOf(suppliedPage(term, evaluation))
    : refuse(
        'unknown-type',
        'nothing shows whether this is a Sort or a Pageable; declare the variable',
        term,
      );
}

export function warnOfPage(site: Site): void {
  site.evaluation.warn(
    'lossy-output',
    'a Page also has a total, for which Spring may count, and the output gives only its content',
    site,
  );
}

const CONTENT = method(1, 3, ([content], site) => (warnOfPage(site), placed(content, site)));
const OF_SIZE = factory(1, 1, ([size], site) => page(build.int32(0, site), size, [], site));

export const PAGE_CLASSES: Symbols = {
  PageImpl: CONTENT,
  PageableExecutionUtils: namespace({
    // Spring calls the function only where the content does not show the total.
    getPage: method(3, 3, (terms, site) =>
      terms[2].kind === 'function' &&
      !/\.\s*(update|remove|insert|save|upsert|delete|findAnd|replace)/.test(terms[2].peek())
        ? CONTENT.call!({ positional: terms, keywords: [] }, site)
        : applicationLogic('this way of counting a page', terms[2]),
    ),
  }),
  PageRequest: namespace({
    of: factory(2, Infinity, ([number, size, ...sort], site) => page(number, size, sort, site)),
    ofSize: OF_SIZE,
  }),
  Pageable: namespace({
    ofSize: OF_SIZE,
    unpaged: factory(0, 0, (_, site) => page(build.int32(0, site), build.int32(0, site), [], site)),
  }),
  Limit: namespace({
    of: method(1, 1, ([count]) => count),
    unlimited: method(0, 0, (_, site) => build.int32(0, site)),
  }),
};

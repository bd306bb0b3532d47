import { blocksIn } from '../ir/blocks';
import type { Statement } from '../ir/statements';
import { draft, isTall, print } from '../layout';
import type { Doc, Page } from '../layout';
import type { Budget } from './budget';

/** A script this long is laid out one statement at a time. */
const MANY_STATEMENTS = 1000;

const isSetUp = ({ kind }: Statement): boolean => kind === 'target' || kind === 'parameter';
const isPrint = ({ kind }: Statement): boolean => kind.startsWith('print');

/**
 * A blank line sets off each step of the work: an operation and what prints it, or a statement of several lines.
 * A block is one step, so inside one only a comment starts another.
 */
export function* paragraphs(
  statements: readonly Statement[],
  docs: Iterable<Doc>,
  page: Page,
  isBlock = false,
): Iterable<Doc> {
  let index = 0;
  let previous: Statement | undefined;
  let followsTall = false;
  for (const doc of docs) {
    const statement = statements[index++]!;
    if (doc === '') continue;
    const hasHeading = Boolean(statement.comments?.above.length);
    const tall = isBlock ? hasHeading : isTall(doc, page.width);
    if (previous && (!isPrint(statement) || hasHeading || blocksIn(previous).length > 0)) {
      const endsStep = followsTall || isPrint(previous) || (isSetUp(previous) && !isSetUp(statement));
      if (tall || (endsStep && !isBlock)) yield '';
    }
    [previous, followsTall] = [statement, tall];
    yield doc;
  }
}

function* releasing(docs: Iterable<Doc>, budget: Budget): Iterable<Doc> {
  for (const doc of docs) {
    yield doc;
    budget.release();
  }
}

/** The docs of so many statements. Those of a long script become text as they are finished, which is far smaller. */
export function bodyOf(docs: Iterable<Doc>, count: number, page: () => Page, budget: Budget): Doc[] {
  return count < MANY_STATEMENTS
    ? [...docs]
    : [draft(releasing(docs, budget), page(), budget.printing('draft'))];
}

/** What is left of the page at the depth where a program puts its statements. */
export function pageInside(program: (body: Doc) => Doc, page: Page): Page {
  const margin = /^([\t ]*)\0/m.exec(print(program('\0'), page).text)![1]!;
  return { ...page, width: page.width - margin.replaceAll('\t', '    ').length };
}

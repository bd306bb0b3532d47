// ConditionalOperators.
import { namespace } from '../../../../evaluator/signatures';
import type { Site, Symbols, Term } from '../../../../evaluator/vocabulary';
import { applicationLogic } from '../../../../ir/application-logic';
import * as build from '../../../../ir/build';
import { resolved } from '../../../../ir/values';
import type { Value } from '../../../../ir/values';
import { entriesOf, itemsOf, listOf, nested } from '../../../typed/documents';
import { giving } from '../../bson-classes';
import { factory, SpringClass, taking } from '../classes';
import type { SpringMethods } from '../classes';
import { CRITERIA, filterOf } from '../criteria';
import { expression, literalOf, referenceOf, withMembers } from './expressions';
import { Context, renderedDocument, renderedList, under } from './references';
import type { Render } from './references';

const COMPARISON = /^\$(eq|ne|gte?|lte?|in)$/;

/** Spring turns a filter into the expression that tests the same, which it does rightly only for these forms. */
function testOf(filter: Value, context: Context): Value {
  const { site } = context;
  const [entry, second] = entriesOf(filter, site);
  const unread = (): never =>
    applicationLogic(
      'a condition of a Criteria that is more than one comparison, or a list of them,',
      filter,
    );
  if (!entry || second) return unread();
  const { key, value } = entry;
  const known = resolved(value);
  if (/^\$(and|or)$/.test(key))
    return nested(
      [key],
      listOf(
        itemsOf(value, site).map((each) => testOf(each, context)),
        site,
      ),
      site,
    );
  const [own, other] = known.kind === 'document' ? known.entries : [build.entry('$eq', value)];
  if (key.startsWith('$') || !own || other || !COMPARISON.test(own.key) || known.kind === 'regex')
    return unread();
  return nested([own.key], listOf([context.reference(key), own.value], site), site);
}

function conditionOf(term: Term, site: Site): Render {
  if (!CRITERIA.stateOf(term)) return referenceOf(term, site);
  const filter = filterOf(term, site);
  return (context) => testOf(context.mapped(filter), context);
}

/** The two methods that give a branch its value: as it is, and from a field. */
const branching = <State>(
  name: string,
  goOn: (state: State, render: Render, site: Site) => Term,
): SpringMethods<State> => ({
  [name]: taking(1, 1, (state, [term], site) => goOn(state, literalOf(term, site), site)),
  [`${name}ValueOf`]: taking(1, 1, (state, [term], site) => goOn(state, referenceOf(term, site), site)),
});

const OTHERWISE = new SpringClass(
  'a condition',
  branching<readonly [Render, Render]>('otherwise', ([test, whenTrue], whenFalse, site) =>
    expression(
      under(
        '$cond',
        renderedDocument([
          ['if', test],
          ['then', whenTrue],
          ['else', whenFalse],
        ]),
      ),
      site,
    ),
  ),
);

const THEN = new SpringClass(
  'a condition',
  branching<Render>('then', (test, render, site) => OTHERWISE.make([test, render], site)),
);

const FALLBACK = new SpringClass(
  'ifNull',
  branching<Render>('then', (first, second, site) =>
    expression(under('$ifNull', renderedList([first, second])), site),
  ),
);

const WHEN = factory(1, 1, ([term], site) => THEN.make(conditionOf(term, site), site));
const IF_NULL = factory(1, 1, ([term], site) => FALLBACK.make(referenceOf(term, site), site));

const CASE = new SpringClass('a case', {
  then: taking(1, 1, (test: Render, [value], site) =>
    expression(
      renderedDocument([
        ['case', test],
        ['then', literalOf(value, site)],
      ]),
      site,
    ),
  ),
});

const SWITCH = factory(1, Infinity, (cases, site) => {
  const branches = ['branches', renderedList(cases.map((each) => literalOf(each, site)))] as const;
  const defaultTo = factory(1, 1, ([value], at) =>
    expression(under('$switch', renderedDocument([branches, ['default', literalOf(value, at)]])), at),
  );
  return withMembers(expression(under('$switch', renderedDocument([branches])), site), { defaultTo });
});

const CASES = namespace({ when: factory(1, 1, ([test], site) => CASE.make(literalOf(test, site), site)) });

export const CONDITION_FUNCTIONS: Symbols = { when: WHEN, ifNull: IF_NULL, switchCases: SWITCH };

const CLASSES = {
  Cond: namespace({ when: WHEN, newBuilder: giving(namespace({ when: WHEN })) }),
  IfNull: namespace({ ifNull: IF_NULL }),
  Switch: namespace({ switchCases: SWITCH, CaseOperator: CASES }),
  CaseOperator: CASES,
};

export const CONDITION_CLASSES: Symbols = {
  ...CLASSES,
  ConditionalOperators: namespace({ ...CONDITION_FUNCTIONS, ...CLASSES }),
};

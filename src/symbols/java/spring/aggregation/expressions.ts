// AggregationExpressions, as classes such as ArithmeticOperators and ConditionalOperators make them.
import { isRunTime, typeOfHeld } from '../../../../evaluator/run-time/types';
import { namespace } from '../../../../evaluator/signatures';
import { builtinTerm, placed } from '../../../../evaluator/terms';
import type { Builtin, Site, Symbols, Term, TermOf } from '../../../../evaluator/vocabulary';
import * as build from '../../../../ir/build';
import { refuse } from '../../../../ir/diagnostics';
import { mapValues } from '../../../../ir/tables';
import { pascalCase } from '../../../../ir/text';
import type { Value } from '../../../../ir/values';
import { declaredKind } from '../../../typed/conversions';
import { method } from '../../../typed/methods';
import { bringIntoSight } from '../../declared';
import { parsedJson } from '../../documents';
import { constantText, eachNamed, factory, SpringClass, taking } from '../classes';
import type { SpringMethod, SpringMethods } from '../classes';
import { early } from '../early';
import { Context, FIELDS, renderedDocument, renderedList, under } from './references';
import type { Render } from './references';

interface Expression {
  readonly render: Render;
  /** Set where a method for the same operator adds to these operands. */
  readonly list?: { readonly operator: string; readonly operands: readonly Render[] };
}

export const expression = (render: Render, site: Site): Term => EXPRESSION.make({ render }, site);

export const isExpression = (term: Term): boolean => EXPRESSION.stateOf(term) !== undefined;

/** An argument of which a text is a text. */
export function literalOf(term: Term, site: Site): Render {
  const [field] = FIELDS.stateOf(term) ?? [];
  if (field) return (context) => context.reference(field.target);
  const known = EXPRESSION.stateOf(term);
  if (known) return known.render;
  bringIntoSight(term, site);
  const value = site.evaluation.toValue(term);
  return () => value;
}

/** An argument of which a text is the name of a field. */
export function referenceOf(term: Term, site: Site): Render {
  const { evaluation } = site;
  const known = evaluation.constant(term);
  if (known.kind === 'string') return (context) => context.reference(known.value);
  const type = declaredKind(term, evaluation) ?? typeOfHeld(known as Value);
  if (isRunTime(known) && (type === 'string' || type === 'any'))
    refuse(
      'unknown-type',
      `${site.name} takes a text for the name of a field, and this may be one; write the name out, or declare its type`,
      term,
    );
  return literalOf(term, site);
}

type Read = typeof literalOf;

const unary = (operator: string): SpringMethod<Expression> =>
  taking(0, 0, ({ render }, _, site) => expression(under(operator, render), site));

const listed = (operator: string, read: Read, count = 1): SpringMethod<Expression> =>
  taking(count, count, ({ render, list }, terms, site) => {
    const operands = [
      ...(list?.operator === operator ? list.operands : [render]),
      ...terms.map((term) => read(term, site)),
    ];
    return EXPRESSION.make(
      { render: under(operator, renderedList(operands)), list: { operator, operands } },
      site,
    );
  });

const COMPARISONS = {
  equalTo: '$eq',
  notEqualTo: '$ne',
  greaterThan: '$gt',
  greaterThanEqualTo: '$gte',
  lessThan: '$lt',
  lessThanEqualTo: '$lte',
  compareTo: '$cmp',
};
const WITH_FIELDS = {
  ...COMPARISONS,
  add: '$add',
  subtract: '$subtract',
  multiplyBy: '$multiply',
  divideBy: '$divide',
  mod: '$mod',
  pow: '$pow',
  concatValueOf: '$concat',
  elementAt: '$arrayElemAt',
};

const EXPRESSION: SpringClass<Expression> = new SpringClass<Expression>(
  'an expression',
  {
    ...eachNamed(
      'abs ceil floor sqrt exp ln log10 trunc sum avg min max toLower toUpper first last year month week dayOfMonth dayOfWeek dayOfYear hour minute second millisecond',
      (name) => unary(`$${name}`),
    ),
    ...Object.fromEntries(
      'String Int Long Double Decimal Date ObjectId'
        .split(' ')
        .map((type) => [`convertTo${type}`, unary(`$to${type}`)]),
    ),
    ...mapValues(WITH_FIELDS, (operator) => listed(operator, referenceOf)),
    ...Object.fromEntries(
      Object.entries(COMPARISONS).map(([name, operator]) => [`${name}Value`, listed(operator, literalOf)]),
    ),
    round: listed('$round', literalOf, 0),
    roundToPlace: listed('$round', literalOf),
    concat: listed('$concat', literalOf),
    split: listed('$split', literalOf),
    substring: listed('$substr', literalOf, 2),
    toString: taking(1, 1, ({ render }: Expression, [format], site) =>
      expression(
        under(
          '$dateToString',
          renderedDocument([
            ['format', literalOf(format, site)],
            ['date', render],
          ]),
        ),
        site,
      ),
    ),
  },
  { value: ({ render }, site) => early((mapper) => render(new Context(mapper)), site) },
);

/** `concat` and `length` mean one thing for a text and another for an array, so each start has methods of its own. */
function startingWith(methods: SpringMethods<Expression>): Builtin {
  return factory(1, 1, ([term], site) => {
    const state = { render: referenceOf(term, site) };
    return withMembers(
      EXPRESSION.make(state, site),
      mapValues(methods, (own): Builtin => ({ call: (args, at) => own(state, args, at)! })),
    );
  });
}

/** An expression that has some methods of its own. */
export function withMembers(term: Term, members: Symbols): Term {
  const own = term as TermOf<'builtin'>;
  return { ...own, builtin: { ...own.builtin, members } };
}

/** `filter(input).as(name).by(condition)`. In the condition the name stands for each item. */
function filtering(input: Render, site: Site): Term {
  const as = factory(1, 1, ([written], at) => {
    const name = constantText(written, at);
    const by = factory(1, 1, ([term], end) => {
      const test = literalOf(term, end);
      return expression(
        under(
          '$filter',
          renderedDocument([
            ['input', input],
            ['as', literalOf(written, at)],
            ['cond', (context) => test(context.withVariable(name))],
          ]),
        ),
        end,
      );
    });
    return builtinTerm('a filter', namespace({ by }), at);
  });
  return builtinTerm('a filter', namespace({ as }), site);
}

/** The braces around its JSON may be left out. */
const RAW = factory(1, 1, ([json], site) => {
  const source = constantText(json, site);
  const value = parsedJson(/^\s*\{/.test(source) ? json : build.string(`{${source}}`, json), site);
  return expression((context) => context.mapped(value), site);
});

const VALUE_OF = startingWith({});
const OF_TEXT = startingWith({ length: unary('$strLenBytes'), lengthCP: unary('$strLenCP') });
const OF_ARRAY = startingWith({
  length: unary('$size'),
  concat: listed('$concatArrays', referenceOf),
  filter: taking(0, 0, ({ render }: Expression, _, site) => filtering(render, site)),
});

const applied = (operator: string): Builtin =>
  factory(1, 1, ([term], site) => expression(under(operator, referenceOf(term, site)), site));

const classes = (names: string, start: Builtin): Symbols =>
  eachNamed(names, () => namespace({ valueOf: start }));

const ARITHMETIC = classes('Add Subtract Multiply Divide Mod', VALUE_OF);
const COMPARING = classes('Eq Ne Gt Gte Lt Lte Cmp', VALUE_OF);
const STRINGS = classes('Concat', OF_TEXT);
const ARRAYS = {
  Size: namespace({ lengthOfArray: applied('$size') }),
  ArrayElemAt: namespace({ arrayOf: OF_ARRAY }),
  Filter: namespace({ filter: factory(1, 1, ([input], site) => filtering(referenceOf(input, site), site)) }),
};
const ACCUMULATING = Object.fromEntries(
  'sum avg min max'
    .split(' ')
    .map((name) => [pascalCase(name), namespace({ [`${name}Of`]: applied(`$${name}`) })]),
);
const DATES = {
  ...Object.fromEntries(
    'year month week hour'
      .split(' ')
      .map((name) => [pascalCase(name), namespace({ [`${name}Of`]: applied(`$${name}`) })]),
  ),
  DayOfMonth: namespace({ dayOfMonth: applied('$dayOfMonth') }),
  DateToString: namespace({ dateOf: VALUE_OF }),
};

const joined = (operator: string): Builtin =>
  factory(1, Infinity, (terms, site) =>
    expression(under(operator, renderedList(terms.map((term) => literalOf(term, site)))), site),
  );

const BOOLEANS = { And: namespace({ and: joined('$and') }), Or: namespace({ or: joined('$or') }) };

export const EXPRESSION_CLASSES: Symbols = {
  ...ARITHMETIC,
  ...COMPARING,
  ...STRINGS,
  ...ARRAYS,
  ...ACCUMULATING,
  ...DATES,
  ...BOOLEANS,
  ArithmeticOperators: namespace({ valueOf: VALUE_OF, ...ARITHMETIC }),
  ComparisonOperators: namespace({ valueOf: VALUE_OF, ...COMPARING }),
  AccumulatorOperators: namespace({ valueOf: VALUE_OF, ...ACCUMULATING }),
  ConvertOperators: namespace({ valueOf: VALUE_OF }),
  StringOperators: namespace({ valueOf: OF_TEXT, ...STRINGS }),
  ArrayOperators: namespace({ arrayOf: OF_ARRAY, ...ARRAYS }),
  DateOperators: namespace({ dateOf: VALUE_OF, ...DATES }),
  BooleanOperators: namespace(BOOLEANS),
  MongoExpression: namespace({ create: RAW }),
  AggregationExpression: namespace({ from: method(1, 1, ([term], site) => placed(term, site)) }),
};

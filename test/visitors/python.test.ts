import { visitPython } from '../../src/visitors/python';
import { testsOf } from './outline';

const { gives, refuses } = testsOf(visitPython);
const OPAQUE = 'opaque(application-logic)';
const declares = (name, value) => `declaration(pattern: ${name}, reach: function, value: ${value})`;

describe('loops', () => {
  gives([
    [
      'while a:\n  if b: break\n  continue',
      'while(body: {if(test: b, whenTrue: {break}); continue}, test: a)',
    ],
    ['for k, v in d: pass', 'for(body: {}, item: elements(elements: [k, v]), reach: function, subject: d)'],
    [
      'for (k, v) in a, b: pass',
      'for(body: {}, item: elements(elements: [k, v]), reach: function, subject: list(elements: [a, b], isTuple))',
    ],
    ['for i, (k, v) in d: pass', `for(body: {}, item: ${OPAQUE}, reach: function, subject: d)`],
    ['for a in b: pass\nelse: f()', OPAQUE],
    ['while a: pass\nelse: f()', OPAQUE],
  ]);
  refuses([['if a: break', 'syntax: break needs a loop']]);
});

describe('assignments', () => {
  gives([
    ['a, b = b, a', declares('elements(elements: [a, b])', 'list(elements: [b, a], isTuple)')],
    ['[a] = b', declares('elements(elements: [a])', 'b')],
    ['a.b, c = d', declares(OPAQUE, 'd')],
    ['a += 1', declares('a', '(a += 1)')],
    ['a: list[int] = b', 'declaration(annotation: list[int], pattern: a, reach: function, value: b)'],
    ['d[k] += 1', 'change(operator: +, target: index(first: d, key: k), value: 1)'],
    ['self.a: int = b', 'change(target: self.a, value: b)'],
    ['del d[k], a', `delete(target: index(first: d, key: k)); ${OPAQUE}`],
  ]);
  refuses([
    ['a, b += 1', 'syntax: only one name'],
    ['a = 1;;', 'syntax: there is nothing before'],
  ]);
});

describe('errors', () => {
  gives([
    ['raise E(a) from b', 'throw(value: E(a))'],
    ['raise', 'throw'],
    ['assert a, b', 'if(test: (not a), whenTrue: throw(value: intrinsic(name: AssertionError)(b)))'],
    [
      'try: a\nexcept (A, B) as e: b\nelse: c',
      'try(body: {a}, handlers: [(body: {b}, caught: list(elements: [A, B], isTuple), error: e)], otherwise: {c})',
    ],
  ]);
  refuses([
    ['try: a\nelse: b\nfinally: c', 'syntax: try needs an except before its else'],
    ['a\nelse: b', 'syntax: else needs an if'],
  ]);
});

describe('expressions', () => {
  gives([
    ['not a in b or c not in d', '((not (a in b)) or (c notin d))'],
    [
      'not 0 < a[k] <= b + 1',
      '(not ((0 < index(first: a, key: k)) and (index(first: a, key: k) <= (b + 1))))',
    ],
    ['(a < b) < c', '((a < b) < c)'],
    [
      'lambda a, b=1: a',
      'function(body: (statements: [return(value: a)]), parameters: [(pattern: a), (fallback: 1, pattern: b)])',
    ],
    ['[f(a) for a in b if c if d]', 'comprehension(item: a, result: f(a), subject: b, where: (c and d))'],
    [
      '{k: v for k, v in d}',
      'comprehension(item: elements(elements: [k, v]), key: k, result: v, subject: d)',
    ],
    ['f(a for a in b)', 'f(comprehension(item: a, result: a, subject: b))'],
    ['[(a async for a in b), c]', 'list(elements: [comprehension(item: a, result: a, subject: b), c])'],
    ['[a for b in c for a in b]', OPAQUE],
    ['{a for a in b}', OPAQUE],
    ['a < f() < c', 'opaque(unsupported-syntax)'],
    ['a < b + 1 < c', 'opaque(unsupported-syntax)'],
    ['a @ b', OPAQUE],
    ['a[1:], a[::2]', 'values(values: [opaque(unsupported-syntax), opaque(unsupported-syntax)])'],
  ]);
  refuses([
    ['a ~ in b', 'syntax: "in" cannot follow'],
    ['[a, b for b in c]', 'syntax: a comprehension needs brackets'],
    ['f(a for a in b, c)', 'syntax: a comprehension needs brackets'],
  ]);
});

describe('definitions', () => {
  gives([
    [
      'def f(a: int | None, /, *b, **c): return a, b',
      declares(
        'f',
        'function(body: (statements: [return(value: list(elements: [a, b], isTuple))]), parameters: [(annotation: int | None, pattern: a), (collects: positional, pattern: b), (collects: named, pattern: c)])',
      ),
    ],
    [
      '@a.b(c)\nasync def f(d): g()',
      declares('f', `function(body: (statements: [${OPAQUE}]), parameters: [(pattern: d)])`),
    ],
    [
      'class A(B):\n  "Text."\n  a: int\n  b = 1\n  def __init__(): pass\n  @staticmethod\n  def c(): pass\n  @property\n  def d(): pass',
      declares(
        'A',
        `class(bases: [B], members: [(annotation: int, name: a), (name: b, value: 1), (name: __init__, value: function(body: ())), (isStatic, name: c, value: function(body: ())), (modifiers: [get], name: d, value: ${OPAQUE})])`,
      ),
    ],
    ['class A(TypedDict, total=False):\n  a: int', declares('A', 'intrinsic(name: dict)')],
    ['@dataclass\nclass A:\n  a: int = 1', declares('A', `function(body: (statements: [${OPAQUE}]))`)],
    ['@dataclass\nclass A:\n  a = f()', OPAQUE],
    ['class A:\n  f()', OPAQUE],
    ['class A(metaclass=B): pass', OPAQUE],
  ]);
  refuses([
    ['@a\nfor b in c: pass', 'syntax: a decorator needs a def or a class'],
    ['def f(%): pass', 'syntax: a parameter needs a name'],
  ]);
});

import { transpile } from '../../src';
import { visitPython } from '../../src/visitors/python';
import { testsOf } from './outline';
import { searchTestsOf } from './whole-files';

const { gives, refuses } = testsOf(visitPython);
const { keepsCalls, listsNames } = searchTestsOf(visitPython);

keepsCalls([
  '@app.q("/")\nasync def f(a=b.q(), *c: *T) -> list[int]:\n  return await c.q()',
  '@a.q()\nclass A(b.q(), metaclass=c.q()):\n  x: int\n  y = d.q()[1:]\n  if e.q(): z = 1\n  @property\n  def f(self): self.q()',
  'match a.q():\n  case [1, *b] | {"k": -1+2j, **b} if c.q(): d.q()\n  case A.B(x=None), _: e.q()',
  'def f():\n  x = yield a.q(), 1\n  yield from b.q()\n  print((yield))',
  'while (a := b.q()): c.q()\nelse: d.q()',
  'a.q()[b.q():c.q():d.q(), ...] = {e.q(), *f.q()}, 2j',
  '[a.q() for b.c, [d] in e.q() if f.q() for g in h.q()], {i.q() for j in k.q()}',
  'a, *b.q().c = self.d = e.q()\ndel f.q()[1:], (g)',
  'with (a.q() as b, c.q() as (d, e),): f.q()',
  'try: a.q()\nexcept* b.q() as e: raise c.q() from d.q()',
  'type A[T: int = str, *U] = a.q()\nclass B[T]: ...\ndef f[**P](): b.q()',
  'f"{a.q("}")!r:>{b.q()}} {f"{c.q()=}"} \\N{DASH} {\n  d.q() # }\n}"',
  '0 < a.q() < b.q() @ c.q()\nx @= 1if d.q() else lambda a, /, *, b=e.q(): f.q()',
  'def f():\n  a: int\n  return *b.q(), {"\\0": c.q()}',
  `if a: pass\n${'elif b: pass\n'.repeat(300)}else: c.q()`,
]);

listsNames([
  ['a, (b, *c), d.e = f', 'a b c'],
  ['for i, (k, v) in d: pass', 'i k v'],
  ['with a as (b, *c): pass', 'b c'],
  ['f(a := 1)', 'a'],
  [
    'match x:\n  case A(a, key=[b, *c]) as d: pass\n  case {K.k: e, **f} | None | _ | K.v: pass',
    'a b c d e f',
  ],
]);

gives([
  ['match(a)\nmatch[b]\ncase(c)\ntype(d)', 'match(a); index(first: match, key: b); case(c); type(d)'],
  ['with (a as b): pass', 'with(body: {}, name: b, resource: a)'],
  ['with (a).b: pass', 'with(body: {}, resource: a.b)'],
  [
    'def f() -> A[B]: pass',
    'declaration(pattern: f, reach: function, value: function(body: (), returns: A[B]))',
  ],
]);

refuses([
  ['(a as b)', 'syntax: "as" needs a with'],
  ['for 1 in a: pass', 'syntax: this cannot be assigned'],
  ['a = *b', 'syntax: a value after *'],
  [`${'f"{'.repeat(30)}1${'}"'.repeat(30)}`, 'limit-exceeded'],
]);

const convert = (text: string) => transpile(text, { from: 'python', to: 'shell' }).code;

test('code that never runs costs a function nothing', () => {
  expect(convert('def f() -> None:\n  if False: print({1}, a[1:])\n  db.a.drop()\nf()')).toContain(
    'db.a.drop()',
  );
});

test.each([
  ['a generator, whose body does not run', 'def f():\n  db.a.drop()\n  return\n  yield\nf()'],
  ['a field whose call is hidden', 'class A:\n  x = db.a.distinct("b")[1:]\ndb.a.find()'],
  ['a handler that only a framework calls', '@app.get("/")\ndef f():\n  db.a.drop()'],
])('%s is refused', (_, text) => {
  expect(() => convert(text)).toThrow(expect.objectContaining({ name: 'TranspileError' }));
});

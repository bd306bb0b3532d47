import { transpile } from '../../src';
import { visitCSharp } from '../../src/visitors/csharp';
import { visitGo } from '../../src/visitors/go';
import { visitJava } from '../../src/visitors/java';
import { searchTestsOf } from './whole-files';

const many = (piece: (index: number) => string) =>
  Array.from({ length: 300 }, (_, index) => piece(index)).join('');

describe('Java', () => {
  const { keepsCalls, listsNames } = searchTestsOf(visitJava);
  keepsCalls([
    '@A package a; class B { <T> @C T f(List<@D(E) ? extends @F G> a, int @H [] b)[] { a.q(); } }',
    'open module a.b { requires c; }',
    'var a = new B(c.q()) { int d = e.q(); void f() { g.q(); } };',
    'var a = new B(c.q()) { void f() { g.q(); } };',
    'var a = new B() {{ if (c.q()) d.q(); }};',
    'enum A { B(c.q()) { void f() { d.q(); } }; A() { super(e.q()); } }',
    'a: switch (b.q()) { case 1 + 2: c.q(); case (int) D: e.q(); break a; default: f.q(); }',
    'var a = (B) switch (c.q()) { case D(var e, _) when (f.q()) -> { g.q(); yield h.q(); } default -> throw i.q(); };',
    'synchronized (a.q()) { assert b.q() : c.q(); }',
    'try (this.a) { f(b.q() instanceof C d, e.q().new F(g.q()), new int[h.q()][], int[]::new, Class<?>[]::new); }',
    'f(0x1p3, "\\ud800", a.q().b++);',
    `switch (a) { ${many((index) => `case ${index}: break;`)} default: b.q(); }`,
  ]);
  listsNames([
    ['f(a instanceof B b, a instanceof C(D d, E(var e)));', 'b d e'],
    ['switch (a) { case B b -> f(); default -> g(); }', 'b'],
  ]);
});

describe('C#', () => {
  const { keepsCalls, listsNames } = searchTestsOf(visitCSharp);
  keepsCalls([
    '[assembly: A("b")]\nnamespace C; class D { new public int E => f.q(); new G H() => i.q(); } class D<T> { int j = k.q(); }',
    'class A { int B { get => c.q(); set { d.q(); } } int this[int e] => f.q(); ~A() { g.q(); } }',
    'class A { public static explicit operator bool?(A b) => b.q(); public static A operator +(A b, A c) { c.q(); } }',
    'class A { [Conditional("B")] void C() { d.q(); } (int E, (int F, int G)[] H) I() { yield return j.q(); } }',
    'var a = from b in c.q() join D e in f.q() on b.q() equals e.q() into g let h = i.q() where (j.q()) orderby k.q() descending, l.q() select new M<N, O>(from p in r.q() group p by s.q());',
    'f(a ? from b in c.q() select (b) : d.q(), e.q());',
    'void F() {\n#if A\n b.q();\n#elif C\n d.q();\n#else\n#if E\n f.q();\n#else\n g.q();\n#endif\n#endif\n}',
    'class A {\n#if B\n void C() { d.q(); }\n#else\n void C() { e.q(); }\n#endif\n}',
    'var (a, b) = c.q(); (var d, int e) = f.q(); (g, h.q().i) = (j.q(), k: l.q());',
    'f(out var a, ref b[c.q()], out this.d, delegate(int e) { g.q(); }, h.q() with { I = j.q() }, k[l.q(), 1]);',
    'var a = b.q() switch { C { D: > 1 } e when f.q() => g.q(), [1, .. var h] => i.q(), int.MaxValue => j.q() };',
    'switch (a.q(), b) { case (1, _) when c.q(): d.q(); goto default; default: e.q(); break; }',
    'lock (a.q()) { try { } catch when (b.q()) { } catch { } int F() => c.q(); }',
    'f(new A { B = { c.q() } }, new int[d.q(), 2], new int?(e.q()), new (int, int)[] { g.q() }, h.q() is { } i);',
    'unsafe { fixed (byte* a = b.q()) { c.q(*a, &d, (int*)a, a->e); } } ref var f = ref g.q();',
    'f(async Task () => a? .q(), b ? (C?)default : d.q(), ((int, int)[])null);',
    'app.q("/", [Authorize] async ([FromQuery(Name = "a")] string a) => await b.q());',
  ]);
  listsNames([
    ['f(out var a, out b, c is D d, c is { E: var e } or [F f], c is var (g, h));', 'a d e f g h'],
    ['var (a, (b, c)) = d; (var e, int f) = g;', 'a b c e f'],
    ['foreach (var (a, b) in c) { } foreach ((int d, int e) in f) { }', 'a b d e'],
    ['var a = from b in c let d = 1 join e in f on 1 equals 2 into g select b;', 'b d e g'],
    ['void F(ref int a) { switch (b) { case C c: break; } }', 'a c'],
  ]);
});

describe('Go', () => {
  const { keepsCalls, listsNames } = searchTestsOf(visitGo);
  keepsCalls([
    'import . "a"\nfunc f() { go func() { b.q() }(); go c.q(d.q()) }',
    'select { case a := <-b.q(): c.q(); case d.q() <- e.q(): default: f.q() }',
    'switch a := b.q(); c := d.q().(type) { case *E, []F: g.q(); default: h.q() }',
    'a: for { switch b.q() { case c.q(): if d { break }; e.q(); fallthrough; default: f.q(); break a } }',
    'for a, b = range c.q() { d.q(e.q()[f.q():g.q():h.q()], []int{i.q(), 5: j.q()}) }',
    'if a.Next(b.q()) { c.q(); continue }',
    `switch a { ${many((index) => `case ${index}: `)} default: b.q() }`,
    `var a = f0()\n${many((index) => `func f${index}() int { return f${index + 1}() }\n`)}func f300() int { return b.q() }`,
  ]);
  listsNames([['switch a := b.(type) { default: }', 'a']]);
});

test.each([
  ['java', 'assert db.getCollection("a").deleteMany(new Document()) != null;\ndb.getCollection("b").drop();'],
  ['csharp', 'class A { int B { set { Log.Add(value); } } }\ndb.DropCollection("b");'],
])('in %s, code that is only kept for a search sends nothing', (from, text) => {
  expect(transpile(text, { from, to: 'shell' }).code.trim()).toMatch(/^db\.b\.drop\(\);?$/);
});

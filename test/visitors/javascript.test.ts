import { visitJavaScript } from '../../src/visitors/javascript';
import { testsOf } from './outline';

const { gives, refuses } = testsOf(visitJavaScript);
const OPAQUE = 'opaque(application-logic)';

describe('loops', () => {
  gives([
    [
      'for (let i = 0; i < n; i++) f()',
      'while(body: {f()}, setUp: [declaration(pattern: i, reach: block, value: 0)], steps: [assignment(givesOld, target: i, value: (i + 1))], test: (i < n))',
    ],
    ['for (;;) break', 'while(body: {break}, test: true)'],
    [
      'for (a(), b(); k in d; c(), s.n++) continue',
      'while(body: {continue}, setUp: [a(), b()], steps: [c(), change(operator: +, target: s.n, value: 1)], test: (k in d))',
    ],
    [
      'do { f() } while (a)\n/b/.test(c)',
      'while(body: {{f()}}, test: a, testsLast); intrinsic(name: RegExp)("b", "").test(c)',
    ],
    ['do f()\nwhile (a) g()', 'while(body: {f()}, test: a, testsLast); g()'],
    [
      'for (const k in d) f(k in e)',
      'for(body: {f((k in e))}, isOverKeys, item: k, reach: constant, subject: d)',
    ],
    ['for (k in d) {}', 'for(body: {{}}, isOverKeys, item: k, subject: d)'],
    [
      'for await (const { a } of c);',
      'for(body: {}, isAsync, item: members(members: [(key: a, name: a)]), reach: constant, subject: c)',
    ],
    [
      'for (var [k, v] of c);',
      'for(body: {}, item: elements(elements: [k, v]), reach: function, subject: c)',
    ],
    ['for (const a of b) f()\na in b', 'for(body: {f()}, item: a, reach: constant, subject: b); (a in b)'],
    ['while (a) { break\nb }', 'while(body: {{break; b}}, test: a)'],
    ['outer: while (a) continue outer', `while(body: {${OPAQUE}}, test: a)`],
  ]);
  refuses([
    ['while (a) let b', 'syntax: let needs braces'],
    ['break', 'syntax: break needs a loop'],
    ['switch (a) { default: continue }', 'syntax: continue needs a loop'],
    ['for (const a, b of c);', 'syntax: only one name'],
    ['for (const a on c);', 'syntax: expected "of" or "in"'],
    ['for await (const a in c);', 'syntax: for await needs "of"'],
  ]);
});

describe('changes', () => {
  gives([
    ['--a', 'assignment(target: a, value: (a - 1))'],
    ['a\n++b', 'a; assignment(target: b, value: (b + 1))'],
    ['f(a++ / 2)', 'f((assignment(givesOld, target: a, value: (a + 1)) / 2))'],
    ['a--\nb', 'assignment(givesOld, target: a, value: (a - 1)); b'],
    ['a ||= b', 'assignment(target: a, value: (a || b))'],
    ['a.b = c', 'change(target: a.b, value: c)'],
    ['a[k] ??= c', 'change(operator: ??, target: index(first: a, key: k), value: c)'],
    ['f(++a.b)', 'f(change(operator: +, target: a.b, value: 1))'],
    ['f(a.b++)', `f(${OPAQUE})`],
    ['f(a = 1)', 'f(opaque(syntax))'],
    ['a?.b = 1', OPAQUE],
    ['[a, b] = c', OPAQUE],
    ['delete a.b', 'delete(target: a.b)'],
    ['delete a', OPAQUE],
  ]);
});

describe('operators', () => {
  gives([
    ['typeof a.b === "c"', '((typeof a.b) === "c")'],
    ['!void 0', '(! (void 0))'],
    ['a + b\ninstanceof c == d in e', '(((a + b) instanceof c) == (d in e))'],
    ['a?.[0]', 'index(first: a, isOptional, key: 0)'],
    ['a?.(0)', OPAQUE],
    ['throw new E(a)', 'throw(value: E(a))'],
    ['a.class.delete(b.in)', 'a.class.delete(b.in)'],
    [
      'f({ class: 1, switch: { case: a, default: { do: b } } }, { in: 1 })',
      'f(object(entries: [(key: class, value: 1), (key: switch, value: object(entries: [(key: case, value: a), (key: default, value: object(entries: [(key: do, value: b)]))]))]), document(entries: [(key: in, value: 1)]))',
    ],
  ]);
  refuses([
    ['--1', 'syntax: -- needs a variable'],
    ['a.[0]', 'syntax: "[" cannot follow "."'],
    ['typeof a ** 2', 'syntax: JavaScript needs parentheses'],
  ]);
});

describe('patterns and parameters', () => {
  gives([
    [
      'const { a = 1, b: c = 2 } = d',
      'declaration(pattern: members(members: [(fallback: 1, key: a, name: a), (fallback: 2, key: b, name: c)]), reach: constant, value: d)',
    ],
    ['let [a, ...b] = c', `declaration(pattern: ${OPAQUE}, reach: block, value: c)`],
    [
      '({ a } = {}, ...b) => {}',
      'function(body: (), isArrow, parameters: [(fallback: document, pattern: members(members: [(key: a, name: a)])), (collects: positional, pattern: b)])',
    ],
    [
      '/** @param {string[]} a\n@param {{ c: number }} [b]\n@param {Date} b.d */\nfunction f(a, b) {}',
      'declaration(pattern: f, reach: hoisted, value: function(body: (), parameters: [(annotation: string[], pattern: a), (annotation: { c: number }, pattern: b)]))',
    ],
    [
      'module.exports = { /** @param {Db} a */ up(a) {}, down(a) {} }',
      'export(name: up, value: function(body: (), parameters: [(annotation: Db, pattern: a)])); export(name: down, value: function(body: (), parameters: [(pattern: a)]))',
    ],
  ]);
  refuses([
    ['let [a]', 'syntax: a pattern needs a value'],
    ['(...a, b) => 1', 'syntax: only the last parameter'],
  ]);
});

describe('classes', () => {
  gives([
    [
      'class A extends B\n{ constructor() {} static async delete() {}\n static = 1\n b; get c() {} }\n[d]',
      `declaration(pattern: A, reach: block, value: class(bases: [B], members: [(name: constructor, value: function(body: ())), (isStatic, modifiers: [static, async], name: delete, value: function(body: (), isAsync)), (name: static, value: 1), (name: b, value: intrinsic(name: undefined)), (modifiers: [get], name: c, value: function(body: ()))])); list(elements: [d])`,
    ],
    ['f(class {}, {})', 'f(class, document)'],
    ['export default class {}', 'export(name: default, value: class)'],
    [
      'export class A {}',
      'declaration(pattern: A, reach: block, value: class); export(isLive, name: A, value: A)',
    ],
    ['super.a()', `${OPAQUE}.a()`],
  ]);
  refuses([['class A { public a() {} }', 'syntax: a comma or a colon is missing before "a"']]);
});

describe('switch', () => {
  gives([
    [
      'switch (a.b) { case 1: case 2: f(); break\n default: g(); break; case 3: { h(); break } }',
      'if(test: ((a.b === 1) || (a.b === 2)), whenFalse: if(test: (a.b === 3), whenFalse: {g()}, whenTrue: {{h()}}), whenTrue: {f()})',
    ],
    [
      'switch (a) { case 1: throw b; case 2: default: while (c) break }',
      'if(test: (a === 1), whenFalse: {while(body: {break}, test: c)}, whenTrue: {throw(value: b)})',
    ],
    ['switch (a) {}', '{}'],
    ['switch (a) { case 1: f(); case 2: g() }', OPAQUE],
    ['switch (a) { case 1: if (b) break; f(); break }', OPAQUE],
    ['switch (f()) { case 1: g() }', OPAQUE],
    ['switch (a) { case f(): default: g() }', OPAQUE],
  ]);
  refuses([['switch (a) { default: default: }', 'syntax: a switch can have only one default']]);
});

describe('exports', () => {
  gives([
    ['module.exports = exports = { a }', 'export(name: a, value: a)'],
    ['exports = module.exports = { /* this */ a: b.this }', 'export(name: a, value: b.this)'],
    ['export default async function () {}', 'export(name: default, value: function(body: (), isAsync))'],
    [
      'module.exports = { up() { this.a() } }',
      'declaration(pattern: module.exports, reach: constant, value: object(entries: [(key: up, value: function(body: (statements: [this.a()])))])); export(isLive, name: up, value: module.exports.up)',
    ],
  ]);
});

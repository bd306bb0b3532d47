import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import { parse, transpile } from '../../src';
import { nodesIn } from '../../src/syntax/search';
import { visitJavaScript } from '../../src/visitors/javascript';
import { visitTypeScript } from '../../src/visitors/javascript/typescript';
import { python, refusesAt, sends, sent } from './sending';

const compiled = (text: string) =>
  ts.transpileModule(text, { compilerOptions: { target: ts.ScriptTarget.ESNext, alwaysStrict: false } })
    .outputText;
const nodes = (text: string, visit = visitTypeScript) => [...nodesIn(visit(text).body.statements)];
const finding = (filter: string) => `await db.collection("a").findOne(${filter})`;

test.each([
  `const n: number = 1, m: Array<Map<string, 1>>= [2]; ${finding('{ n, m }')}`,
  `const f = <T,>(a: T, b?: T): T => a; ${finding('{ a: f<number>(1)!, b: <any>{ c: 1 as const } }')}`,
  `type A<T> = T extends (infer U extends 1)[] ? \`a\${U}\` : { [K in keyof T]-?: T[K] }\n${finding('{}')}`,
  `interface A extends B<C> { a?(): void\n new (): A }\ndeclare const c: 1\n${finding('{ a: 1 } satisfies A')}`,
  `function f(a: 1): 1\nfunction f(this: void, a: unknown): a is 1 { return a } ${finding('{ a: f(2) }')}`,
  `const [a, b] = [1, 2]; ${finding('{ a: a < b, b: a ? (b) : a, c: [a < b, b > a] }')}`,
  `abstract class A<T> implements B { abstract f(): void; [k: string]: any; private n?: number = 2
    async g<U>(m: U) { ${finding('{ m, n: this.n }')} } } await new A<1>().g(3)`,
])('%j sends what the JavaScript that it compiles to sends', (text) => {
  expect(sent('typescript', text)).toEqual(sent('javascript', compiled(text)));
});

test.each([
  'enum E { A, B = 5, C, D = B | 2, F = -1, G }',
  'enum E { A = "a", "b-c" = `${A}b`, D = 1 << 3, F = E.D, G = 0.5 }',
])('%j has the values that it has when it runs', (text) => {
  const [command] = transpile(`${text} ${finding('E')}`, { from: 'ts', to: 'ejson-relaxed' }).code.split(
    '\n\n',
  );
  expect(JSON.stringify(JSON.parse(command).filter)).toBe(
    JSON.stringify(runInNewContext(`${compiled(text)}; E`)),
  );
});

sends([
  ['typescript', `namespace A.B { export const x = 1 } ${finding('{ a: A.B.x }')}`, ['find a {a:1}']],
  [
    'typescript',
    `class S { users = this.db.collection<User>("u"); constructor(private db: Db) {}
      async drop(x: string) { await this.users.deleteOne({ x }) } }
    await new S(client.db("other")).drop("k")`,
    ['delete other.u {x:k}'],
  ],
]);

test('annotations give parameters their types, and an optional one stays open', () => {
  const text = `export async function f(users: Collection<User>, a: string, b?: string): Promise<void> {
    await users.deleteOne({ a, b }) }`;
  expect(python('ts', text, { entry: 'f' }).code).toMatch(
    /def f\(users: Collection, a: str, b(?!: str\b[,)])/,
  );
});

test('a function for the server has no types', () => {
  const text = finding('{ $where: function (this: A, b?: 1): boolean { return (<any>this).a! as 1 } }');
  const { filter } = JSON.parse(transpile(text, { from: 'ts', to: 'ejson-relaxed' }).code);
  expect(filter.$where.$code.replace(/\s/g, '')).toBe('function(b){return(this).a}');
});

test('the tree keeps the text of types, modifiers and decorators', () => {
  const text = `class A { constructor(@Model(User.name) private m: Model< User >) {}
    get c(): Collection<User> { return db.collection<User>("u") } }`;
  const found = nodes(text);
  expect(found.find(({ kind }) => kind === 'class')).toMatchObject({
    members: [
      { name: 'm', annotation: 'Model<User>', modifiers: ['private'], attributes: [{ name: 'Model' }] },
      { name: 'constructor', value: { body: { statements: [{ kind: 'change' }] } } },
      { name: 'c', modifiers: ['get'], value: { returns: 'Collection<User>' } },
    ],
  });
  expect(found.find(({ kind }) => kind === 'call')).toMatchObject({ types: ['User'] });
});

const JAVASCRIPT = [
  'function* g() { yield; yield* inner }',
  'x = { get a() { inner }, async *[b]() {} }',
  'class A { static #a = 1; static { inner } [b]() {} c\n*d() { return #a in this.#a } }',
  'import a from "a" with { type: "json" }; export * as b from "b"; export { c } from "c"; import(inner)',
  'tag`a${inner}`; a?.(b); x = a?.5:1',
  'b(); a: if (b, inner) break a',
  'try {} catch ({ a: [, b = inner] }) {}',
  'function f() { async(new.target, of, get); using a = inner }',
  'if (a) do ; while (b); else switch (c) { case d ? e : f: {} /g/; default: inner }',
];

test.each([
  ...JAVASCRIPT.map((text) => [text, visitJavaScript] as const),
  ...[
    ...JAVASCRIPT,
    'x = <a b="}" {...c}>it\'s {/* d */}<E<F> g={<>{inner}</>} /></a>',
    'f(a = 1, [, b], (c, "\\ud800"), inner)',
    'show\nuse\n{ inner() }',
    '$: a = inner; b()',
    'f(a < b, inner > (c))',
    '@A() export default class { @B c = @D class { e = inner } }',
  ].map((text) => [text, visitTypeScript] as const),
])('%j parses, and keeps the code inside it', (text, visit) => {
  const found = nodes(text, visit);
  expect(found.filter((node) => node.kind === 'opaque' && node.code === 'syntax')).toEqual([]);
  expect(found).toContainEqual(expect.objectContaining({ kind: 'name', name: 'inner' }));
});

test('an opaque pattern has its names', () => {
  const { pattern } = nodes('const { a: { b = 1 } = {}, c: [, d], ...e } = f')[0] as { pattern };
  expect(pattern.names.map(({ name }) => name)).toEqual(['b', 'd', 'e']);
});

refusesAt('typescript', [
  ['db.collection("a").find(«status»: "A")', 'syntax', 'fields need braces'],
  ['let a: «=» 1', 'syntax', 'in a type'],
  ['x = 1 + 2 as number «*» 3', 'syntax', 'needs parentheses'],
  ['x = <a><b>«</a>»', 'syntax', '</b>'],
  ['class A { «static { f() }» }', 'application-logic', 'a static block'],
]);

test.each([
  [`const a: number = 1; ${finding('{ a }')}`, undefined],
  ['await db.collection<User>("a").findOne({ a: 1 })', undefined],
  [`\`\`\`tsx\n${finding('{ a: <any>1 }')}\n\`\`\``, undefined],
  [finding('{ a: <any>1 }'), 'a.mts'],
])('%j is detected', (text, filename) => {
  expect(transpile(text, { to: 'shell', filename }).code).toContain('db.a.findOne({ a');
});

test.each(['a<b,', 'a?(b):', '<a>', '<a b={'])('a long run of %j ends soon', (piece) => {
  expect(() => parse(`x = [${piece.repeat(5000)}`, { from: 'ts' })).toThrow(/limit|closed|cannot|too much/);
});

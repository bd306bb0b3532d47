// What guards against misreading Java. test/drivers/cases/inputs/ checks the rest against the real drivers.
import { becomes, codesOf, python, refusesAt, sends } from './sending';

const C = 'db.getCollection("c")';
const WIPE = `${C}.deleteMany(new Document())`;
const REACTIVE = 'import com.mongodb.reactivestreams.client.*;';

describe('a write that nothing subscribes to is never sent', () => {
  refusesAt('java', [
    [`${REACTIVE} «${WIPE}»;`, 'application-logic', 'nothing subscribes'],
    [`Publisher<DeleteResult> p = «${WIPE}»;`, 'application-logic', 'nothing subscribes'],
    [`«db.createCollection("a")»; Mono.from(${WIPE}).block();`, 'application-logic', 'nothing subscribes'],
    [`${REACTIVE} «${C}.dropSearchIndex("a")»;`, 'application-logic', 'nothing subscribes'],
    [`System.out.println(Mono.from(«${WIPE}»));`, 'application-logic', 'subscribes'],
    [
      `${REACTIVE} class A { Publisher<DeleteResult> wipe() { return «${WIPE}»; } void run() { wipe(); } }`,
      'application-logic',
      'nothing subscribes',
    ],
    [
      `Mono<DeleteResult> m = Mono.from(${WIPE}); if (flag) «m.block()»;`,
      'application-logic',
      'another block',
    ],
    [`${REACTIVE} «session.commitTransaction()»;`, 'application-logic', 'reactive driver'],
  ]);

  test('a document that changes before the subscription is not sent as it was', () =>
    expect(() =>
      python(
        'java',
        `Document d = new Document("a", 1); var m = Mono.from(${C}.deleteOne(d)); d.put("b", 2); m.block();`,
      ),
    ).toThrow(/changed/));

  sends([
    [
      'java',
      `var last = Mono.from(${WIPE}); Mono.from(${C}.insertOne(new Document("a", 1))).then(last).block();`,
      ['insert c {a:1}', 'delete c {}'],
    ],
  ]);

  becomes([
    [
      'java',
      `Mono<DeleteResult> wipe() { return Mono.from(${WIPE}); }`,
      'def wipe() -> DeleteResult:\n    return db["c"].delete_many({})',
    ],
  ]);
});

test.each([
  [`Mono.from(${WIPE}).subscribe(); Mono.from(${C}.drop()).subscribe();`, ['unawaited-operation']],
  [`${C}.find().into(results);`, ['lossy-output']],
  [`${C}.find().sort(new Document(Map.of("a", 1, "b", 1))).first();`, ['key-order']],
  [`${C}.find(eq("a", UUID.randomUUID())).first();`, ['bare-uuid']],
  ['in("a", wanted)', ['assumed-type']],
  ['in("a", ids)', []],
  [`class P { public int a; } ${C}.insertOne(new P());`, ['assumed-mapping']],
])('%s warns of %j', (text, codes) => expect(codesOf(python('java', text))).toEqual(codes));

becomes([
  [
    'java',
    'and(eq("a", request.name()), eq("b", entry.getValue()))',
    '{"$and": [{"a": request_name}, {"b": entry_value}]}',
  ],
  ['java', 'eq("a", event.getDate())', '{"a": event_date}'],
  ['java', 'void clear() { this.orders.drop(); }', 'def clear() -> None:\n    orders.drop()'],
]);

test("a map's forEach gives each key with its value", () =>
  expect(
    python('java', `void f(Map<String, Object> m) { m.forEach((k, v) -> ${C}.deleteOne(eq(k, v))); }`).code,
  ).toContain('m.get(k)'));

refusesAt('java', [
  [
    'enum Level { LOW(1); int value; Level(int v) { value = v; } int getValue() { return value; } } eq("a", «Level.LOW.getValue()»)',
    'application-logic',
    'may be an enum',
  ],
  ['new Document("a", «2147483648»)', 'invalid-value', 'end it in L'],
  ['new Document("a", new BigDecimal(«0.1»))', 'invalid-value', 'give it a string'],
  ['Document.parse(«"{ a: " + text + " }"»)', 'application-logic', 'put together at run time'],
  [`${C}.find(«{» a: 1 })`, 'syntax', 'no document in braces'],
  [
    `${C}.updateOne(eq("a", 1), set("b", 1), «options»);`,
    'application-logic',
    'options that are written out',
  ],
  [
    `UpdateOptions o = new UpdateOptions(); if (flag) «o.upsert(true)»; ${C}.updateOne(eq("a", 1), set("b", 1), o);`,
    'application-logic',
    'under a condition',
  ],
  [
    '«ClientNamespacedWriteModel.deleteOne»(namespace, eq("a", 1))',
    'unsupported-operation',
    "client's bulkWrite",
  ],
  [
    `try { ${WIPE}; } catch (MongoCommandException e) { if (e.getErrorCodeName().equals(«"Odd"»)) ${C}.drop(); }`,
    'application-logic',
    'this name',
  ],
]);

describe('an Optional is not its value', () => {
  becomes([
    [
      'java',
      'void f(Optional<String> s) { if (s.isEmpty()) c.drop(); }',
      'def f(s) -> None:\n    if s is None:\n        c.drop()',
    ],
  ]);

  test('get stops where there is no value', () =>
    expect(
      python(
        'java',
        'void f(Optional<String> s) { if (s.isPresent()) d.drop(); c.deleteOne(eq("a", s.get())); }',
      ).code,
    ).toMatch(/if s is None:\s+raise/));

  test('one that a method gives is not empty for holding an empty text', () =>
    expect(
      python(
        'java',
        'Optional<String> g(String x) { return Optional.of(x); } void f() { if (g("").isEmpty()) c.drop(); d.drop(); }',
      ).code,
    ).not.toContain('c.drop'));

  test('orElseThrow throws what its lambda makes', () =>
    expect(
      python(
        'java',
        'Document f() { return Optional.ofNullable(c.find().first()).orElseThrow(() -> new Missing("gone")); }',
      ).code,
    ).toMatch(/raise \w+\("gone"\)/));

  refusesAt('java', [
    [
      'void f(Optional<String> s) { «s.filter(x -> true)».ifPresent(x -> c.drop()); }',
      'application-logic',
      'filter of an Optional',
    ],
  ]);
});

test.each([
  ['enum S { A } class B { void f(S s) { switch (s) { case A -> c.drop(); } } }', 'if s == "A":'],
  ['void f(String s) { if (s != null && !s.isEmpty()) c.drop(); }', 'if s is not None and s != "":'],
  ['void f(String s) { switch (s) { case "a" -> c.drop(); case null, default -> {} } }', 'if s == "a":'],
  ['db.getCollection(System.getProperty("shop.name")).drop();', 'db[shopName]'],
  [
    'c.findOneAndUpdate(eq("a", BEFORE), set("b", 1), new FindOneAndUpdateOptions().returnDocument(AFTER));',
    'ReturnDocument.AFTER',
  ],
])('%s has %s', (text, code) => expect(python('java', text).code).toContain(code));

test.each([
  'Supplier<List<String>> s = ArrayList<String>::new;',
  'Object o = (Runnable & Serializable) x, permits = outer.new Inner();',
  'boolean b = o instanceof Point(int x, var y);',
  '@Timed(value = flag ? 1 : 2) <@NonNull T> void g() throws @Critical Failure {}',
])('a class may hold %s', (member) =>
  expect(python('java', `class A { ${member} void f() { c.drop(); } }`).code).toContain('c.drop()'),
);

refusesAt('java', [
  [
    'void f(Set<String> s) { «s.add("a")»; c.deleteMany(in("a", s)); }',
    'application-logic',
    'adding to a Set',
  ],
  [
    'List<String> l = new ArrayList<>(); var a = l.toArray(); l.add("b"); c.deleteMany(in("a", «a»));',
    'application-logic',
    'changed in place',
  ],
  ['in("a", «new HashSet<>(names)»)', 'invalid-value', 'repeated items'],
  ['class A extends Base { public int a; } c.insertOne(«new A()»);', 'application-logic', 'may inherit'],
  ['void f(ClientSession s) { if (s != null) c.drop(«s»); }', 'application-logic', 'may be missing'],
  [
    'void f(Object o) { «switch (o) { case String s when s.isEmpty() -> c.drop(); }» }',
    'application-logic',
    'a switch on',
  ],
]);

test.each([
  'void f(String x) { String y = x; if (y == null) c.drop(); }',
  'void f(String x) { String y = x; if (flag) y = "a"; if (y == null) c.drop(); }',
  'void f(String x) { var y = Optional.ofNullable(x); if (y.isEmpty()) c.drop(); }',
  'void f(List<String> all) { for (String y : all) if (y == null) c.drop(); }',
])('%s keeps its test for null', (text) => expect(python('java', text).code).toContain('if y is None:'));

refusesAt('java', [
  ['c.insertOne(new «Person»("a"));', 'unknown-name', 'the class Person is not declared here'],
  ['c.insertOne(new «Documnet»());', 'unknown-name', 'did you mean Document?'],
  ['c.deleteOne(«filterOf»("a"));', 'unknown-name', 'the method filterOf is not declared here'],
]);

test.each([
  ['true ? 1 : 2L', 'Int64(1)'],
  ['false ? 2.5 : 1', '1.0'],
  ['true ? 1L : 2', 'Int64(1)'],
])('%s has the wider type of its sides', (choice, value) =>
  expect(python('java', `c.insertOne(new Document("n", ${choice}))`).code).toBe(
    `c.insert_one({"n": ${value}})`,
  ),
);

test('a field that a method changes is not taken to have its first value', () => {
  const { code } = python(
    'java',
    'class A { int n = 0; void f() { n++; c.insertOne(new Document("n", n)); } }',
  );
  expect(code).toContain('n + 1');
});

refusesAt('java', [
  [
    'void f(boolean a) { List<String> m = null; if (a) m = xs; «m.addAll(ys)»; c.find(in("a", m)); }',
    'application-logic',
    'may be no list',
  ],
]);

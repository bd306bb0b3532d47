// What guards against misreading Spring Data. test/drivers/cases/inputs/spring.ts checks the rest against the library.
import { becomes, codesOf, means, python, refusesAt, sends } from './sending';

const USER = '@Document("users") class User { @Id String id; @Field("n") String name; }';
const HEX = '"660000000000000000000001"';
const REMOVE = 'mongoTemplate.remove(query, "c")';

describe('a builder alone is its document', () => {
  becomes([
    ['java', 'Criteria.where("a").is(1).and("b").gt(2)', '{"a": 1, "b": {"$gt": 2}}'],
    ['java', 'Query query = new Query();\nquery.addCriteria(where("a").is(1));', '{"a": 1}'],
    ['java', 'new Update().set("a", 1).inc("b", 2)', '{"$set": {"a": 1}, "$inc": {"b": 2}}'],
    ['java', 'newAggregation(group("a").count().as("n"))', '[{"$group": {"_id": "$a", "n": {"$sum": 1}}}]'],
  ]);
});

describe('mapping', () => {
  sends([
    [
      'java',
      `${USER} mongoTemplate.remove(query(where("name").is("a")), User.class);`,
      ['delete users {n:a}'],
    ],
    [
      'java',
      `mongoTemplate.find(query(where("id").is(${HEX})), OrderLine.class);`,
      ['find orderLine {_id:{$oid:660000000000000000000001}}'],
    ],
    [
      'java',
      'package com.shop; class Outer { static class Item { int a; } } mongoTemplate.insert(new Outer.Item());',
      ['insert item {a:0,_class:com.shop.Outer$Item}'],
    ],
    [
      'java',
      '// Not mongoTemplate.\nrecord P(String id) {} db.getCollection("c").insertOne(new P("a"));',
      ['insert c {id:a}'],
    ],
  ]);

  test.each([
    ['mongoTemplate.findAll(User.class);', ['assumed-mapping', 'assumed-mapping']],
    [`${USER} mongoTemplate.findAll(User.class);`, []],
    ['class Item { int a; } mongoTemplate.insert(new Item());', ['assumed-mapping']],
    [`${REMOVE};`, ['assumed-mapping']],
    [`class A { MongoTemplate t; @Transactional void f() { t.dropCollection("c"); } }`, ['lossy-output']],
  ])('%s warns of %j', (text, codes) => expect(codesOf(python('java', text))).toEqual(codes));

  means(
    'a write goes to no collection that is guessed',
    { java: 'mongoTemplate.count(new Query(), User.class);\nmongoTemplate.dropCollection(User.class);' },
    {
      shell: 'db.getCollection(userCollection).countDocuments();\ndb.getCollection(userCollection).drop();',
      warnings: ['assumed-mapping', 'assumed-mapping'],
    },
  );

  becomes([
    [
      'java',
      'mongoTemplate.dropCollection("a"); oldMongoTemplate.dropCollection("a");',
      'db["a"].drop()\noldMongoTemplate["a"].drop()',
    ],
    [
      'java',
      'mongoTemplate.dropCollection("a"); db.getCollection("a").drop();',
      'mongoTemplate["a"].drop()\ndb["a"].drop()',
    ],
  ]);

  test('each method builds its query for its own class', () => {
    const method = (type: string) =>
      `void find${type}(boolean b) { Query q = new Query(); if (b) q.addCriteria(where("name").is(1)); t.find(q, ${type}.class); }`;
    const { code } = python(
      'java',
      `${USER} class Pet { @Field("p") String name; } class A { MongoTemplate t; ${method('User')} ${method('Pet')} }`,
    );
    expect(code.match(/filter\[".*"\]/g)).toEqual(['filter["n"]', 'filter["p"]']);
  });
});

describe("a bare name is the driver's where the imports or the arguments say so", () => {
  const aggregate = (stage: string) =>
    `mongoTemplate.getCollection("c").aggregate(List.of(${stage})).toCollection();`;
  test.each([
    aggregate(`match(eq("_id", ${HEX})), Aggregates.out("d")`),
    `import static com.mongodb.client.model.Aggregates.*; ${aggregate(`limit(1), match(eq("_id", ${HEX})), out("d")`)}`,
  ])('%s', (text) => expect(python('java', text).code).not.toMatch(/ObjectId|Int64/));
});

means(
  'a repository is its functions',
  {
    java: `
    ${USER}
    interface Users extends MongoRepository<User, String> {
      @Query("{ name: ?0 }") @Update("{ $inc: { visits: ?1 } }") void visit(String name, int by);
    }`,
  },
  {
    shell: `
    function visit(name, by) {
      db.users.updateMany({ n: name }, { $inc: { visits: by } });
    }`,
  },
);

refusesAt('java', [
  ['«query(where("a").is(1)).limit(5)»', 'application-logic', 'more than a filter'],
  ['«where("a").gt(1).and("a")».lt(5)', 'invalid-argument', 'second criterion'],
  [
    `Criteria c = where("a").is(1); Query query = new Query(c); «c.and("b")».is(2); ${REMOVE};`,
    'application-logic',
    'after it has been used',
  ],
  [
    `List<String> l = new ArrayList<>(); Query query = query(where("a").in(l)); l.add("b"); «${REMOVE}»;`,
    'application-logic',
    'may have changed',
  ],
  [
    `Query query = new Query(); for (String s : names) { ${REMOVE}; «query.addCriteria(where("a").is(s))»; }`,
    'application-logic',
    'after a loop',
  ],
  ['«mongoTemplate.remove(new Query().limit(1), "c")»;', 'application-logic', 'first finds the ids'],
  [
    'mongoTemplate.updateFirst(new Query(), «new Update()», "c");',
    'invalid-argument',
    'replaces the document',
  ],
  ['mongoTemplate.save(«user»);', 'application-logic', 'may or may not have an id'],
  ['mongoTemplate.insert(«user», "c");', 'application-logic', 'not in sight'],
  ['mongoTemplate.remove(new Query(), «type»);', 'application-logic', 'a class that is not written out'],
  ['mongoTemplate.find(new Query().with(«request»), User.class);', 'unknown-type', 'a Sort or a Pageable'],
  [
    'class A { «@DBRef» B b; } mongoTemplate.remove(query(where("b").is(1)), A.class);',
    'application-logic',
    '@DBRef',
  ],
  [
    'class A { String id = "a"; @Version Long v = 1L; } «mongoTemplate.save(new A())»;',
    'application-logic',
    'has a version',
  ],
  ['class A extends Base {} mongoTemplate.insert(«new A()»);', 'application-logic', 'base is not declared'],
  [
    'class A {} mongoTemplate.getCollection("c").insertOne(«new A()»);',
    'application-logic',
    'giving an object to the driver',
  ],
  ['«reactiveMongoTemplate.remove(new Query(), "c")»;', 'application-logic', 'nothing subscribes'],
  ['«@Query("{ a: ?#{principal.id} }") List<A> mine();»', 'application-logic', 'the expression'],
  ['«@Query("{ a: ?1 }") List<A> find(int a);»', 'invalid-argument', 'no argument for ?1'],
  ['«@DeleteQuery("{ a: 1 }") List<A> take();»', 'application-logic', 'returning them'],
  [
    'newAggregation(«project().andExpression("a - b - c")».as("d"))',
    'application-logic',
    'more than arithmetic',
  ],
]);

refusesAt('java', [
  [
    'Object run(String text) { return mongoTemplate.executeCommand(«text»); }',
    'application-logic',
    'put together at run time',
  ],
  [
    '<T> List<T> all(Class<T> type) { return mongoTemplate.findAll(«type», "c"); }',
    'application-logic',
    'a class that is not written out',
  ],
  ['«mongoTemplate.findAllAndRemove(new Query(), "c")»;', 'application-logic', 'first finds them'],
  [
    '@Query(«"{ a: ?#{ [0] ? { $exists: true } : [1] } }"») List<A> find(boolean a, int b);',
    'application-logic',
    'more than name an argument',
  ],
]);

test.each([
  ['void f(Query q) { mongoTemplate.remove(q, "c"); }', 'delete_many(q)'],
  ['void f(UUID id) { mongoTemplate.findById(id, User.class); }', '{"_id": id}'],
])('%s goes by the declared type', (text, code) => expect(python('java', text).code).toContain(code));

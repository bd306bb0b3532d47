// Which calls are queries, and on which collection.
import { findQueries } from '../../src';

/** Each query's collection and operation. */
const listed = (from, text) =>
  findQueries(text, { from }).map(({ collection, operation }) => `${collection ?? '?'}.${operation}`);

const table = (from, cases) =>
  test.each(cases)(`${from}: %s`, (text, ...expected) =>
    expect(listed(from, text)).toEqual(expected.filter((each) => typeof each === 'string')),
  );

table('typescript', [
  [
    'class A { constructor(db: Db) { this.c = db.collection<User>("users"); } f() { return this.c.find(); } }',
    'users.find',
  ],
  ['class A { get c() { return this.db.collection("users"); } f() { this.c.drop(); } }', 'users.drop'],
  [
    'const users = async () => (await connect()).collection("users"); (await users()).findOne({});',
    'users.findOne',
  ],
  [
    'const NAMES = { u: "users" }; function f(db) { db.collection(NAMES.u).countDocuments(); }',
    'users.countDocuments',
  ],
  ['const open = (name) => db.collection(name); open("a").drop(); open("b").drop();', 'a.drop', 'b.drop'],
  ['let c; function start(db) { c = db.collection("a"); } function f() { c.find(); }', 'a.find'],
  [
    'let c; function a() { c = db.collection("a"); } function b() { c = db.collection("b"); } c.drop();',
    '?.drop',
  ],
  ['import { getUsersCollection } from "./db"; getUsersCollection().find({ a: 1 });', '?.find'],
  ['function f(things: Collection<Thing>) { things.find(); }', '?.find'],
  ['things.insertOne({}); things.find({ a: 1 });', '?.insertOne', '?.find'],
  ['const el = <ul onClick={() => db.collection("a").drop()}>{xs.find((x) => x)}</ul>;', 'a.drop'],
  [
    'import User from "./models/user"; User.findById(id); User.create(body);',
    'users.findOne',
    'users.insertOne',
  ],
  ['const P = mongoose.model("Person", schema, "folk"); P.exists({ a: 1 });', 'folk.findOne'],
  [
    'class S { constructor(@InjectModel(Cat.name) private catModel: Model<Cat>) {} f() { return this.catModel.find().exec(); } }',
    'cats.find',
  ],
  [
    's.statics.named = function (a) { return this.find({ a }); }; export default mongoose.model("Cat", s);',
    'cats.find',
  ],
  [
    'const bulk = db.collection("a").initializeOrderedBulkOp(); bulk.find({ a: 1 }).deleteOne(); bulk.execute();',
    'a.bulkWrite',
  ],
  [
    'import { createCollection } from "@tanstack/solid-db"; const tagsCollection = createCollection(); tagsCollection.insert({ _id });',
  ],
  [
    'const { users } = open(); users.createIndex({ a: 1 }); store.createIndex("a", "a"); app.logs().deleteMany({});',
    '?.createIndex',
    '?.deleteMany',
  ],
  [
    'collections.tokenCaches.findOne({ a: 1 }); collections.bucket.find({}).toArray(); col.storage.deleteOne(id);',
    '?.findOne',
  ],
  ['function f(model) { return model.findById(id); }', '?.findOne'],
  ['users.find((user) => user.id === id); users.find(isAdmin); [1].find(Boolean);'],
  ['$("ul").find("li"); wrapper.find({ id: 1 }); _.find(users, { a: 1 }); Object.create(null);'],
  ['import { User } from "./models"; User.findOne({ where: { id } }); prisma.user.deleteMany({});'],
  [
    'class C { constructor(private users: UsersService) {} f() { this.users.findOne({ _id: id }); this.updateOne(1); } }',
  ],
  [
    'import { Repository } from "typeorm"; function f(r: Repository<User>) { r.find({ take: 1 }); r.count(); }',
  ],
  ['// db.collection("a").drop()\nconst text = `db.users.insertOne({})`;'],
]);

table('python', [
  [
    'class A:\n  def __init__(self, db):\n    self.c = db["users"]\n  def f(self):\n    self.c.find()',
    'users.find',
  ],
  [
    'class A:\n  @property\n  def c(self):\n    return self.db.users\n  def f(self):\n    self.c.drop()',
    'users.drop',
  ],
  [
    '@app.get("/")\nasync def f(request):\n  return await request.app.db["tasks"].find().to_list(None)',
    'tasks.find',
  ],
  ['from .db import people\npeople.find_one({})\npeople.find()', '?.findOne', '?.find'],
  [
    'text.find("a")\nsoup.find("a", {"b": 1})\nBook.objects.aggregate(Sum("a"))\nitems.count(1)\nd.update({})',
  ],
]);

table('java', [
  [
    'class A { MongoCollection<Document> c; A(MongoDatabase d) { c = d.getCollection("a"); } void f() { c.drop(); } }',
    'a.drop',
  ],
  ['class A { void f(MongoCollection<Document> all) { all.find().first(); } }', '?.findOne'],
  [
    'class A { MongoTemplate t; void f() { t.getCollection("a").drop(); t.findAll(User.class, "b"); } }',
    'a.drop',
    'b.find',
  ],
  [
    'interface R extends MongoRepository<User, String> { @Query("{ a: ?0 }") List<User> a(int a); List<User> findByB(int b); @Override long count(); }',
    'user.find',
  ],
  ['interface R extends JpaRepository<User, Long> { @Query("select u from User u") List<User> all(); }'],
  [
    'class A { EntityManager em; JdbcTemplate template; void f() { em.find(User.class, 1); template.update("x"); m.find(); xs.stream().distinct(); } }',
  ],
]);

table('csharp', [
  [
    'class A(IMongoDatabase db) { IMongoCollection<B> All => db.GetCollection<B>("b"); void F() { All.Find(x => true).ToList(); } }',
    'b.find',
  ],
  [
    'class A { void F() { _context.Notes.Indexes.CreateOne(new CreateIndexModel<N>(Builders<N>.IndexKeys.Ascending("a"))); } }',
    '?.createIndex',
  ],
  [
    'using MongoDB.Driver; class A { List<int> xs; void F() { xs.Find(x => x > 1); xs.Distinct(); ys.Aggregate((a, b) => a + b); _context.Users.Find(id); } }',
  ],
]);

table('go', [
  [
    'type R struct { c *mongo.Collection }\nfunc New(db *mongo.Database) *R { return &R{db.Collection("a")} }\nfunc (r *R) F() { go func() { r.c.Drop(ctx) }() }',
    'a.drop',
  ],
  ['func f() { db.Find(&users); doc.Find("a"); re.Find(bytes); s.repo.Find(ctx, id) }'],
]);

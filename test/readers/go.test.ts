// What guards the Go reader against misreading. test/drivers/cases/inputs/go/ has what the real driver confirms.
import { transpile } from '../../src';
import { becomes, codesOf, python, refusesAt, sends } from './sending';

const LOGIC = 'application-logic';
const INSERT = '_, err := coll.InsertOne(ctx, doc)\n';
const COLLECTING =
  'func collect(xs []string) []string { var all []string; for _, x := range xs { all = append(all, x) }; return all }\n';

describe('errors', () => {
  becomes(
    [
      ['coll.InsertOne(ctx, doc)', 'coll.insert_one(doc)'],
      [
        `${INSERT}if err != nil {\nlogger.Error("no", zap.Error(err))\nreturn nil, apperr.Internal(err)\n}`,
        'coll.insert_one(doc)',
      ],
      [
        '_, problem := coll.InsertOne(ctx, doc)\nif problem != nil { t.Fatal(problem) }\ncoll.Drop(ctx)',
        'coll.insert_one(doc)\ncoll.drop()',
      ],
      [
        'coll.InsertOne(ctx, doc)\ncoll.Drop(ctx)',
        'try:\n    coll.insert_one(doc)\nexcept Exception:\n    pass\ncoll.drop()',
      ],
      [
        'var user User\nif err := coll.FindOne(ctx, f).Decode(&user); err != nil { return ErrNotFound }',
        'user = coll.find_one(f)\nif user is None:\n    raise RuntimeError("ErrNotFound")',
      ],
      [
        'func a(ctx context.Context) { coll.Drop(ctx) }\nfunc b(ctx context.Context) { coll.Drop(ctx) }',
        'def a() -> None:\n    coll.drop()\ndef b() -> None:\n    coll.drop()',
      ],
    ].map((each) => ['go', ...each]),
  );

  sends([
    ['go', 'func main() { defer client.Disconnect(ctx); db.Collection("a").Drop(ctx) }', ['drop a']],
    ['go', 'var a = db.Collection(name)\nconst name = "a"\nfunc main() { a.Drop(ctx) }', ['drop a']],
    [
      'go',
      'var a *mongo.Collection\nfunc main() { a.Drop(ctx) }\nfunc init() { a = db.Collection("b") }',
      ['drop b'],
    ],
    [
      'go',
      'import b "go.mongodb.org/mongo-driver/v2/bson"\ndb.Collection("a").DeleteOne(ctx, b.D{{"n", 1}},\n)',
      ['delete a {n:1}'],
    ],
    ['go', 'db.Collection("a").DeleteOne(\nctx,\nbson.D{\n{"n", 1}\n}\n)', ['delete a {n:1}']],
  ]);

  test('a function that is given the error to return runs for nil too', () =>
    expect(
      python(
        'go',
        `func f() error {\nfinish := func(e error) error { coll.Drop(ctx); return e }\n${INSERT}return finish(err)\n}`,
      ).code,
    ).toMatch(/drop\(\)[^]*drop\(\)/));

  test('a test of a call itself is a check of its error', () =>
    expect(python('go', 'if coll.FindOne(ctx, f).Err() == nil { coll.Drop(ctx) }').code).toMatch(
      /is not None:\s+coll.drop/,
    ));

  test('an error that nothing asks a single result for is ignored', () =>
    expect(python('go', 'gone := coll.FindOneAndDelete(ctx, f)\ncoll.Drop(ctx)').code).toContain(
      'except Exception',
    ));

  refusesAt('go', [
    [`${INSERT}if err != nil { «rollback»(); return err }`, 'unknown-name', 'rollback'],
    [
      `${INSERT}if err != nil { «audit.LogFailure»(ctx, err); return err }`,
      LOGIC,
      'calling audit.LogFailure',
    ],
    [
      'func f() (err error) {\ndefer func() { «if err != nil { coll.Drop(ctx) }» }()\n_, err = coll.InsertOne(ctx, doc)\nreturn\n}',
      LOGIC,
      'outside the block',
    ],
    ['for range 2 { _, err = coll.InsertOne(ctx, doc) }\n«return err»', LOGIC, 'outside the block'],
    [
      `${INSERT}failed := err != nil\nif «failed» { coll.Drop(ctx) }`,
      'invalid-value',
      'before it is given a value',
    ],
    ['if «db.CreateCollection(ctx, "a") != nil» { coll.Drop(ctx) }', LOGIC, 'has no name'],
    [
      'found := coll.FindOne(ctx, f)\nn := 1\nif «err := found.Err(); err != nil { coll.Drop(ctx) }»',
      LOGIC,
      'this far from',
    ],
    [
      'func f() error { _, err := coll.InsertOne(ctx, doc); if err != nil { panic(err) }; return nil }\nif «err := f(); err != nil { coll.Drop(ctx) }»',
      LOGIC,
      'may also end the program',
    ],
    ['id := 1\ndefer «coll.DeleteOne(ctx, bson.M{"_id": id})»\nid = 2', LOGIC, 'assigned again'],
    [`${INSERT}if err != nil { return «rollback»(coll, err) }`, 'unknown-name', 'rollback'],
    [`${INSERT}if err != nil { return «undo»(), err }`, 'unknown-name', 'undo'],
    [`${INSERT}if err != nil { return «jobs.UpdateStatus»(id, err) }`, LOGIC, 'calling jobs.UpdateStatus'],
    [`${INSERT}return «store.Finish»(ctx, err)`, LOGIC, 'calling store.Finish'],
    [`${INSERT}if err != nil { «store.Write»(doc); return err }`, LOGIC, 'calling store.Write'],
    [`${INSERT}err2 := coll.Drop(ctx)\n«return errors.Join(err, err2)»`, LOGIC, 'several errors'],
    ['if ready { «defer coll.Drop(ctx)» }', LOGIC, 'inside a block'],
  ]);
});

describe('documents and structs', () => {
  refusesAt('go', [
    ['bson.D{{"a", 1}, {«"a", 2»}}', 'invalid-value', 'sent twice'],
    [
      'f := bson.D{{"a", 1}}\nif more { «f = append(f, bson.E{"a", 2})» }\ncoll.DeleteMany(ctx, f)',
      'invalid-value',
      'sent twice',
    ],
    [
      'f := bson.D{{"a", 1}}\ng := f\ng = append(g, bson.E{"b", 2})\ncoll.DeleteMany(ctx, «f»)',
      LOGIC,
      'shares a part',
    ],
    [
      'f := bson.M{}\ncursor, _ := coll.Find(ctx, f)\nf["a"] = 1\n«cursor.All(ctx, &all)»',
      LOGIC,
      'has changed',
    ],
    [
      'type T struct{ A int }\nitem := T{A: 1}\nif more { coll.FindOne(ctx, f).Decode(«&item») }',
      LOGIC,
      'keeps its own values',
    ],
    [
      'type T struct{ A string `bson:",omitempty"` }\nfunc save(item T) { item.A = «""»; coll.InsertOne(ctx, item) }',
      LOGIC,
      'omitempty',
    ],
    [`${COLLECTING}if «collect(xs) == nil» { coll.Drop(ctx) }`, LOGIC, 'test its length'],
    [
      'all := «make([]any, len(xs))»\nfor i, x := range xs { if x == nil { continue }; all[i] = x }',
      LOGIC,
      'an empty slice',
    ],
    ['for range 2 { «if cursor.Next(ctx) { break }» }', LOGIC, 'under a test of Next'],
    ['«bson.D{"a": 1}»', 'invalid-value', 'write bson.M'],
    ['coll.DeleteOne(ctx, «Item{Name: "a"}»)', LOGIC, 'which documents it matches'],
    ['coll.InsertOne(ctx, «Item{ID: 1}»)', LOGIC, 'add its declaration'],
    ['coll.InsertOne(ctx, «Item{"a"}»)', LOGIC, 'which fields these are'],
    [
      'var item Item\ncoll.FindOne(ctx, f).Decode(&item)\ncoll.ReplaceOne(ctx, f, «item»)',
      LOGIC,
      'sending a decoded Item',
    ],
    [
      'var item Item\ncoll.FindOne(ctx, f).Decode(&item)\ncoll.DeleteOne(ctx, bson.M{"a": «item.Name»})',
      LOGIC,
      'not declared here',
    ],
    [
      'type T struct{ A int }\nfunc (T) MarshalBSON() ([]byte, error) { return nil, nil }\ncoll.InsertOne(ctx, «T{}»)',
      LOGIC,
      'its own way',
    ],
    [
      'func get(into any) { coll.FindOne(ctx, f).Decode(«into») }\nvar m bson.M\nget(&m)',
      LOGIC,
      'leads elsewhere',
    ],
    ['a := 5\np := &a\n«a = 6»\ncoll.InsertOne(ctx, bson.M{"p": p})', LOGIC, 'a pointer leads to it'],
    [
      'm := mongo.NewDeleteManyModel().SetFilter(a)\nall := []mongo.WriteModel{m}\n«m.SetFilter(b)»',
      LOGIC,
      'something else holds',
    ],
    [
      'o := options.Count()\nif few { «o.SetLimit(1)» }\ncoll.CountDocuments(ctx, f, o)',
      LOGIC,
      'only under a condition',
    ],
  ]);

  test('a filter that is still nil fails, and does not match everything', () =>
    expect(
      python('go', 'var f bson.D\nif more { f = append(f, bson.E{"a", 1}) }\ncoll.DeleteMany(ctx, f)').code,
    ).toMatch(/f or None\s+if value is None:\s+raise/));

  test.each([
    ['var all []int64\nall = append(all, 5)', 'Int64(5)'],
    ['all := []int64{}\nall = append(all, 5)', 'Int64(5)'],
    ['all := map[string]float64{}\nall["a"] = 5', '5.0'],
    ['var all []string\nif more { all = append(all, "a") }', 'else None'],
  ])('%j keeps its type', (start, sent) =>
    expect(python('go', `${start}\ncoll.InsertOne(ctx, bson.M{"a": all})`).code).toContain(sent),
  );
});

describe('syntax and calls', () => {
  refusesAt('go', [
    ['coll.Find(ctx, «{»"a": 1})', 'syntax', 'starts with its type'],
    ["bson.M{«'ab'»: 1}", 'syntax', 'one character'],
    ['bson.A{«"\\xff"»}', 'invalid-value', 'not UTF-8'],
    ['bson.A{«int8(200)»}', 'invalid-value', 'does not fit'],
    ['bson.A{«1 << 63»}', 'invalid-value', '64-bit'],
    ['bucket.Find(«bson.D{}»)', 'invalid-argument', 'needs a context first'],
    ['if session != nil { «session.StartTransaction»() }', LOGIC, 'may be missing'],
    ['«go coll.Drop(ctx)»', LOGIC, 'a goroutine'],
    ['func main() { coll.Drop(ctx, «]» }', 'syntax', ']'],
    ['mongo.Connect(«options.Client().SetBSONOptions»(o))', 'unknown-option', 'SetBSONOptions'],
  ]);

  test.each([
    'coll.InsertOne(sessCtx, doc)',
    'ctx = mongo.NewSessionContext(ctx, session)\nlimited, _ := context.WithCancel(ctx)\ncoll.InsertOne(limited, doc)',
    'func add(sc mongo.SessionContext) { coll.InsertOne(sc, doc) }',
  ])('%j keeps its session', (text) => expect(python('go', text).code).toContain('session='));

  test('what is known only at run time reads back', () => {
    const text = '[Date.now() - 5, new Date(), new Date(Date.now() + 864e5), ObjectId(), UUID(), name]';
    const { code } = transpile(text, { from: 'shell', to: 'go' });
    expect(transpile(code, { from: 'golang', to: 'shell' }).code).toContain(
      transpile(text, { from: 'shell', to: 'shell' }).code,
    );
  });

  test.each(['bson.D{{"a", 1}}', 'coll.Drop(ctx)', 'n, err := coll.CountDocuments(context.TODO(), filter)'])(
    '%j is detected',
    (text) => expect(transpile(text, { to: 'python' }).code).toBe(python('go', text).code),
  );
});

test.each([
  ['coll.InsertOne(ctx, Item{Name: "a"})', 'assumed-mapping', 'Item{Name: "a"}'],
  [
    'coll.Find(ctx, f, options.Find().SetSort(bson.M{"a": 1, "b": 1}))',
    'key-order',
    'bson.M{"a": 1, "b": 1}',
  ],
  ['bson.M{"$sort": bson.M{"a": 1, "b": 1}}', 'key-order', 'bson.M{"a": 1, "b": 1}'],
  [
    'ctx, cancel := context.WithTimeout(ctx, time.Second)\ndefer cancel()\ncoll.Drop(ctx)',
    'ignored-setup',
    'context.WithTimeout(ctx, time.Second)',
  ],
  [
    'n, err := coll.CountDocuments(ctx, f)\nif err != nil {\nc.JSON(500, err)\nreturn\n}',
    'ignored-setup',
    '{',
  ],
  ['id, _ := bson.ObjectIDFromHex(text)\ncoll.DeleteOne(ctx, bson.M{"_id": id})', 'lossy-output', 'id, _ :='],
  [`${COLLECTING}coll.InsertOne(ctx, bson.M{"a": collect(xs)})`, 'lossy-output', 'collect(xs)'],
  ['type T struct{ A int }\nitem := T{A: 1}\ncoll.FindOne(ctx, f).Decode(&item)', 'lossy-output', '&item'],
  [
    'cursor, _ := coll.Find(ctx, f)\nvar item bson.M\nfor cursor.Next(ctx) { cursor.Decode(&item); fmt.Println(item) }',
    'lossy-output',
    '&item',
  ],
  [
    'type T struct{ A string `bson:",omitempty"` }\nfunc save(item T, a string) { item.A = a; coll.InsertOne(ctx, item) }',
    'lossy-output',
    'a;',
  ],
  ['bson.A{time.Now().AddDate(0, 0, -1)}', 'assumed-utc', 'time.Now()'],
  ['f := bson.D{}\nf = append(f, bson.E{key, 1})\ncoll.Find(ctx, f)', 'duplicate-key', 'key'],
])('%j warns %s', (text, code, place) => {
  const result = python('go', text);
  const [{ line, column }] = result.warnings;
  expect(codesOf(result)).toEqual([code]);
  expect(text.split('\n')[line - 1].slice(column - 1, column - 1 + place.length)).toBe(place);
});

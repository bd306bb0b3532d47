import { build, findDriver } from '../../../../../src/toolchains';
import { go } from '../../../../../src/toolchains/languages/go';
import type { InputSuite } from '../texts';
import { reading } from './calls';
import { CLIENT_OPTIONS, goTexts, program } from './programs';

const MODULE = 'go.mongodb.org/mongo-driver';

const cursors = goTexts(
  'cursors',
  String.raw`
coll.Find(ctx, bson.D{primitive.E{Key: "item", Value: primitive.Regex{Pattern: "^p", Options: "i"}}}, options.Find().SetMaxTime(2*time.Second))

coll.Find(ctx, primitive.M{"tags": primitive.A{"red"}}, &options.FindOptions{Sort: bson.D{{"qty", -1}}, Projection: bson.M{"qty": 1}})

coll.Aggregate(ctx, []primitive.M{{"$limit": 1}}, options.Aggregate().SetMaxTime(time.Minute))

db.Collection("orders", options.Collection().SetReadConcern(readconcern.New(readconcern.Level("local")))).Find(ctx, bson.M{})
`,
  reading,
);

const calls = goTexts(
  'calls',
  String.raw`
id, _ := primitive.ObjectIDFromHex("5ab901c29ee65f5c8550c5b9")
price, _ := primitive.ParseDecimal128("1.10")
coll.InsertOne(ctx, bson.D{{"_id", id}, {"price", price}, {"new", primitive.NewObjectID()}, {"at", primitive.NewDateTimeFromTime(time.Unix(5, 0))}, {"ts", primitive.Timestamp{T: 1, I: 2}}, {"none", primitive.NilObjectID}})

type Post struct {
	ID    primitive.ObjectID ´bson:"_id,omitempty"´
	Title string             ´bson:"title"´
	At    primitive.DateTime
	Any   interface{}     ´bson:"any,omitempty"´
	Inner struct{ N int } ´bson:"inner,omitempty"´
}
---
coll.InsertOne(ctx, Post{Title: "a", Any: 0})

limit := int64(2)
var skip int64 = 1
opts := options.FindOptions{Limit: &limit}
opts.Skip = &skip
cursor, err := coll.Find(ctx, bson.M{}, &opts) ?
for cursor.Next(ctx) {
	fmt.Println(cursor.Current)
}

coll.UpdateOne(ctx, bson.M{"_id": 9}, bson.M{"$set": bson.M{"a": 1}}, options.Update().SetUpsert(true))

coll.UpdateMany(ctx, bson.M{}, bson.M{"$set": bson.M{"tags.$[t]": "pink"}}, options.Update().SetArrayFilters(options.ArrayFilters{Filters: []interface{}{bson.M{"t": "red"}}}))

coll.DeleteMany(ctx, bson.M{"status": "A"}, options.Delete().SetHint("qty_1"))

upsert, after := true, options.After
var counter bson.M
err := coll.FindOneAndUpdate(ctx, bson.M{"_id": "n"}, bson.M{"$inc": bson.M{"n": 1}}, &options.FindOneAndUpdateOptions{Upsert: &upsert, ReturnDocument: &after}).Decode(&counter) ?
db.Collection("log").InsertOne(ctx, bson.M{"_id": counter["n"]})

statuses, err := coll.Distinct(ctx, "status", bson.M{}) ?
db.Collection("log").InsertOne(ctx, bson.M{"statuses": statuses})

coll.Indexes().CreateOne(ctx, mongo.IndexModel{Keys: bson.M{"item": 1}, Options: options.Index().SetBackground(true)}, options.CreateIndexes().SetMaxTime(10*time.Second))

_, err := coll.Indexes().DropOne(ctx, "qty_1") ?

concern := writeconcern.New(writeconcern.WMajority(), writeconcern.J(true), writeconcern.WTimeout(time.Second))
db.Collection("orders", options.Collection().SetWriteConcern(concern)).DeleteOne(ctx, bson.M{})

session, err := client.StartSession() ?
defer session.EndSession(ctx)
most := 5 * time.Second
_, err = session.WithTransaction(ctx, func(sessCtx mongo.SessionContext) (interface{}, error) {
	return coll.DeleteOne(sessCtx, bson.M{"_id": 1})
}, options.Transaction().SetMaxCommitTime(&most)) ?

err := client.UseSession(ctx, func(sc mongo.SessionContext) error {
	if err := sc.StartTransaction(); err != nil {
		return err
	}
	if _, err := coll.DeleteOne(sc, bson.M{"_id": 1}); err != nil {
		return err
	}
	return sc.CommitTransaction(sc)
}) ?
`,
);

const [recipe] = go.recipes;

const toolchain = {
  ...go,
  driver: MODULE,
  manifest: { 'go.mod': `module example\n\ngo 1.25.0\n\nrequire ${MODULE} v1.17.6\n` },
  recipes: [
    {
      ...recipe,
      scaffold: { 'imports.go': `package main\n\nimport _ "${MODULE}/mongo"\n` },
      version: ['go', 'list', '-m', MODULE],
    },
  ],
} satisfies typeof go;

export const goVersion1: InputSuite = {
  title: 'Go v1',
  language: 'go',
  texts: [...cursors, ...calls],
  program: (text) => program(text, MODULE, `ctx, ${CLIENT_OPTIONS}`),
  build: async (trial, programs) =>
    build(await findDriver(toolchain), trial.adapter.bundle(programs), { strict: false }),
};

import { goTexts } from './programs';

const READ_ALL = `
var results []bson.M
if err = cursor.All(ctx, &results); err != nil {
	log.Fatal(err)
}`;

export const reading = (call: string) => `cursor, err := ${call} ?${READ_ALL}`;

const cursors = goTexts(
  'cursors',
  String.raw`
coll.Find(context.TODO(), bson.D{})

coll.Find(context.Background(), bson.M{"qty": bson.M{"$gt": 5}})

coll.Find(ctx, bson.D{{"$or", bson.A{bson.D{{"status", "A"}}, bson.M{"tags": bson.M{"$in": []string{"red"}}}}}})

coll.Find(ctx, bson.D{}, options.Find().SetSort(bson.D{{"qty", -1}, {"_id", 1}}).SetSkip(1).SetLimit(2).SetProjection(bson.M{"item": 1}))

coll.Find(ctx, bson.D{}, options.Find().SetLimit(1).SetSkip(1), nil, options.Find().SetLimit(3))

coll.Find(ctx, bson.D{}, options.Find().SetHint("qty_1").SetMin(bson.M{"qty": 2}).SetMax(bson.M{"qty": 20}).SetReturnKey(true))

coll.Find(ctx, bson.D{}, options.Find().SetAllowDiskUse(true).SetAllowPartialResults(true).SetBatchSize(2).SetComment("c").SetShowRecordID(true))

coll.Find(ctx, bson.M{"$expr": bson.M{"$gt": bson.A{"$qty", "$$least"}}}, options.Find().SetLet(bson.M{"least": 5}).SetNoCursorTimeout(true).SetCursorType(options.NonTailable))

coll.Find(ctx, bson.M{"item": "pad"}, options.Find().SetCollation(&options.Collation{Strength: 2, Locale: "en", CaseLevel: false, NumericOrdering: true}))

coll.Find(ctx, bson.D{}, options.Find().SetCollation(&options.Collation{Locale: "fr", CaseLevel: true, CaseFirst: "upper", Alternate: "shifted", MaxVariable: "space", Normalization: true, Backwards: true}))

coll.Aggregate(ctx, mongo.Pipeline{{{"$match", bson.D{{"status", "A"}}}}, bson.D{{Key: "$sort", Value: bson.D{{Key: "qty", Value: 1}}}}})

coll.Aggregate(ctx, bson.A{bson.M{"$unwind": "$tags"}, bson.D{{"$count", "n"}}}, options.Aggregate().SetAllowDiskUse(true).SetBatchSize(5).SetComment("c").SetHint("qty_1"))

coll.Aggregate(ctx, []bson.D{{{"$limit", 1}}}, options.Aggregate().SetCustom(bson.M{"maxTimeMS": 5000}).SetLet(bson.M{"a": 1}))

coll.Aggregate(ctx, mongo.Pipeline{{{"$out", "copy"}}}, options.Aggregate().SetBypassDocumentValidation(true))

db.Aggregate(ctx, mongo.Pipeline{{{"$documents", bson.A{bson.M{"a": 1}}}}})

coll.Indexes().List(ctx)

db.ListCollections(ctx, bson.M{"name": "orders"}, options.ListCollections().SetNameOnly(true).SetAuthorizedCollections(true))

db.Collection("orders", options.Collection().SetReadConcern(readconcern.Majority()).SetReadPreference(readpref.SecondaryPreferred())).Find(ctx, bson.D{})

coll.Clone(options.Collection().SetReadPreference(readpref.Nearest(readpref.WithMaxStaleness(2*time.Minute)))).Find(ctx, bson.D{})

client.Database("shop", options.Database().SetReadPreference(readpref.PrimaryPreferred(readpref.WithTags("dc", "east")))).Collection("orders").Find(ctx, bson.D{})

coll.Database().Client().Database("shop").Collection(coll.Name()).Find(ctx, bson.D{})
`,
  reading,
);

const calls = goTexts(
  'calls',
  String.raw`
coll.FindOne(ctx, bson.M{"status": "A"}, options.FindOne().SetSort(bson.M{"qty": -1}).SetSkip(1).SetProjection(bson.M{"_id": 0}))

coll.CountDocuments(ctx, bson.M{"status": "A"}, options.Count().SetSkip(1).SetLimit(5).SetHint("qty_1"))

coll.EstimatedDocumentCount(ctx, options.EstimatedDocumentCount().SetComment("c"))

coll.Distinct(ctx, "status", bson.M{"qty": bson.M{"$gt": 2}}, options.Distinct().SetCollation(&options.Collation{Locale: "en"}))

coll.InsertOne(ctx, bson.M{"item": "ink"}, options.InsertOne().SetBypassDocumentValidation(true).SetComment("c"))

coll.InsertMany(ctx, []interface{}{bson.M{"_id": 8}, bson.D{{"_id", 9}}}, options.InsertMany().SetOrdered(false))

coll.InsertMany(ctx, []bson.M{{"a": 1}, {"a": 2}})

coll.UpdateOne(ctx, bson.M{"_id": 9}, bson.D{{"$set", bson.M{"qty": 1}}, {"$currentDate", bson.M{"seen": bson.M{"$type": "date"}}}}, options.UpdateOne().SetUpsert(false))

coll.UpdateOne(ctx, bson.D{}, bson.M{"$inc": bson.M{"qty": 1}}, options.UpdateOne().SetSort(bson.M{"qty": -1}).SetHint(bson.M{"qty": 1}))

coll.UpdateByID(ctx, 2, bson.M{"$push": bson.M{"tags": "new"}})

coll.UpdateMany(ctx, bson.D{}, bson.M{"$set": bson.M{"tags.$[t]": "pink"}}, options.UpdateMany().SetArrayFilters([]any{bson.M{"t": "red"}}))

coll.UpdateMany(ctx, bson.D{}, mongo.Pipeline{{{"$set", bson.M{"twice": bson.M{"$multiply": bson.A{"$qty", 2}}}}}})

coll.ReplaceOne(ctx, bson.M{"_id": 7}, bson.M{"item": "new"}, options.Replace().SetUpsert(true))

coll.DeleteOne(ctx, bson.M{"status": "A"}, options.DeleteOne().SetHint("qty_1"))

coll.DeleteMany(ctx, bson.M{"item": "PEN"}, options.DeleteMany().SetCollation(&options.Collation{Locale: "en", Strength: 1}))

coll.FindOneAndUpdate(ctx, bson.M{"_id": 9}, bson.M{"$inc": bson.M{"n": 1}}, options.FindOneAndUpdate().SetUpsert(true).SetReturnDocument(options.After))

coll.FindOneAndReplace(ctx, bson.D{}, bson.M{"item": "x"}, options.FindOneAndReplace().SetSort(bson.M{"qty": 1}).SetReturnDocument(options.Before))

coll.FindOneAndDelete(ctx, bson.D{}, options.FindOneAndDelete().SetSort(bson.M{"qty": -1}).SetProjection(bson.M{"qty": 1}))

coll.BulkWrite(ctx, []mongo.WriteModel{
	mongo.NewInsertOneModel().SetDocument(bson.M{"_id": 9}),
	mongo.NewUpdateOneModel().SetUpdate(bson.M{"$set": bson.M{"a": 1}}).SetFilter(bson.M{"_id": 10}).SetUpsert(true),
	mongo.NewUpdateManyModel().SetFilter(bson.M{"_id": 1}).SetUpdate(bson.M{"$set": bson.M{"tags.$[t]": "x"}}).SetArrayFilters([]any{bson.M{"t": "red"}}),
	mongo.NewReplaceOneModel().SetFilter(bson.M{"_id": 2}).SetReplacement(bson.M{"b": 1}).SetHint("_id_"),
	mongo.NewDeleteOneModel().SetFilter(bson.M{"item": "PENCIL"}).SetCollation(&options.Collation{Locale: "en", Strength: 1}),
	mongo.NewDeleteManyModel().SetFilter(bson.M{"status": "D"}),
})

coll.BulkWrite(ctx, []mongo.WriteModel{&mongo.DeleteOneModel{Filter: bson.M{"_id": 1}}, &mongo.DeleteOneModel{Filter: bson.M{"_id": 2}}}, options.BulkWrite().SetOrdered(false))

coll.Indexes().CreateOne(ctx, mongo.IndexModel{Keys: bson.D{{"item", 1}, {"qty", -1}}, Options: options.Index().SetUnique(true).SetName("both").SetSparse(true).SetHidden(true)})

coll.Indexes().CreateOne(ctx, mongo.IndexModel{Keys: bson.M{"at": 1}, Options: options.Index().SetExpireAfterSeconds(2000000000).SetPartialFilterExpression(bson.M{"status": "A"})}, options.CreateIndexes().SetCommitQuorumMajority())

coll.Indexes().CreateMany(ctx, []mongo.IndexModel{
	{Keys: bson.D{{"item", "text"}}, Options: options.Index().SetDefaultLanguage("french").SetLanguageOverride("tongue").SetWeights(bson.M{"item": 2}).SetTextVersion(3)},
	{Keys: bson.D{{"spot", "2d"}}, Options: options.Index().SetBits(20).SetMin(-90).SetMax(90)},
	{Keys: bson.D{{"area", "2dsphere"}}, Options: options.Index().SetSphereVersion(3)},
	{Keys: bson.D{{"$**", 1}}, Options: options.Index().SetWildcardProjection(bson.M{"size": 1})},
}, options.CreateIndexes().SetCommitQuorumInt(1))

coll.Indexes().CreateMany(ctx, []mongo.IndexModel{{Keys: bson.M{"item": 1}, Options: options.Index().SetStorageEngine(bson.M{"wiredTiger": bson.M{}})}}, options.CreateIndexes().SetCommitQuorumVotingMembers())

coll.Indexes().DropOne(ctx, "qty_1")

coll.Indexes().DropWithKey(ctx, bson.D{{"qty", 1}})

coll.Indexes().DropAll(ctx)

coll.Drop(ctx)

db.Drop(ctx)

db.CreateCollection(ctx, "log", options.CreateCollection().SetCapped(true).SetSizeInBytes(4096).SetMaxDocuments(10))

db.CreateCollection(ctx, "checked", options.CreateCollection().SetValidator(bson.M{"a": bson.M{"$gt": 0}}).SetValidationLevel("moderate").SetValidationAction("warn").SetChangeStreamPreAndPostImages(bson.M{"enabled": true}))

db.CreateCollection(ctx, "weather", options.CreateCollection().SetExpireAfterSeconds(60).SetTimeSeriesOptions(options.TimeSeries().SetGranularity("hours").SetMetaField("m").SetTimeField("t")))

db.CreateCollection(ctx, "weather", options.CreateCollection().SetTimeSeriesOptions(options.TimeSeries().SetTimeField("t").SetBucketMaxSpan(time.Hour).SetBucketRounding(time.Hour)))

db.CreateCollection(ctx, "tea", options.CreateCollection().SetClusteredIndex(bson.D{{"key", bson.M{"_id": 1}}, {"unique", true}}).SetDefaultIndexOptions(options.DefaultIndex().SetStorageEngine(bson.M{"wiredTiger": bson.M{}})))

db.CreateView(ctx, "active", "orders", mongo.Pipeline{{{"$match", bson.M{"status": "A"}}}}, options.CreateView().SetCollation(&options.Collation{Locale: "en"}))

db.ListCollectionNames(ctx, bson.D{})

client.ListDatabaseNames(ctx, bson.M{"name": "shop"})

client.ListDatabases(ctx, bson.M{"name": "shop"}, options.ListDatabases().SetAuthorizedDatabases(true))

db.RunCommand(ctx, bson.D{{"count", "orders"}, {"query", bson.M{"status": "A"}}}, options.RunCmd().SetReadPreference(readpref.SecondaryPreferred()))

db.Collection("orders", options.Collection().SetWriteConcern(writeconcern.Majority())).DeleteOne(ctx, bson.D{})

db.Collection("orders", options.Collection().SetWriteConcern(writeconcern.Journaled())).DeleteOne(ctx, bson.D{})

journal := false
db.Collection("orders", options.Collection().SetWriteConcern(&writeconcern.WriteConcern{W: 1, Journal: &journal})).DeleteOne(ctx, bson.D{})

err := client.Ping(ctx, readpref.Primary()) ?
coll.DeleteOne(ctx, bson.D{})

opts := options.ChangeStream().SetFullDocument(options.UpdateLookup).SetFullDocumentBeforeChange(options.WhenAvailable).SetShowExpandedEvents(true).SetBatchSize(5).SetMaxAwaitTime(time.Second)
// The server refuses this token, so the stream never waits.
_, err := coll.Watch(ctx, mongo.Pipeline{{{"$match", bson.M{"operationType": "insert"}}}}, opts.SetResumeAfter(bson.M{"_data": "00"})) ?

_, err := db.Watch(ctx, mongo.Pipeline{}, options.ChangeStream().SetStartAfter(bson.M{"_data": "00"})) ?

_, err := client.Watch(ctx, mongo.Pipeline{{{"$noSuchStage", 1}}}, options.ChangeStream().SetStartAtOperationTime(&bson.Timestamp{T: 1})) ?

opts := options.Find()
opts.SetLimit(2)
opts = opts.SetSort(bson.D{{"qty", 1}})
cursor, err := coll.Find(ctx, bson.D{}, opts) ?
for cursor.Next(ctx) {
	fmt.Println(cursor.Current)
}

ctx, cancel := context.WithCancel(ctx)
defer cancel()
coll.DeleteMany(context.WithValue(ctx, "a", 1), bson.M{"status": "D"})
`,
);

export const callTexts = [...cursors, ...calls];

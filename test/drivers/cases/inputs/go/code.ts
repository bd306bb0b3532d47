import { goTexts } from './programs';

const errors = goTexts(
  'errors',
  String.raw`
if _, err := coll.InsertOne(ctx, bson.M{"_id": 1}); err != nil {
	log.Fatalf("insert: %v", err)
}
coll.DeleteMany(ctx, bson.D{})

coll.InsertOne(ctx, bson.M{"_id": 1})
coll.InsertOne(ctx, bson.M{"_id": 9})

_, _ = coll.InsertOne(ctx, bson.M{"_id": 1})
_, err := coll.InsertOne(ctx, bson.M{"_id": 2})
_, err = coll.InsertOne(ctx, bson.M{"_id": 9}) ?

for id := 3; id <= 6; id++ {
	coll.InsertOne(ctx, bson.M{"_id": id})
}

if _, err := coll.InsertOne(ctx, bson.M{"_id": 1}); err != nil {
	log.Println("skipped:", err)
}
coll.DeleteOne(ctx, bson.M{"_id": 2})

_, err := coll.InsertOne(ctx, bson.M{"_id": 1})
if mongo.IsDuplicateKeyError(err) {
	_, err = coll.UpdateByID(ctx, 1, bson.M{"$inc": bson.M{"qty": 1}})
}
if err != nil {
	panic(err)
}

skipped := 0
for _, id := range []int{1, 8, 2, 9} {
	_, err := coll.InsertOne(ctx, bson.M{"_id": id})
	if err != nil {
		if !mongo.IsDuplicateKeyError(err) {
			log.Fatal(err)
		}
		skipped++
		continue
	}
	coll.UpdateByID(ctx, id, bson.M{"$set": bson.M{"new": true}})
}
db.Collection("log").InsertOne(ctx, bson.M{"skipped": skipped})

if _, err := coll.InsertOne(ctx, bson.M{"_id": 1}); err == nil {
	coll.DeleteOne(ctx, bson.M{"_id": 2})
} else {
	coll.DeleteOne(ctx, bson.M{"_id": 3})
}

var found bson.M
err := coll.FindOne(ctx, bson.M{"_id": 99}).Decode(&found) ?
coll.DeleteMany(ctx, bson.D{})

var found bson.M
err := coll.FindOne(ctx, bson.M{"_id": 99}).Decode(&found)
if errors.Is(err, mongo.ErrNoDocuments) {
	coll.InsertOne(ctx, bson.M{"_id": 99})
} else if err != nil {
	log.Fatal(err)
} else {
	coll.DeleteOne(ctx, bson.M{"_id": found["_id"]})
}

for _, id := range []int{1, 99} {
	var found bson.M
	switch err := coll.FindOne(ctx, bson.M{"_id": id}).Decode(&found); err {
	case nil:
		db.Collection("seen").InsertOne(ctx, bson.M{"item": found["item"]})
	case mongo.ErrNoDocuments:
		db.Collection("missed").InsertOne(ctx, bson.M{"id": id})
	default:
		panic(err)
	}
}

result := coll.FindOne(ctx, bson.M{"_id": 99})
if result.Err() != nil {
	fmt.Println("none:", result.Err())
	return
}
coll.DeleteMany(ctx, bson.D{})

result := coll.FindOneAndUpdate(ctx, bson.M{"_id": 1}, bson.M{"$inc": bson.M{"qty": 1}})
err := result.Err() ?
var before bson.M
err = result.Decode(&before) ?
db.Collection("log").InsertOne(ctx, bson.M{"was": before["qty"]})

var found struct{ Qty int }
coll.FindOne(ctx, bson.M{"_id": 99}).Decode(&found)
db.Collection("log").InsertOne(ctx, bson.M{"next": found.Qty + 1})

if err := coll.FindOne(ctx, bson.M{"item": "ink"}).Err(); err == mongo.ErrNoDocuments {
	coll.InsertOne(ctx, bson.M{"item": "ink"})
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
---
_, err := coll.InsertOne(ctx, bson.M{"_id": 1})
must(err)
coll.DeleteMany(ctx, bson.D{})

func tryAdd(ctx context.Context, orders *mongo.Collection, id int) {
	if _, err := orders.InsertOne(ctx, bson.M{"_id": id}); err != nil {
		log.Printf("not added: %v", err)
		return
	}
	orders.UpdateByID(ctx, id, bson.M{"$set": bson.M{"added": true}})
}
---
tryAdd(ctx, coll, 1)
tryAdd(ctx, coll, 9)

var ErrTaken = errors.New("taken")
func claim(ctx context.Context, orders *mongo.Collection, id int) error {
	_, err := orders.InsertOne(ctx, bson.M{"_id": id})
	if mongo.IsDuplicateKeyError(err) {
		return ErrTaken
	}
	return err
}
---
if err := claim(ctx, coll, 1); errors.Is(err, ErrTaken) {
	coll.DeleteOne(ctx, bson.M{"_id": 4})
} else if err != nil {
	panic(err)
}

func load(ctx context.Context, orders *mongo.Collection, id int) (bson.M, error) {
	var order bson.M
	if err := orders.FindOne(ctx, bson.M{"_id": id}).Decode(&order); err != nil {
		return nil, fmt.Errorf("load: %w", err)
	}
	return order, nil
}
---
if _, err := load(ctx, coll, 99); errors.Is(err, mongo.ErrNoDocuments) {
	coll.InsertOne(ctx, bson.M{"_id": 99})
}

var err error
if count, _ := coll.EstimatedDocumentCount(ctx); count > 2 {
	_, err = coll.InsertOne(ctx, bson.M{"_id": 1})
} else {
	_, err = coll.InsertOne(ctx, bson.M{"_id": 9})
}
if err != nil {
	log.Fatal(err)
}
coll.DeleteMany(ctx, bson.D{})

func scratch(ctx context.Context, db *mongo.Database) error {
	defer db.Collection("scratch").Drop(ctx)
	if _, err := db.Collection("scratch").InsertOne(ctx, bson.M{"_id": 1}); err != nil {
		return err
	}
	_, err := db.Collection("orders").InsertOne(ctx, bson.M{"_id": 1})
	return err
}
---
err := scratch(ctx, db) ?
`,
);

const building = goTexts(
  'building',
  String.raw`
count, err := coll.CountDocuments(ctx, bson.D{}) ?
filter := bson.D{{"status", "A"}}
if count > 3 {
	filter = append(filter, bson.E{Key: "qty", Value: bson.M{"$gt": count}})
} else {
	filter = append(filter, bson.E{Key: "qty", Value: 0})
}
_, err = coll.DeleteMany(ctx, filter) ?

count, err := coll.CountDocuments(ctx, bson.D{}) ?
set := bson.M{}
if count != 0 {
	set["total"] = count
}
set["gone"] = 1
delete(set, "gone")
_, err = coll.UpdateMany(ctx, bson.D{}, bson.M{"$set": set}) ?

count, err := coll.CountDocuments(ctx, bson.D{}) ?
opts := options.Find().SetSort(bson.D{{"_id", 1}}).SetSkip(1)
if count > 3 {
	opts.SetLimit(count / 2).SetSort(bson.D{{"qty", -1}}).SetProjection(bson.M{"tags": 0})
} else {
	opts.SetSkip(2)
}
cursor, err := coll.Find(ctx, bson.D{}, opts) ?
var page []bson.D
err = cursor.All(ctx, &page) ?
db.Collection("page").InsertMany(ctx, page)

var pipeline mongo.Pipeline
pipeline = append(pipeline, bson.D{{"$match", bson.M{"status": "A"}}})
pipeline = append(pipeline, bson.D{{"$sort", bson.M{"qty": 1}}}, bson.D{{"$out", "sorted"}})
_, err := coll.Aggregate(ctx, pipeline) ?

base := bson.D{{"status", "A"}}
stages := []bson.M{{"$match": append(base, bson.E{"qty", 2})}}
_, err := coll.Aggregate(ctx, append(stages, []bson.M{{"$limit": 1}}...)) ?

models := make([]mongo.WriteModel, 0, 3)
for i, item := range []string{"a", "b", "c"} {
	models = append(models, mongo.NewUpdateOneModel().SetFilter(bson.M{"_id": i}).SetUpdate(bson.M{"$set": bson.M{"item": item}}).SetUpsert(true))
}
result, err := coll.BulkWrite(ctx, models) ?
db.Collection("log").InsertOne(ctx, bson.D{{"matched", result.MatchedCount}, {"upserted", result.UpsertedCount}})

var batch []any
for i := range 5 {
	batch = append(batch, bson.D{{"n", i}, {"even", i%2 == 0}, {"half", i / 2}})
	if len(batch) == 2 {
		_, err := coll.InsertMany(ctx, batch) ?
		batch = batch[:0]
	}
}

cursor, err := coll.Find(ctx, bson.M{"status": "A"}) ?
defer cursor.Close(ctx)
var ids bson.A
for cursor.Next(ctx) {
	var order bson.M
	if err := cursor.Decode(&order); err != nil {
		log.Println(err)
		continue
	}
	if _, ok := order["at"]; ok {
		ids = append(ids, order["_id"])
	}
}
if err := cursor.Err(); err != nil {
	log.Fatal(err)
}
coll.DeleteMany(ctx, bson.M{"_id": bson.M{"$in": ids}})

cursor, err := coll.Find(ctx, bson.D{}) ?
var orders []bson.M
err = cursor.All(ctx, &orders) ?
for _, order := range orders {
	extra, ok := order["extra"].(string)
	switch {
	case ok:
		_, err = coll.UpdateByID(ctx, order["_id"], bson.M{"$set": bson.M{"extra": strings.ToUpper(extra)}}) ?
	case strings.HasPrefix(order["item"].(string), "pe"), order["status"] == "D":
		_, err = coll.DeleteOne(ctx, bson.M{"_id": order["_id"]}) ?
	}
}

cursor, err := coll.Find(ctx, bson.D{}) ?
counts := map[string]int{}
for cursor.Next(ctx) {
	counts[cursor.Current.Lookup("status").StringValue()]++
}
db.Collection("log").InsertOne(ctx, bson.D{{"a", counts["A"]}, {"z", counts["Z"]}})

var statuses []string
err := coll.Distinct(ctx, "status", bson.D{}).Decode(&statuses) ?
for _, status := range statuses {
	_, err := db.Collection("by" + status).InsertOne(ctx, bson.M{"_id": 1}) ?
}

document := bson.M{"item": "ink"}
inserted, err := coll.InsertOne(ctx, document) ?
_, err = coll.InsertOne(ctx, document) ?
deleted, err := coll.DeleteOne(ctx, bson.M{"_id": inserted.InsertedID}) ?
fmt.Printf("deleted %d\n", deleted.DeletedCount)

inserted, err := coll.InsertMany(ctx, []any{bson.M{"a": 1}, bson.M{"a": 2}}) ?
updated, err := coll.UpdateMany(ctx, bson.M{"_id": bson.M{"$in": inserted.InsertedIDs}}, bson.M{"$set": bson.M{"b": 1}}) ?
if updated.ModifiedCount == 2 && updated.UpsertedID == nil {
	coll.DeleteOne(ctx, bson.M{"_id": inserted.InsertedIDs[0]})
}

for {
	result, err := coll.DeleteOne(ctx, bson.M{"status": "A"}) ?
	if result.DeletedCount == 0 {
		break
	}
}

var order bson.D
err := coll.FindOne(ctx, bson.M{"_id": 2}).Decode(&order) ?
for _, element := range order {
	_, err := db.Collection("fields").InsertOne(ctx, bson.D{{"_id", element.Key}, {"value", element.Value}}) ?
}

var reply bson.M
err := db.RunCommand(ctx, bson.D{{"count", "orders"}}).Decode(&reply) ?
shown, _ := json.MarshalIndent(reply, "", "  ")
fmt.Println(string(shown))
low, high := 1, 5
low, high = high, low
coll.InsertOne(ctx, bson.D{{"n", reply["n"]}, {"low", low}, {"high", high}})
`,
);

const functions = goTexts(
  'functions',
  String.raw`
type Store struct {
	orders *mongo.Collection
	least  int
}
func NewStore(db *mongo.Database) *Store {
	return &Store{orders: db.Collection("orders"), least: 5}
}
func (s *Store) Large(ctx context.Context) (int64, error) {
	return s.orders.CountDocuments(ctx, bson.M{"qty": bson.M{"$gt": s.least}})
}
func (s *Store) Mark(ctx context.Context, status string) error {
	count, err := s.Large(ctx)
	if err != nil {
		return fmt.Errorf("mark: %w", err)
	}
	_, err = s.orders.UpdateMany(ctx, bson.M{"status": status}, bson.M{"$set": bson.M{"large": count}})
	return err
}
---
store := NewStore(db)
if err := store.Mark(ctx, "A"); err != nil {
	log.Fatal(err)
}

func page(ctx context.Context, orders *mongo.Collection, number, size int) (items []bson.M, total int64, err error) {
	total, err = orders.CountDocuments(ctx, bson.D{})
	if err != nil {
		return
	}
	cursor, err := orders.Find(ctx, bson.D{}, options.Find().SetSkip(int64((number-1)*size)).SetLimit(int64(size)))
	if err != nil {
		return
	}
	err = cursor.All(ctx, &items)
	return
}
---
items, total, err := page(ctx, coll, 2, 3) ?
db.Collection("log").InsertOne(ctx, bson.D{{"shown", len(items)}, {"total", total}})

type Item struct {
	ID   int    ´bson:"_id"´
	Name string ´bson:"item"´
}
func byName(ctx context.Context, db *mongo.Database, name string) (*Item, error) {
	item := &Item{}
	err := db.Collection("orders").FindOne(ctx, bson.M{"item": name}).Decode(item)
	if err == mongo.ErrNoDocuments {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return item, nil
}
---
for _, name := range []string{"pen", "ink"} {
	item, err := byName(ctx, db, name) ?
	if item != nil {
		_, err = db.Collection("orders").DeleteOne(ctx, bson.M{"_id": item.ID}) ?
	}
}

type Event struct {
	Kind  string
	Count int ´bson:"n"´
}
func (e Event) louder() Event {
	e.Count *= 2
	return e
}
func record(ctx context.Context, events *mongo.Collection, event *Event) error {
	event.Kind = "seen"
	_, err := events.InsertOne(ctx, event)
	return err
}
---
event := Event{Count: 2}
louder := event.louder()
err := record(ctx, db.Collection("events"), &event) ?
db.Collection("events").InsertMany(ctx, []any{event, louder})

var archive *mongo.Collection
func open(db *mongo.Database) { archive = db.Collection("archive") }
func keep(items ...string) error {
	_, err := archive.InsertOne(context.TODO(), bson.M{"items": items})
	return err
}
---
open(db)
err := keep("a", "b") ?

byStatus := func(status string) bson.D { return bson.D{{"status", status}} }
_, err := coll.DeleteMany(ctx, byStatus("D")) ?
`,
);

const sessions = goTexts(
  'sessions',
  String.raw`
session, err := client.StartSession() ?
defer session.EndSession(ctx)
_, err = session.WithTransaction(ctx, func(ctx context.Context) (any, error) {
	if _, err := coll.DeleteOne(ctx, bson.M{"_id": 1}); err != nil {
		return nil, err
	}
	return coll.InsertOne(ctx, bson.M{"_id": 9})
}, options.Transaction().SetWriteConcern(writeconcern.Majority()).SetReadConcern(readconcern.Snapshot())) ?

session, err := client.StartSession(options.Session().SetCausalConsistency(false).SetDefaultTransactionOptions(options.Transaction().SetReadConcern(readconcern.Local()))) ?
defer session.EndSession(ctx)
callback := func(inner context.Context) (any, error) {
	if _, err := coll.DeleteOne(inner, bson.M{"_id": 1}); err != nil {
		return nil, err
	}
	if _, err := db.Collection("log").InsertOne(ctx, bson.M{"_id": "outside"}); err != nil {
		return nil, err
	}
	return nil, errors.New("changed my mind")
}
_, err = session.WithTransaction(ctx, callback) ?

func take(ctx context.Context, orders *mongo.Collection, id int) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	_, err := orders.UpdateByID(ctx, id, bson.M{"$inc": bson.M{"qty": -1}})
	return err
}
---
err := take(ctx, coll, 1) ?
session, err := client.StartSession() ?
defer session.EndSession(ctx)
err = session.StartTransaction() ?
err = take(mongo.NewSessionContext(ctx, session), coll, 2) ?
err = session.AbortTransaction(ctx) ?

session, err := client.StartSession() ?
defer session.EndSession(ctx)
err = mongo.WithSession(ctx, session, func(ctx context.Context) error {
	if err := session.StartTransaction(); err != nil {
		return err
	}
	if _, err := coll.InsertOne(ctx, bson.M{"_id": 9}); err != nil {
		session.AbortTransaction(ctx)
		return err
	}
	return session.CommitTransaction(ctx)
}) ?

err := client.UseSession(ctx, func(ctx context.Context) error {
	_, err := mongo.SessionFromContext(ctx).WithTransaction(ctx, func(ctx context.Context) (any, error) {
		return coll.DeleteMany(ctx, bson.M{"status": "A"})
	})
	return err
}) ?
`,
);

const slices = goTexts(
  'slices',
  String.raw`
cursor, err := coll.Find(ctx, bson.M{"status": "none"}) ?
var found []bson.M
err = cursor.All(ctx, &found) ?
if found == nil {
	found = []bson.M{}
	_, err = coll.InsertOne(ctx, bson.M{"_id": 9, "found": found}) ?
}

count, err := coll.CountDocuments(ctx, bson.D{}) ?
var unset, replaced []string
made := []string{}
if count > 99 {
	unset = append(unset, "a")
	replaced = append(replaced, "a")
	made = append(made, "a")
}
if replaced == nil {
	replaced = []string{}
}
same := unset
_, err = coll.InsertOne(ctx, bson.D{{"_id", 9}, {"same", same}, {"replaced", replaced}, {"isNil", made == nil}}) ?

count, err := coll.CountDocuments(ctx, bson.D{}) ?
var extra bson.D
if count > 99 {
	extra = append(extra, bson.E{Key: "a", Value: 1})
}
_, err = coll.InsertOne(ctx, bson.D{{"_id", 9}, {"extra", extra}, {"isNil", extra == nil}}) ?

ids := []int{8, 9}
documents := make([]any, len(ids))
for place, id := range ids {
	documents[place] = bson.D{{"_id", id}, {"place", place}}
}
_, err := coll.InsertMany(ctx, documents) ?
`,
);

const firstDocuments = goTexts(
  'first documents',
  ['A', 'none']
    .map(
      (status) => `cursor, err := coll.Find(ctx, bson.M{"status": "${status}"}) ?
var first struct{ Qty int }
if cursor.Next(ctx) {
	err = cursor.Decode(&first) ?
}
_, err = coll.InsertOne(ctx, bson.D{{"_id", 9}, {"qty", first.Qty}}) ?`,
    )
    .join('\n\n'),
);

const returnedErrors = goTexts(
  'returned errors',
  String.raw`
func add(ctx context.Context, orders *mongo.Collection) error {
	_, err := orders.InsertOne(ctx, bson.M{"_id": 1})
	return ignoreDuplicate(err)
}
func ignoreDuplicate(err error) error {
	if mongo.IsDuplicateKeyError(err) {
		return nil
	}
	return err
}
---
err := add(ctx, coll) ?
_, err = coll.DeleteOne(ctx, bson.M{"_id": 2}) ?

func add(ctx context.Context, orders *mongo.Collection) error {
	if _, err := orders.InsertOne(ctx, bson.M{"_id": 1}); err != nil {
		return fmt.Errorf("%w, and then %v", err, orders.Drop(ctx))
	}
	return nil
}
---
if err := add(ctx, coll); err != nil {
	coll.InsertOne(ctx, bson.M{"_id": 9})
}
`,
);

export const codeTexts = [
  ...errors,
  ...building,
  ...functions,
  ...sessions,
  ...slices,
  ...firstDocuments,
  ...returnedErrors,
];

import { goTexts } from './programs';

const values = goTexts(
  'values',
  String.raw`
bson.A{5, int32(5), int64(5), 5.0, 1e3, float32(0.1), float64(5), int8(-7), uint8(200), uint16(9), uint32(9), uint(9), uint64(9)}

bson.A{2147483647, 2147483648, -2147483648, -9223372036854775808, math.MaxInt64, math.MinInt32, 1_000, 0x1F, 0o17, 017, 0b101, 'a', '\n', 'é'}

bson.A{7 / 2, -7 / 2, -7 % 3, 7 / 2.0, 1 << 33, 1 << 100 >> 98, 24 * 60 * 60 * 1000, ^5, 6&3 ^ 1, 7 &^ 2, 1 + 2<<3, 3000000000 - 2999999999}

bson.A{0.1 + 0.2, 1.0 / 3 * 3, 1.1 * 1.1, -0.0, math.Copysign(0, -1), math.Inf(-1), math.Pi, float64(0.1) + 0.2, math.Max(1, 2), math.Abs(-4), max(1, 2)}

bson.A{"a\tb\u00e9\U0001F600\x41\101\xc3\xa9\"\\", ´a\d+
"b"´, "a" + "b", len("é"), strings.ToUpper("pen ß"), strings.ToLower("PEN"), strings.TrimSpace(" a "), strings.Join([]string{"a", "b"}, "-")}

bson.A{fmt.Sprintf("%s-%d-%v %v%%", "a", 5, 1.5, true), fmt.Sprint("a", 1), strconv.Itoa(12), strconv.FormatInt(7, 10), regexp.QuoteMeta("a.b(c)")}

bson.A{nil, true, false, bson.Null{}, bson.MinKey{}, bson.MaxKey{}, bson.NilObjectID, bson.D{}, bson.M{}, bson.A{}, []string{}, []string(nil)}

bson.A{[]int{1, 2}, []int64{1, 2}, []float64{1, 2.5}, []float32{0.1}, []string{"a"}, []any{1, "a"}, []interface{}{nil}, [2]int{1, 2}, [...]bool{true}, [][]int{{1}, {2, 3}}}

bson.A{[]byte("ab"), []byte{1, 0xff}, []byte("\xff"), make([]byte, 2), bson.Binary{Subtype: 0x80, Data: []byte{1}}, bson.Binary{bson.TypeBinaryMD5, make([]byte, 16)}}

bson.A{bson.Regex{Pattern: "^p", Options: "mi"}, bson.Regex{"a", ""}, bson.Timestamp{T: 5, I: 1}, bson.Timestamp{T: 5}, bson.JavaScript("f()")}

bson.A{bson.D{{"a", 1}, {Key: "b", Value: 2}, bson.E{"c", 3}, bson.E{Key: "d"}}, []bson.E{{"a", 1}}, bson.E{"a", 1}, []bson.D{{{"a", 1}}}, []bson.M{{"a": 1}}}

bson.A{map[string]any{"a": 1}, map[string]int64{"a": 1}, map[string][]string{"a": {"b"}}, map[string]bson.M{"a": {"b": 1.0}}, &bson.D{{"a", 1}}}

bson.A{time.Date(2024, time.March, 1, 2, 3, 4, 5_999_999, time.UTC), time.Date(2024, 14, 31, 25, -1, 0, 0, time.UTC), time.Date(2024, 1, 1, 0, 0, 0, 0, time.FixedZone("x", 3600)), time.Time{}}

bson.A{time.Unix(1700000000, 5000000), time.UnixMilli(-1), bson.DateTime(5), bson.NewDateTimeFromTime(time.Unix(9, 0)), time.Unix(90, 0).Unix(), time.Unix(9, 0).UnixMilli()}

bson.A{time.Date(2024, 1, 31, 0, 0, 0, 0, time.UTC).AddDate(0, 1, 0), time.Unix(0, 0).UTC().Add(-90 * time.Minute), time.Unix(0, 0).Add(time.Hour + time.Second/2)}

bson.A{2 * time.Second, time.Duration(3) * time.Millisecond, int32((48 * time.Hour).Seconds()), time.Minute.Milliseconds(), int64(time.Hour / time.Minute)}

bson.A{time.Now(), bson.NewObjectID()}

time.Now().UTC().AddDate(0, 0, -7)

time.Now().Add(-24 * time.Hour)

time.Date(2024, 1, 1, 0, 0, 0, 0, time.Local)
! assumed-utc

bson.NewVector([]float32{1, 2.5}).Binary()

struct{ Name string; Age int64 }{"a", 1}

[]struct{ A int ´bson:"x"´ }{{1}, {A: 2}, {}}
`,
  (value) => `_, err := coll.InsertOne(ctx, bson.D{{"_id", 9}, {"v", ${value}}}) ?`,
);

const names = goTexts(
  'names',
  String.raw`
n := 7
var wide int64 = 3
var f float64 = 2
const half = 0.5
const big = 1 << 40
x := 0.1
coll.InsertOne(ctx, bson.D{{"a", n / 2.0}, {"b", n * 1e3}, {"c", wide * 2}, {"d", f}, {"e", 3 * half}, {"f", big}, {"g", x + 0.2}, {"h", float64(n) / 2}})

type Level int
const (
	Low Level = iota + 1
	_
	High
)
type Status string
const Paid Status = "paid"
---
coll.InsertOne(ctx, bson.D{{"low", Low}, {"high", High}, {"status", Paid}, {"other", Status("x")}})

var limit = base * 2
var base = twice(1)
func twice(n int64) int64 { return n * 2 }
---
coll.InsertOne(ctx, bson.D{{"limit", limit}})

var small int8 = 127
var wraps int32 = math.MaxInt32
small++
wraps += 1
a, b := 1, "x"
coll.InsertOne(ctx, bson.D{{"small", small}, {"wraps", wraps}, {"a", a}, {"b", b}})

var tags []string
var extra bson.M
var name string
var count int64
var anything any
coll.InsertOne(ctx, bson.D{{"tags", tags}, {"extra", extra}, {"name", name}, {"count", count}, {"anything", anything}})

id, err := bson.ObjectIDFromHex("5ab901c29ee65f5c8550c5b9") ?
price, _ := bson.ParseDecimal128("1.10")
data, _ := hex.DecodeString("0e3b2a1c7d444a589b1e3f6a8c2d5e70")
more, _ := base64.StdEncoding.DecodeString("AQI=")
coll.InsertOne(ctx, bson.D{{"_id", id}, {"hex", id.Hex()}, {"price", price}, {"uuid", bson.Binary{Subtype: 4, Data: data}}, {"more", more}})

from, _ := time.Parse(time.RFC3339, "2024-01-01T01:00:00+01:00")
to, _ := time.Parse("2006-01-02", "2024-02-01")
n, _ := strconv.Atoi("12")
coll.DeleteMany(ctx, bson.M{"at": bson.D{{"$gte", from}, {"$lt", to}, {"$ne", n}}})

var filter bson.D
err := bson.UnmarshalExtJSON([]byte(´{"qty": {"$gt": {"$numberLong": "5"}, "$lt": 20.0}, "at": {"$ne": null}}´), false, &filter) ?
coll.DeleteMany(ctx, filter)

field := "qty"
coll.DeleteMany(ctx, bson.M{field: bson.M{"$" + "gt": 9}})

type Query = bson.M
---
field := "status"
coll.DeleteMany(ctx, Query{field: "D"})
`,
);

const structs = goTexts(
  'structs',
  String.raw`
type Tea struct {
	ID       bson.ObjectID ´bson:"_id,omitempty"´
	Kind     string        ´json:"type" bson:"kind"´
	Rating   int32         ´json:"stars"´
	Price    float64
	Stock    int64
	Vendors  []string
	Secret   string ´bson:"-"´
	internal int
	BrewedAt time.Time
}
---
coll.InsertOne(ctx, Tea{Kind: "Masala", Price: 5, Secret: "x", internal: 1})

type Sparse struct {
	A string         ´bson:"a,omitempty"´
	B int            ´bson:",omitempty"´
	C bool           ´bson:"c,omitempty"´
	D []int          ´bson:"d,omitempty"´
	E *int           ´bson:"e,omitempty"´
	F time.Time      ´bson:"f,omitempty"´
	G any            ´bson:"g,omitempty"´
	H bson.M         ´bson:"h,omitempty"´
	I struct{ N int } ´bson:"i,omitempty"´
	J int64          ´bson:"j,minsize"´
}
---
zero := 0
coll.InsertMany(ctx, []Sparse{{}, {D: []int{}, E: &zero, G: 0, H: bson.M{}}, {"a", 1, true, []int{1}, nil, time.Unix(1, 0), "g", bson.M{"a": 1}, struct{ N int }{2}, 1 << 40}})

type Audit struct {
	By string
	Version int
}
type Place struct{ City string }
type Note struct {
	Audit ´bson:",inline"´
	Place
	Home  *Place
	Stops []Place
	Rest  bson.M ´bson:",inline"´
}
---
note := Note{Audit: Audit{By: "me"}, Home: &Place{"Oslo"}, Stops: []Place{{"Rome"}}, Rest: bson.M{"more": 1}}
note.Version = 2
note.City = "Bern"
coll.InsertOne(ctx, note)

type Counter struct {
	Name string
	N    int64
}
---
first := Counter{Name: "a"}
second := first
second.N = 2
shared := &first
shared.Name = "b"
coll.InsertMany(ctx, []any{first, second})

type Visitor struct {
	Name string
	Tags []string
}
---
var visitor Visitor
visitor.Name = "a"
visitor.Tags = append(visitor.Tags, "x", "y")
_, err := coll.InsertOne(ctx, &visitor) ?
other := new(Visitor)
_, err = coll.InsertOne(ctx, other) ?

type ByStatus struct {
	Status string ´bson:"status"´
	Item   string ´bson:"item,omitempty"´
}
---
coll.UpdateMany(ctx, ByStatus{Status: "A"}, bson.M{"$set": ByStatus{"B", "x"}})

type Order struct {
	ID     int    ´bson:"_id"´
	Name   string ´bson:"item"´
	Qty    int
	Coupon string
}
---
var order Order
err := coll.FindOne(ctx, bson.M{"_id": 1}).Decode(&order) ?
order.Qty++
_, err = coll.ReplaceOne(ctx, bson.M{"_id": order.ID}, order) ?

type Line struct {
	Item string
	Qty  int64
	Tags []string
	Note string ´bson:"note,omitempty"´
	Size struct{ H float64 }
}
---
cursor, err := coll.Find(ctx, bson.D{}) ?
var lines []Line
err = cursor.All(ctx, &lines) ?
for _, line := range lines {
	_, err := db.Collection("copies").InsertOne(ctx, bson.D{{"label", line.Item + line.Note}, {"twice", line.Qty * 2}, {"tags", len(line.Tags)}, {"h", line.Size.H}}) ?
}

type Seed struct {
	Name string ´bson:"n"´
	Size int    ´bson:"s,omitempty"´
}
---
seeds := []Seed{{"a", 1}, {"b", 0}}
for _, seed := range seeds {
	_, err := coll.UpdateOne(ctx, bson.M{"item": seed.Name}, bson.M{"$set": bson.M{"qty": seed.Size}}, options.UpdateOne().SetUpsert(true)) ?
}

type Draft struct {
	Title string
	Pages int ´bson:"pages,omitempty"´
}
func newDraft(title string, pages int) *Draft { return &Draft{Title: title, Pages: pages} }
---
var drafts []any
for i := 0; i < 3; i++ {
	drafts = append(drafts, newDraft(fmt.Sprintf("draft %d", i), i))
}
_, err := coll.InsertMany(ctx, drafts) ?

type total struct {
	Status string ´bson:"_id"´
	Sum    int    ´bson:"sum"´
}
cursor, err := coll.Aggregate(ctx, []bson.M{{"$group": bson.D{{"_id", "$status"}, {"sum", bson.M{"$sum": "$qty"}}}}, {"$sort": bson.M{"_id": 1}}}) ?
defer cursor.Close(ctx)
for cursor.Next(ctx) {
	var row total
	err := cursor.Decode(&row) ?
	_, err = db.Collection("totals").InsertOne(ctx, row) ?
}
`,
);

export const valueTexts = [...values, ...names, ...structs];

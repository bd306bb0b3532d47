import { HEX, withOrder } from './spring-queries';
import { texts } from './texts';

const stages = texts(
  'stages',
  String.raw`
match(where("status").is("A")), sort(Sort.by("qty").descending()), skip(1), limit(2)

Aggregation.sample(10), sort(Direction.ASC, "qty").and(Direction.DESC, "item"), count().as("n")

group("status").sum("qty").as("total").avg("qty").as("mean").count().as("n"), sort(Direction.DESC, "total")

group("status", "size.h").min("qty").as("a").max("qty").as("b"), sort(Direction.ASC, "status"), project("status", "a")

group().first("item").as("a").last("item").as("b").push("$$ROOT").as("c").addToSet("status").as("d").stdDevPop("qty").as("e").stdDevSamp("qty").as("f")

group("status").push(new Document("i", "$item")).as("items"), project("items").and("status").previousOperation(), sort(Direction.ASC, "status")

group("status").count().as("n"), project("status", "n"), match(where("n").gt(1))

group(Fields.fields("status").and("name", "item")).count().as("n"), group("status").sum("n").as("m"), sort(Direction.ASC, previousOperation())

project("item", "size.h").andExclude("_id").andInclude("qty").and("status").as("state")

project().andExclude("extra", "size.h")

project().and("qty").plus(1).as("a").and("qty").minus("_id").as("b").and("qty").multiply(1.5).as("c").and("qty").divide(2).as("d").and("qty").mod(3).as("e")

project().and("item").concat("-", "$status").as("a").and("tags").size().as("b").and("tags").slice(1).as("c").and("tags").slice(2, 1).as("d")

project().and("item").toLower().as("a").and("item").toUpper().as("b")

project().and("item").substring(0, 2).as("a").and("tags").arrayElementAt(0).as("b").and("x").asLiteral().as("c")

project().and("qty").gt(5).as("a").and("qty").eq(2).as("b").and("qty").cmp(7).as("c").and("qty").lte(1).as("d")

project().and("at").extractYear().as("y").and("at").extractMonth().as("m").and("at").extractDayOfMonth().as("d").and("at").dateAsFormattedString("%Y").as("s")

project("qty").and("info").nested(bind("name", "item").and("status"))

project().andExpression("qty * 2 + _id + 1.5").as("a").andExpression("(qty - [0]) / [1] % 2", 1, 2L).as("b")

project().andExpression("year(at)").as("y").andExpression("concat(item, ' ', status)").as("c").andExpression("size(tags)").as("n")

project().and(ArithmeticOperators.valueOf("qty").multiplyBy("_id").multiplyBy(2)).as("a").and(ArithmeticOperators.Subtract.valueOf("qty").subtract(1)).as("b")

project().and(ArithmeticOperators.valueOf("qty").abs()).as("a").and(ArithmeticOperators.valueOf("qty").roundToPlace(1)).as("b").and(ArithmeticOperators.valueOf("qty").round()).as("c").and(ArithmeticOperators.valueOf("qty").pow(2)).as("d")

project().and(ArithmeticOperators.valueOf(ArithmeticOperators.valueOf("qty").add(1)).add(2)).as("a").and(ArithmeticOperators.valueOf("qty").divideBy(2)).as("b").and(ArithmeticOperators.valueOf("qty").sqrt()).as("c")

project().and(StringOperators.valueOf("item").concat("-").concatValueOf("status")).as("a").and(StringOperators.valueOf("item").lengthCP()).as("b").and(StringOperators.valueOf("item").split("e")).as("c").and(StringOperators.valueOf("item").toUpper()).as("d").and(StringOperators.valueOf("item").substring(0, 1)).as("e")

project().and(ArrayOperators.arrayOf("tags").length()).as("a").and(ArrayOperators.arrayOf("tags").elementAt(0)).as("b").and(ArrayOperators.Size.lengthOfArray("tags")).as("c").and(ArrayOperators.arrayOf("tags").concat("tags")).as("d").and(ArrayOperators.arrayOf("tags").first()).as("e")

project().and(DateOperators.dateOf("at").year()).as("a").and(DateOperators.DateToString.dateOf("at").toString("%m")).as("b").and(DateOperators.Month.monthOf("at")).as("c").and(ConvertOperators.valueOf("qty").convertToString()).as("d")

project().and(BooleanOperators.And.and(ComparisonOperators.valueOf("qty").greaterThanValue(1), ComparisonOperators.Eq.valueOf("item").equalTo("status"))).as("a").and(AccumulatorOperators.Sum.sumOf("qty")).as("b")

group("status").sum(ConditionalOperators.when(where("qty").gte(10)).then(1).otherwise(0)).as("big")

project().and(ConditionalOperators.when(new Criteria().andOperator(where("status").is("A"), where("qty").ne(2))).thenValueOf("item").otherwiseValueOf("status")).as("a")

project().and("price").applyCondition(ConditionalOperators.ifNull("price").then(0)).and(ConditionalOperators.ifNull("at").thenValueOf("qty")).as("b")

unwind("tags"), sortByCount("tags")

project().and(ConditionalOperators.switchCases(ConditionalOperators.Switch.CaseOperator.when(ComparisonOperators.valueOf("qty").lessThanValue(5)).then("few")).defaultTo("many")).as("a")

project().and(ArrayOperators.Filter.filter("tags").as("tag").by(ComparisonOperators.valueOf("tag").notEqualToValue("red"))).as("a").and(ArrayOperators.arrayOf("lines").filter().as("line").by(ComparisonOperators.valueOf("line.n").lessThanEqualTo("qty"))).as("b").and(ArrayOperators.arrayOf("tags").filter().as("t").by(ComparisonOperators.valueOf("$$t").equalToValue(1))).as("c")

project().and(AggregationExpression.from(MongoExpression.create("$toUpper: '$item'"))).as("a"), UnionWithOperation.unionWith("orders").pipeline(limit(1)), UnionWithOperation.unionWith("copy")

project().and(ArithmeticOperators.valueOf("qty").ceil()).as("a").and(ArithmeticOperators.valueOf("qty").floor()).as("b").and(ArithmeticOperators.valueOf("_id").exp()).as("c").and(ArithmeticOperators.valueOf("qty").ln()).as("d").and(ArithmeticOperators.valueOf("qty").log10()).as("e").and(ArithmeticOperators.valueOf("qty").trunc()).as("f").and(ArithmeticOperators.valueOf("qty").mod(2)).as("g").and(ArithmeticOperators.valueOf("qty").avg()).as("h").and(AccumulatorOperators.valueOf("tags").max()).as("i")

project().and(DateOperators.dateOf("at").week()).as("a").and(DateOperators.dateOf("at").dayOfWeek()).as("b").and(DateOperators.dateOf("at").millisecond()).as("c").and(DateOperators.dateOf("at").toString("%Y")).as("d").and(DateOperators.DayOfMonth.dayOfMonth("at")).as("e").and(ConvertOperators.valueOf("qty").convertToDecimal()).as("f").and(StringOperators.valueOf("item").length()).as("g").and(ComparisonOperators.valueOf("qty").compareTo("_id")).as("h").and(ArrayOperators.ArrayElemAt.arrayOf("tags").elementAt(0)).as("i")

addFields().addField("a").withValueOfExpression("abs(qty - 5)").build(), project().andExpression("ifNull(price, 0)").as("a").andExpression("toUpper(item)").as("b").andExpression("substr(item, 0, 1)").as("c").andExpression("dayOfMonth(at)").as("d")

unwind("$tags", true), unwind("lines", "place", false), unwind("more", "index")

lookup("orders", "status", "status", "same"), unwind("same"), replaceRoot("same")

LookupOperation.newLookup().from("orders").localField("qty").foreignField("_id").pipeline(match(where("status").is("A")), limit(1)).as("same")

graphLookup("orders").startWith("qty").connectFrom("qty").connectTo("_id").maxDepth(2).depthField("d").restrict(where("status").is("A")).as("path")

facet(match(where("status").is("A")), count().as("n")).as("total").and(sort(Direction.ASC, "qty"), limit(1)).as("page")

bucket("qty").withBoundaries(0, 5, 20).withDefaultBucket("other").andOutputCount().as("n").andOutput("item").push().as("items")

bucketAuto("qty", 2).andOutput("qty").sum().as("total")

addFields().addField("a").withValue(1).addFieldWithValue("b", "text").addField("c").withValueOf("qty").addFieldWithValueOf("d", ArithmeticOperators.valueOf("qty").add(1)).build()

SetOperation.set("a").toValue(1).and().set("b").toValueOf("qty"), UnsetOperation.unset("extra"), UnsetOperation.unset("a", "tags")

stage("{ $match: { qty: { $gt: 2 }, _id: { $ne: '5ab901c29ee65f5c8550c5b9' } } }"), context -> new Document("$limit", 1), stage(new Document("$skip", 0))

match(where("_id").ne(${HEX})), match(ComparisonOperators.valueOf("qty").greaterThanValue(1))
`,
).map((text) => ({
  ...text,
  statements: `template.aggregate(newAggregation(${text.statements}), "orders", Document.class);`,
}));

const typed = withOrder(
  'typed stages',
  String.raw`
template.aggregate(newAggregation(Purchase.class, match(where("id").ne(${HEX}).and("name").is("pen")), project("id", "name", "qty"), sort(Direction.ASC, "name")), Document.class);

template.aggregate(newAggregation(unwind("lines"), group("name").sum("lines.count").as("n"), match(where("name").is("x"))), Purchase.class, Document.class);

template.aggregate(newAggregation(Purchase.class, addFields().addField("name").withValueOf("status").build(), sort(Direction.ASC, "name", "id"), UnsetOperation.unset("lines")), Document.class);

List<AggregationOperation> stages = new ArrayList<>();
stages.add(group("name", "status").count().as("n"));
stages.add(sort(Direction.ASC, "status"));
template.aggregate(newAggregation(Purchase.class, stages), Document.class);

AggregationOptions options = AggregationOptions.builder().allowDiskUse(true).cursorBatchSize(2).comment("c").hint("qty_1").maxTime(Duration.ofSeconds(1)).collation(Collation.of("en")).build();
template.aggregate(newAggregation(List.of(match(new Criteria()), limit(3))).withOptions(options), "orders", Document.class);

MatchOperation active = match(where("status").is("A"));
GroupOperation byItem = group("item").sum("qty").as("total");
AggregationResults<Document> results = template.aggregate(newAggregation(active, byItem, sort(Direction.ASC, "total")), "orders", Document.class);
for (Document each : results.getMappedResults()) template.insert(each, "totals");

template.aggregate(newAggregation(match(where("status").is("A")), out("copy")).withOptions(newAggregationOptions().skipOutput().build()), "orders", Document.class);

template.aggregate(newAggregation(Purchase.class, unwind("tags"), lookup("orders", "name", "id", "same"), match(where("name").is("pen")), project("name", "id"), match(where("id").is(${HEX}).and("_id").is(${HEX}).and("name").ne("x")), group("name").count().as("n"), unwind("n"), match(where("name").is(1))), Document.class);

template.aggregate(newAggregation(Purchase.class, project("qty").and(ConditionalOperators.when(where("name").is("pen")).then(1).otherwise(0)).as("a"), facet(sort(Direction.ASC, "name")).as("b")), Document.class);

template.aggregate(newAggregation(Purchase.class, facet(match(where("name").is("pen")), sortByCount("name")).as("a"), project().andExclude("name")), Document.class);

class Stages { static GroupOperation byName() { return group("name", "status").count().as("n"); } }
---
template.aggregate(newAggregation(Purchase.class, Stages.byName(), sort(Direction.ASC, "status")), Document.class);

AggregationOptions quiet = AggregationOptions.builder().skipOutput().build();
template.aggregate(newAggregation(MergeOperation.mergeInto("copy")).withOptions(quiet), "orders", Document.class);
template.aggregate(newAggregation(merge().intoCollection("more").inDatabase("shop").on("_id").whenMatched(MergeOperation.WhenDocumentsMatch.keepExistingDocument()).whenNotMatched(MergeOperation.WhenDocumentsDontMatch.insertNewDocument()).build()).withOptions(quiet), "orders", Document.class);
template.aggregate(newAggregation(Purchase.class, merge().intoCollection("copy").on("name", "qty").build()).withOptions(quiet), Document.class);

template.aggregate(newAggregation(Purchase.class, UnionWithOperation.unionWith("copy").pipeline(match(where("name").is("pen")), sort(Direction.ASC, "name"))), Document.class);

template.aggregateStream(newAggregation(Purchase.class, limit(1)), Document.class).forEach(each -> template.insert(each, "copy"));

template.aggregateAndReturn(Document.class).by(newAggregation(Purchase.class, project("name"))).all();

template.updateMulti(new Query(), AggregationUpdate.update().set("name").toValue(StringOperators.valueOf("name").toUpper()).unset("extra"), Purchase.class);

template.updateFirst(new Query(), newUpdate().set(SetOperation.set("old").toValueOf("qty")), Purchase.class);
`,
);

export const springPipelines = [...stages, ...typed];

import { texts } from './texts';

const windowed = texts(
  'window fields',
  String.raw`
sum("a", "$qty", Windows.documents(-1, 0)), avg("b", "$qty", Windows.documents(Windows.Bound.UNBOUNDED, Windows.Bound.CURRENT)), count("c", null)

min("a", "$qty", Windows.range(-5, 5)), max("b", "$qty", Windows.range(Windows.Bound.UNBOUNDED, 0.5)), push("c", "$item", Windows.range(-1, 1.5))

rank("a"), denseRank("b"), documentNumber("c"), shift("d", "$item", "none", -1), shift("e", "$item", null, 1)

expMovingAvg("a", "$qty", 2), expMovingAvg("b", "$qty", 0.5), locf("c", "$price"), linearFill("d", "$_id")

covariancePop("a", "$qty", "$_id", null), derivative("b", "$_id", Windows.documents(-1, 0)), integral("c", "$_id", Windows.documents(-1, 1)), firstN("d", "$item", 2, null)

topN("a", descending("qty"), "$item", 2, null), bottom("b", ascending("qty"), "$item", null), percentile("c", "$qty", List.of(0.5), QuantileMethod.approximate(), null), median("d", "$qty", QuantileMethod.approximate(), null)

last("a", "$qty", Windows.timeRange(-1, 0, MongoTimeUnit.DAY)), first("b", "$qty", Windows.timeRange(-1, MongoTimeUnit.HOUR, Windows.Bound.CURRENT)), timeIntegral("c", "$qty", Windows.documents(-1, 1), MongoTimeUnit.HOUR)
`,
).map((text) => ({
  ...text,
  statements: `setWindowFields("$status", ascending("qty"), ${text.statements.replace(/(^|\), )(?=[a-z]\w*\("[a-z]")/g, '$1WindowOutputFields.')})`,
}));

// The server has no search, so these show what is sent and then fail alike.
const others = texts(
  'newer',
  String.raw`
densify("qty", DensifyRange.fullRangeWithStep(5))

densify("qty", DensifyRange.rangeWithStep(0, 10, 2.5), DensifyOptions.densifyOptions().partitionByFields("status"))

densify("at", DensifyRange.partitionRangeWithStep(1, MongoTimeUnit.MONTH))

fill(FillOptions.fillOptions().sortBy(ascending("qty")).partitionBy("$status"), FillOutputField.value("price", 0), FillOutputField.locf("at"), FillOutputField.linear("n"))

search(SearchOperator.text(SearchPath.fieldPath("item"), "pen"))

search(SearchOperator.text(List.of(SearchPath.fieldPath("a"), SearchPath.wildcardPath("b*")), List.of("x", "y")).fuzzy(FuzzySearchOptions.fuzzySearchOptions().maxEdits(1)).score(SearchScore.boost(2)), SearchOptions.searchOptions().index("main").count(SearchCount.lowerBound().threshold(5)).highlight(SearchHighlight.paths(SearchPath.fieldPath("a"))).option("scoreDetails", true))

search(SearchOperator.compound().must(List.of(SearchOperator.exists(SearchPath.fieldPath("a")))).should(List.of(SearchOperator.autocomplete(SearchPath.fieldPath("b"), "p", "q").sequentialTokenOrder().fuzzy())).minimumShouldMatch(1).must(List.of(SearchOperator.numberRange(SearchPath.fieldPath("c")).gteLt(1, 5.0))))

search(SearchOperator.compound().filter(List.of(SearchOperator.equals(SearchPath.fieldPath("a"), true), SearchOperator.in(SearchPath.fieldPath("b"), "x", "y"), SearchOperator.in(SearchPath.fieldPath("c"), List.of(1)))).mustNot(List.of(SearchOperator.dateRange(SearchPath.fieldPath("at")).lt(Instant.EPOCH))))

search(SearchOperator.phrase(SearchPath.fieldPath("a"), "x y").slop(1))

search(SearchOperator.regex(SearchPath.fieldPath("a"), "x.*").score(SearchScore.constant(1.5f)))

search(SearchOperator.wildcard(SearchPath.fieldPath("a"), "x*"))

search(SearchOperator.queryString(SearchPath.fieldPath("a"), "x OR y"))

search(SearchOperator.near(Instant.EPOCH, Duration.ofDays(1), SearchPath.fieldPath("at")))

searchMeta(SearchCollector.facet(SearchOperator.near(5, 2, SearchPath.fieldPath("qty")), List.of(SearchFacet.stringFacet("s", SearchPath.fieldPath("status")).numBuckets(3), SearchFacet.numberFacet("n", SearchPath.fieldPath("qty"), List.of(0, 9)))))

vectorSearch(SearchPath.fieldPath("v"), List.of(0.5, 1.0), "vectors", 3, VectorSearchOptions.approximateVectorSearchOptions(30).filter(gt("qty", 1)))

vectorSearch(SearchPath.fieldPath("v"), List.of(0.5), "vectors", 3L, VectorSearchOptions.exactVectorSearchOptions())
`,
);

const ORDERS = 'db.getCollection("orders")';

const statements = texts(
  'idioms',
  String.raw`
${ORDERS}.createSearchIndexes(List.of(new SearchIndexModel("v", new Document("fields", List.of()), SearchIndexType.vectorSearch()), new SearchIndexModel(new Document("mappings", new Document("dynamic", true)))));

${ORDERS}.createSearchIndex("main", new Document("mappings", new Document("dynamic", true)));

${ORDERS}.updateSearchIndex("main", new Document("mappings", new Document()));

${ORDERS}.dropSearchIndex("main");

MongoCursor<String> states = ${ORDERS}.distinct("status", String.class).iterator();
while (states.hasNext()) db.getCollection("states").insertOne(new Document("_id", states.next()));

try {
    ${ORDERS}.insertOne(new Document("_id", 1));
} catch (MongoWriteException e) {
    if (e.getError().getCategory() == ErrorCategory.DUPLICATE_KEY) ${ORDERS}.deleteOne(eq("_id", 1));
}
! lossy-output

try {
    ${ORDERS}.dropIndex("none");
} catch (MongoCommandException e) {
    if (e.getErrorCodeName().equals("IndexNotFound")) ${ORDERS}.deleteOne(eq("_id", 1));
}
! lossy-output
`,
);

export const newerStages = [
  ...[...windowed, ...others].map((text) => ({
    ...text,
    name: `stages/${text.name}`,
    statements: `${ORDERS}.aggregate(List.of(${text.statements})).into(new ArrayList<>());`,
  })),
  ...statements,
];

/** The methods that Spring output defines where it needs them. Its reader knows each by this text. */
export const SPRING_METHODS = {
  asIs: `// Spring sends an _id that is a date or 24 hex digits as an ObjectId, unless it is a BsonValue.
private static Object asIs(Object id) {
    return id instanceof UUID ? id : new Document("id", id).toBsonDocument().get("id");
}`,
  eachAsIs: `private static List<Object> eachAsIs(Collection<?> ids) {
    return ids.stream().map(id -> asIs(id)).toList();
}`,
  codeOf: `private static int codeOf(RuntimeException error) {
    Throwable cause = error instanceof DataAccessException ? error.getCause() : error;
    if (cause instanceof MongoBulkWriteException bulk && !bulk.getWriteErrors().isEmpty()) {
        return bulk.getWriteErrors().get(0).getCode();
    }
    return cause instanceof MongoException failure ? Math.max(failure.getCode(), 0) : 0;
}`,
  unwrapped: `// The driver runs a transaction again only after an exception of its own.
private static RuntimeException unwrapped(DataAccessException error) {
    return error.getCause() instanceof MongoException cause ? cause : error;
}`,
  showIds: `private static void showIds(Collection<Document> inserted) {
    Document ids = new Document();
    for (Document document : inserted) {
        ids.append(String.valueOf(ids.size()), document.get("_id"));
    }
    show(new Document("insertedIds", ids));
}`,
};

export type SpringMethodName = keyof typeof SPRING_METHODS;

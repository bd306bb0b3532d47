// Functions that an output defines, and that the reader of the same language knows by their text.

/** BsonValue.Create throws for a Guid and for the application's classes, and so does an unconfigured Guid serializer. */
export const TO_BSON_VALUE = `static BsonValue ToBsonValue(object value) => value switch
{
    null or string or byte[] or BsonValue or ExpandoObject => BsonValue.Create(value),
    Guid guid when BsonSerializer.LookupSerializer<Guid>().Equals(new GuidSerializer()) =>
        new BsonBinaryData(guid, GuidRepresentation.Standard),
    IDictionary map => new BsonDocument(
        map.Keys.Cast<object>().Select(key => new BsonElement($"{key}", ToBsonValue(map[key])))),
    IEnumerable items => new BsonArray(items.Cast<object>().Select(ToBsonValue)),
    _ => BsonSerializer.LookupSerializer(value.GetType()).ToBsonValue(value)
};`;

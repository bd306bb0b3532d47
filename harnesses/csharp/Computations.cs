using MongoDB.Bson;
using MongoDB.Bson.Serialization;

/// <summary>The built-in operations that wait for nothing.</summary>
static class Computations
{
    public static void Cpu(BsonDocument parameters, Tally tally)
    {
        var rounds = parameters["rounds"].AsInt32;
        var state = 1L;
        for (var round = 0; round < rounds; round++)
        {
            state = state * 48271 % 2147483647;
        }
        tally.Returned += state % 1000;
    }

    public static void Encode(BsonDocument parameters, Tally tally)
    {
        var (document, times) = (parameters["document"].AsBsonDocument, parameters["times"].AsInt32);
        for (var time = 0; time < times; time++)
        {
            document.ToBson();
            tally.Returned++;
        }
    }

    public static void Decode(BsonDocument parameters, Tally tally)
    {
        var (bytes, times) = (parameters["bytes"].AsByteArray, parameters["times"].AsInt32);
        for (var time = 0; time < times; time++)
        {
            BsonSerializer.Deserialize<BsonDocument>(bytes);
            tally.Returned++;
        }
    }
}

using System.Collections.Generic;
using System.Threading;
using MongoDB.Bson;
using MongoDB.Bson.Serialization;

/// <summary>The operations that need no generated code: the canaries and the BSON tasks.</summary>
static class BuiltIns
{
    public static readonly Dictionary<string, Operation> ByName = new()
    {
        ["builtin-noop"] = (_, _, _, _) => { },
        ["builtin-cpu"] = (_, _, parameters, tally) => Cpu(parameters["rounds"].AsInt32, tally),
        ["builtin-sleep"] = (_, _, parameters, _) => Thread.Sleep(parameters["milliseconds"].AsInt32),
        ["builtin-ping"] = (db, _, _, _) => db.RunCommand<BsonDocument>(new BsonDocument("ping", 1)),
        ["builtin-encode"] = (_, _, parameters, tally) =>
            Encode(parameters["document"].AsBsonDocument, parameters["times"].AsInt32, tally),
        ["builtin-decode"] = (_, _, parameters, tally) =>
            Decode(parameters["bytes"].AsByteArray, parameters["times"].AsInt32, tally)
    };

    static void Cpu(int rounds, Tally tally)
    {
        var state = 1L;
        for (var round = 0; round < rounds; round++)
        {
            state = state * 48271 % 2147483647;
        }
        tally.Returned += state % 1000;
    }

    static void Encode(BsonDocument document, int times, Tally tally)
    {
        for (var time = 0; time < times; time++)
        {
            document.ToBson();
            tally.Returned++;
        }
    }

    static void Decode(byte[] bytes, int times, Tally tally)
    {
        for (var time = 0; time < times; time++)
        {
            BsonSerializer.Deserialize<BsonDocument>(bytes);
            tally.Returned++;
        }
    }
}

using System.Collections.Generic;
using System.Threading;
using MongoDB.Bson;

/// <summary>The operations that need no generated code: the canaries and the BSON tasks.</summary>
static class BuiltIns
{
    public static readonly Dictionary<string, Operation> ByName = new()
    {
        ["builtin-noop"] = (_, _, _, _) => { },
        ["builtin-cpu"] = (_, _, parameters, tally) => Computations.Cpu(parameters, tally),
        ["builtin-sleep"] = (_, _, parameters, _) => Thread.Sleep(parameters["milliseconds"].AsInt32),
        ["builtin-ping"] = (db, _, _, _) => db.RunCommand<BsonDocument>(new BsonDocument("ping", 1)),
        ["builtin-encode"] = (_, _, parameters, tally) => Computations.Encode(parameters, tally),
        ["builtin-decode"] = (_, _, parameters, tally) => Computations.Decode(parameters, tally)
    };
}

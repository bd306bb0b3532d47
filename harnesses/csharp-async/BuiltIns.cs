using System;
using System.Collections.Generic;
using System.Threading.Tasks;
using MongoDB.Bson;

/// <summary>The operations that need no generated code: the canaries and the BSON tasks.</summary>
static class BuiltIns
{
    public static readonly Dictionary<string, Operation> ByName = new()
    {
        ["builtin-noop"] = (_, _, _, _) => Task.CompletedTask,
        ["builtin-cpu"] = Completed(Computations.Cpu),
        ["builtin-sleep"] = (_, _, parameters, _) => Task.Delay(parameters["milliseconds"].AsInt32),
        ["builtin-ping"] = (db, _, _, _) => db.RunCommandAsync<BsonDocument>(new BsonDocument("ping", 1)),
        ["builtin-encode"] = Completed(Computations.Encode),
        ["builtin-decode"] = Completed(Computations.Decode)
    };

    static Operation Completed(Action<BsonDocument, Tally> compute) => (_, _, parameters, tally) =>
    {
        compute(parameters, tally);
        return Task.CompletedTask;
    };
}

// Replays data/steps.bson through the methods of Operations.cs.

using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text.Json;
using System.Threading;
using System.Threading.Tasks;
using MongoDB.Bson;
using MongoDB.Bson.Serialization;
using MongoDB.Driver;

try
{
    Run();
    return 0;
}
catch (Exception error)
{
    Console.Error.WriteLine($"error: {error.Message}");
    return 1;
}

static void Run()
{
    var records = ReadDocuments("steps.bson").ToList();
    var header = records[0];
    var methods = BuiltIns.ByName.Concat(Operations.ByName).ToDictionary();
    var steps = records
        .Skip(1)
        .Select(record => new Step(
            record["operation"].AsString,
            methods[record["operation"].AsString],
            record["parameters"].AsBsonDocument))
        .ToArray();
    var threads = Setting("WORKLOAD_THREADS") is { } text ? int.Parse(text) : header["threads"].ToInt32();
    var warmup = header["warmup"].ToInt32();
    var given = Setting("WORKLOAD_DATABASE");

    var settings = MongoClientSettings.FromConnectionString(Setting("MONGODB_URI") ?? "mongodb://localhost:27017");
    settings.MaxConnectionPoolSize = Math.Max(threads, settings.MaxConnectionPoolSize);
    using var client = new MongoClient(settings);
    var db = client.GetDatabase(given ?? $"bson_transpile_{ObjectId.GenerateNewId()}");
    (Tally[] Tallies, double Seconds) timed;
    try
    {
        if (given is null)
        {
            Load(db);
        }
        Replay(db, steps[..warmup], threads);
        timed = Replay(db, steps[warmup..], threads);
    }
    finally
    {
        if (given is null)
        {
            client.DropDatabase(db.DatabaseNamespace.DatabaseName);
        }
    }
    Report(header["workload"].AsString, timed.Tallies, timed.Seconds);
}

static string Setting(string name) => Environment.GetEnvironmentVariable(name) is { Length: > 0 } text ? text : null;

static IEnumerable<BsonDocument> ReadDocuments(string name)
{
    using var file = File.OpenRead(Path.Combine(Setting("WORKLOAD_DATA") ?? "data", name));
    while (file.Position < file.Length)
    {
        yield return BsonSerializer.Deserialize<BsonDocument>(file);
    }
}

static void Load(IMongoDatabase db)
{
    foreach (var command in ReadDocuments("load.bson"))
    {
        if (db.RunCommand<BsonDocument>(command).TryGetValue("writeErrors", out var errors))
        {
            throw new InvalidOperationException(errors[0]["errmsg"].AsString);
        }
    }
}

static (Tally[] Tallies, double Seconds) Replay(IMongoDatabase db, Step[] steps, int threads)
{
    using var stop = new CancellationTokenSource();
    var clock = Stopwatch.StartNew();
    var workers = Enumerable.Range(0, threads).Select(worker => Worker.Start(db, steps, worker, threads, stop));
    var tallies = Task.WhenAll(workers).GetAwaiter().GetResult();
    return (tallies, clock.Elapsed.TotalSeconds);
}

static void Report(string workload, Tally[] tallies, double seconds)
{
    if (Setting("WORKLOAD_LATENCIES") is { } path)
    {
        File.WriteAllLines(path, tallies.SelectMany(tally => tally.Latencies).Select(latency => $"{latency}"));
    }
    var byName = tallies
        .SelectMany(tally => tally.Operations)
        .GroupBy(count => count.Key, count => count.Value)
        .ToDictionary(counts => counts.Key, counts => counts.Sum());
    var operations = byName.Values.Sum();
    Console.WriteLine(JsonSerializer.Serialize(new
    {
        formatVersion = 1,
        workload,
        language = Worker.Language,
        threads = tallies.Length,
        trial = 1,
        operations,
        seconds,
        opsPerSecond = operations / seconds,
        digest = new
        {
            operations = byName,
            returned = tallies.Sum(tally => tally.Returned),
            changed = tallies.Sum(tally => tally.Changed)
        },
        concurrency = Worker.Concurrency
    }));
}

record Step(string Name, Operation Operation, BsonDocument Parameters);

using System.Collections.Generic;
using System.Diagnostics;
using MongoDB.Driver;

/// <summary>What one worker did.</summary>
sealed class Tally
{
    public Dictionary<string, long> Operations { get; } = new();
    public List<long> Latencies { get; } = new();
    public long Returned { get; set; }
    public long Changed { get; set; }

    /// <summary>Counts a step that began at this timestamp and has just ended.</summary>
    public void Record(string name, long start)
    {
        Latencies.Add((long)((Stopwatch.GetTimestamp() - start) * (1e9 / Stopwatch.Frequency)));
        Operations[name] = Operations.GetValueOrDefault(name) + 1;
    }

    public void Add(UpdateResult result) => Changed += result.MatchedCount + (result.UpsertedId is null ? 0 : 1);

    public void Add(ReplaceOneResult result) => Changed += result.MatchedCount + (result.UpsertedId is null ? 0 : 1);

    public void Add(BulkWriteResult result) =>
        Changed += result.InsertedCount + result.MatchedCount + result.Upserts.Count + result.DeletedCount;
}

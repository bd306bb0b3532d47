using System.Collections.Generic;
using MongoDB.Driver;

/// <summary>What one worker did.</summary>
sealed class Tally
{
    public Dictionary<string, long> Operations { get; } = new();
    public List<long> Latencies { get; } = new();
    public long Returned { get; set; }
    public long Changed { get; set; }

    public void Add(UpdateResult result) => Changed += result.MatchedCount + (result.UpsertedId is null ? 0 : 1);

    public void Add(ReplaceOneResult result) => Changed += result.MatchedCount + (result.UpsertedId is null ? 0 : 1);

    public void Add(BulkWriteResult result) =>
        Changed += result.InsertedCount + result.MatchedCount + result.Upserts.Count + result.DeletedCount;
}

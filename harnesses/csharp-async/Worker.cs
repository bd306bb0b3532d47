using System;
using System.Diagnostics;
using System.Threading;
using System.Threading.Tasks;
using MongoDB.Bson;
using MongoDB.Driver;

delegate Task Operation(IMongoDatabase db, IClientSessionHandle session, BsonDocument parameters, Tally tally);

/// <summary>Takes its share of the steps as a task of the thread pool.</summary>
static class Worker
{
    public const string Language = "csharp:async";
    public const string Concurrency = "async";

    // Without Task.Run, a worker whose steps never wait would finish before the next one starts.
    public static Task<Tally> Start(IMongoDatabase db, Step[] steps, int first, int stride, CancellationTokenSource stop) =>
        Task.Run(() => WorkAsync(db, steps, first, stride, stop));

    static async Task<Tally> WorkAsync(IMongoDatabase db, Step[] steps, int first, int stride, CancellationTokenSource stop)
    {
        var tally = new Tally();
        using var session = await db.Client.StartSessionAsync(new ClientSessionOptions { CausalConsistency = true });
        for (var index = first; index < steps.Length && !stop.IsCancellationRequested; index += stride)
        {
            var (name, operation, parameters) = steps[index];
            var start = Stopwatch.GetTimestamp();
            try
            {
                await operation(db, session, parameters, tally);
            }
            catch (Exception error)
            {
                stop.Cancel();
                throw new InvalidOperationException($"{name}: {error.Message}", error);
            }
            tally.Record(name, start);
        }
        return tally;
    }
}

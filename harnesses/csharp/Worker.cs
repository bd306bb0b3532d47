using System;
using System.Diagnostics;
using System.Threading;
using System.Threading.Tasks;
using MongoDB.Bson;
using MongoDB.Driver;

delegate void Operation(IMongoDatabase db, IClientSessionHandle session, BsonDocument parameters, Tally tally);

/// <summary>Takes its share of the steps on a thread.</summary>
static class Worker
{
    public const string Language = "csharp";
    public const string Concurrency = "threads";

    // A long-running task has a thread of its own, where the pool would add them only slowly.
    public static Task<Tally> Start(IMongoDatabase db, Step[] steps, int first, int stride, CancellationTokenSource stop) =>
        Task.Factory.StartNew(() => Work(db, steps, first, stride, stop), TaskCreationOptions.LongRunning);

    static Tally Work(IMongoDatabase db, Step[] steps, int first, int stride, CancellationTokenSource stop)
    {
        var tally = new Tally();
        using var session = db.Client.StartSession(new ClientSessionOptions { CausalConsistency = true });
        for (var index = first; index < steps.Length && !stop.IsCancellationRequested; index += stride)
        {
            var (name, operation, parameters) = steps[index];
            var start = Stopwatch.GetTimestamp();
            try
            {
                operation(db, session, parameters, tally);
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

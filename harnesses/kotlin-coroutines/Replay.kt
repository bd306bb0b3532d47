import com.mongodb.ClientSessionOptions
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking

fun replay(client: Client, db: Database, steps: List<Step>, workers: Int): Replay {
    val causal = ClientSessionOptions.builder().causallyConsistent(true).build()
    val latencies = LongArray(steps.size)
    val tallies = List(workers) { Tally() }

    suspend fun work(worker: Int) {
        var doing = "start a session"
        try {
            client.startSession(causal).use { session ->
                for (index in worker until steps.size step workers) {
                    val step = steps[index]
                    doing = step.name
                    val start = System.nanoTime()
                    step.operation(db, session, step.parameters, tallies[worker])
                    latencies[index] = System.nanoTime() - start
                }
            }
        } catch (cancellation: CancellationException) {
            throw cancellation
        } catch (failure: Throwable) {
            // The first failure cancels the other workers.
            error("$doing: $failure")
        }
    }

    val start = System.nanoTime()
    runBlocking(Dispatchers.Default) { repeat(workers) { worker -> launch { work(worker) } } }
    return Replay(steps, tallies, latencies, (System.nanoTime() - start) / 1e9)
}

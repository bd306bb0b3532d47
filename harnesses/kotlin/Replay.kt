import com.mongodb.ClientSessionOptions
import java.util.concurrent.atomic.AtomicReference
import kotlin.concurrent.thread

fun replay(client: Client, db: Database, steps: List<Step>, threads: Int): Replay {
    val causal = ClientSessionOptions.builder().causallyConsistent(true).build()
    val failure = AtomicReference<String?>()
    val latencies = LongArray(steps.size)
    val tallies = List(threads) { Tally() }

    fun work(worker: Int) {
        var doing = "start a session"
        try {
            client.startSession(causal).use { session ->
                for (index in worker until steps.size step threads) {
                    if (failure.get() != null) return
                    val step = steps[index]
                    doing = step.name
                    val start = System.nanoTime()
                    step.operation(db, session, step.parameters, tallies[worker])
                    latencies[index] = System.nanoTime() - start
                }
            }
        } catch (error: Throwable) {
            failure.compareAndSet(null, "$doing: $error")
        }
    }

    val start = System.nanoTime()
    List(threads) { worker -> thread { work(worker) } }.forEach { it.join() }
    val seconds = (System.nanoTime() - start) / 1e9
    failure.get()?.let { error(it) }
    return Replay(steps, tallies, latencies, seconds)
}

import com.mongodb.bulk.BulkWriteResult
import com.mongodb.client.result.UpdateResult

/** What one worker did. */
class Tally {
    var returned = 0L
    var changed = 0L

    fun add(result: UpdateResult) {
        changed += result.matchedCount + if (result.upsertedId == null) 0 else 1
    }

    fun add(result: BulkWriteResult) {
        changed += result.insertedCount + result.matchedCount + result.upserts.size + result.deletedCount
    }
}

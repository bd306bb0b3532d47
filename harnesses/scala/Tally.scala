import org.mongodb.scala.result.UpdateResult
import org.mongodb.scala.{BulkWriteResult, ClientSession, Document, MongoDatabase}

/** What one worker did. */
final class Tally {
  var returned = 0L
  var changed = 0L

  def add(result: UpdateResult): Unit =
    changed += result.getMatchedCount + Option(result.getUpsertedId).size

  def add(result: BulkWriteResult): Unit =
    changed += result.getInsertedCount + result.getMatchedCount + result.getUpserts.size + result.getDeletedCount
}

object Tally {
  type Operation = (MongoDatabase, ClientSession, Document, Tally) => Unit
}

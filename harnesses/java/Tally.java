import com.mongodb.bulk.BulkWriteResult;
import com.mongodb.client.result.UpdateResult;

/** What one worker did. */
final class Tally {
    long returned;
    long changed;

    void drain(Iterable<?> cursor) {
        cursor.forEach(document -> returned++);
    }

    void add(UpdateResult result) {
        changed += result.getMatchedCount() + (result.getUpsertedId() == null ? 0 : 1);
    }

    void add(BulkWriteResult result) {
        changed += result.getInsertedCount() + result.getMatchedCount();
        changed += result.getUpserts().size() + result.getDeletedCount();
    }
}

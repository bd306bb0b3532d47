import com.mongodb.client.ClientSession;
import com.mongodb.client.MongoDatabase;
import org.bson.Document;

@FunctionalInterface
interface Operation {
    void run(MongoDatabase db, ClientSession session, Document parameters, Tally tally) throws Exception;
}

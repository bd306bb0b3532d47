// What the rest of the harness needs of the synchronous driver.

import com.mongodb.kotlin.client.ClientSession
import com.mongodb.kotlin.client.MongoClient
import com.mongodb.kotlin.client.MongoDatabase
import org.bson.Document
import org.bson.conversions.Bson

const val LANGUAGE = "kotlin"
const val CONCURRENCY = "threads"

typealias Client = MongoClient
typealias Database = MongoDatabase
typealias Operation = (db: Database, session: ClientSession, parameters: Document, tally: Tally) -> Unit

fun pause(milliseconds: Long) = Thread.sleep(milliseconds)

fun Database.send(command: Bson): Document = runCommand(command)

fun Database.remove() = drop()

// What the rest of the harness needs of the coroutine driver.

import com.mongodb.kotlin.client.coroutine.ClientSession
import com.mongodb.kotlin.client.coroutine.MongoClient
import com.mongodb.kotlin.client.coroutine.MongoDatabase
import kotlinx.coroutines.delay
import kotlinx.coroutines.runBlocking
import org.bson.Document
import org.bson.conversions.Bson

const val LANGUAGE = "kotlin:coroutines"
const val CONCURRENCY = "async"

typealias Client = MongoClient
typealias Database = MongoDatabase
typealias Operation = suspend (db: Database, session: ClientSession, parameters: Document, tally: Tally) -> Unit

suspend fun pause(milliseconds: Long) = delay(milliseconds)

fun Database.send(command: Bson): Document = runBlocking { runCommand(command) }

fun Database.remove() = runBlocking { drop() }

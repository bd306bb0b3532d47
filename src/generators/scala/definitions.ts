// The small functions that the output defines for what neither Scala nor its driver has a word for.
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { defineLast } from '../families/jvm/members';
import { source } from './classes';
import { call } from './literals';

const truth = (name: string, cases: string): string => `def ${name}(value: BsonValue): Boolean = value match {
  case flag: BsonBoolean => flag.getValue
  case text: BsonString  => text.getValue.nonEmpty
${cases}
  case other             => !other.isNull
}`;

const DEFINITIONS = {
  await: 'def await[T](future: Future[T]): T = Await.result(future, Duration.Inf)',

  isTruthy: truth('isTruthy', '  case n: BsonNumber     => n.isDecimal128 || n.doubleValue.abs > 0'),

  isFilled: truth(
    'isFilled',
    `  case n: BsonNumber     => n.isDecimal128 || n.doubleValue != 0
  case list: BsonArray   => !list.isEmpty
  case doc: BsonDocument => !doc.isEmpty`,
  ),

  isPlainNumber: 'def isPlainNumber(value: BsonValue): Boolean = value.isNumber && !value.isDecimal128',

  sameValue: `// A BsonNumber equals only one of its own class.
def sameValue(first: BsonValue, second: BsonValue): Boolean = (first, second) match {
  case (a: BsonNumber, b: BsonNumber) => a.doubleValue == b.doubleValue && a.longValue == b.longValue
  case _                              => first == second
}`,

  documentOrNull: `// The driver takes a null for no such option.
def documentOrNull(value: BsonValue): BsonDocument = if (value.isNull) null else value.asDocument`,

  longOf:
    'def longOf(value: BsonValue): Long = if (value.isInt32) value.asInt32.longValue else value.asInt64.getValue',

  numberOf: `def numberOf(value: BsonValue): Number = value match {
  case n: BsonInt32      => n.getValue
  case n: BsonInt64      => n.getValue
  case n: BsonDecimal128 => n.getValue
  case other             => other.asDouble.getValue
}`,

  narrowest: `// JavaScript sends a whole number as an int32 where it fits.
def narrowest(number: Double): BsonValue =
  if (number.compare(number.toInt.toDouble) == 0) BsonInt32(number.toInt) else BsonDouble(number)`,

  narrowestIfNumber: `def narrowestIfNumber(value: BsonValue): BsonValue =
  if (isPlainNumber(value)) narrowest(value.asNumber.doubleValue) else value`,

  narrowestInteger: `// Python sends an integer as an int32 where it fits.
def narrowestInteger(number: Long): BsonValue =
  if (number.isValidInt) BsonInt32(number.toInt) else BsonInt64(number)`,

  floorMod: `def floorMod(dividend: Double, divisor: Double): Double = {
  val rest = dividend % divisor
  if (rest != 0 && rest.sign != divisor.sign) rest + divisor else rest
}`,

  digitsOf: `def digitsOf(number: Double): String =
  if (number == number.toLong.toDouble) number.toLong.toString else number.toString`,

  textOf: `def textOf(value: BsonValue): String = value match {
  case text: BsonString => text.getValue
  case id: BsonObjectId => id.getValue.toHexString
  case other            => Document("v" -> other).toJson().stripPrefix("{\\"v\\": ").stripSuffix("}")
}`,

  codeOf: `// A bulk's own code is not that of its writes.
def codeOf(error: Throwable): Int = error match {
  case bulk: MongoBulkWriteException => bulk.getWriteErrors.asScala.headOption.fold(0)(_.getCode)
  case other: MongoException         => other.getCode.max(0)
  case _                             => 0
}`,

  abortIfActive: `def abortIfActive(session: ClientSession): Unit =
  if (session.hasActiveTransaction) await(session.abortTransaction().toSingle().toFuture())`,

  withTransaction: `// This driver has no withTransaction. Like the others', this one tries again for two minutes.
def withTransaction(
    session: ClientSession,
    options: TransactionOptions = TransactionOptions.builder().build()
)(body: => Unit): Unit = {
  val deadline = 2.minutes.fromNow

  @tailrec def retrying(label: String)(step: => Unit): Unit = Try(step) match {
    case Failure(error: MongoExecutionTimeoutException) => throw error
    case Failure(error: MongoException) if error.hasErrorLabel(label) && deadline.hasTimeLeft() =>
      retrying(label)(step)
    case outcome => outcome.get
  }

  retrying(MongoException.TRANSIENT_TRANSACTION_ERROR_LABEL) {
    session.startTransaction(options)
    try {
      body
      if (session.hasActiveTransaction) {
        retrying(MongoException.UNKNOWN_TRANSACTION_COMMIT_RESULT_LABEL) {
          await(session.commitTransaction().toSingle().toFuture())
        }
      }
    } finally abortIfActive(session)
  }
}`,

  arrivalsOf: `// Hands each item to the thread that iterates, which may then wait for other operations.
def arrivalsOf[T](stream: Observable[T]): Iterator[T] with AutoCloseable = {
  val queue = new LinkedBlockingQueue[Try[Option[T]]]()
  val subscribed = Promise[Subscription]()
  stream.subscribe(new Observer[T] {
    override def onSubscribe(subscription: Subscription): Unit = subscribed.success(subscription)
    override def onNext(item: T): Unit = queue.put(Success(Some(item)))
    override def onError(error: Throwable): Unit = queue.put(Failure(error))
    override def onComplete(): Unit = queue.put(Success(None))
  })
  val subscription = await(subscribed.future)
  subscription.request(Long.MaxValue)
  val items = Iterator.continually(queue.take().get).takeWhile(_.isDefined).flatten
  new Iterator[T] with AutoCloseable {
    def hasNext: Boolean = items.hasNext
    def next(): T = items.next()
    def close(): Unit = subscription.unsubscribe()
  }
}`,
};

type Name = keyof typeof DEFINITIONS;

export const DEFINED = Object.keys(DEFINITIONS) as Name[];

/** Defines the function and those that it calls, and gives its name. */
export function defined(name: Name, context: Context): string {
  const text = DEFINITIONS[name];
  for (const other of DEFINED) if (other !== name && text.includes(` ${other}(`)) defined(other, context);
  return defineLast(name, source(text), context);
}

export const callDefined = (name: Name, context: Context, ...args: Doc[]): Doc =>
  call(defined(name, context), ...args);

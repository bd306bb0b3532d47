import { needs, pair, verbatim } from '../../../layout';
import type { Doc } from '../../../layout';

const CLASSES_IN = {
  'com.mongodb': `ClientSessionOptions ConnectionString CreateIndexCommitQuorum CursorType ExplainVerbosity
    MongoBulkWriteException MongoClientSettings MongoException ReadConcern ReadPreference Tag TagSet TransactionOptions
    WriteConcern`,
  'com.mongodb.bulk': 'BulkWriteResult',
  'com.mongodb.client': `AggregateIterable ClientSession FindIterable ListCollectionsIterable ListIndexesIterable MongoClient
    MongoClients MongoCollection MongoCursor MongoDatabase MongoIterable`,
  'com.mongodb.client.model': `Accumulators Aggregates BsonField BucketOptions BulkWriteOptions
    ChangeStreamPreAndPostImagesOptions Collation CollationAlternate CollationCaseFirst CollationMaxVariable
    CollationStrength CountOptions CreateCollectionOptions CreateIndexOptions CreateViewOptions DeleteManyModel
    DeleteOneModel DeleteOptions DropIndexOptions EstimatedDocumentCountOptions Facet Field Filters
    FindOneAndDeleteOptions FindOneAndReplaceOptions FindOneAndUpdateOptions Indexes IndexModel IndexOptions
    InsertManyOptions InsertOneModel InsertOneOptions Projections PushOptions ReplaceOneModel ReplaceOptions
    ReturnDocument Sorts TimeSeriesGranularity TimeSeriesOptions UnwindOptions UpdateManyModel UpdateOneModel
    UpdateOptions Updates ValidationAction ValidationLevel ValidationOptions Variable WriteModel`,
  'com.mongodb.client.model.changestream': 'ChangeStreamDocument FullDocument FullDocumentBeforeChange',
  'com.mongodb.client.result': 'DeleteResult InsertManyResult InsertOneResult UpdateResult',
  'java.io': 'PrintStream',
  'java.math': 'BigDecimal',
  'java.nio.charset': 'StandardCharsets',
  'java.time': 'Duration Instant ZonedDateTime ZoneOffset',
  'java.time.format': 'DateTimeFormatter DateTimeFormatterBuilder',
  'java.util':
    'ArrayList Arrays Base64 Collections Date List Locale Map NoSuchElementException Objects Optional TreeMap UUID',
  'java.util.concurrent': 'TimeUnit',
  'java.util.concurrent.atomic': 'AtomicBoolean AtomicInteger AtomicLong AtomicReference',
  'java.util.regex': 'Pattern',
  'java.util.stream': 'Stream',
  'org.bson':
    'BsonBinary BsonDbPointer BsonInt32 BsonNull BsonRegularExpression BsonTimestamp BsonUndefined BsonValue Document',
  'org.bson.codecs': 'DecoderContext DocumentCodec',
  'org.bson.conversions': 'Bson',
  'org.bson.json': 'JsonMode JsonWriterSettings',
  'org.bson.types': 'Code CodeWithScope Decimal128 MaxKey MinKey ObjectId Symbol',
};

/** The package of each class that generated code may name, and has to import. */
export const PACKAGES: ReadonlyMap<string, string> = new Map(
  Object.entries(CLASSES_IN).flatMap(([from, names]) =>
    names.split(/\s+/).map((name) => [name, from] as const),
  ),
);

/** A variable of one of these names would hide something that the code uses. */
export const RELIED_ON = `${[...PACKAGES.keys()].join(' ')} Boolean Double Integer Long Main Math Number Object String System Thread
  client show parameter BLANK CANONICAL FALSY`;

/** A class, imported, and what follows it. */
export function use(name: string, rest: Doc = ''): Doc {
  return needs(name, pair(name, rest));
}

/** Our own text, never the user's, with an import for each class that it names outside a comment. */
export function source(text: string): Doc {
  const names = text.replace(/\/\/ .*/g, '').match(/\b[A-Z]\w+/g) ?? [];
  return verbatim(
    text,
    names.filter((name) => PACKAGES.has(name)),
  );
}

/**
 * What an argument or an option holds. A variable of the matching type may stand for any of them, except:
 * a `collation` is always a literal document of constants, and a list of choices is always a literal string.
 * `long` is an int32 or an int64; `hint` is a string or a document; `update` is a document or a pipeline;
 * `filter`, `projection`, `sort` and `keys` are documents.
 */
export type Role =
  | 'filter'
  | 'update'
  | 'replacement'
  | 'projection'
  | 'sort'
  | 'keys'
  | 'document'
  | 'documents'
  | 'pipeline'
  | 'hint'
  | 'collation'
  | 'string'
  | 'int32'
  | 'long'
  | 'double'
  | 'boolean'
  | 'timestamp'
  | 'any'
  | readonly string[];

/** Every option, under its name in MongoDB's CRUD, index and change stream specifications. */
export const OPTIONS = {
  allowDiskUse: 'boolean',
  allowPartialResults: 'boolean',
  arrayFilters: 'documents',
  batchSize: 'int32',
  bypassDocumentValidation: 'boolean',
  collation: 'collation',
  comment: 'any',
  cursorType: ['tailable', 'tailableAwait'],
  hint: 'hint',
  let: 'document',
  limit: 'int32',
  max: 'keys',
  maxAwaitTimeMS: 'int32',
  maxTimeMS: 'int32',
  min: 'keys',
  noCursorTimeout: 'boolean',
  ordered: 'boolean',
  projection: 'projection',
  returnDocument: ['before', 'after'],
  returnKey: 'boolean',
  showRecordId: 'boolean',
  skip: 'int32',
  sort: 'sort',
  upsert: 'boolean',

  fullDocument: ['default', 'updateLookup', 'whenAvailable', 'required'],
  fullDocumentBeforeChange: ['off', 'whenAvailable', 'required'],
  resumeAfter: 'document',
  showExpandedEvents: 'boolean',
  startAfter: 'document',
  startAtOperationTime: 'timestamp',

  '2dsphereIndexVersion': 'int32',
  background: 'boolean',
  bits: 'int32',
  commitQuorum: 'any',
  defaultLanguage: 'string',
  expireAfterSeconds: 'long',
  hidden: 'boolean',
  languageOverride: 'string',
  maxLocation: 'double',
  minLocation: 'double',
  name: 'string',
  partialFilterExpression: 'filter',
  sparse: 'boolean',
  storageEngine: 'document',
  textIndexVersion: 'int32',
  unique: 'boolean',
  weights: 'document',
  wildcardProjection: 'document',

  capped: 'boolean',
  changeStreamPreAndPostImages: 'document',
  clusteredIndex: 'document',
  indexOptionDefaults: 'document',
  maxDocuments: 'long',
  size: 'long',
  timeseries: 'document',
  validationAction: ['error', 'warn', 'errorAndLog'],
  validationLevel: ['off', 'strict', 'moderate'],
  validator: 'filter',

  authorizedCollections: 'boolean',
  nameOnly: 'boolean',
} as const satisfies Record<string, Role>;

export type OptionName = keyof typeof OPTIONS;

/** The options whose value is one of a list of words. */
export type ChoiceName = {
  [Name in OptionName]: (typeof OPTIONS)[Name] extends string ? never : Name;
}[OptionName];

const SERVER_NAMES: Partial<Record<OptionName, string>> = {
  defaultLanguage: 'default_language',
  languageOverride: 'language_override',
  maxLocation: 'max',
  minLocation: 'min',
  maxDocuments: 'max',
};

/** The option's name in a command, which is also its name in the shell. */
export function serverName(option: OptionName): string {
  return SERVER_NAMES[option] ?? option;
}

export const COLLATION_FIELDS = {
  locale: 'string',
  caseLevel: 'boolean',
  caseFirst: ['upper', 'lower', 'off'],
  strength: 'int32',
  numericOrdering: 'boolean',
  alternate: ['non-ignorable', 'shifted'],
  maxVariable: ['punct', 'space'],
  normalization: 'boolean',
  backwards: 'boolean',
} as const satisfies Record<string, Role>;

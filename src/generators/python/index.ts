import { snakeCase } from '../../ir/text';
import { code } from '../../layout';
import { hashComment } from '../conventions/literals';
import type { Generator } from '../generator';
import { words } from '../names';
import { explains, lacks } from './calls';
import { ASYNC, BLOCKING, clientOf } from './clients';
import type { Client } from './clients';
import { flowFor } from './flow';
import { withFunctionsApart } from './functions';
import { imports, WIDTH } from './imports';
import { programFor } from './program';
import { spellings } from './spellings';
import { statementsFor } from './statements';
import { values } from './values';

const reserved = words(`
  False None True and as assert async await break class continue def del elif else except finally for from global if
  import in is lambda nonlocal not or pass raise return try while with yield __debug__
  dict enumerate float int list print SystemExit os b64decode datetime timedelta timezone time_ns UUID uuid4
  DatetimeConversion JSONDecoder asyncio builtins getattr isinstance math random sleep sys
  Exception IndexError RuntimeError TypeError BulkWriteError DuplicateKeyError PyMongoError
  Binary Code DatetimeMS Decimal128 Int64 MaxKey MinKey ObjectId Regex Timestamp json_util
  AsyncMongoClient MongoClient CursorType IndexModel ReadConcern ReadPreference ReturnDocument WriteConcern
  InsertOne UpdateOne UpdateMany ReplaceOne DeleteOne DeleteMany
  Nearest PrimaryPreferred Secondary SecondaryPreferred client show parameter js_number iso_text
`);

const generatorFor = (client: Client, seesOuterVariables = true): Generator => ({
  title: 'Python',
  page: { width: WIDTH, indent: '    ' },
  naming: { reserved, casing: snakeCase, keepsCapitals: true },
  // On a file's first lines, a comment such as "coding: x" would choose the file's encoding.
  comment: (text) => hashComment(text.replace(/coding(?=[:=])/g, 'coding ')),
  commentGap: '  ',
  maxDepth: 197,
  values,
  imports,
  database: ({ name }, context) => code`client[${context.value(name)}]`,
  collection: ({ database, name }, context) => code`${context.target(database)}[${context.value(name)}]`,
  statements: statementsFor(client),
  flow: { ...flowFor(client), seesOuterVariables },
  enclose: withFunctionsApart,
  spellings,
  explains,
  lacks,
  program: programFor(client),
});

/** An async program's variables are those of its `main`, which no other function sees. */
const asyncProgram = generatorFor(ASYNC, false);

export const asyncPython: Generator = {
  ...generatorFor(ASYNC),
  variantFor: (_, program) => (program ? asyncProgram : undefined),
};

export const python: Generator = {
  ...generatorFor(BLOCKING),
  variantFor(script, program) {
    if (!script.isAsync) return undefined;
    return program ? asyncProgram : generatorFor(clientOf(script));
  },
};

import { evidentRole, variableRoles } from '../../idioms';
import { writesOutput } from '../../ir/calls';
import type { Value } from '../../ir/values';
import type { VariableType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { slashComment } from '../conventions/literals';
import type { Generator } from '../generator';
import { words } from '../names';
import { lacks } from './administration';
import { ASYNC, BLOCKING, TOKEN } from './api';
import type { Api } from './api';
import { built } from './builders';
import { pipelineDefinition } from './builders/pipelines';
import { flowFor } from './flow';
import { imports } from './imports';
import { program } from './program';
import { spellings } from './spellings';
import { statementsFor } from './statements';
import { collection } from './targets';
import { typed } from './types';
import { values } from './values';

const reserved = words(`
  abstract as await base bool break byte case catch char checked class const continue decimal default delegate do double
  else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface internal is
  lock long namespace new null object operator out override params private protected public readonly ref return sbyte
  sealed short sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked unsafe
  ushort using var virtual void volatile while __arglist __makeref __reftype __refvalue
  Array Console Convert DateTime DateTimeKind DateTimeOffset Environment Guid Math TimeSpan
  CultureInfo Random Thread
  BsonBinarySubType BsonMaxKey BsonMinKey BsonNull BsonSerializer BsonSymbolTable BsonUndefined BsonValue Decimal128
  GuidRepresentation JsonOutputMode ObjectId CursorType ReadConcern ReadPreference ReturnDocument WriteConcern
  Show Parameter ToBsonValue args uri client
`);

function standalone(value: Value, type: VariableType, context: Context): Doc {
  const role = context.builders ? evidentRole(value) : undefined;
  const definition = role === 'pipeline' ? pipelineDefinition(value, context) : built(value, role, context);
  return definition ?? typed(value, type, context);
}

const generatorFor = (api: Api, ownNames: readonly string[] = []): Generator => ({
  title: 'C#',
  hasBuilders: true,
  rolesOf: variableRoles,
  page: { width: 100, indent: '    ' },
  naming: { reserved: new Set([...reserved, ...ownNames]) },
  comment: slashComment,
  // The driver's limit, BsonDefaults.MaxSerializationDepth.
  maxDepth: 101,
  values,
  standalone,
  imports,
  database: ({ name }, context) => code`client.GetDatabase(${typed(name, 'string', context)})`,
  collection,
  statements: statementsFor(api),
  flow: flowFor(api),
  spellings,
  lacks,
  returnsNothing: writesOutput,
  program: (body, connection, context) => program(body, connection, api, context),
});

export const csharp = generatorFor(BLOCKING);
export const asyncCSharp = generatorFor(ASYNC, ['Task', 'CancellationToken', TOKEN]);

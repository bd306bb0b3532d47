import { evidentRole, variableRoles } from '../../idioms';
import { writesOutput } from '../../ir/calls';
import { code } from '../../layout';
import { slashComment } from '../conventions/literals';
import type { Generator } from '../generator';
import { words } from '../names';
import { lacks } from './administration';
import { built } from './builders';
import { flow } from './flow';
import { imports } from './imports';
import { program } from './program';
import { spellings } from './spellings';
import { statements } from './statements';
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
  Show Parameter args uri client document change
`);

export const csharp: Generator = {
  title: 'C#',
  hasBuilders: true,
  rolesOf: variableRoles,
  page: { width: 100, indent: '    ' },
  naming: { reserved },
  comment: slashComment,
  // The driver's limit, BsonDefaults.MaxSerializationDepth.
  maxDepth: 101,
  values,
  standalone: (value, type, context) =>
    built(value, context.builders ? evidentRole(value) : undefined, context) ?? typed(value, type, context),
  imports,
  database: ({ name }, context) => code`client.GetDatabase(${typed(name, 'string', context)})`,
  collection,
  statements,
  flow,
  spellings,
  lacks,
  returnsNothing: writesOutput,
  program,
};

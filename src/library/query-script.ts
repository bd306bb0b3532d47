import { databaseIn } from '../evaluator/driver/connection-strings';
import { handleOf } from '../evaluator/driver/handles';
import { perform } from '../evaluator/driver/methods';
import { recordedStatements } from '../evaluator/driver/recorded-statements';
import { EvaluationState } from '../evaluator/evaluation';
import type { Evaluation, Keyword } from '../evaluator/vocabulary';
import * as build from '../ir/build';
import type { Collection, Database } from '../ir/calls';
import { Notices, refuse } from '../ir/diagnostics';
import { commentLines } from '../ir/node';
import type { Comments, Span } from '../ir/node';
import { OPERATIONS } from '../ir/operations';
import type { OptionName } from '../ir/options';
import type { Value } from '../ir/values';
import type { Variable } from '../ir/variables';
import { SHELL } from '../symbols/javascript/shell';
import { checkedText } from '../values/bson-types';
import type { QueryField, QueryOperation } from './query';
import type { FieldReader, QueryForm, Sharing } from './query-form';
import type { ParsedText } from './transpile';

type Form = QueryForm<QueryField>;

/** The fields that hold a value, with the argument or option that each one is. */
const ROLES = {
  filter: 'filter',
  pipeline: 'pipeline',
  update: 'update',
  project: 'projection',
  sort: 'sort',
  collation: 'collation',
  hint: 'hint',
  skip: 'skip',
  limit: 'limit',
  maxTimeMS: 'maxTimeMS',
} as const;

export const VALUE_FIELDS = Object.keys(ROLES) as (keyof typeof ROLES)[];

export const OPERATION_NAMES = [
  'find',
  'findOne',
  'countDocuments',
  'aggregate',
  'updateOne',
  'updateMany',
  'deleteOne',
  'deleteMany',
] as const;

function operationOf(form: Form): QueryOperation {
  const implied = form.textOf('pipeline') ? 'aggregate' : form.textOf('update') ? 'updateMany' : 'find';
  const name = form.textOf('operation') || implied;
  const message = `the operation must be one of ${OPERATION_NAMES.join(', ')}`;
  return (
    OPERATION_NAMES.find((each) => each === name) ??
    refuse('invalid-argument', message, form.spanOf('operation'))
  );
}

/** A name or a connection string, which is taken as it is and never parsed. */
function literal(form: Form, field: QueryField): string {
  const [text, at] = [form.textOf(field), form.spanOf(field)];
  if (text.includes('\0')) refuse('invalid-argument', `the ${field} cannot hold a NUL`, at);
  return checkedText(text, at);
}

function uriOf(form: Form): string | undefined {
  const uri = literal(form, 'uri').trim();
  if (uri && !/^mongodb(\+srv)?:\/\/./.test(uri))
    refuse('invalid-argument', 'a uri starts with mongodb:// or mongodb+srv://', form.spanOf('uri'));
  return uri || undefined;
}

function collectionOf(form: Form, uri: string | undefined, evaluation: Evaluation): Collection {
  const at = form.spanOf('collection');
  const name = literal(form, 'collection');
  const databaseName = literal(form, 'database') || databaseIn(uri, form.spanOf('uri'));
  const database: Database = databaseName
    ? { kind: 'database', name: build.string(databaseName, form.spanOf('database')) }
    : { kind: 'database', variable: evaluation.free.impliedDatabase() };
  if (name) return { kind: 'collection', database, name: build.string(name, at) };
  if (uri ?? databaseName) refuse('invalid-argument', 'a uri or a database needs a collection too', at);
  const variable = evaluation.free.variable({ path: ['collection'] }, 'collection');
  return { kind: 'collection', database, name: build.string(variable.name, at), variable };
}

/** An argument has no place for a comment, so those around a whole field go above the statement. */
function commentsOf(values: Iterable<Value>): Comments | undefined {
  const above = [...values].flatMap(commentLines);
  return above.length ? { above, below: [] } : undefined;
}

const usedTwoWays = ({ name }: Variable, at: Span): never =>
  refuse('invalid-argument', `${name} is used as something else too`, at);

/** The values of the fields, and the variables that an expression in one of them takes for any value at all. */
function readValues(
  form: Form,
  reader: FieldReader,
  evaluation: Evaluation,
): { values: Map<keyof typeof ROLES, Value>; untyped: Map<Variable, Span> } {
  const untyped = new Map<Variable, Span>();
  const sharedIn =
    (at: Span): Sharing =>
    (variable, isOperand) => {
      const shared = evaluation.free.variable(variable.written!, variable.type, at);
      evaluation.variables.of(shared).isOpen = true;
      if (isOperand && variable.type === 'any') untyped.set(shared, at);
      if (shared.type === 'any') shared.type = variable.type;
      return variable.type === 'any' || variable.type === shared.type ? shared : usedTwoWays(shared, at);
    };
  const given = VALUE_FIELDS.filter((field) => form.textOf(field));
  const values = new Map(
    given.map((field) => [field, form.read(field, reader, sharedIn(form.spanOf(field)))]),
  );
  return { values, untyped };
}

/** @internal The one statement that the fields stand for. */
export function queryScript(form: Form, reader: FieldReader): ParsedText {
  const notices = new Notices();
  const evaluation = new EvaluationState(SHELL, notices.warn);
  const operation = operationOf(form);
  const { parameters, options } = OPERATIONS[operation];
  const uri = uriOf(form);
  const target = collectionOf(form, uri, evaluation);
  const { values, untyped } = readValues(form, reader, evaluation);

  const args = new Map<string, Value>();
  const keywords: Keyword[] = [];
  for (const [field, written] of values) {
    const name = ROLES[field];
    const value = { ...written, comments: undefined };
    const at = form.spanOf(field);
    if (options.includes(name as OptionName)) keywords.push({ name, value, ...at });
    else if (parameters.some((parameter) => parameter.name === name))
      args.set(name, name === 'pipeline' && value.kind === 'document' ? build.array([value], value) : value);
    else refuse('unknown-option', `${operation} takes no ${field}`, at);
  }
  const terms = parameters.map(({ name }) => {
    const at = form.spanOf(name as QueryField);
    if (name === 'update' && !args.has(name)) refuse('invalid-argument', `${operation} needs an update`, at);
    return args.get(name) ?? (name === 'filter' ? build.document([], at) : build.array([], at));
  });

  const site = { name: operation, evaluation, ...form.spanOf(parameters[0]!.name as QueryField) };
  perform(operation, handleOf(target, {}, site), terms, keywords, site);
  for (const [variable, at] of untyped) if (variable.type !== 'any') usedTwoWays(variable, at);
  // Each field has warned of its own names, so only a clash between fields is news.
  evaluation.free.finish((code, message, at) => {
    if (!form.notices.some((notice) => notice.message === message)) notices.warn(code, message, at);
  });
  const [first, ...rest] = recordedStatements(evaluation.recording.outermost, evaluation.recording).keys();
  const statements = [{ ...first!, comments: commentsOf(values.values()) }, ...rest];
  return {
    text: form.text,
    source: { kind: 'script', statements, uri },
    hasVariables: evaluation.hasVariables,
    notices: [...form.notices, ...notices.all],
  };
}

import { outerVariables } from '../../ir/blocks';
import type { WriteConcern } from '../../ir/calls';
import type { TransactionOptions } from '../../ir/flow';
import type { Span } from '../../ir/node';
import type { StatementOf } from '../../ir/statements';
import { constantCase } from '../../ir/text';
import type { Variable } from '../../ir/variables';
import { block, code, lines, list, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import type { FlowEmitters } from '../flow-generator';
import { braces } from '../families/c/control';
import { framesOf, scoped, stepsOf } from '../families/c/frames';
import { INITIALIZER, quote } from '../families/c/literals';
import { attempt, check, fallible } from './attempt';
import { defineCallee } from './callees';
import type { Definition } from './callees';
import { clientOf, driverObject, hasScratchIterators, lasting, MONGOC, scopeOf, temporary } from './scope';
import type { Callee, Resource, Scope } from './scope';
import { readPrefs } from './targets';
import { addressOf, isIterator, lentType, ownedType, structOf } from './types';

/** These types lack the `s` that their functions have. */
const optionsOf = (kind: string): Resource => ({
  type: needs(MONGOC, `mongoc_${kind}_opt_t *`),
  destroy: `mongoc_${kind}_opts_destroy`,
});

function concern(
  kind: string,
  settings: Record<string, string | false | undefined>,
  context: Context,
): string {
  const name = temporary(driverObject(kind), context.fresh(kind), `mongoc_${kind}_new()`, context);
  for (const [setter, value] of Object.entries(settings))
    if (value) context.setUp(`mongoc_${kind}_set_${setter}(${name}, ${value});`);
  return name;
}

const writeSettings = ({
  w,
  journal,
  wtimeoutMS,
}: WriteConcern): Record<string, string | false | undefined> => ({
  w: w === 'majority' ? 'MONGOC_WRITE_CONCERN_W_MAJORITY' : typeof w === 'number' && String(w),
  wtag: typeof w === 'string' && w !== 'majority' && quote(w),
  journal: journal?.toString(),
  wtimeout_int64: wtimeoutMS?.toString(),
});

function transactionOpts(options: TransactionOptions, at: Span, context: Context): string {
  const { readConcern, writeConcern, readPreference, maxCommitTimeMS } = options;
  const level = readConcern && `MONGOC_READ_CONCERN_LEVEL_${constantCase(readConcern)}`;
  const settings = Object.entries({
    read_concern: level && concern('read_concern', { level }, context),
    write_concern: writeConcern && concern('write_concern', writeSettings(writeConcern), context),
    read_prefs: readPreference && readPrefs(readPreference, at, context),
    max_commit_time_ms: maxCommitTimeMS?.toString(),
  }).filter(([, value]) => value);
  if (!settings.length) return 'NULL';
  const name = temporary(
    optionsOf('transaction'),
    context.fresh('opts'),
    'mongoc_transaction_opts_new()',
    context,
  );
  for (const [setter, value] of settings)
    context.setUp(`mongoc_transaction_opts_set_${setter}(${name}, ${value});`);
  return name;
}

function session({ variable, causalConsistency, body }: StatementOf<'session'>, context: Context): Doc {
  const enter = (): void => {
    let opts = 'NULL';
    if (causalConsistency !== undefined) {
      opts = temporary(optionsOf('session'), context.fresh('opts'), 'mongoc_session_opts_new()', context);
      context.setUp(`mongoc_session_opts_set_causal_consistency(${opts}, ${causalConsistency});`);
    }
    const started = fallible('client_start_session', [clientOf(context), opts], context);
    const name = lasting(driverObject('client_session'), context.name(variable), started, context);
    check('startSession', `!${name}`, true, context);
  };
  // A name in the session may be that of an iterator which an earlier block has declared at the function's top.
  if (context.next || (hasScratchIterators(context) && !framesOf(context).length))
    return braces('{', scoped(body, context, { enter }), '}');
  // Nothing follows, so the session can end with the block around it.
  enter();
  const scope = scopeOf(context);
  const { frees } = scope;
  if (!framesOf(context).length) scope.frees ??= context.deferred;
  const statements = stepsOf(body, context);
  scope.frees = frees;
  return statements.length ? lines(statements) : '';
}

/** A member of the struct that takes a variable to the callback. One that `returns` is copied back afterwards. */
interface Member {
  readonly type: Doc;
  readonly name: string;
  readonly value: string;
  readonly returns?: boolean;
}

function membersOf(variable: Variable, isChanged: boolean, context: Context): Member[] {
  const name = context.name(variable);
  const struct = isIterator(variable) ? 'bson_iter_t' : structOf(variable.type);
  if (!struct)
    return [
      { type: (isChanged ? ownedType : lentType)(variable.type), name, value: name, returns: isChanged },
    ];
  const pointer = {
    type: `${isChanged ? '' : 'const '}${struct} *`,
    name,
    value: addressOf(variable, context),
  };
  const holder = isChanged && scopeOf(context).holders.get(variable);
  return holder ? [pointer, { type: 'bson_t *', name: holder, value: holder, returns: true }] : [pointer];
}

/** C has no closures, so the callback gets the variables around it in a struct. */
function transaction(statement: StatementOf<'transaction'>, context: Context): Doc {
  const { session: own, body } = statement;
  const { all, changed } = outerVariables(body);
  const captured = all.filter((variable) => variable !== own && variable.type !== 'client');
  const members = [
    ...new Map(
      captured
        .flatMap((variable) => membersOf(variable, changed.includes(variable), context))
        .map((each) => [each.name, each]),
    ).values(),
  ];
  let name = 'run_transaction';
  for (let repeat = 2; context.isDefined(name); repeat++) name = `run_transaction${repeat}`;
  const [struct, state] = [`struct ${name}_state`, context.fresh('state')];
  const outer = {
    names: captured.map((variable) => context.name(variable)),
    holders: scopeOf(context).holders,
  };
  const sessionName = context.name(own);

  const definition = context.binding([], () => {
    const [data, reply] = [context.fresh('data'), context.fresh('reply')];
    const success = context.fresh('succeeded');
    const callee: Callee = {
      mayFail: true,
      returns: 'none',
      reply: `*${reply}`,
      prefix: name,
      success,
      frees: [],
      needed: new Set(),
    };
    const enter = ({ addressed, holders }: Scope): void =>
      captured.forEach((variable, index) => {
        context.alias(variable, `${state}->${outer.names[index]}`);
        if (isIterator(variable) || structOf(variable.type)) addressed.add(variable);
        if (outer.holders.has(variable)) holders.set(variable, `${state}->${outer.holders.get(variable)}`);
      });
    const opening: Definition['opening'] = () => ({
      declarations: [
        members.length > 0 && `${struct} *${state} = ${data};`,
        callee.needed.has('client') &&
          `mongoc_client_t *client = mongoc_client_session_get_client(${sessionName});`,
      ],
      statements: [
        !callee.needed.has('client') && !all.includes(own) && `(void) ${sessionName};`,
        !members.length && `(void) ${data};`,
        !callee.needed.has('error') && '(void) error;',
        callee.needed.has('reply') &&
          '// The driver reads the labels of a failure here, and retries a transient one.',
        callee.needed.has('reply') ? `*${reply} = bson_new();` : `(void) ${reply};`,
      ],
    });
    const parameters = [
      `mongoc_client_session_t *${sessionName}`,
      `void *${data}`,
      `bson_t **${reply}`,
      'bson_error_t *error',
    ];
    return defineCallee(
      callee,
      { head: needs(MONGOC, `static bool ${name}`), parameters, body, enter, opening },
      context,
    );
  });
  captured.forEach((variable, index) => context.alias(variable, outer.names[index]!));
  const declared = block(
    `${struct} {`,
    members.map(({ type, name }) => code`${type}${name};`),
    '};',
  );
  context.define(name, members.length ? lines([declared, '', definition]) : definition);

  if (members.length)
    context.setUp(
      code`${struct} ${state} = ${list(
        INITIALIZER,
        members.map(({ name, value }) => `.${name} = ${value}`),
      )};`,
    );
  const args = [
    sessionName,
    name,
    transactionOpts(statement.options, statement, context),
    members.length ? `&${state}` : 'NULL',
  ];
  const returned = members.filter(({ returns }) => returns);
  const after = returned.length
    ? (): void => context.setUp(...returned.map(({ name }) => `${name} = ${state}.${name};`))
    : undefined;
  attempt(
    'withTransaction',
    [fallible('client_session_with_transaction', [...args, 'NULL'], context)],
    false,
    context,
    { after },
  );
  return '';
}

function step(what: string, method: string, args: readonly Doc[], context: Context): Doc {
  attempt(what, [fallible(`client_session_${method}_transaction`, args, context)], false, context);
  return '';
}

export const transactions = {
  session,
  transaction,
  startTransaction: (statement, context) => {
    const opts = transactionOpts(statement.options, statement, context);
    return step(statement.kind, 'start', [context.name(statement.session), opts], context);
  },
  commitTransaction: ({ kind, session }, context) =>
    step(kind, 'commit', [context.name(session), 'NULL'], context),
  abortTransaction: ({ kind, session }, context) => step(kind, 'abort', [context.name(session)], context),
} satisfies Partial<FlowEmitters>;

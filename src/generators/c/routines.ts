// A function that may fail returns a `bool`, as libmongoc's own do, and gives its result and its error through pointers.
import { allStatements, declaredBy, reaches } from '../../ir/blocks';
import type { Routine } from '../../ir/flow';
import { NOWHERE } from '../../ir/node';
import type { StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code, lines, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isUsedIn } from '../families/c/control';
import { framesOf, lands, leaving } from '../families/c/frames';
import { comment, quote } from '../families/c/literals';
import { attempt, callFilled } from './attempt';
import { bsonOf, enter } from './bcon';
import { defineCallee } from './callees';
import { mayFail, outOfFunction } from './failures';
import { lent, moved, owned } from './ownership';
import { BSON, DOCUMENT, errorOut, lasting, lastingReply, scopeOf } from './scope';
import type { Callee } from './scope';
import { isIterated, isReply, lentType, ownedType, resourceOf, structOf } from './types';
import { silenceUnused } from './variables';

/** A `bson_t` cannot be returned by value. */
const isChecked = (routine: Routine): boolean => mayFail(routine.body) || isReply(routine.returns);

const passingReplies = new WeakSet<Routine>();

/** Whether a transaction calls the function, and so needs the reply of an operation that fails in it. */
function passesReply(routine: Routine, context: Context): boolean {
  const called = new Set<Routine>();
  for (const each of allStatements(context.script))
    if (each.kind === 'transaction') reaches(each.body, () => false, called);
  return (
    called.has(routine) && reaches(routine.body, (each) => each.kind === 'call' && Boolean(each.call.session))
  );
}

function spelled(value: Value): string {
  if (value.kind === 'string') return quote(value.value);
  if (value.kind === 'document') return value.entries.length ? '{…}' : '{}';
  if (value.kind === 'array') return value.elements.length ? '[…]' : '[]';
  return 'value' in value ? String(value.value) : value.kind === 'null' ? 'null' : `a constant ${value.kind}`;
}

function remarks({ parameters, returns }: Routine, context: Context): string[] {
  const defaults = parameters.flatMap(({ variable, fallback }) =>
    fallback ? `${context.name(variable)} = ${spelled(fallback)}` : [],
  );
  const destroy = returns !== 'none' && resourceOf(returns)?.destroy;
  const held = isIterated(returns) ? 'The result is the field "v" of a new document. ' : '';
  return [
    ...(defaults.length ? [`Defaults: ${defaults.join(', ')}.`] : []),
    ...(isReply(returns) ? ['The caller initializes the result, and destroys it.'] : []),
    ...(destroy && !isReply(returns)
      ? [`${held}The caller frees ${held ? 'it' : 'the result'} with ${destroy}.`]
      : []),
  ].map(comment);
}

export function routineOf(routine: Routine, context: Context): Doc {
  const { body, returns } = routine;
  const variables = routine.parameters.map(({ variable }) => variable);
  const fails = isChecked(routine);
  // The user's variables choose their names first.
  context.reserveNames(body.flatMap((statement) => declaredBy(statement) ?? []));
  const result = fails && returns !== 'none' ? context.fresh('result', 'Out') : undefined;
  const reply = passesReply(routine, context) ? context.fresh('reply', 'Out') : undefined;
  if (reply) passingReplies.add(routine);
  const success = context.fresh('success');
  const callee: Callee = { mayFail: fails, returns, result, reply, success, frees: [], needed: new Set() };
  // The application has no iterator at hand, as our own calls do.
  const isForApplication =
    !context.program &&
    !allStatements(context.script).some((each) => each.kind === 'invoke' && each.routine === routine);
  const given = variables.filter(({ type }) => isForApplication && isIterated(type));
  const typeOf = (variable: Variable): Doc =>
    given.includes(variable) ? needs(BSON, 'const bson_value_t *') : lentType(variable.type);
  const parameters = [
    ...variables.map((variable) => code`${typeOf(variable)}${context.name(variable)}`),
    ...(result ? [code`${ownedType(returns)}${isReply(returns) ? '' : '*'}${result}`] : []),
    ...(reply ? [`bson_t *${reply}`] : []),
    ...(fails ? [needs(BSON, 'bson_error_t *error')] : []),
  ];
  const type = fails ? 'bool ' : returns === 'none' ? 'void ' : ownedType(returns);
  const linkage = routine.isPublic && !context.program ? '' : 'static ';
  const isUsed = (variable: Variable): boolean =>
    variable.type === 'client' ? callee.needed.has('client') : isUsedIn(body, variable);
  const gives = reaches(body, (each) => each.kind === 'return');
  const unused = (): (string | false | undefined)[] => [
    ...variables.map((variable) => !isUsed(variable) && context.name(variable)),
    !gives && result,
    !callee.needed.has('reply') && reply,
    fails && !callee.needed.has('error') && 'error',
  ];
  const comments = remarks(routine, context);
  const definition = defineCallee(
    callee,
    {
      head: code`${linkage}${type}${context.name(routine.variable)}`,
      parameters,
      body: [
        ...given.filter(isUsed).map((variable) => ({ kind: 'parameter' as const, variable, ...NOWHERE })),
        ...body,
      ],
      enter: ({ addressed }) =>
        variables.forEach(
          (variable) => structOf(variable.type) && !given.includes(variable) && addressed.add(variable),
        ),
      opening: () => ({ statements: unused().map((name) => (name ? `(void) ${name};` : false)) }),
    },
    context,
  );
  return lines([...comments, definition]);
}

/** Declares the variable for a result, with this value or for the function to fill. Gives what that takes. */
function receive(
  variable: Variable,
  type: Routine['returns'],
  value: Doc | undefined,
  context: Context,
): string {
  const name = context.name(variable);
  if (isReply(type)) return lastingReply(name, context);
  const resource = resourceOf(type);
  if (isIterated(type))
    return `&${lasting(DOCUMENT, context.fresh(`${name}Bson`), value ?? 'NULL', context)}`;
  if (resource) lasting(resource, name, value ?? 'NULL', context);
  else context.setUp(code`${ownedType(type)}${name}${value ? code` = ${value}` : ''};`);
  return `&${name}`;
}

/** Where the function puts a failed operation's reply. Outside a transaction it is thrown away. */
function replyFor(context: Context): string {
  const { callee } = scopeOf(context);
  if (callee?.reply && callee.needed.add('reply')) return callee.reply;
  const name = context.fresh('reply');
  context.setUp(`bson_t ${name} = BSON_INITIALIZER;`);
  context.cleanUp(`bson_destroy(&${name});`);
  return `&${name}`;
}

/** Whether the statement is a function's last, and leaves nothing to free. */
function endsFunction(context: Context): boolean {
  const { callee } = scopeOf(context);
  const isLast = !context.next && !framesOf(context).length;
  return isLast && callee?.frees.length === 0 && !context.pendingCleanUps.length;
}

export function invoke(
  { routine, arguments: given, variable: named }: StatementOf<'invoke'>,
  context: Context,
): Doc {
  const { returns } = routine;
  const name = context.name(routine.variable);
  const args = routine.parameters.map(({ variable, fallback }, index) =>
    lent(given[index] ?? fallback!, variable.type, context),
  );
  const fails = isChecked(routine);
  const isKept = returns !== 'none' && (named || fails || resourceOf(returns));
  const variable = isKept
    ? (named ?? ({ name: 'unused', type: returns, origin: 'generated' } as const))
    : undefined;
  const out = variable && receive(variable, returns, fails ? undefined : callFilled(name, args), context);
  if (fails) {
    const extra = [...(out ? [out] : []), ...(passingReplies.has(routine) ? [replyFor(context)] : [])];
    const called = callFilled(name, [...args, ...extra, errorOut(context)]);
    if (!variable && endsFunction(context)) {
      scopeOf(context).hasReturned = true;
      return code`return ${called};`;
    }
    attempt(name, [called], Boolean(named), context);
  }
  if (!variable) return fails ? '' : code`${callFilled(name, args)};`;
  if (!isIterated(returns)) {
    if (!fails) silenceUnused(variable, context);
  } else if (named) enter(out!.slice(1), context.name(variable), context);
  return '';
}

function giveResult(value: Value, { result, returns }: Callee, context: Context): void {
  if (isReply(returns)) return context.setUp(`bson_concat(${result}, ${bsonOf(value, 'source', context)});`);
  const take = (source: Doc): void => context.setUp(code`*${result!} = ${source};`);
  // A clean-up may still read the variable.
  const isNeeded =
    lands('return', context) && value.kind === 'variable' && context.usesOf(value.variable) > 1;
  if (isNeeded) take(owned(value, returns, context));
  else moved(value, returns, take, context);
}

export function giveBack({ value }: StatementOf<'return'>, context: Context): Doc {
  const callee = scopeOf(context).callee!;
  const { returns, frees } = callee;
  if (callee.mayFail) {
    if (value && callee.result) giveResult(value, callee, context);
    context.cleanUpNow();
    const isLast = !framesOf(context).length;
    return isLast ? '' : lines(leaving('return', context, () => outOfFunction(true, context)));
  }
  let result = value && returns !== 'none' ? owned(value, returns, context) : undefined;
  if (result && leaving('return', context, () => frees).length) {
    const name = context.fresh('result');
    context.setUp(code`${ownedType(returns)}${name} = ${result};`);
    result = name;
  }
  context.cleanUpNow();
  return lines([
    ...leaving('return', context, () => frees.toReversed()),
    result ? code`return ${result};` : 'return;',
  ]);
}

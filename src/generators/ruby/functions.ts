import { reaches } from '../../ir/blocks';
import { mayWrite } from '../../ir/calls';
import type { Block, Routine } from '../../ir/flow';
import type { Statement, StatementOf } from '../../ir/statements';
import { snakeCase } from '../../ir/text';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { withoutFacts } from '../families/scripting/facts';
import { noteArguments } from '../families/scripting/ranges';
import { RANK } from '../flow-generator';
import type { FlowEmitters } from '../flow-generator';
import { words } from '../names';
import { under } from './errors';
import { call } from './literals';
import { typed } from './operands';

/** A method at the top level is a private one of every object, so it would hide these from the driver too. */
const OBJECT_METHODS = words(`
  abort at_exit autoload binding caller catch clone display dup enum_for eval exec exit extend fail fork format freeze
  gem gets hash initialize inspect instance_eval instance_exec itself js_number lambda load loop method method_missing methods
  object_id open p parameter pp print printf proc public_send putc puts raise rand readline readlines require
  require_relative select send show sleep spawn sprintf srand system tap test throw to_a to_ary to_bson to_enum to_h
  to_hash to_int to_json to_proc to_s to_str trap warn
`);

export function functionName(written: string): string {
  const name = snakeCase(written);
  return OBJECT_METHODS.has(name) ? `${name}_` : name;
}

/** With a question mark, these would hide methods of every object, Active Support's among them. */
const OBJECT_PREDICATES = words(
  'blank block_given defined eql equal frozen in instance_of is_a kind_of nil present respond_to',
);

/** A method that answers a question, and changes nothing, ends in a question mark. */
function nameOf({ variable, returns, body }: Routine, context: Context): string {
  const name = context.name(variable);
  const asks = returns === 'boolean' && !reaches(body, (each) => each.kind === 'call' && mayWrite(each.call));
  return asks && !name.endsWith('_') && !OBJECT_PREDICATES.has(name) ? `${name}?` : name;
}

/** The returns that end a method, whose value needs no keyword. */
const LAST_RETURNS = new WeakSet<Statement>();

function noteLastReturns(block: Block): void {
  const last = block.at(-1);
  if (last?.kind === 'return') LAST_RETURNS.add(last);
  if (last?.kind === 'if' && last.whenFalse.length) [last.whenTrue, last.whenFalse].forEach(noteLastReturns);
  if (last?.kind === 'try') for (const { body } of [last, ...last.handlers]) noteLastReturns(body);
  if (last?.kind === 'session') noteLastReturns(last.body);
}

function definition(routine: Routine, name: string, context: Context): Doc {
  const parameters = routine.parameters.map(({ variable, fallback }) =>
    fallback
      ? code`${context.name(variable)} = ${enclosed(typed(fallback, variable.type, context), 0)}`
      : context.name(variable),
  );
  const head = call(`def ${name}`, parameters);
  noteLastReturns(routine.body);
  return withoutFacts(context, () => under(head, routine.body, context));
}

export function invocation({ routine, arguments: args }: StatementOf<'invoke'>, context: Context): Doc {
  return call(
    nameOf(routine, context),
    args.map((value, index) => enclosed(typed(value, routine.parameters[index]!.variable.type, context), 0)),
  );
}

export const functionStatements = {
  function: (statement, context) => {
    const { routine } = statement;
    const name = nameOf(routine, context);
    noteArguments(context.script);
    const doc = context.inFunction(routine, () => definition(routine, name, context));
    if (!context.program) return doc;
    context.define(name, context.withOwnComments(statement, doc));
    return '';
  },
  invoke: (statement, context) => {
    const result = invocation(statement, context);
    const { variable } = statement;
    return variable ? code`${context.name(variable)} = ${result}` : result;
  },
  return: (statement, context) => {
    if (!statement.value) return 'return';
    const value = typed(statement.value, context.routine!.returns, context);
    return LAST_RETURNS.has(statement) ? enclosed(value, 0) : code`return ${enclosed(value, RANK.choice)}`;
  },
} satisfies Partial<FlowEmitters>;

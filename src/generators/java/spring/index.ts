import { evidentRole } from '../../../idioms';
import { SPRING_METHODS } from '../../../ir/spring-methods';
import type { StatementOf } from '../../../ir/statements';
import type { Value } from '../../../ir/values';
import type { VariableType } from '../../../ir/variables';
import { code, pair } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { source } from '../../families/jvm/classes';
import { EQUALS, reversible } from '../../families/jvm/forms';
import { asCodeTest } from '../../families/jvm/handlers';
import { RANK } from '../../flow-generator';
import type { FlowGenerator } from '../../flow-generator';
import type { Generator } from '../../generator';
import { java } from '..';
import { method } from '../functions';
import { transaction } from '../transactions';
import { builder, CLASS_OF, given } from './arguments';
import { FULL_NAMES, link, newObject, spring } from './classes';
import { additionOf } from './growing';
import { errorCode, retrying, tryStatement } from './handlers';
import { isGuard } from './mapping';
import { guardCall } from './operands';
import { call, collect, expressionOf, forEach, insertedId, invoke, LIST, printResult } from './results';
import { canPlay, roleOf } from './routes';
import { withTemplates } from './templates';

const TYPES: Partial<Record<VariableType, Doc>> = {
  database: spring('MongoTemplate'),
  collection: 'String',
  cursor: source(LIST),
};

function value(statement: StatementOf<'value'>, context: Context): Doc {
  const { variable } = statement;
  const role = roleOf(variable, context);
  if (!role) return java.statements.value(statement, context);
  return code`${spring(CLASS_OF[role])} ${context.name(variable)} = ${builder(statement.value, role, context)};`;
}

function set(statement: StatementOf<'set'>, context: Context): Doc {
  const { variable } = statement;
  if (!roleOf(variable, context)) return java.flow.statements.set(statement, context);
  return code`${context.name(variable)}${link('addCriteria', builder(additionOf(statement), 'filter', context))};`;
}

function target({ variable, target }: StatementOf<'target'>, context: Context): Doc {
  const doc = target.kind === 'collection' ? given(target.name, 'string', context) : context.target(target);
  return code`${TYPES[target.kind]!} ${context.name(variable)} = ${doc};`;
}

function standalone(value: Value, type: VariableType, context: Context): Doc {
  const role = evidentRole(value);
  return canPlay(value, role, context)
    ? builder(value, role, context)
    : java.standalone!(value, type, context);
}

const { operators } = java.flow;

const flow: FlowGenerator = {
  ...java.flow,
  statements: {
    ...java.flow.statements,
    function: (statement, context) => method(statement, context, TYPES),
    transaction: (statement, context) =>
      transaction(statement, context, (docs) => retrying(docs, statement.body, context)),
    set,
    try: tryStatement,
    invoke,
    forEach,
  },
  operators: {
    ...operators,
    as: (node, context) => (isGuard(node) ? guardCall : operators.as!)(node, context),
    errorCode,
    equal: (node, context) => {
      if (!asCodeTest(node, context)) return operators.equal!(node, context);
      const [left, right] = node.operands.map((operand) => context.operand(operand, RANK.sum));
      return reversible(left!, EQUALS, right!);
    },
    databaseName: ({ operands: [template] }, context) =>
      pair(context.operand(template!), '.getDb().getName()'),
  },
  expressionOf,
};

/** Spring Data's MongoTemplate, with no entities. */
export const springData: Generator = {
  ...java,
  hasBuilders: false,
  naming: {
    ...java.naming,
    reserved: new Set([
      ...java.naming.reserved,
      ...FULL_NAMES.keys(),
      'Iterable',
      ...Object.keys(SPRING_METHODS),
    ]),
    legalize: (name) => (name === 'db' ? 'mongoTemplate' : name),
  },
  values: { ...java.values, insertedId },
  standalone,
  imports: (needed, program) =>
    [
      ...java.imports(
        needed.filter((name) => !name.includes('.')),
        program,
      ),
      ...needed.filter((name) => name.includes('.')).map((name) => `import ${name};`),
    ].sort(),
  database: ({ name }, context) => newObject('MongoTemplate', 'client', given(name, 'string', context)),
  prepare: withTemplates,
  statements: { ...java.statements, value, target, call, collect, printResult },
  flow,
};

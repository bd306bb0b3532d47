import { resultOf } from '../../ir/calls';
import type { Call, Concerns } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { OPERATIONS } from '../../ir/operations';
import { valuesOf } from '../../ir/statements';
import { countUses, eachUse } from '../../ir/uses';
import type { Source, Statement, StatementOf } from '../../ir/statements';
import { childrenOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import { resultVariable } from '../../ir/variables';
import type { Variable, VariableType } from '../../ir/variables';
import { checkCall } from './confinement';
import { isTallied } from '../harness';
import type { CallSettings } from './schema';
import { DISTRIBUTED } from '../data/template';
import type { Template } from '../data/template';
import type { Operation } from '../workload';
import { workOf } from './work';

function concernsOf({ operation, concerns, explain }: Call, settings: CallSettings): Concerns {
  const { access } = OPERATIONS[operation];
  const { readConcern, readPreference: mode, writeConcern: given } = settings;
  if (explain) return concerns;
  if (access === 'read' && !operation.startsWith('list')) {
    return {
      ...concerns,
      readConcern: concerns.readConcern ?? readConcern,
      readPreference: concerns.readPreference ?? (mode && { mode }),
    };
  }
  const writeConcern = given && { w: given.w, journal: given.j, wtimeoutMS: given.wtimeout };
  return access === 'write' ? { ...concerns, writeConcern: concerns.writeConcern ?? writeConcern } : concerns;
}

/** The call with its result named, and what tallies that result. */
function tallied(statement: StatementOf<'call'>, call: Call, isUsed: boolean): Statement[] {
  const shape = resultOf(call);
  const variable = isUsed ? statement.variable : undefined;
  if (!isTallied(shape)) return [{ ...statement, call, variable }];
  const result = variable ?? resultVariable(shape);
  const { start, end } = statement;
  return [
    { ...statement, call, variable: result, collect: false },
    { kind: 'printResult', result, start, end },
  ];
}

function firstUse(variable: Variable, statement: Statement): Span {
  const search = (value: Value): Value[] =>
    'variable' in value && value.variable === variable ? [value] : childrenOf(value).flatMap(search);
  if (statement.kind === 'value') return search(statement.value)[0] ?? statement;
  const requests = statement.kind === 'call' ? [statement.call, ...statement.call.requests] : [];
  return requests.flatMap(valuesOf).flatMap(search)[0] ?? statement;
}

export function checkType(name: string, template: Template, needed: VariableType, at: Span): void {
  if (needed === 'any' || template.type === needed) return;
  refuse(
    'invalid-argument',
    `${name} must be of type ${needed} here, and it is of type ${template.type}`,
    at,
  );
}

/** Reads an operation's statements into the body of its function, and finds the parameters that it takes. */
export function readBody(
  source: Source,
  declared: ReadonlyMap<string, Template>,
  settings: CallSettings,
): Pick<Operation, 'body' | 'parameters' | 'writes'> {
  const work = workOf(source);
  const uses = countUses(work);
  const parameters = new Map<string, Template>();
  const reads = new Map<Variable, Statement>();
  let writes = false;
  let session: Variable | undefined;

  const bind = (variable: Variable, statement: Statement): void => {
    const at = (): Span => firstUse(variable, statement);
    if (
      variable.origin !== 'free' &&
      (variable.type === 'cursor' || (variable.type === 'documents' && !variable.value))
    ) {
      refuse('application-logic', "a harness counts a cursor's documents and keeps none; use findOne", at());
    }
    if (variable.origin !== 'free' || variable.type === 'database' || reads.has(variable)) return;
    const inline = DISTRIBUTED.get(variable);
    const template = inline ?? declared.get(variable.name);
    if (!template) refuse('free-variable', `${variable.name} is not among this operation's parameters`, at());
    let key = variable.name;
    for (let repeat = 2; inline && (parameters.has(key) || declared.has(key)); repeat++)
      key = variable.name + repeat;
    checkType(variable.name, template, variable.type, at());
    parameters.set(key, template);
    reads.set(variable, {
      kind: 'parameter',
      variable: Object.assign(variable, { name: key }),
      start: 0,
      end: 0,
    });
  };

  const statements = work.flatMap((statement): Statement[] => {
    if (statement.kind === 'call' && checkCall(statement.call).writes) writes = true;
    eachUse(statement, (variable) => bind(variable, statement));
    if (statement.kind !== 'call') return [statement];
    // Most drivers take no session for an estimate.
    const inSession = settings.session && statement.call.operation !== 'estimatedDocumentCount';
    if (inSession) session ??= { name: 'session', type: 'any', origin: 'free' };
    const call = {
      ...statement.call,
      concerns: concernsOf(statement.call, settings),
      session: inSession ? session : undefined,
    };
    return tallied(statement, call, uses.has(statement.variable!));
  });
  const database = [...uses.keys()].find(({ origin, type }) => origin === 'free' && type === 'database')!;
  return { body: { statements: [...reads.values(), ...statements], database, session }, parameters, writes };
}

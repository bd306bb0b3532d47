// The input's functions that stay functions in the output.
import { applicationLogic } from '../../ir/application-logic';
import { allStatements, neverEnds, outerVariables } from '../../ir/blocks';
import * as build from '../../ir/build';
import type { Target } from '../../ir/calls';
import type { Routine, RoutineParameter } from '../../ir/flow';
import type { Span } from '../../ir/node';
import type { Statement, StatementOf } from '../../ir/statements';
import { partsOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import { CLIENT } from '../../ir/variables';
import type { Variable, VariableType } from '../../ir/variables';
import { namesIn } from '../../syntax/locals';
import type { FunctionNode, Parameter } from '../../syntax/tree';
import { freeClient, handleOf } from '../driver/handles';
import { absenceOfAny } from '../run-time/absence';
import type { Absence } from '../run-time/absence';
import { fit, inferType, isOpen, operandOf, typeOfAll, typeOfHeld } from '../run-time/types';
import { describe, inert, isUndefined, undefinedValue, unknown } from '../terms';
import type { Evaluation, Handle, Term } from '../vocabulary';
import { variableType, widen } from './assignments';

const HANDLE_NAME = /^(db|database|(mongo_?)?client|\w+(Db|DB|Database|_db|Client|_client))$/;

/** One of a function's parameters, and where each call finds its argument. */
interface Inlet extends RoutineParameter {
  readonly position: number;
  /** For a parameter that is taken apart, the member that this stands for. */
  readonly key?: string;
  /** For what the application supplies, the path that leads from the argument to a client, a database or a collection. */
  readonly path?: readonly string[];
}

export interface Kept {
  readonly routine: Routine;
  readonly inlets: readonly Inlet[];
  readonly self: unknown;
  readonly sends: boolean;
  readonly writes: boolean;
  readonly givesPromise: boolean;
  readonly absence: Absence;
  /** The arguments that were clients, databases or collections at the first call. */
  readonly handles: readonly (Handle | undefined)[];
}

export interface RoutineWalker {
  readonly evaluation: Evaluation;
  /** The term that a parameter's default gives. */
  fallbackOf(position: number): Term | undefined;
  bind(parameter: Parameter, term: Term, isPlain: boolean): void;
  /** Runs the body, and hands each `return` to `leave`. */
  runBody(leave: (returned: Term, at: Span) => void): void;
}

const parameterKey = (node: FunctionNode, position: number): string => `parameter ${node.start} ${position}`;

const isConstant = (value: Value): boolean =>
  !/^(variable|computed|field|new|now|\w+From|insertedId)/.test(value.kind) &&
  partsOf(value).every(isConstant);

function handleFor(name: string, given: Handle, at: Span): [Variable, Handle] {
  const { target, concerns, session, explain } = given;
  if (Object.values(concerns).some(Boolean) || session || explain)
    applicationLogic('passing this to a function', at);
  if (target.kind === 'client') return [CLIENT, given];
  const variable: Variable = { name, type: target.kind, origin: 'declared', isParameter: true };
  const own: Target = target.kind === 'database' ? { kind: 'database', variable } : { ...target, variable };
  return [variable, { ...given, target: own }];
}

function valueParameter(
  name: string,
  parameter: Parameter,
  key: string,
  given: Value | undefined,
  fallback: Value | undefined,
  isSupplied: boolean,
  evaluation: Evaluation,
): Variable {
  const { hindsight, variables, rules } = evaluation;
  const annotated = parameter.annotation ? rules.runTime.typeNamed(parameter.annotation) : undefined;
  const isUndecided = !given || isOpen(given, evaluation);
  if (given && !isUndecided) widen(key, given, false, given, evaluation);
  if (fallback && (!isUndecided || fallback.kind === 'null'))
    widen(key, fallback, false, fallback, evaluation);
  let facts = hindsight.of(key);
  const usual = annotated ?? (fallback && fallback.kind !== 'null' ? typeOfHeld(fallback) : undefined);
  if (usual && !facts.type && !facts.mayBeNull && !facts.mayBeUndefined) {
    // A JavaScript default of 10 says that it is a number, and not that it is whole.
    const type = !annotated && usual === 'int32' && !rules.runTime.hasIntegers ? 'double' : usual;
    hindsight.note(key, { type, isInferred: !annotated || type === 'double' || type === 'array' });
    facts = hindsight.of(key);
  }
  const variable: Variable = {
    name,
    type: variableType(facts),
    origin: 'declared',
    isParameter: true,
    isSupplied,
  };
  const holding = variables.add(variable, key);
  holding.isOpen = isUndecided && (!annotated || Boolean(facts.isInferred));
  holding.bound = variable.type === 'int32' && !isSupplied ? 2 ** 30 : undefined;
  return variable;
}

function returnType(
  returns: readonly StatementOf<'return'>[],
  goesOn: boolean,
  at: Span,
  evaluation: Evaluation,
): VariableType {
  const values = returns.flatMap(({ value }) => value ?? []);
  if (!values.length) return 'none';
  const mayGiveNothing = goesOn || values.length < returns.length;
  const type = typeOfAll(mayGiveNothing ? [...values, build.bare('null', at)] : values, evaluation);
  return type && type !== 'session' && type !== 'error'
    ? type
    : applicationLogic('a function that gives results of different kinds', at);
}

/** Evaluates a function's body once, for all its calls. Without `given`, the application calls it. */
export function define(
  name: string,
  node: FunctionNode,
  self: unknown,
  given: readonly (Term | undefined)[] | undefined,
  walker: RoutineWalker,
): Kept {
  const { evaluation } = walker;
  const { recording, hindsight, names, free } = evaluation;
  const before = { ...recording.sent };
  const inlets: Inlet[] = [];
  const supplied: { position: number; origin: string; name: string }[] = [];
  const handles: (Handle | undefined)[] = [];
  const returns: { -readonly [K in keyof StatementOf<'return'>]: StatementOf<'return'>[K] }[] = [];
  let givesPromise = false;

  const enter = (parameter: Parameter, position: number): void => {
    const { pattern, collects } = parameter;
    const key = parameterKey(node, position);
    const term = given?.[position];
    const own = pattern.kind === 'name' ? pattern.name : 'options';
    if (collects === 'positional') applicationLogic('a parameter that collects arguments', pattern);
    if (term?.kind === 'handle') {
      const [variable, handle] = handleFor(own, term, pattern);
      if (variable !== CLIENT) evaluation.variables.add(variable, key);
      handles[position] = term;
      inlets.push({ variable, position });
      return walker.bind(parameter, handle, true);
    }
    const isNamedHandle =
      HANDLE_NAME.test(own) ||
      /^\w*(Database|MongoClient|Collection|Db)\b/.test(parameter.annotation ?? '') ||
      (pattern.kind === 'members' && namesIn(pattern).some((each) => HANDLE_NAME.test(each)));
    if (
      (!term || term.kind === 'unknown') &&
      (isNamedHandle || hindsight.of(key).isHandle) &&
      !hindsight.of(key).isAssigned
    ) {
      supplied.push({ position, origin: key, name: own });
      return walker.bind(parameter, unknown([own], pattern, key), true);
    }
    const value =
      term && !isUndefined(term)
        ? (operandOf(term, evaluation) ?? applicationLogic(`passing ${describe(term)} to a function`, term))
        : undefined;
    const written = parameter.fallback && walker.fallbackOf(position);
    const preset = collects
      ? build.document([], pattern)
      : written && operandOf(evaluation.constant(written), evaluation);
    const fallback =
      written || collects
        ? preset && isConstant(preset)
          ? preset
          : (undefinedValue(pattern) as Value)
        : undefined;
    const variable = valueParameter(
      own,
      parameter,
      key,
      given ? (value ?? (fallback ? undefined : (undefinedValue(pattern) as Value))) : undefined,
      fallback,
      !given,
      evaluation,
    );
    inlets.push({ variable, position, fallback: fallback && fit(fallback, variable.type, evaluation) });
    if (variable.isChanged && given) applicationLogic("changing a function's argument", pattern);
    variable.isChanged = undefined;
    const isCopied = hindsight.of(key).isChanged;
    if (isCopied)
      hindsight.note(pattern.start, {
        isChanged: true,
        showsId: hindsight.of(key).showsId,
        type: variable.type === 'any' ? undefined : variable.type,
      });
    const reference = build.reference(variable, pattern);
    walker.bind(
      parameter,
      isCopied ? ({ ...reference, isCopied } as Term) : reference,
      !written || fallback === preset,
    );
  };

  const { assigned } = recording;
  recording.assigned = new Set(assigned);
  const block = evaluation.block('function', (own) => {
    names.assignments.functions.set(own, node.start);
    node.parameters.forEach(enter);
    walker.runBody((returned, { start, end }) => {
      givesPromise ||= returned.kind === 'promise';
      const term = returned.kind === 'promise' ? evaluation.awaited(returned, returned) : returned;
      const isNothing =
        term.kind === 'inert' || isUndefined(term) || (term.kind === 'result' && term.step.shape === 'none');
      const value = isNothing ? undefined : (operandOf(term, evaluation) ?? evaluation.toValue(term));
      if (value && given && !/^(int|double|string|boolean)/.test(typeOfHeld(value)))
        for (const used of [value, ...partsOf(value)])
          if (
            used.kind === 'variable' &&
            !recording.frame.upTo(own.parent).includes(evaluation.variables.of(used.variable).frame) &&
            used.variable.isChanged
          )
            applicationLogic('returning something that is changed elsewhere', value);
      const statement = { kind: 'return' as const, value, start, end };
      returns.push(statement);
      recording.addFlow(statement);
    });
  });
  recording.assigned = assigned;

  const goesOn = !neverEnds(block);
  const type = returnType(returns, goesOn, node, evaluation);
  const end = { start: node.end - 1, end: node.end };
  const nothing = evaluation.rules.functions.hoistsAsUndefined
    ? (undefinedValue(end) as Value)
    : build.bare('null', end);
  const absence = absenceOfAny(
    [...returns.map(({ value }) => value ?? nothing), ...(goesOn ? [nothing] : [])],
    evaluation,
  );
  if (type !== 'none') for (const each of returns) each.value = fit(each.value ?? nothing, type, evaluation);
  const last = block.at(-1);
  const body: Statement[] = type === 'none' && last?.kind === 'return' ? block.slice(0, -1) : [...block];
  if (type !== 'none' && goesOn)
    body.push({ kind: 'return', value: nothing, start: nothing.start, end: nothing.end });

  for (const { position, origin, name: own } of supplied) {
    const found = free.takeFrom(origin);
    for (const { variable, path } of found) inlets.push({ variable, position, path: path.slice(1) });
    if (found.length) continue;
    const isClient = /client$/i.test(own);
    const variable: Variable = isClient
      ? CLIENT
      : { name: own, type: 'database', origin: 'declared', isParameter: true };
    if (isClient || HANDLE_NAME.test(own)) inlets.push({ variable, position, path: [] });
  }
  inlets.sort((a, b) => a.position - b.position);
  const needed = inlets.findLastIndex(({ fallback }) => !fallback);
  const parameters = inlets.map(({ variable, fallback }, index) => ({
    variable,
    fallback: index > needed ? fallback : undefined,
  }));
  if (new Set(inlets.map(({ variable }) => variable)).size < inlets.length)
    applicationLogic('a function with two clients', node);
  if (allStatements(body).some((each) => each.kind === 'set' && each.variable.isParameter))
    applicationLogic("changing a function's argument", node);
  const routine: Routine = {
    variable: { name, type: 'function', origin: 'declared' },
    parameters,
    returns: type,
    body,
    isPublic: !given,
  };
  recording.functions.push({ kind: 'function', routine, start: node.start, end: node.end });
  hindsight.hasStructure = true;
  return {
    routine,
    inlets,
    self,
    handles,
    givesPromise,
    absence,
    sends: recording.sent.all > before.all,
    writes: recording.sent.writes > before.writes,
  };
}

function handleArgument(variable: Variable, term: Term | undefined, at: Span, evaluation: Evaluation): Value {
  if (term?.kind !== 'handle' || term.target.kind !== variable.type)
    return applicationLogic(
      `passing ${term ? describe(term) : 'nothing'} for the ${variable.type} ${variable.name}`,
      term ?? at,
    );
  handleFor(variable.name, term, term);
  evaluation.recording.reach(term);
  if (term.target.kind === 'client') return build.reference(CLIENT, term);
  const { name } = term.target;
  const base = name?.kind === 'string' ? name.value : variable.name;
  const target = evaluation.recording.named(
    term.target.kind === 'database' ? `${base} db` : base,
    term.target,
    term,
    'generated',
  );
  return build.reference((target as Exclude<Target, { kind: 'client' }>).variable!, term);
}

/** What the application supplies, followed along a path to a client, a database or a collection. */
function followed(
  term: Term | undefined,
  { variable, path = [] }: Inlet,
  at: Span,
  evaluation: Evaluation,
): Term | undefined {
  if (term?.kind === 'variable' && isOpen(term, evaluation))
    evaluation.variables.learn(term.variable, { isHandle: true });
  if (term?.kind !== 'unknown')
    return path.length ? applicationLogic('passing this to a function', term ?? at) : term;
  const written = { ...term, path: [...term.path, ...path] };
  if (variable.type === 'client') return freeClient(written, term);
  if (variable.type === 'database') return evaluation.freeDatabase(written);
  if (variable.type !== 'collection') return written;
  const own = evaluation.free.variable(written, 'collection', written);
  const database = { kind: 'database' as const, variable: evaluation.free.impliedDatabase() };
  return handleOf(
    { kind: 'collection', database, name: build.string(own.name, term), variable: own },
    {},
    term,
  );
}

/** Adds the call of a function that stays one, and gives its result. */
export function invoke(
  { routine, inlets, absence }: Kept,
  node: FunctionNode,
  given: readonly (Term | undefined)[],
  at: Span,
  evaluation: Evaluation,
): Term {
  const { recording, variables, sharing } = evaluation;
  const { start, end } = at;
  const all = inlets.map((inlet): Value | undefined => {
    const { variable, position, fallback } = inlet;
    const term = inlet.path ? followed(given[position], inlet, at, evaluation) : given[position];
    if (/^(client|database|collection)$/.test(variable.type))
      return handleArgument(variable, term, at, evaluation);
    if (fallback && (!term || isUndefined(term))) return undefined;
    const value = term
      ? (operandOf(term, evaluation) ?? applicationLogic(`passing ${describe(term)} to a function`, term))
      : (undefinedValue(at) as Value);
    if (
      fallback &&
      value.kind === 'field' &&
      value.ifMissing === 'null' &&
      evaluation.rules.runTime.isMissing
    )
      applicationLogic('passing a field for a parameter that has a default', value);
    const facts = variables.factsOf(variable);
    if (
      isOpen(value, evaluation) &&
      (facts.mayBeNull || facts.mayBeUndefined) &&
      value.variable.type === 'any'
    )
      evaluation.hindsight.note(variables.of(value.variable).key, { mayBeNull: true, mayBeUndefined: true });
    if (isOpen(value, evaluation)) inferType(value.variable, variable.type, evaluation);
    if (!inlet.path && !(isOpen(value, evaluation) && variables.of(variable).isOpen) && !variable.isSupplied)
      widen(parameterKey(node, position), value, true, at, evaluation);
    if (sharing.isStamped(variable) && value.kind === 'variable')
      applicationLogic('passing a document to a function that inserts it', value);
    return fit(value, variable.type, evaluation);
  });
  const count =
    Math.max(
      all.findLastIndex((value) => value !== undefined),
      routine.parameters.findLastIndex(({ fallback }) => !fallback),
    ) + 1;
  const args = all.slice(0, count).map((value, index) => value ?? inlets[index]!.fallback!);
  for (const used of outerVariables(routine.body).all) {
    if (!variables.has(used) || used.isParameter) continue;
    if (!variables.of(used).frame.isOpen)
      applicationLogic(`calling a function after the block that has its ${used.name}`, at);
    sharing.checkWhole(used, at);
  }
  const variable =
    routine.returns === 'none'
      ? undefined
      : variables.generate('result', routine.returns, `call ${start} ${end}`);
  recording.add({ kind: 'invoke', routine, arguments: args, variable, start, end });
  if (!variable) return inert(at);
  Object.assign(variables.of(variable), { isNameless: true, absence });
  for (const value of args) sharing.hold(variable, value);
  return build.reference(variable, at);
}

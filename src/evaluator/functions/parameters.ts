// The parameters of a function that stays one.
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Target } from '../../ir/calls';
import type { RoutineParameter } from '../../ir/flow';
import type { Span } from '../../ir/node';
import { partsOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import { CLIENT } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { namesIn } from '../../syntax/locals';
import type { FunctionNode, Parameter } from '../../syntax/tree';
import { variableType, widen } from '../flow/variable-types';
import { identityOf } from '../free-variables';
import { COUNT } from '../run-time/numbers';
import { fit, isOpen, operandOf, typeToKeep } from '../run-time/types';
import { copied, describe, isCopied, isUndefined, undefinedValue, unknown } from '../terms';
import type { Evaluation, Handle, Term } from '../vocabulary';
import type { Activation } from './activation';
import type { Given } from './arguments';

const HANDLE_NAME = /^(db|database|(mongo_?)?client|\w+(Db|DB|Database|_db|Client|_client))$/;
const HANDLE_ANNOTATION =
  /^(\*?\w+\.)?(?!I?Collection<)\w*(Database|MongoClient|Collection|Db)\b|^\*mongo\.Client$/;

/** One of a function's parameters, and where each call finds its argument. */
export interface Inlet extends RoutineParameter {
  readonly position: number;
  /** Whether its default is worked out in the body, which cannot tell null from a missing argument. */
  readonly isLate?: boolean;
  /** For what the application supplies, the path that leads from the argument to a client, a database or a collection. */
  readonly path?: readonly string[];
}

export const parameterKey = (node: FunctionNode, position: number): string =>
  `parameter ${node.start} ${position}`;

export const nameOf = ({ pattern }: Parameter): string =>
  pattern.kind === 'name' ? pattern.name : 'options';

export const isSession = (term: Term | undefined): boolean =>
  term?.kind === 'variable' && term.variable.type === 'session';

/** Only a use can tell whether a member of a client or a database is a value. */
export const mayBeHandle = (term: Term): boolean =>
  term.kind === 'unknown' && term.path.slice(0, -1).some((name) => HANDLE_NAME.test(name));

export const argumentValue = (term: Term, evaluation: Evaluation): Value =>
  (!mayBeHandle(term) && operandOf(term, evaluation)) ||
  applicationLogic(`passing ${describe(term)} to a function`, term);

/** A parameter stands for the database or the collection alone. */
export function checkPlain({ concerns, session, explain }: Handle, at: Span): void {
  if (Object.values(concerns).some(Boolean) || session || explain)
    applicationLogic('passing this to a function', at);
}

const isConstant = (value: Value): boolean =>
  !/^(variable|computed|field|new|now|\w+From|insertedId)/.test(value.kind) &&
  partsOf(value).every(isConstant);

export const looksLikeHandle = ({ pattern, annotation = '' }: Parameter): boolean =>
  HANDLE_ANNOTATION.test(annotation) ||
  (pattern.kind !== 'elements' && namesIn(pattern).some((name) => HANDLE_NAME.test(name)));

/** Binds the parameters, and collects what each call must pass. Without `given`, the application calls the function. */
export class Parameters {
  private readonly evaluation: Evaluation;
  private readonly inlets: Inlet[] = [];
  /** The positions at which the application supplies something that leads to a client, a database or a collection. */
  private readonly handles: number[] = [];

  constructor(
    private readonly activation: Activation,
    private readonly given: Given | undefined,
  ) {
    this.evaluation = activation.evaluation;
  }

  enter(parameter: Parameter, position: number): void {
    const term = this.given?.[position];
    const key = parameterKey(this.activation.node, position);
    const { isHandle, isAssigned } = this.evaluation.hindsight.of(key);
    if (parameter.collects === 'positional')
      applicationLogic('a parameter that collects arguments', parameter.pattern);
    const { annotation = '', pattern } = parameter;
    if (this.evaluation.rules.types?.isAmbient?.(annotation) && !isSession(term))
      return this.bind(parameter, term ?? unknown([nameOf(parameter)], pattern));
    if (term?.kind === 'handle') return this.enterHandle(parameter, position, term);
    if ((term && term.kind !== 'unknown') || isAssigned || !(isHandle || looksLikeHandle(parameter)))
      return this.enterValue(parameter, position, term);
    this.handles.push(position);
    const own = unknown([nameOf(parameter)], parameter.pattern, key);
    this.evaluation.recording.passClient(identityOf(own), identityOf(term ?? { path: own.path }));
    this.bind(parameter, own);
  }

  private enterHandle(parameter: Parameter, position: number, handle: Handle): void {
    const { target } = handle;
    checkPlain(handle, parameter.pattern);
    if (target.kind === 'client') {
      this.inlets.push({ variable: CLIENT, position });
      return this.bind(parameter, handle);
    }
    const variable: Variable = {
      name: nameOf(parameter),
      type: target.kind,
      origin: 'declared',
      isParameter: true,
    };
    this.evaluation.variables.add(variable, parameterKey(this.activation.node, position));
    this.inlets.push({ variable, position });
    const own: Target = target.kind === 'database' ? { kind: 'database', variable } : { ...target, variable };
    this.bind(parameter, { ...handle, target: own });
  }

  private enterValue(parameter: Parameter, position: number, term: Term | undefined): void {
    const { evaluation, activation, given } = this;
    const { hindsight } = evaluation;
    const { pattern, collects } = parameter;
    const key = parameterKey(activation.node, position);
    const argument = term && !isUndefined(term) ? argumentValue(term, evaluation) : undefined;
    const written = collects ? build.document([], pattern) : activation.fallbackOf(parameter);
    const preset = written && operandOf(evaluation.constant(written), evaluation);
    // A default that is not constant is worked out in the body, for a parameter that is null.
    const isLate = Boolean(written) && !(preset && isConstant(preset));
    if (isLate && evaluation.rules.functions.evaluatesDefaultsOnce)
      applicationLogic('a default that is made once, and is no constant,', written!);
    const fallback = isLate ? undefinedValue(pattern) : preset;
    const first = argument ?? (given && !fallback ? undefinedValue(pattern) : undefined);
    const variable = this.variableFor(parameter, key, first, fallback);
    this.inlets.push({
      variable,
      position,
      isLate,
      fallback: fallback && fit(fallback, variable.type, evaluation),
    });

    if (
      variable.isChanged &&
      (given ||
        (parameter.fallback && evaluation.rules.functions.evaluatesDefaultsOnce && preset?.kind !== 'null'))
    )
      applicationLogic("changing a function's argument", pattern);
    variable.isChanged = undefined;
    const { isChanged, showsId } = hindsight.of(key);
    const reference = build.reference(variable, pattern);
    if (isChanged)
      hindsight.note(pattern.start, {
        isChanged,
        showsId: showsId ?? hindsight.of(pattern.start).showsId,
        type: variable.type === 'any' ? hindsight.of(pattern.start).type : variable.type,
      });
    const held = isChanged ? copied(reference) : reference;
    if (isLate) activation.walker.bindParameter(pattern, activation.orFallback(held, parameter));
    else this.bind(parameter, held);
  }

  private variableFor(
    parameter: Parameter,
    key: string,
    first: Value | undefined,
    fallback: Value | undefined,
  ): Variable {
    const { evaluation } = this;
    const { hindsight, variables, rules } = evaluation;
    const annotated = parameter.annotation ? rules.runTime.typeNamed(parameter.annotation) : undefined;
    const isUndecided = !first || isOpen(first, evaluation);
    if (!isUndecided) widen(key, first, false, first, evaluation);
    if (fallback && (!isUndecided || fallback.kind === 'null'))
      widen(key, fallback, false, fallback, evaluation);
    const { type: known, mayBeNull, mayBeUndefined } = hindsight.of(key);
    const usual = annotated ?? (fallback && fallback.kind !== 'null' ? typeToKeep(fallback) : undefined);
    if (usual && !known && !mayBeNull && !mayBeUndefined) {
      // A JavaScript default of 10 says that it is a number, and not that it is whole.
      const type = !annotated && usual === 'int32' && !rules.runTime.hasIntegers ? 'double' : usual;
      const mayChange = rules.types ? rules.types.isNullable(parameter.annotation ?? '') : type === 'double';
      hindsight.note(key, { type, isInferred: !annotated || mayChange || type === 'array' });
    }
    const facts = hindsight.of(key);
    const isSupplied = !this.given;
    const type = variableType(facts);
    const variable: Variable = {
      name: nameOf(parameter),
      type,
      origin: 'declared',
      isParameter: true,
      isSupplied,
    };
    const holding = variables.add(variable, key);
    holding.isOpen = isUndecided && (!annotated || Boolean(facts.isInferred));
    holding.bound = type === 'int32' && !isSupplied ? COUNT : undefined;
    return variable;
  }

  /** A parameter that the body takes as it is needs no variable besides its own. */
  private bind({ pattern }: Parameter, term: Term): void {
    const { evaluation, walker } = this.activation;
    const { names } = evaluation;
    if (
      pattern.kind !== 'name' ||
      isCopied(term) ||
      names.assignments.isAssignedIn(names.scope, pattern.name)
    )
      return walker.bindParameter(pattern, term);
    const isDatabase = term.kind === 'unknown' && pattern.name === 'db';
    names.bind(pattern.name, isDatabase ? evaluation.freeDatabase(term) : term);
  }

  /** Comes after the body, which shows what it takes from each handle of the application's. */
  finish(): Inlet[] {
    const { inlets, activation } = this;
    for (const position of this.handles) {
      const name = nameOf(activation.parameters[position]!);
      const origin = parameterKey(activation.node, position);
      const found = this.evaluation.free.takeFrom(origin);
      for (const { variable, path } of found) inlets.push({ variable, position, path: path.slice(1) });
      const isClient = this.evaluation.recording.reached.has(identityOf({ path: [name], origin }));
      if (found.length && !isClient) continue;
      const database: Variable = { name, type: 'database', origin: 'declared', isParameter: true };
      if (isClient || /client$/i.test(name)) inlets.push({ variable: CLIENT, position, path: [] });
      else if (HANDLE_NAME.test(name)) inlets.push({ variable: database, position, path: [] });
    }
    if (new Set(inlets.map(({ variable }) => variable)).size < inlets.length)
      applicationLogic('a function with two clients', activation.node);
    return inlets.sort((a, b) => a.position - b.position);
  }
}

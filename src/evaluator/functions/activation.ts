import { applicationLogic } from '../../ir/application-logic';
import type { Span } from '../../ir/node';
import { namesIn } from '../../syntax/locals';
import type { Body, Expression, FunctionNode, Parameter, Pattern } from '../../syntax/tree';
import type { Frame } from '../driver/frame';
import type { EvaluationState } from '../evaluation';
import { withFallback } from '../operators';
import type { Scope } from '../scope';
import type { CallSettings, Term, TermOf } from '../vocabulary';

/** What a function's call needs of the rest of the walk. */
export interface BodyWalker {
  readonly evaluation: EvaluationState;
  evaluate(node: Expression): Term;
  bindParameter(pattern: Pattern, term: Term): void;
  /** Runs the statements in the current scope, and gives what they are sure to return. */
  runBody(body: Body): Term | undefined;
}

export interface Closure {
  readonly term: TermOf<'function'>;
  readonly scope: Scope<Term>;
  /** The defaults, in a language that works them out once. */
  readonly early?: readonly (Term | undefined)[];
}

/** A function whose body is being evaluated. */
export interface Running {
  readonly node: FunctionNode;
  readonly frame: Frame;
  /** Takes a `return`. Without it, the function is sure to return from its own frame. */
  readonly leave?: CallSettings['leave'];
  /** How many writes had been recorded when its body ended. */
  writesAtEnd?: number;
}

/** One run of a function, on the object whose method it may be. */
export class Activation {
  readonly evaluation: EvaluationState;
  readonly node: FunctionNode;
  /** The parameters that a call fills. A method's object is not one of them. */
  readonly parameters: readonly Parameter[];

  constructor(
    private readonly closure: Closure,
    readonly settings: CallSettings,
    readonly walker: BodyWalker,
    private readonly running: Running[],
  ) {
    this.evaluation = walker.evaluation;
    this.node = closure.term.node;
    const takesSelf = settings.self && !this.evaluation.rules.functions.selfName;
    this.parameters = this.node.parameters.slice(takesSelf ? 1 : 0);
  }

  /** What tells the object of this run from any other. */
  get owner(): Scope<Term> | undefined {
    const { self } = this.settings;
    return self?.kind === 'object' ? self.members : undefined;
  }

  /** Runs something in the function's own scope, which belongs to the block that is being recorded. */
  within<T>(run: () => T): T {
    const { node, closure, settings } = this;
    const { names, rules } = this.evaluation;
    const [first] = node.parameters;
    const selfName = rules.functions.selfName ?? (first && namesIn(first.pattern)[0]);
    return names.within(closure.scope, node, () => {
      const { scope } = names;
      if (settings.self?.kind === 'object' && settings.self.shape && rules.functions.selfName) {
        scope.members = settings.self.members;
        scope.holdsValues = scope.members.holdsValues;
      }
      for (const { pattern, annotation } of rules.types ? node.parameters : [])
        if (pattern.kind === 'name') scope.declareType(pattern.name, annotation);
      if (node.name) names.bind(node.name, closure.term);
      if (settings.self && selfName && !node.isArrow) names.bind(selfName, settings.self);
      return run();
    });
  }

  fallbackOf(parameter: Parameter): Term | undefined {
    const { early } = this.closure;
    if (!early) return parameter.fallback && this.walker.evaluate(parameter.fallback);
    const term = early[this.node.parameters.indexOf(parameter)];
    if (term && this.evaluation.hindsight.of(term.start).isChanged)
      applicationLogic('changing a default, which all calls share,', term);
    return term;
  }

  /** The term, or the parameter's default where the term turns out to be missing. */
  orFallback(term: Term, parameter: Parameter, at: Span = parameter.pattern): Term {
    return withFallback(term, () => this.fallbackOf(parameter)!, at, this.evaluation);
  }

  runBody(leave?: CallSettings['leave']): Term | undefined {
    const { node, running } = this;
    running.push({ node, frame: this.evaluation.recording.frame, leave });
    const returned = this.walker.runBody(node.body);
    running.pop()!.writesAtEnd = this.evaluation.recording.sent.writes;
    return returned;
  }
}

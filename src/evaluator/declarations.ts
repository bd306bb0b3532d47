// How names come to be: hoisting, declarations, parameters and imports.
import { applicationLogic } from '../ir/application-logic';
import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { lookUp } from '../ir/tables';
import type { Value } from '../ir/values';
import { localsOf, namesIn } from '../syntax/locals';
import type { Declaration, Name, Pattern, Reach, Statement, StatementOf } from '../syntax/tree';
import { index, member } from './access';
import type { EvaluationState } from './evaluation';
import type { Expressions, Functions } from './expressions';
import { changedVariable, unsetKey } from './flow/changes';
import { operandOfChange } from './flow/written-changes';
import { identityOf } from './free-variables';
import { withFallback } from './operators';
import { compute, demand, valueOf } from './run-time/types';
import { copied, isUndefined } from './terms';
import type { Term, TermOf } from './vocabulary';

/** Which of the two a call reaches differs between a file and a prompt, and between strict code and other. */
const declaredTwice = (name: string, at: Span): never =>
  applicationLogic(`declaring the function ${name} over another ${name}`, at);

export class Declarations {
  private readonly evaluation: EvaluationState;

  constructor(
    private readonly expressions: Expressions,
    private readonly functions: Functions,
  ) {
    this.evaluation = expressions.evaluation;
    expressions.bindItem = (pattern, term) => this.bind(pattern, term, 'block', pattern);
  }

  private get liftsFromBlocks(): boolean {
    return Boolean(this.evaluation.rules.functions.liftsFromBlocks) && !this.functions.isRunning;
  }

  /** Gives the current scope the names that these statements declare for it. Functions exist from here on. */
  hoist(statements: readonly Statement[], isBlock: boolean): void {
    const { names } = this.evaluation;
    const functions: Declaration[] = [];
    for (const statement of statements) {
      if (statement.kind !== 'declaration' || statement.reach === 'function') continue;
      if (statement.reach === 'hoisted') functions.push(statement);
      else if (!this.evaluation.rules.functions.declaresInOrder)
        for (const name of namesIn(statement.pattern)) names.hoist(name);
    }
    const hoisted = new Set<string>();
    for (const declaration of functions) {
      const { pattern, value } = declaration;
      const [name] = namesIn(pattern) as [string];
      if (hoisted.has(name) || (isBlock && names.scope.find(name))) declaredTwice(name, pattern);
      hoisted.add(name);
      const evaluate = (): Term => this.expressions.evaluate(value!);
      const term = isBlock && this.liftsFromBlocks ? names.outsideBlocks(evaluate) : evaluate();
      this.bind(pattern, term, 'hoisted', declaration);
    }
  }

  /** A function is lifted even out of code that never runs. */
  checkDead(dead: Statement): void {
    if (!this.liftsFromBlocks) return;
    for (const name of localsOf([dead], 'hoisted'))
      if (this.evaluation.names.scope.find(name)) declaredTwice(name, dead);
  }

  declare(declaration: Declaration): void {
    const { names } = this.evaluation;
    const { pattern, value, reach } = declaration;
    if (reach === 'hoisted') {
      if (value?.kind === 'class') this.evaluation.classes.get(value.head!.name)!.shape!.prepare();
      return;
    }
    this.declareType(pattern, declaration.annotation);
    if (names.isOutermost && pattern.kind === 'name') names.approach(pattern.name);
    const term =
      value &&
      (this.evaluation.rules.unread?.(value, this.expressions) ??
        operandOfChange(() => this.expressions.evaluate(value), this.expressions));
    // Python's `+=` on a list changes that list, and so declares nothing.
    if (term?.kind === 'inert' && value?.kind === 'operator' && value.operator.endsWith('=')) return;
    this.bind(pattern, term, reach, declaration);
  }

  /** From here on, whatever the name is given is converted to the type. */
  declareType(pattern: Pattern, type: string | undefined): void {
    const { names, rules } = this.evaluation;
    if (rules.types && pattern.kind === 'name') names.scope.declareType(pattern.name, type);
  }

  bind(pattern: Pattern, term: Term | undefined, reach: Reach, at: Span): void {
    const { evaluation } = this;
    if (pattern.kind === 'opaque') refuse(pattern.code, pattern.message, pattern);
    if (pattern.kind === 'name') {
      const isRequired = term?.kind === 'unknown' && term.isModule;
      return this.set(pattern.name, isRequired ? this.partOf(term, pattern, pattern.name) : term, reach, at);
    }
    if (pattern.kind === 'elements') {
      const parts = this.partsOf(term!, pattern.elements);
      const list =
        parts || term!.kind !== 'computed'
          ? term!
          : evaluation.named('parts', term!, { start: at.start, end: at.start });
      return pattern.elements.forEach((name, position) =>
        this.set(
          name.name,
          parts?.[position] ?? index(list, build.int32(position, name), name, evaluation),
          reach,
          name,
        ),
      );
    }
    const whole = term!.kind === 'handle' ? applicationLogic('taking a database apart', pattern) : term!;
    for (const { key, name, fallback } of pattern.members) {
      const isUnknown =
        whole.kind === 'unknown' ||
        (whole.kind === 'builtin' && !lookUp(whole.builtin.members, key) && !whole.builtin.index);
      const part = isUnknown ? this.partOf(whole, name, key) : member(whole, key, name, evaluation);
      const preset = (): Term => this.expressions.evaluate(fallback!);
      this.set(
        name.name,
        !fallback ? part : isUndefined(part) ? preset() : withFallback(part, preset, name, evaluation),
        reach,
        name,
      );
    }
    if (pattern.rest)
      this.bindRest(
        pattern.rest,
        whole,
        pattern.members.map(({ key }) => key),
        reach,
      );
  }

  /** The rest of a document is a copy without the keys that were taken. */
  private bindRest(rest: Name, whole: Term, keys: readonly string[], reach: Reach): void {
    const { evaluation } = this;
    const known = evaluation.constant(whole);
    if (known.kind === 'document')
      return this.set(
        rest.name,
        build.document(
          known.entries.filter(({ key }) => !keys.includes(key)),
          rest,
        ),
        reach,
        rest,
      );
    const copy = compute(
      'merge',
      [demand(valueOf(whole, evaluation), 'document', evaluation)],
      'document',
      rest,
    );
    this.set(rest.name, copy, reach, rest);
    const variable = changedVariable(
      operandOfChange(() => evaluation.names.lookUp(rest.name, rest), this.expressions),
      rest,
      evaluation,
    );
    for (const key of keys) unsetKey(variable, [build.string(key, rest)], rest, evaluation);
  }

  /** The parts of a tuple. All are worked out before any name is assigned, as in `a, b = b, a`. */
  private partsOf(term: Term, names: readonly Name[]): readonly Term[] | undefined {
    const { evaluation } = this;
    const changes = (part: Term): unknown =>
      /^(variable|field|computed|document|array)$/.test(part.kind) &&
      evaluation.variables.mutableIn(part as Value);
    const parts =
      term.kind === 'printable'
        ? (term.pair ?? term.items)
        : term.kind === 'array' && evaluation.variables.mutableIn(term)
          ? term.elements
          : undefined;
    return parts?.map((part, index) => {
      const isLate = index > 0 && names[index] && changes(part);
      return isLate ? evaluation.named('held', copied(part), { start: part.start, end: part.start }) : part;
    });
  }

  private set(name: string, term: Term | undefined, reach: Reach, at: Span): void {
    const { names } = this.evaluation;
    if (term) this.functions.declare(name, term);
    if (reach === 'function') names.declareLocal(name, term, at);
    else names.declare(name, term, at, reach === 'constant');
  }

  /**
   * Something of a module's or the application's is known only by the name that the script gives it. A name that we
   * know means the same from any module, and from a value of the application's if it is a class.
   */
  private foreign(name: Name, key: string, owner: string, isModule: boolean): Term {
    const { names, rules } = this.evaluation;
    const isKnown = key !== 'db' && (isModule || /^[A-Z]/.test(key)) && lookUp(rules.globals, key);
    return isKnown ? names.global(key, name) : names.free(name.name, name, `${owner}.${key}`);
  }

  private partOf(whole: TermOf<'unknown' | 'builtin'>, name: Name, key: string): Term {
    return whole.kind === 'builtin'
      ? this.foreign(name, key, whole.name, true)
      : this.foreign(name, key, identityOf(whole), Boolean(whole.isModule));
  }

  import(node: StatementOf<'import'>): void {
    const { evaluation } = this;
    const { names } = evaluation;
    const { path, name } = node;
    const builtin = evaluation.rules.imported(path, evaluation);
    if (!name) {
      // A module that we do not know may replace any name.
      if (!builtin)
        for (const each of names.outermostNames) {
          evaluation.warn(
            'ignored-setup',
            `this import may replace ${each}, so that is left for the application to supply`,
            node,
          );
          names.setGlobal(each, names.free(each, node, path.join('.')), node);
        }
      return;
    }
    const term = builtin
      ? evaluation.builtin(path.at(-1)!, builtin, name)
      : this.foreign(
          name,
          path.length > 1 ? path.at(-1)! : name.name,
          path.slice(0, Math.max(path.length - 1, 1)).join('.'),
          true,
        );
    names.declareLocal(name.name, term, name);
  }
}

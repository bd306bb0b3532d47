// How names come to be: hoisting, declarations, parameters and imports.
import { applicationLogic } from '../ir/application-logic';
import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { lookUp } from '../ir/tables';
import { namesIn } from '../syntax/locals';
import type { Declaration, Name, Pattern, Reach, Statement, StatementOf } from '../syntax/tree';
import { member } from './access';
import type { EvaluationState } from './evaluation';
import type { Expressions, Functions } from './expressions';
import { identityOf } from './free-variables';
import type { Term, TermOf } from './vocabulary';

export class Declarations {
  private readonly evaluation: EvaluationState;

  constructor(
    private readonly expressions: Expressions,
    private readonly functions: Functions,
  ) {
    this.evaluation = expressions.evaluation;
  }

  /** Gives the current scope the names that these statements declare for it. Functions exist from here on. */
  hoist(statements: readonly Statement[], isBlock: boolean): void {
    const { names } = this.evaluation;
    const hoisted = new Set<string>();
    for (const statement of statements) {
      if (statement.kind !== 'declaration' || statement.reach === 'function') continue;
      for (const name of namesIn(statement.pattern)) {
        if (statement.reach !== 'hoisted') names.hoist(name);
        // Which of the two a call reaches differs between a file and a prompt, and between strict code and other.
        else if (hoisted.has(name) || (isBlock && names.scope.find(name)))
          applicationLogic(`declaring the function ${name} over another ${name}`, statement.pattern);
        else {
          hoisted.add(name);
          this.bind(statement.pattern, this.expressions.evaluate(statement.value!), 'hoisted', statement);
        }
      }
    }
  }

  declare(declaration: Declaration): void {
    const { names } = this.evaluation;
    const { pattern, value, reach } = declaration;
    if (reach === 'hoisted') return;
    if (names.isOutermost && pattern.kind === 'name') names.approach(pattern.name);
    this.bind(pattern, value && this.expressions.evaluate(value), reach, declaration);
  }

  bind(pattern: Pattern, term: Term | undefined, reach: Reach, at: Span): void {
    const { evaluation } = this;
    if (pattern.kind === 'opaque') refuse(pattern.code, pattern.message, pattern);
    if (pattern.kind === 'name') {
      const isImported = term?.kind === 'unknown' && term.isModule;
      return this.set(pattern.name, isImported ? this.foreign(pattern, pattern.name, term) : term, reach, at);
    }
    const whole = term!.kind === 'handle' ? applicationLogic('taking a database apart', pattern) : term!;
    for (const { key, name } of pattern.members) {
      const isUnknown =
        whole.kind === 'builtin' ? !lookUp(whole.builtin.members, key) : whole.kind === 'unknown';
      const part = isUnknown ? this.foreign(name, key, whole) : member(whole, key, name, evaluation);
      this.set(name.name, part, reach, name);
    }
  }

  private set(name: string, term: Term | undefined, reach: Reach, at: Span): void {
    const { names } = this.evaluation;
    if (term) this.functions.declare(name, term);
    if (reach === 'function') names.declareLocal(name, term, at);
    else names.declare(name, term, at, reach === 'constant');
  }

  /** Something of a module's or the application's is known only by the name that the script gives it. */
  private foreign(name: Name, key: string, whole: Term): Term {
    const { names, rules } = this.evaluation;
    if (/^[A-Z]/.test(key) && lookUp(rules.globals, key)) return names.global(key, name);
    const owner = whole.kind === 'unknown' ? identityOf(whole) : (whole as TermOf<'builtin'>).name;
    const isModule = whole.kind !== 'unknown' || whole.isModule;
    return names.free(name.name, name, isModule && name.name === 'db' ? undefined : `${owner}.${key}`);
  }

  /** Every name that we know works without its import, so only another name for one needs binding. */
  import({ path, name }: StatementOf<'import'>): void {
    const { evaluation } = this;
    const builtin = evaluation.rules.imported(path);
    if (builtin)
      evaluation.names.declareLocal(name.name, evaluation.builtin(path.at(-1)!, builtin, name), name);
  }
}

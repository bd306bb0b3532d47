// The arithmetic of Spring's expression language, as `andExpression` takes it.
import type { Site, Term } from '../../../../evaluator/vocabulary';
import { applicationLogic } from '../../../../ir/application-logic';
import * as build from '../../../../ir/build';
import { checkDepth } from '../../../../ir/limits';
import { lookUp } from '../../../../ir/tables';
import type { Terms } from '../../../typed/methods';
import { constantText } from '../classes';
import { literalOf } from './expressions';
import { renderedList, under } from './references';
import type { Render } from './references';

const TOKEN = /\[\d+\]|\d+(?:\.\d+)?(?![\w.])|[A-Za-z_][\w.]*|'[^']*'|\S/g;
const LEVELS: readonly Readonly<Record<string, string>>[] = [
  { '+': '$add', '-': '$subtract' },
  { '*': '$multiply', '/': '$divide', '%': '$mod' },
];
const OF_ONE =
  /^(abs|ceil|floor|sqrt|size|toLower|toUpper|year|month|week|dayOf(Month|Week|Year)|hour|minute|second)$/;
const OF_LIST = /^(concat|substr|ifNull)$/;

interface Part {
  readonly render: Render;
  readonly operator?: string;
}

class Reader {
  private place = 0;
  private depth = 0;

  constructor(
    private readonly tokens: readonly string[],
    private readonly parameters: readonly Term[],
    private readonly site: Site,
  ) {}

  private fail(): never {
    return applicationLogic("an expression of Spring's that is more than arithmetic", this.site);
  }

  private takes(token: string): boolean {
    return this.tokens[this.place] === token && ++this.place > 0;
  }

  whole(): Render {
    const { render } = this.chain(0);
    return this.place === this.tokens.length ? render : this.fail();
  }

  /** Spring joins an operator with the same one inside it, which is right only for a sum or a product. */
  private chain(level: number): Part {
    const operators = LEVELS[level];
    if (!operators) return this.operand();
    let part = this.chain(level + 1);
    let operands: Render[] = [];
    for (let operator; (operator = lookUp(operators, this.tokens[this.place] ?? ''));) {
      checkDepth(this.place++, this.site);
      const right = this.chain(level + 1);
      const goesOn = operator === part.operator;
      if (right.operator === operator || (goesOn && (!operands.length || !/add|multiply/.test(operator))))
        this.fail();
      operands = [...(goesOn ? operands : [part.render]), right.render];
      part = { render: under(operator, renderedList(operands)), operator };
    }
    return part;
  }

  private inner(): Part {
    checkDepth(++this.depth, this.site);
    return this.chain(0);
  }

  private closed<T>(part: T): T {
    return this.takes(')') ? part : this.fail();
  }

  private operand(): Part {
    const { site } = this;
    const token = this.tokens[this.place++] ?? this.fail();
    if (token === '(') return this.closed(this.inner());
    if (/^\[\d/.test(token))
      return { render: literalOf(this.parameters[Number(token.slice(1, -1))] ?? this.fail(), site) };
    if (/^'.*'$/s.test(token)) return { render: () => build.string(token.slice(1, -1), site) };
    if (/^\d{1,9}$/.test(token)) return { render: () => build.int32(Number(token), site) };
    if (/^\d+\.\d/.test(token)) return { render: () => build.double(Number(token), site) };
    if (!/^[A-Za-z_]/.test(token) || /^(true|false|null|new)$/i.test(token)) this.fail();
    if (!this.takes('(')) return { render: (context) => context.reference(token) };
    const operands = [this.inner().render];
    while (this.takes(',')) operands.push(this.inner().render);
    if (OF_LIST.test(token)) return this.closed({ render: under(`$${token}`, renderedList(operands)) });
    return OF_ONE.test(token) && operands.length === 1
      ? this.closed({ render: under(`$${token}`, operands[0]!) })
      : this.fail();
  }
}

export const spelOf = ([source, ...parameters]: Terms, site: Site): Render =>
  new Reader(constantText(source, site).match(TOKEN) ?? [], parameters, site).whole();

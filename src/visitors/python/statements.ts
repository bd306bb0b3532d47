import { closeHandler, closeLoop, openHandler, openLoop } from '../../evaluator/driver/printing';
import type { Evaluation } from '../../evaluator/evaluation';
import { Functions } from '../../evaluator/functions';
import { SourceBuilder } from '../../evaluator/outcome';
import { bind } from '../../evaluator/signatures';
import { builtinTerm, inert } from '../../evaluator/terms';
import type { Builtin, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import { array } from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Meaning } from '../../ir/meaning';
import type { Span } from '../../ir/node';
import { lookUp } from '../../ir/tables';
import T from '../../parsers/generated/PythonParser';
import type {
  ExpressionContext,
  HeaderContext,
  ImportNameContext,
  ImportStatementContext,
  StatementContext,
} from '../../parsers/generated/PythonParser';
import { PythonTokens } from '../../parsers/python-tokens';
import { spanOf } from '../../parsers/query-parser';
import { Findings } from '../../parsers/token-stream';
import type { Token, TokenStream } from '../../parsers/token-stream';
import { DICT } from '../../symbols/python/builtins';
import { OPERATORS } from '../../symbols/python/operators';
import { Blocks } from './blocks';
import { ExpressionVisitor, plainName } from './expressions';
import { VisitingParser } from './parser';

const STARTS_WITH_A_FIELD = /^\s*(?:#.*[\r\n]\s*){0,1000}("[^"\n]*"|'[^'\n]*')[ \t]*:/;

export class StatementVisitor {
  private readonly findings = new Findings();
  private readonly expressions: ExpressionVisitor;
  private readonly builder: SourceBuilder;
  private readonly functions: Functions;
  private blocks: Blocks;
  /** What the function being read has returned, and how many operations came before that. */
  private frame: { returned?: Term; operations?: number } | undefined;
  private isInTypedDict = false;

  constructor(
    private readonly text: string,
    private readonly evaluation: Evaluation,
  ) {
    this.expressions = new ExpressionVisitor(text, evaluation, (range) => this.parser(range).hole()._value);
    this.builder = new SourceBuilder(text, evaluation, this.findings);
    this.functions = new Functions(text, evaluation);
    this.blocks = new Blocks(text);
  }

  read(): Meaning {
    const start = this.text.indexOf('\0');
    if (start >= 0) refuse('syntax', 'Python takes no NUL character; write \\0', { start, end: start + 1 });
    const parser = this.parser({ start: 0, end: this.text.length });
    return parser.leading(() => this.visitInput(parser));
  }

  private visitInput(parser: VisitingParser): Meaning {
    if (STARTS_WITH_A_FIELD.test(this.text))
      this.builder.expression(this.expressions.visitBraces(parser.fields(), 0), false);
    else parser.script();
    this.blocks.finish();
    this.functions.visitUnused((term) => this.builder.expression(term.run(undefined, term), false));
    return this.builder.finish();
  }

  private parser(range: Span): VisitingParser {
    return new VisitingParser(new PythonTokens(this.text, range, this.findings), this, this.expressions);
  }

  enterStatement(first: Token): void {
    this.blocks.enter(first);
  }

  visitStatement(node: StatementContext, tokens: TokenStream): void {
    const at = spanOf(node);
    const { _values: values } = node;
    if (this.isInTypedDict) {
      if (node._opening || node._assigned.length) applicationLogic('a class', at);
    } else if (node._opening?._keyword.type === T.DEF) return this.visitFunction(node._opening, at, tokens);
    else if (node._opening) this.visitHeader(node._opening, at);
    else if (node._importing) this.visitImport(node._importing);
    else if (node._raised && this.evaluation.recording.restriction?.what !== 'an error handler')
      applicationLogic('raise', node._raised);
    else if (node._returned && this.frame) this.visitReturn(values[0], at);
    else if (node._assigned.length) this.visitAssignment(node, at);
    else if (node._annotation)
      refuse('syntax', 'a field needs quotes around its name, and braces around it', at);
    else if (values.length > 1)
      this.builder.list(
        values.map((value) => this.expressions.visitExpression(value)),
        at,
      );
    else if (values[0])
      this.builder.expression(
        this.expressions.visitExpression(values[0]),
        !node._returned && plainName(values[0]) !== undefined,
      );
    this.blocks.leave(at);
  }

  private visitAssignment(node: StatementContext, at: Span): void {
    const { evaluation } = this;
    const name = plainName(node._values[0]!) ?? applicationLogic('changing part of a value', at);
    const terms = node._assigned.map((value) => this.expressions.visitExpression(value));
    const values = node._comma && terms.map((term) => evaluation.toValue(term));
    evaluation.assign(name.text, values ? array(values, at) : terms[0]!, at, 'function');
  }

  private visitReturn(value: ExpressionContext | undefined, at: Span): void {
    const { recording } = this.evaluation;
    if (recording.restriction?.what === 'a loop') applicationLogic('leaving a loop early', at);
    if (recording.isPrintingOnly || this.frame!.returned) return;
    const returned = value ? this.expressions.visitExpression(value) : inert(at);
    this.frame = { returned, operations: recording.operations };
  }

  /** Every name that we know works without its import, so only an alias needs binding. */
  private visitImport({ _origin: origin, _names: names }: ImportStatementContext): void {
    const stray = origin && (origin._alias ?? names.find(({ _path }) => _path[1])?._path[1]);
    if (stray) refuse('syntax', 'this cannot follow "from"', stray);
    for (const name of names) {
      const builtin = this.imported(name, origin);
      const local = name._alias ?? (origin && name._path[0]);
      if (builtin && local)
        this.evaluation.bind(local.text, this.evaluation.builtin(name._path.at(-1)!.text, builtin, local));
    }
  }

  private imported(name: ImportNameContext, origin: ImportNameContext | undefined): Builtin | undefined {
    const [root, ...rest] = [...(origin?._path ?? []), ...name._path].map(({ text }) => text);
    const step = (owner: Builtin | undefined, member: string): Builtin | undefined =>
      lookUp(owner?.members, member) ?? (owner?.otherMembers && /^[a-z]/.test(member) ? owner : undefined);
    return rest.reduce(step, lookUp(this.evaluation.rules.globals, root!));
  }

  private visitHeader(node: HeaderContext, at: Span): void {
    const { evaluation, blocks } = this;
    switch (node._keyword.type) {
      case T.FOR: {
        const item = openLoop(this.expressions.visitExpression(node._subject), at, evaluation);
        const leaveScope = evaluation.enterScope();
        evaluation.bind(node._item.text, item);
        return blocks.begin(at, (end) => {
          leaveScope();
          closeLoop(item, { start: at.start, end }, evaluation);
        });
      }
      case T.WITH:
        for (const { _value: value, _name: name } of node._resources) {
          const term = this.expressions.visitExpression(value);
          if (term.kind !== 'handle' && term.kind !== 'result')
            applicationLogic('"with" on anything but a client or a cursor', spanOf(value));
          if (name) evaluation.assign(name.text, term, at, 'function');
        }
        return blocks.begin(at);
      case T.CLASS:
        return this.visitClass(node, at);
      case T.IF:
        if (OPERATORS.truth(evaluation.constant(this.expressions.visitExpression(node._subject))) !== true)
          applicationLogic('"if"', node._keyword);
        return blocks.begin(at);
      case T.EXCEPT: {
        openHandler(evaluation);
        const leaveScope = evaluation.enterScope();
        return blocks.begin(at, () => {
          leaveScope();
          closeHandler(at, evaluation);
        });
      }
      default:
        return blocks.begin(at);
    }
  }

  /** A TypedDict only describes documents, and calling it makes one. */
  private visitClass(node: HeaderContext, at: Span): void {
    const bases = node._bases && spanOf(node._bases);
    if (!bases || !/^\((\w+\.)?TypedDict\)$/.test(this.text.slice(bases.start, bases.end)))
      applicationLogic('a class', at);
    this.evaluation.bind(node._name.text, builtinTerm(node._name.text, DICT, node._name));
    this.isInTypedDict = true;
    this.blocks.begin(at, () => (this.isInTypedDict = false));
  }

  private visitFunction(node: HeaderContext, header: Span, tokens: TokenStream): void {
    const { evaluation, expressions } = this;
    const name = node._name.text;
    const body = this.blocks.skip(header, tokens);
    const names = node._parameters.map((parameter) => parameter._name.text);
    const fallbacks = node._parameters.map(
      ({ _fallback: value }) => value && expressions.visitExpression(value),
    );
    const term = this.functions.term({ start: header.start, end: body.end }, (args, at) => {
      const { bound = [], others: [stray] = [] } = args ? bind(args, names, { ...at, name, evaluation }) : {};
      if (stray) refuse('invalid-argument', `${name} has no argument named ${stray.name}`, stray);
      names.forEach((parameter, position) => {
        const given = args && (bound[position] ?? fallbacks[position]);
        if (given) evaluation.assign(parameter, given, at);
        else if (args) refuse('invalid-argument', `${name} needs its ${parameter}`, at);
        else evaluation.bindFree(parameter, header);
      });
      return this.visitBody(header, body);
    });
    this.functions.declare(name, term);
    evaluation.bind(name, term, 'function');
    this.blocks.leave(body);
  }

  private visitBody(header: Span, body: Span): Term | undefined {
    const { blocks, frame } = this;
    this.frame = {};
    this.blocks = new Blocks(this.text);
    this.blocks.leave(header);
    this.blocks.begin(header);
    this.functions.inBody(body, () => {
      this.parser(body).script();
      this.blocks.finish();
    });
    const { returned, operations } = this.frame;
    if (returned && operations !== this.evaluation.recording.operations)
      applicationLogic('an operation after a return', returned);
    [this.blocks, this.frame] = [blocks, frame];
    return returned;
  }
}

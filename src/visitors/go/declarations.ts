// `var`, `const`, `:=` and `=`, which also show which names are those of errors.
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { StatementContext } from '../../parsers/generated/GoParser';
import { spanOf } from '../../parsers/query-parser';
import { intrinsicCall, name } from '../../syntax/nodes';
import type { Expression, Statement } from '../../syntax/tree';
import { appending, assignment, zeroed } from './assignments';
import { isErrorName, isSureError } from './errors';
import { ExpressionVisitor, intrinsicOf, partsOf } from './expressions';
import { TypeVisitor } from './types';

/** The check that follows a call, which shows that a name is an error's whatever it is called. */
const NEXT_CHECK = /\s*(?:;|if\b)\s*(\w+)\s*!=\s*nil\b/y;
const NO_SLICE = /^(\*.*|u?int\d*|float\d+|string|bool)$/;

export class DeclarationVisitor {
  readonly errors = new Set(['err']);
  readonly isError = (own: string): boolean => this.errors.has(own);
  /** The names of what may be slices or maps, and were declared without a value. */
  private readonly zeros = new Set<string>();

  constructor(
    private readonly text: string,
    private readonly types: TypeVisitor,
    private readonly expressions: ExpressionVisitor,
  ) {}

  /** A constant without a value repeats the one before it. */
  visitValues({ _values: specs, _keyword: keyword }: StatementContext, isConstant: boolean): Statement[] {
    let source = specs[0]!;
    const statements = specs.flatMap((spec, place) => {
      if (spec._values || !isConstant) source = spec;
      this.expressions.iota = isConstant ? place : undefined;
      const at = { start: (specs.length > 1 ? spec.start : keyword).start, end: spec.stop!.end };
      const targets = spec._names.map((token) => name(token.text, token));
      const type = source._type_ && this.types.visit(source._type_);
      if (type === 'error') for (const target of targets) this.errors.add(target.name);
      if (source._values)
        return this.assigning(
          targets,
          this.expressions.visitAll(source._values),
          type ?? (isConstant ? '' : 'var'),
          at,
        );
      if (!type || isConstant) refuse('syntax', 'this name needs a type or a value', spanOf(spec));
      if (!NO_SLICE.test(type)) for (const target of targets) this.zeros.add(target.name);
      return targets.flatMap((target) => zeroed(target, type, targets.length > 1 ? target : at));
    });
    this.expressions.iota = undefined;
    return statements;
  }

  assigning(
    targets: readonly Expression[],
    values: readonly Expression[],
    type: string | undefined,
    at: Span,
  ): Statement[] {
    const [last, [value, second]] = [targets.at(-1)!, values as [Expression, Expression?]];
    const own = last.kind === 'name' && !second ? last.name : '';
    NEXT_CHECK.lastIndex = at.end;
    const isChecked =
      targets.length > 1 &&
      value.kind === 'call' &&
      value.first.kind !== 'intrinsic' &&
      NEXT_CHECK.exec(this.text)?.[1] === own;
    // An error that is declared once and returned by its name is a value like others.
    const isSentinel = type !== undefined && isSureError(last) && isSureError(value);
    const hasError =
      !isSentinel && (isChecked || isErrorName(own) || (type === undefined && this.isError(own)));
    const { fresh } = this.expressions;
    if (
      type !== undefined &&
      /^\((composite|new|make)\)$/.test(intrinsicOf(partsOf(value, '(&)')?.[0] ?? value))
    )
      fresh.add(own);
    else fresh.delete(own);
    if (hasError) this.errors.add(own);
    else if (own !== 'err') this.errors.delete(own);
    const replacesZero =
      type === undefined &&
      targets.length === 1 &&
      this.zeros.has(own) &&
      !hasError &&
      !appending(last, value);
    const given = replacesZero
      ? [intrinsicCall('(replacing)', [build.string(own, last), value], value)]
      : values;
    return assignment({ targets, values: given, type, hasError, ...at });
  }
}

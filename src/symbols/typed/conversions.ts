// What a declared type or a cast does to a value.
import { evaluateDeclaredClass } from '../../evaluator/classes';
import type { ClassRules } from '../../evaluator/classes/fields';
import { freeCollection } from '../../evaluator/driver/assumed-handles';
import { freeClient } from '../../evaluator/driver/handles';
import {
  compute,
  convertNumber,
  demand,
  isRunTime,
  operandOf,
  typeOfHeld,
} from '../../evaluator/run-time/types';
import { describe, isBoxed, placed } from '../../evaluator/terms';
import type { Evaluation, RunTimeRules, Term, TermOf, TypeRules } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { isListType, isNumberType } from '../../ir/operators';
import type { Value } from '../../ir/values';
import type { VariableType } from '../../ir/variables';
import { millisecondsFrom } from '../clock';
import { isFixed, resized } from './numbers';
import type { Width } from './numbers';
import { clockIn } from './times';

/** A property, unlike a map's entry, goes with each copy. */
const DECLARED = Symbol('declared');
type Declared = Term & { readonly [DECLARED]?: VariableType };

/** A value that may be null, and has this type where it is not. */
export const nullable = <T extends Term>(term: T, kind: VariableType): T => ({ ...term, [DECLARED]: kind });

export function declaredKind(term: Declared, evaluation: Evaluation): VariableType | undefined {
  const source = term.kind === 'variable' && evaluation.variables.of(term.variable).source;
  return term[DECLARED] ?? ((source || evaluation.constant(term)) as Declared)[DECLARED];
}

/** The texts of a type's arguments, such as `String` and `List<User>` in `Map<String,List<User>>`. */
export function typeArguments(type: string): string[] {
  const inside = /<(.*)>/.exec(type)?.[1] ?? '';
  const parts = [''];
  let depth = 0;
  for (const character of inside) {
    depth += Number(character === '<') - Number(character === '>');
    if (character === ',' && !depth) parts.push('');
    else parts[parts.length - 1] += character;
  }
  return inside ? parts : [];
}

/** A number of any type as one of that width. A fraction is cut off. */
export function toWidth(term: Term, width: Width, at: Span, evaluation: Evaluation): Term {
  const known = evaluation.constant(term);
  if (isFixed(known)) {
    if (known.kind === width && !isBoxed(known)) return placed(term, at);
    return resized(known, width, at) ?? refuse('invalid-value', 'this number does not fit in that type', at);
  }
  const value = isRunTime(known) ? operandOf(term, evaluation) : undefined;
  if (!value) {
    evaluation.toValue(term);
    return applicationLogic(`making a number of ${describe(known)}`, at);
  }
  const clock = width === 'double' && clockIn(value);
  if (clock) return millisecondsFrom(clock.now, clock.offset, at);
  if (isNumberType(typeOfHeld(value)) && typeOfHeld(value) !== 'number') return convertNumber(value, width);
  const source = declaredKind(value, evaluation);
  if (source && isNumberType(source)) return convertNumber(demand(value, source, evaluation), width);
  // A variable of the application's cannot take the type of a long.
  return width === 'int64' ? compute('as', [value], width, value) : demand(value, width, evaluation);
}

function supplied(term: TermOf<'unknown'>, kind: VariableType | undefined, evaluation: Evaluation): Term {
  if (kind === 'client') return freeClient(term, term);
  if (kind === 'database') return evaluation.freeDatabase(term);
  if (kind === 'collection') return freeCollection(term, evaluation);
  return kind ? nullable(term, kind) : term;
}

/** What one language's declared types are. */
export interface TypeTable extends ClassRules, Pick<TypeRules, 'isNullable' | 'main'> {
  /** The type that the documents of a collection, a cursor or a list are mapped to, or that one document is. */
  modelOf(type: string): string | undefined;
  /** The name of each type of number, for a variable that takes its type from its first value. */
  readonly widths: Readonly<Record<Width, string>>;
  /** The conversions that only this language has. Undefined for any other. */
  own?(term: Term, type: string, evaluation: Evaluation): Term | undefined;
}

function converted(written: Term, type: string, table: TypeTable, evaluation: Evaluation): Term {
  const own = table.own?.(written, type, evaluation);
  if (own) return own;
  const kind = table.kindOf(type);
  const term = written.kind === 'unknown' ? supplied(written, kind, evaluation) : written;
  const model = table.modelOf(type);
  if (term.kind === 'handle') return model && kind === 'collection' ? { ...term, model } : term;
  if (model && term.kind === 'result') term.step.model = model;
  if (model && term.kind === 'variable') evaluation.variables.of(term.variable).model = model;
  if (!kind || term.kind === 'unknown') return term;
  const known = evaluation.constant(term);
  const isUntyped = /^(field|computed|variable)$/.test(known.kind) && typeOfHeld(known as Value) === 'any';
  if (isUntyped && table.isNullable(type)) return nullable(term, kind);
  const isNumber = isFixed(known) || isRunTime(known);
  return isNumberType(kind) && isNumber ? toWidth(term, kind as Width, term, evaluation) : term;
}

export function typeRulesOf(table: TypeTable): TypeRules {
  return {
    main: table.main,
    isNullable: table.isNullable,
    converted: (term, type, evaluation) => converted(term, type, table, evaluation),
    evaluateClass: (node, walker) => evaluateDeclaredClass(node, walker, table),
    inferred: (term, evaluation) => {
      const known = evaluation.constant(term);
      const kind =
        known.kind === 'result'
          ? known.step.shape === 'count'
            ? 'int64'
            : 'any'
          : typeOfHeld(known as Value);
      return isNumberType(kind) && kind !== 'number' && !isBoxed(known) ? table.widths[kind] : undefined;
    },
  };
}

/** The types that a function's parameter can have in the output. */
export const parameterTypes =
  ({ kindOf }: TypeTable): RunTimeRules['typeNamed'] =>
  (annotation) => {
    const kind = kindOf(annotation) ?? 'any';
    const isHeld =
      isNumberType(kind) ||
      isListType(kind) ||
      /^(string|boolean|date|objectId|document|session)$/.test(kind);
    return isHeld ? kind : undefined;
  };

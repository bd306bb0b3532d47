// What each expression needs of its operands' types.
import { reference } from '../../../ir/build';
import type { Handler } from '../../../ir/flow';
import { isListType, isNumberType } from '../../../ir/operators';
import type { Statement } from '../../../ir/statements';
import { partsOf, someValue } from '../../../ir/values';
import type { Computed, Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import type { Variable, VariableType } from '../../../ir/variables';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import { isImplied } from '../../families/dynamic/conversions';
import { isForeign } from '../../families/ecmascript/flow/types';
import { Cell } from './cells';
import { typeList } from './lists';
import { Narrowing } from './narrowing';
import { cellFor } from './value-types';
import type { ValueTypes } from './value-types';

/** What another language's meaning needs a check for, in a statement before it. */
const CHECKED = [
  'as',
  'require',
  'at',
  'parseNumber',
  'divide',
  'floorDivide',
  'modulo',
  'remainder',
] as const;
/** These are written on the value under an `as`. */
const SKIPS_CHECKS = /^(lower|upper|trim|(start|end)sWith|split|milliseconds|isoText|parseDate)$/;

export class Operands extends Narrowing {
  /** The places where TypeScript would take a document to be perhaps null. */
  readonly unguarded = new Set<Value | Statement>();
  readonly readAsNull = new Set<Variable>();
  readonly handlers = new Map<Variable, Handler['catches']>();

  constructor(
    types: ValueTypes,
    private readonly context: Context,
  ) {
    super(types);
  }

  /** The document that the variable holds is used at this place. */
  reach(variable: Variable, at: Value | Statement): void {
    if (variable.type !== 'optionalDocument') return;
    const whole = reference(variable, at);
    if (this.shown(whole).includes('absent')) this.readAsNull.add(variable);
    if (!this.shown(whole).includes('present')) this.unguarded.add(at);
    this.learn(whole, 'present');
  }

  /** A constant's variable may hold it in one of the driver's classes, which JavaScript's operators see through. */
  number(value: Value): void {
    if (value.kind === 'variable' && isNumberType(value.variable.type)) this.types.demand(value, 'number');
  }

  visit(given: Value, parent?: Computed): void {
    const { types } = this;
    const value = types.written(given);
    if (this.shown(value).includes('present')) types.tested.add(value);
    else types.tested.delete(value);
    if (value.kind === 'field') {
      types.cellOf(value);
      this.reach(value.variable, value);
    }
    if (value.kind === 'document') for (const { key, value: each } of value.entries) this.hint(key, each);
    if (value.kind !== 'computed') return partsOf(value).forEach((each) => this.visit(each));
    this.visitOperands(value);
    const holder = types.chainOf(value)?.holder;
    if (holder?.kind === 'variable' && heldType(holder) === 'any') {
      types.tested.add(holder);
      types.demand(holder, 'document');
    }
    if (value.operator === 'as') this.asserted(value, parent);
    else this.constrain(value);
  }

  /** The server's operators show what the application is to give, where nothing else does. */
  private hint(key: string, value: Value): void {
    if (value.kind !== 'variable' || value.variable.type !== 'any') return;
    if (/^\$(limit|skip)$/.test(key)) this.types.flow(value, new Cell('number'));
    else if (/^\$(n?in|all|each)$/.test(key)) this.types.flow(value, new Cell('array'));
  }

  private isChecked(value: Value): boolean {
    if (value.kind === 'field') return value.ifMissing === 'error' || this.unguarded.has(value);
    return isOperator(value, 'parseDate') || (isForeign(this.context) && isOperator(value, ...CHECKED));
  }

  private visitOperands(node: Computed): void {
    const { operator, operands, item } = node;
    const [first, second, third] = operands as [Value, Value, Value?];
    if (!/^(and|or|choose|orElse|map)$/.test(operator))
      return operands.forEach((each) => this.visit(each, node));
    // TypeScript would take what follows `a || true` for unreachable, and stop narrowing there.
    if (operator === 'and' || operator === 'or')
      for (const each of operands)
        if (each.kind === 'boolean') this.types.assertions.set(each, () => 'boolean');
    this.visit(first);
    if (operator === 'map') {
      if (!this.isChecked(first)) typeList(first, this.types);
      this.types.bindItem(item!, first);
      if (third) this.under(() => this.visit(third));
    }
    const isTest = operator !== 'map' && operator !== 'orElse';
    this.under(() => this.visit(second), isTest ? first : undefined, operator !== 'or');
    if (operator === 'choose') this.under(() => this.visit(third!), first, false);
    else if (isTest && someValue(second, (each) => this.isChecked(each))) {
      this.split.add(node);
      this.under(() => this.visit(second));
    }
  }

  private constrain(node: Computed): void {
    const { types } = this;
    const { operator, operands, type } = node;
    const [first, second] = operands as [Value, Value];
    if (!/^(choose|orElse|storeFitted|concat|text|isTruthy|isFilled)$/.test(operator))
      operands.forEach((each) => this.number(each));
    switch (operator) {
      case 'has':
      case 'isNull': {
        const [origin, key] = types.placeOf(operator === 'has' ? node : first) ?? [];
        if (!origin || key === '_id') return;
        const field = origin.schema.field(key!);
        // TypeScript takes a document to be impossible where it lacks a declared field.
        if (operator === 'has') field.isLeftOut = true;
        else field.isTested = true;
        return;
      }
      case 'is':
        return types.flow(first, new Cell('unknown'));
      case 'get':
      case 'require':
      case 'choose':
      case 'orElse':
        return void types.cellOf(node);
      case 'contains':
        return types.flow(second, types.cellOf(first)?.items);
      case 'equal':
        // TypeScript rejects a comparison that it knows to be false.
        if (this.isNarrowed(first, heldType(second))) types.assertions.set(first, () => 'unknown');
        if (heldType(first) !== 'any') return;
        if (
          heldType(second) !== 'any' ||
          node.assumption ||
          isForeign(this.context) ||
          second.kind === 'null'
        )
          return void types.shared(operands);
        return operands.forEach((each) => types.demand(each, 'objectId'));
      case 'errorCode':
      case 'errorMessage':
        if (first.kind === 'variable' && this.handlers.get(first.variable) === 'any')
          types.assertions.set(first, () => (operator === 'errorCode' ? 'MongoError' : 'Error'));
        return;
      default:
        if (!/^(add|less|greater)/.test(operator)) return;
        if (type === 'any' || operands.some((each) => heldType(each) === 'any')) this.alike(operands);
    }
  }

  /** Whether a test has shown the value to be a constant, or of another type than this. */
  private isNarrowed(value: Value, type: VariableType): boolean {
    const own = isNumberType(type) ? 'number' : isListType(type) ? 'array' : type;
    return (
      type !== 'any' && this.shown(value).some((shows) => !/^(present|absent)$/.test(shows) && shows !== own)
    );
  }

  private asserted(node: Computed, parent: Computed | undefined): void {
    const { types } = this;
    const value = node.operands[0]!;
    const isChecked = isForeign(this.context);
    if (heldType(value) === 'optionalDocument') {
      if (isChecked) this.learn(value, 'present');
      else if (!types.tested.has(value)) types.assertions.set(types.written(value), () => '!');
    } else if (isChecked || isImplied(node) || !isNumberType(node.type)) {
      const isSkipped = parent?.operands[0] === node && SKIPS_CHECKS.test(parent.operator);
      if (isChecked && !isSkipped && !this.isInCallback && /^(string|double|date)$/.test(node.type))
        types.tested.add(value);
      // The check before it is of a variable, which shows TypeScript the type.
      if (isChecked && !isSkipped && node.type === 'string' && value.kind === 'computed')
        types.flow(value, new Cell('string'));
      else types.demand(value, node.type, isSkipped ? value : node);
      if (this.isNarrowed(value, node.type) && !this.shown(value).includes('constant'))
        types.assertions.set(isSkipped ? value : node, () => `unknown as ${cellFor(node.type).text()}`);
      if (isChecked && !isSkipped && /^(string|double)$/.test(node.type))
        this.learn(value, node.type === 'string' ? 'string' : 'number');
      else if (isChecked && isListType(node.type)) this.learn(value, 'array');
    }
  }

  /** Operands of no known type that must have the same. Numbers are the likeliest. */
  private alike(operands: readonly Value[]): void {
    const cell = this.types.shared(operands);
    this.types.later.push(() => {
      const known = operands.map(heldType).find((type) => type !== 'any');
      const { kinds } = cell;
      const guess = kinds.has('Date')
        ? 'date'
        : kinds.has('string') && !kinds.has('number')
          ? 'string'
          : 'number';
      for (const each of operands) if (heldType(each) === 'any') this.types.demand(each, known ?? guess);
    });
  }
}

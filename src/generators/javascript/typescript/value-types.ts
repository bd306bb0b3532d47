// The type that TypeScript gives each value, and the assertions that a value needs where it stands.
import { uuidOf } from '../../../ir/bytes';
import type { Call } from '../../../ir/calls';
import { isNumberType } from '../../../ir/operators';
import { resolved } from '../../../ir/values';
import type { Computed, Value } from '../../../ir/values';
import { typeOf } from '../../../ir/variables';
import type { Variable, VariableType } from '../../../ir/variables';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import { constantOf } from '../../families/dynamic/conversions';
import { optionalChainOf } from '../../families/ecmascript/flow/optional-chains';
import type { OptionalChain } from '../../families/ecmascript/flow/optional-chains';
import { isForeign } from '../../families/ecmascript/flow/types';
import { regexLiteral } from '../../families/ecmascript/literals';
import { needsDouble } from '../../families/ecmascript/values';
import { Cell } from './cells';
import type { Schema } from './cells';
import { isClosed, isTyped } from './interfaces';

/** Where documents, or the result of a write, come from. */
export interface Origin {
  readonly schema: Schema;
  readonly call?: Call;
}

const KINDS: Partial<Record<VariableType, string>> = {
  string: 'string',
  name: 'string',
  boolean: 'boolean',
  count: 'number',
  null: 'null',
  date: 'Date',
  objectId: 'ObjectId',
  decimal128: 'Decimal128',
  binary: 'Binary',
  regex: 'RegExp',
  timestamp: 'Timestamp',
  code: 'Code',
  minKey: 'MinKey',
  maxKey: 'MaxKey',
  symbol: 'BSONSymbol',
  document: 'Document',
  reply: 'Document',
};

/** A new cell for what has this type in the IR. It is empty where that says nothing. */
export function cellFor(type: VariableType): Cell {
  if (isNumberType(type)) return new Cell('number');
  if (type === 'optionalDocument') return new Cell('Document', 'null');
  if (type === 'strings' || type === 'names') return Cell.listOf(new Cell('string'));
  if (type === 'documents' || type === 'pipeline') return Cell.listOf(new Cell('Document'));
  if (type === 'array' || type === 'values') return new Cell('array');
  return type in KINDS ? new Cell(KINDS[type]!) : new Cell();
}

/** Whether a variable of this type has a cell of its own, as its type in the IR leaves TypeScript's open. */
export const isOpenType = (type: VariableType): boolean => /^(any|array|values)$/.test(type);

const OPERATOR_KINDS: Partial<Record<Computed['operator'], string[]>> = {
  storeInteger: ['number', 'Long'],
  storeInt64: ['Long'],
  storeDouble: ['Double'],
  toDecimal: ['Decimal128'],
  toRegex: ['RegExp', 'BSONRegExp'],
  environment: ['string', 'undefined'],
  errorCode: ['number', 'string', 'undefined'],
};

/** The origin of what may be any of several values. */
export const sharedOrigin = ([first, ...others]: readonly (Origin | undefined)[]): Origin | undefined =>
  others.every((each) => each?.schema.root === first?.schema.root) ? first : undefined;

export class ValueTypes {
  /** No cell stands for what is read from a `Document`, which TypeScript lets go anywhere. */
  readonly cells = new Map<Variable | Value, Cell | undefined>();
  readonly origins = new Map<Variable, Origin>();
  /** What each constant is declared with. */
  readonly sources = new Map<Variable, Value>();
  /** The list that each loop takes its item from. */
  readonly lists = new Map<Variable, Value>();
  /** The uses of variables and fields that a test has shown to hold something. */
  readonly tested = new Set<Value>();
  /** The type that each is asserted to have, if it needs that. Only to be asked once all is known. */
  readonly assertions = new Map<Value, () => string | undefined>();
  /** The keys that the code changes in the documents that a call has found. One that is not a constant is undefined. */
  readonly changes = new Map<Call | undefined, (string | undefined)[]>();
  /** The variables that are given a null, which goes no further than their untested uses. */
  readonly nullable = new Set<Variable>();
  /** What must wait until every statement has been seen. */
  readonly later: (() => void)[] = [];

  constructor(private readonly context: Context) {}

  /** The expression that is written for it. */
  written(value: Value): Value {
    const isNative = value.kind === 'computed' && value.native && this.context.dialect === 'javascript';
    return isNative ? this.written(value.native) : value;
  }

  /** The optional chain that is written for it, if one is. */
  chainOf(value: Value): OptionalChain | undefined {
    return isForeign(this.context) ? undefined : optionalChainOf(value);
  }

  originOf(given: Value): Origin | undefined {
    const value = this.written(given);
    if (value.kind === 'variable') return this.origins.get(value.variable);
    if (value.kind !== 'computed') return undefined;
    const { operator, operands } = value;
    if (/^(as|at|map)$/.test(operator)) return this.originOf(operands[operator === 'map' ? 1 : 0]!);
    if (!/^(choose|orElse|concatLists)$/.test(operator)) return undefined;
    const sides = operands.slice(operator === 'choose' ? 1 : 0).filter(({ kind }) => kind !== 'null');
    return sharedOrigin(sides.map((side) => this.originOf(side)));
  }

  bindItem(item: Variable, list: Value): void {
    const origin = this.originOf(list);
    if (origin) this.origins.set(item, origin);
    if (isOpenType(item.type)) this.cells.set(item, this.cellOf(list)?.items);
  }

  cellOf(given: Value): Cell | undefined {
    const value = this.written(given);
    if (value.kind === 'variable') {
      const cell = this.ofVariable(value.variable);
      if (value.variable.type === 'any' && !this.tested.has(value))
        this.later.push(() => this.nullable.has(value.variable) && cell?.kinds.add('null'));
      return cell;
    }
    if (value.kind !== 'computed' && value.kind !== 'array') return this.ofPlain(value);
    if (!this.cells.has(value))
      this.cells.set(value, value.kind === 'array' ? this.ofList(value.elements) : this.ofComputed(value));
    return this.cells.get(value);
  }

  ofVariable(variable: Variable): Cell | undefined {
    const { type, value } = variable;
    if (!isOpenType(type)) return value ? this.cellOf(value) : cellFor(type);
    if (!this.cells.has(variable)) {
      const cell = cellFor(type);
      const isSupplied = variable.origin === 'free' || Boolean(variable.isSupplied);
      cell.isSupplied = cell.items.isSupplied = isSupplied;
      this.cells.set(variable, cell);
    }
    const cell = this.cells.get(variable);
    // A list stays one, wherever else it goes.
    return cell && type !== 'any' ? Cell.listOf(cell.items) : cell;
  }

  /** The value goes where the cell's type is wanted. */
  flow(value: Value, cell: Cell | undefined): void {
    cell?.merge(this.cellOf(value));
  }

  /** The field of a found document that the value reads, or that `has` asks for. */
  placeOf(given: Value): readonly [origin: Origin, key: string] | undefined {
    const value = this.written(resolved(given));
    const isLookUp = isOperator(value, 'get', 'require', 'has');
    const origin =
      value.kind === 'field'
        ? this.origins.get(value.variable)
        : isLookUp && this.originOf(value.operands[0]!);
    const key = value.kind === 'field' ? value.path[0] : isLookUp && resolved(value.operands[1]!);
    if (!origin || !key) return undefined;
    return typeof key === 'string' ? [origin, key] : key.kind === 'string' ? [origin, key.value] : undefined;
  }

  /** Whether the code changes its documents in a way that their interface might forbid, and so takes them as plain ones. */
  isLoose({ schema, call }: Origin): boolean {
    const keys = (call && this.changes.get(call)) ?? [];
    return keys.some((key) => key === undefined || isClosed(schema) || isTyped(schema, key));
  }

  /** Whether it reads a field that the interface leaves to `Document`. Only to be asked once all is known. */
  isUndeclared(value: Value): boolean {
    const place = this.placeOf(value);
    return Boolean(place && (this.isLoose(place[0]) || !isTyped(place[0].schema, place[1])));
  }

  /** The expression that a constant was declared with, or else the value itself. */
  held(given: Value): Value {
    const value = this.written(given);
    const source = value.kind === 'variable' && this.sources.get(value.variable);
    return source ? this.held(source) : value;
  }

  /** The value must be of just this type. Where it may also be of another, that is asserted `at` some expression around it. */
  demand(given: Value, type: VariableType, at = given): void {
    const value = this.written(given);
    const cell = this.cellOf(value);
    if (!cell) return;
    const wanted = cellFor(type);
    const text = wanted.text();
    const isOther = isOperator(this.held(value), 'environment')
      ? text !== 'string'
      : !isOpenType(typeOf(value)) && !cell.kinds.has(wanted.present[0]!);
    cell.merge(wanted);
    const absent = this.tested.has(value) ? [] : undefined;
    this.assertions.set(this.written(at), () => {
      if (this.isUndeclared(value)) return undefined;
      const needed = type === 'array' ? Cell.listOf(cell.items).text() : text;
      if (cell.text(absent) === needed) return undefined;
      return isOther ? `unknown as ${needed}` : needed;
    });
  }

  private ofList(elements: readonly Value[]): Cell {
    const list = new Cell('array');
    for (const element of elements) this.flow(element, list.items);
    return list;
  }

  private ofPlain(value: Value): Cell | undefined {
    switch (value.kind) {
      case 'int64':
        return new Cell('Long');
      case 'double':
        return new Cell(needsDouble(value.value, this.context) ? 'Double' : 'number');
      case 'nowMilliseconds':
      case 'millisecondsFrom':
        return new Cell(this.context.program ? 'Double' : 'number');
      case 'newUuid':
        return new Cell('UUID');
      case 'binary':
        return new Cell(uuidOf(value) ? 'UUID' : 'Binary');
      case 'regex':
        return new Cell(regexLiteral(value.pattern, value.flags) ? 'RegExp' : 'BSONRegExp');
      case 'field':
        return this.ofField(this.origins.get(value.variable), value.path);
      case 'insertedId':
        return this.ofField(this.origins.get(value.variable), ['_id']);
      default:
        return cellFor(typeOf(value));
    }
  }

  private ofField(origin: Origin | undefined, [key, inner]: readonly string[]): Cell | undefined {
    const field = origin?.schema.field(key!);
    if (!field) return undefined;
    field.isRead = true;
    if (inner === undefined) return field.cell;
    if (key === '_id') field.cell.kinds.add('Document');
    else field.isLeftOut = true;
    return undefined;
  }

  private ofComputed(node: Computed): Cell | undefined {
    const { operator, operands, type } = node;
    const [first, second] = operands as [Value, Value];
    const kinds = OPERATOR_KINDS[operator];
    if (kinds) return new Cell(...kinds);
    if (operator === 'storeFitted') return this.ofOperand(first);
    if (!isOpenType(type)) return cellFor(type);
    const chain = this.chainOf(node);
    if (chain) return this.cellOf(chain.field)?.merge(new Cell('undefined'));
    switch (operator) {
      case 'get':
      case 'require': {
        const origin = this.originOf(first);
        if (second.kind === 'string') return this.ofField(origin, [second.value]);
        if (origin) origin.schema.root.hasOtherFields = true;
        return undefined;
      }
      case 'at':
        return this.cellOf(first)?.items;
      case 'as': {
        const list = this.cellOf(first);
        return list && Cell.listOf(list.items);
      }
      case 'map':
        this.bindItem(node.item!, first);
        return Cell.listOf(this.cellOf(second));
      case 'insertedIds':
        return Cell.listOf(this.ofField(this.originOf(first), ['_id']));
      case 'upsertedId':
        return new Cell('null').merge(this.ofField(this.originOf(first), ['_id']));
      default:
        return this.shared(operator === 'choose' ? operands.slice(1) : operands);
    }
  }

  /** As an operand, a number is written without its class. */
  ofOperand(value: Value): Cell | undefined {
    return Number.isSafeInteger(constantOf(value)) || /illiseconds/.test(value.kind)
      ? new Cell('number')
      : this.cellOf(value);
  }

  shared(values: readonly Value[]): Cell {
    return values.reduce((cell, each) => cell.merge(this.ofOperand(each)), new Cell());
  }
}

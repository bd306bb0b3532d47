// What filters, updates and inserted documents show of a collection, and which of them the driver's types would reject.
import type { Request } from '../../../ir/calls';
import { OPERATIONS } from '../../../ir/operations';
import { OPTIONS } from '../../../ir/options';
import type { Role } from '../../../ir/options';
import { childrenOf, fieldOf, resolved } from '../../../ir/values';
import type { Entry, Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import type { Variable } from '../../../ir/variables';
import { isOperator } from '../../conventions/conditions';
import { needsMap } from '../../families/ecmascript/literals';
import { Cell, Field } from './cells';
import type { Schema } from './cells';
import { isClosed } from './interfaces';
import { COMPARING, formOf, hasOperators, isInt, LISTING, takesChange } from './updates';
import type { ValueTypes } from './value-types';

/** One use of a variable as an argument. In `type`, `*` stands for the schema's interface. */
export interface Use {
  readonly type: string;
  readonly schema?: Schema;
  fits(): boolean;
}

const HAS_REQUIRED_FIELDS = /^(timeseries|clusteredIndex|changeStreamPreAndPostImages)$/;

const isTopLevel = (key: string): boolean => !key.includes('.');
const isDirection = (value: Value): boolean => isInt(value, 1, -1) || hasOperators(value);

export class Requests {
  readonly uses = new Map<Variable, Use[]>();
  /** The conditions of filters, which are read last, as they may match an item of a list. */
  readonly conditions: (() => void)[] = [];

  constructor(
    private readonly types: ValueTypes,
    private readonly hasOneRole: (variable: Variable) => boolean,
  ) {}

  read(request: Request, schema: Schema | undefined): void {
    const { operation, arguments: args, options } = request;
    OPERATIONS[operation].parameters.forEach(({ role }, index) => {
      const value = args[index];
      if (value && schema && operation === 'insertOne') this.insert(value, schema, '*');
      else if (value && schema && operation === 'insertMany') this.insertMany(value, schema);
      else if (value) this.argument(value, role, schema);
    });
    for (const { name, value } of options) {
      // The driver's types forget that these take the name of an index too.
      if (name === 'hint' && operation.startsWith('findOneAnd') && heldType(value) !== 'document')
        this.types.assertions.set(this.types.written(value), () => 'unknown as Document');
      else if (HAS_REQUIRED_FIELDS.test(name) && value.kind !== 'document')
        this.types.assertions.set(this.types.written(value), () => `CreateCollectionOptions["${name}"]`);
      else this.argument(value, OPTIONS[name], undefined);
    }
  }

  private argument(value: Value, role: Role, schema: Schema | undefined): void {
    const values = childrenOf(resolved(value));
    if (role === 'pipeline' || role === 'documents' || role === 'update') this.documentsIn(value);
    if (role === 'filter' && schema) this.typed(value, 'Filter<*>', schema, this.filter(value, schema));
    else if (role === 'update' && schema && heldType(value) === 'document') this.update(value, schema);
    else if (role === 'replacement' && schema) this.replacement(value, schema);
    else if (role === 'sort') this.sort(value, values);
    else if (
      role === 'keys' &&
      values.some((each) => !/^(number|string)$/.test(this.types.cellOf(each)?.text() ?? ''))
    )
      this.typed(value, 'Document', undefined, false);
    else if (role === 'long' || role === 'double' || role === 'int32') this.types.demand(value, 'number');
    else if (role === 'hint' && heldType(value) === 'any') this.types.demand(value, 'string');
  }

  /** The stages, clauses or array filters of a list that is written out. */
  private documentsIn(value: Value): void {
    const list = resolved(value);
    for (const each of list.kind === 'array' ? list.elements : [])
      if (heldType(each) === 'any') this.types.demand(each, 'document');
  }

  private sort(value: Value, directions: readonly Value[]): void {
    const { types } = this;
    for (const each of directions) if (heldType(each) === 'any') types.flow(each, new Cell('number'));
    this.typed(value, 'Sort', undefined, directions.every(isDirection));
    const isComputed = (each: Value): boolean =>
      each.kind !== 'int32' && types.cellOf(each)?.text() === 'number';
    if (value.kind === 'document' && directions.length === 1 && isComputed(directions[0]!))
      types.assertions.set(value, () => 'Sort');
  }

  /** What does not fit is passed as a `Document`, which fits anywhere. */
  private typed(
    value: Value,
    type: string,
    schema: Schema | undefined,
    fit: boolean | (() => boolean),
  ): void {
    const fits = typeof fit === 'boolean' ? () => fit : fit;
    if (value.kind !== 'variable') {
      if (value.kind === 'document' || value.kind === 'computed')
        this.types.assertions.set(this.types.written(value), () => (fits() ? undefined : 'Document'));
      return;
    }
    if (!this.uses.has(value.variable)) this.uses.set(value.variable, []);
    this.uses.get(value.variable)!.push({ type, schema, fits });
    this.types.originOf(value)?.schema.merge(schema);
  }

  /** The entries that a document is known to have. One that was found brings its schema. */
  private entriesOf(given: Value, schema: Schema): readonly Entry[] {
    const value = this.types.written(resolved(given));
    if (value.kind === 'document') return needsMap(value) ? [] : value.entries;
    this.types.originOf(value)?.schema.merge(schema);
    const isMade = isOperator(value, 'merge', 'choose', 'orElse', 'as');
    return isMade ? value.operands.flatMap((each) => this.entriesOf(each, schema)) : [];
  }

  private store(key: string, value: Value, schema: Schema): Field {
    const field = schema.field(key);
    this.types.flow(value, field.cell);
    return field;
  }

  private insert(value: Value, schema: Schema, type?: string): void {
    for (const { key, value: each } of this.entriesOf(value, schema)) this.store(key, each, schema).inserts++;
    const origin = this.types.originOf(value);
    if (!origin) schema.root.inserts++;
    if (type) this.typed(value, type, schema, true);
    this.types.later.push(() => {
      if (origin && !this.types.isLoose(origin)) return;
      const document = resolved(value);
      const isWritten = value.kind === 'variable' ? this.hasOneRole(value.variable) : true;
      if (!isWritten || document.kind !== 'document' || needsMap(document)) schema.root.hasOtherFields = true;
    });
  }

  private insertMany(value: Value, schema: Schema): void {
    const list = this.types.written(resolved(value));
    this.typed(value, '*[]', schema, true);
    if (list.kind === 'array') for (const each of list.elements) this.insert(each, schema, '*');
    else this.insert(isOperator(list, 'map') ? list.operands[1]! : list, schema);
    this.types.later.push(() => {
      if (value.kind === 'variable' && !this.types.originOf(value) && !this.hasOneRole(value.variable))
        schema.root.hasOtherFields = true;
    });
  }

  /** The driver's type for a replacement has no `_id`, and is exact where the interface is. */
  private replacement(value: Value, schema: Schema): void {
    for (const { key, value: each } of this.entriesOf(value, schema)) this.store(key, each, schema);
    this.typed(value, 'Document', undefined, true);
    schema.root.isReplaced = true;
  }

  private filter(value: Value, schema: Schema): boolean {
    const fits = this.entriesOf(value, schema).map(({ key, value: each }) => {
      if (/^\$(and|or|nor)$/.test(key)) {
        if (each.kind !== 'array') this.types.demand(each, 'documents');
        this.documentsIn(each);
        return childrenOf(resolved(each))
          .map((clause) => this.filter(clause, schema))
          .every(Boolean);
      }
      if (key === '$where') return each.kind === 'string';
      const search = key === '$text' && each.kind === 'document' && fieldOf(each, '$search');
      if (search) this.types.demand(search, 'string');
      if (key.startsWith('$') || !isTopLevel(key)) return key !== '$comment' || each.kind === 'string';
      const isTyped = this.condition(each, () => schema.field(key));
      if (!isTyped) schema.field(key).isLeftOut = true;
      return isTyped || key !== '_id';
    });
    return fits.every(Boolean);
  }

  /** Gives whether the driver's types take the condition for a declared field. */
  private condition(value: Value, field: () => Field): boolean {
    const match = (cell: Cell | undefined): boolean => {
      this.conditions.push(() => {
        const own = field().cell;
        const isPattern = cell?.present.length && cell.present.every((kind) => kind.endsWith('RegExp'));
        const isOfItem = own.kinds.has('array') && !cell?.kinds.has('array') && !cell?.kinds.has('null');
        (isOfItem ? own.items : own).merge(isPattern ? new Cell('string') : cell);
      });
      return true;
    };
    const isGiven = value.kind !== 'document' && heldType(value) === 'document';
    if (!hasOperators(value)) return isGiven || match(this.types.cellOf(value));
    const fits = value.entries.map(({ key, value: operand }) => {
      if (COMPARING.test(key)) return match(this.types.cellOf(operand));
      if (LISTING.test(key)) {
        this.types.demand(operand, 'array');
        const items = this.types.cellOf(operand)?.items;
        return match(items) && !items?.present.some((kind) => kind.endsWith('RegExp'));
      }
      if (key === '$regex' || key === '$options') {
        if (heldType(operand) === 'any' && !isOperator(operand, 'toRegex'))
          this.types.demand(operand, 'string');
        return match(new Cell('string'));
      }
      if (key === '$exists') field().isOptional = true;
      else if (/^\$(size|all|elemMatch)$/.test(key)) field().cell.kinds.add('array');
      const wanted = { $exists: 'boolean', $size: 'int32', $all: 'array', $elemMatch: 'document' }[key];
      return operand.kind === wanted;
    });
    return fits.every(Boolean);
  }

  private update(value: Value, schema: Schema): void {
    let changesLists = false;
    const fits = this.entriesOf(value, schema).flatMap(({ key: operator, value: changes }) => {
      const isOfList = /^\$(push|pull|pullAll|addToSet)$/.test(operator);
      changesLists ||= isOfList && changes.kind !== 'variable';
      if (heldType(changes) === 'any') this.types.demand(changes, 'document');
      const entries = this.entriesOf(changes, schema);
      const isMixed = /^\$(currentDate|pop|bit)$/.test(operator) && new Set(entries.map(formOf)).size > 1;
      return entries.map(
        ({ key, value: operand }) =>
          takesChange(operator, operand, isTopLevel(key) ? schema.field(key) : new Field(), this.types) &&
          !isMixed,
      );
    });
    schema.root.changesLists ||= changesLists;
    this.typed(
      value,
      'UpdateFilter<*>',
      schema,
      () => fits.every(Boolean) && (!changesLists || isClosed(schema)),
    );
  }
}

// The types that the code spells out: of variables, functions and collections.
import type { Call, Collection } from '../../../ir/calls';
import type { Routine } from '../../../ir/flow';
import type { Value } from '../../../ir/values';
import type { Variable, VariableType } from '../../../ir/variables';
import type { Context } from '../../context';
import { isMap } from '../../families/ecmascript/options';
import { Inference } from './inference';
import { Interfaces } from './interfaces';
import { cellFor, isOpenType } from './value-types';

/** `*` stands for the interface of the collection. */
const HANDLES: Partial<Record<VariableType, string>> = {
  client: 'MongoClient',
  database: 'Db',
  collection: 'Collection<*>',
  session: 'ClientSession',
  cursor: 'AbstractCursor<Document>',
  changeStream: 'ChangeStream<Document, Document>',
  writes: 'AnyBulkWriteOperation<*>[]',
  insertOneResult: 'InsertOneResult<*>',
  insertManyResult: 'InsertManyResult<*>',
  updateResult: 'UpdateResult<*>',
  deleteResult: 'DeleteResult',
  bulkWriteResult: 'BulkWriteResult',
  none: 'void',
};

const FOUND: Partial<Record<VariableType, string>> = {
  document: 'WithId<*>',
  optionalDocument: 'WithId<*> | null',
  documents: 'WithId<*>[]',
  cursor: 'FindCursor<WithId<*>>',
};

/** A list that TypeScript infers just so from its items. */
const PLAIN_LIST = /^(string|number|boolean|Date|ObjectId)\[]$/;

export class Annotations {
  readonly inference: Inference;
  readonly interfaces: Interfaces;

  constructor(context: Context) {
    this.inference = new Inference(context.script, context);
    this.interfaces = new Interfaces((name, definition) => context.define(name, definition));
  }

  interfaceOf(target: Collection | Variable): string {
    return this.interfaces.nameOf(this.inference.schemaOf(target));
  }

  /** Whether the documents that a `find` gives are plain ones, as opposed to those of its collection's interface. */
  findsPlain(call: Call): boolean {
    const { inference } = this;
    return (
      call.operation === 'find' &&
      inference.types.isLoose({ schema: inference.schemaOf(call.target as Collection), call })
    );
  }

  typeOf(variable: Variable): string {
    const { inference, interfaces } = this;
    const { type } = variable;
    // No type takes the fields of what is known to be null. The code fails there, as its input does.
    if (inference.operands.readAsNull.has(variable)) return 'Document[string]';
    const origin = inference.types.origins.get(variable);
    const role = origin ? undefined : inference.roleOf(variable);
    const spelled = (text: string, name: () => string): string =>
      text.replace('*', name).replace(/(?<=Collection|Operation|Result)<Document>/, '');
    if (role?.fits() && !isOpenType(type)) return spelled(role.type, () => interfaces.nameOf(role.schema!));
    if (origin && FOUND[type] && !inference.types.isLoose(origin))
      return spelled(FOUND[type], () => interfaces.nameOf(origin.schema));
    if (HANDLES[type]) return spelled(HANDLES[type], () => this.interfaceOf(variable));
    const cell = (isOpenType(type) && inference.types.ofVariable(variable)) || cellFor(type);
    const lacksNull = inference.types.nullable.has(variable) && !cell.isUnknown && !cell.kinds.has('null');
    return cell.text() + (lacksNull ? ' | null' : '');
  }

  /** The type of a declaration, where TypeScript would infer another from its value, or none. */
  ofDeclaration(variable: Variable, value?: Value): string | undefined {
    const { types, circular } = this.inference;
    const { type, isAssigned, isChanged } = variable;
    if (value && isMap(value)) return undefined;
    if (this.inference.operands.readAsNull.has(variable)) return this.typeOf(variable);
    const mayChange = isAssigned || isChanged;
    if (isOpenType(type) && !types.cells.get(variable)) return undefined;
    const origin = types.origins.get(variable);
    if (!value) {
      if (variable.origin === 'free' || type === 'collection' || type === 'database') return undefined;
      const isLoose = origin && origin.call?.operation !== 'find' && types.isLoose(origin);
      return mayChange || isLoose || circular.has(variable) ? this.typeOf(variable) : undefined;
    }
    if (/^(document|optionalDocument|documents|pipeline|writes)$/.test(type))
      return origin && !mayChange ? undefined : this.typeOf(variable);
    if (!isOpenType(type) && type !== 'strings') return undefined;
    const text = this.typeOf(variable);
    if (value.kind === 'array') return value.elements.length && PLAIN_LIST.test(text) ? undefined : text;
    return mayChange || (/Document|\[]/.test(text) && value.kind !== 'field') ? text : undefined;
  }

  resultOf(routine: Routine): string {
    return this.typeOf(this.inference.results.get(routine)!);
  }
}

const scripts = new WeakMap<Context, Annotations>();

/** It must first be asked for outside all blocks. */
export function annotationsOf(context: Context): Annotations {
  if (!scripts.has(context)) scripts.set(context, new Annotations(context));
  return scripts.get(context)!;
}

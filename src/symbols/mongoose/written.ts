// A schema's definition may hold any code, so it is taken as it is written and never evaluated as a whole.
import { builtinTerm } from '../../evaluator/terms';
import type { Term, Walker } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import type { Value } from '../../ir/values';
import type { Expression, ExpressionOf } from '../../syntax/tree';
import type { Schema } from './vocabulary';

export type Written =
  | { kind: 'fields'; fields: Map<string, Written>; isPartial?: boolean }
  | { kind: 'list'; items: Written[] }
  | { kind: 'constant'; value: Value }
  /** A name that stands for no constant, with its members, such as `Schema.Types.ObjectId`. */
  | { kind: 'name'; name: string }
  | { kind: 'schema'; schema: Schema }
  | { kind: 'code'; text?: string };

export type Argument = ExpressionOf<'call'>['arguments'][number];

/** What the built-in of a schema, or of a part of one, holds. */
export class Description {
  constructor(readonly written: Written) {}
}

const CODE: Written = { kind: 'code' };

export function writtenIn(given: Term, walker: Walker): Written {
  const { evaluation } = walker;
  const term = evaluation.constant(given);
  const fields = (pairs: (readonly [string, Term])[]): Written => ({
    kind: 'fields',
    fields: new Map(pairs.map(([key, value]) => [key, writtenIn(value, walker)])),
  });
  switch (term.kind) {
    case 'document':
      return fields(term.entries.map(({ key, value }) => [key, value]));
    case 'object':
      return term.isInstance || term.makes
        ? CODE
        : fields([...term.members.bindings].map(([key, { content }]) => [key, content!]));
    case 'array':
      return { kind: 'list', items: term.elements.map((each) => writtenIn(each, walker)) };
    case 'builtin': {
      const { instance } = term.builtin;
      return instance instanceof Description ? instance.written : { kind: 'name', name: term.name };
    }
    case 'unknown':
      return { kind: 'name', name: term.path.join('.') };
    case 'function':
      return { kind: 'code', text: term.peek() };
    default:
      return /^(string|int32|double|number|boolean|null|date|objectId)$/.test(term.kind)
        ? { kind: 'constant', value: evaluation.toValue(term) }
        : CODE;
  }
}

function fieldsOf({ entries }: ExpressionOf<'object'>, walker: Walker): Written {
  const fields = new Map<string, Written>();
  let isPartial = false;
  for (const entry of entries) {
    const value = writtenOf(entry.value, walker);
    if ('key' in entry && typeof entry.key === 'string') fields.set(entry.key, value);
    else if ('key' in entry || value.kind !== 'fields') isPartial = true;
    else {
      for (const [key, field] of value.fields) fields.set(key, field);
      isPartial ||= Boolean(value.isPartial);
    }
  }
  return { kind: 'fields', fields, isPartial };
}

function memberOf(node: ExpressionOf<'member'>, walker: Walker): Written {
  const names: string[] = [];
  let head: Expression = node;
  for (; head.kind === 'member'; head = head.first) names.unshift(head.name);
  return names.reduce(
    (owner, name): Written => {
      if (owner.kind === 'name') return { kind: 'name', name: `${owner.name}.${name}` };
      return (owner.kind === 'fields' && owner.fields.get(name)) || CODE;
    },
    writtenOf(head, walker),
  );
}

const lastName = (node: Expression): string =>
  node.kind === 'name' || node.kind === 'member' ? node.name : '';

export function writtenOf(node: Argument, walker: Walker): Written {
  switch (node.kind) {
    case 'object':
      return fieldsOf(node, walker);
    case 'list':
      return { kind: 'list', items: node.elements.map((each) => writtenOf(each, walker)) };
    case 'name':
    case 'intrinsic': {
      const term = walker.evaluation.names.scope.find(node.name)?.content;
      const known = term && walker.evaluation.constant(term);
      return known ? writtenIn(known, walker) : { kind: 'name', name: node.name };
    }
    case 'member':
      return memberOf(node, walker);
    case 'call':
      return lastName(node.first) === 'Schema' ? writtenIn(walker.evaluate(node), walker) : CODE;
    case 'unary':
      return /^(int32|double|number)$/.test(node.first.kind)
        ? writtenIn(walker.evaluate(node), walker)
        : CODE;
    case 'function':
    case 'document':
    case 'array':
    case 'string':
    case 'int32':
    case 'double':
    case 'number':
    case 'boolean':
    case 'null':
      return writtenIn(walker.evaluate(node), walker);
    default:
      return CODE;
  }
}

/** The value, if it is all constants. */
export function constantOf(written: Written | undefined, at: Span): Value | undefined {
  if (written?.kind === 'constant') return { ...written.value, start: at.start, end: at.end };
  if (written?.kind === 'list') {
    const items = written.items.map((item) => constantOf(item, at));
    return items.every((item) => item !== undefined) ? build.array(items, at) : undefined;
  }
  if (written?.kind !== 'fields' || written.isPartial) return undefined;
  const entries = [...written.fields].flatMap(([key, field]) => {
    const value = constantOf(field, at);
    return value ? build.entry(key, value) : [];
  });
  return entries.length === written.fields.size ? build.document(entries, at) : undefined;
}

export function scalarOf(written: Written | undefined): string | number | boolean | undefined {
  const value = written?.kind === 'constant' ? written.value : undefined;
  return value?.kind === 'string' || value?.kind === 'boolean' || value?.kind === 'int32'
    ? value.value
    : undefined;
}

const BARE_TYPE = /^(String|Number|Boolean|Date|Buffer|Map|ObjectId)$/;

function namesType(node: Argument): boolean {
  if (node.kind === 'object') return node.entries.some(({ value }) => namesType(value));
  if (node.kind === 'list') return node.elements.some(namesType);
  if (node.kind === 'member') return lastName(node.first) === 'Types' && /^[A-Z][a-z]/.test(node.name);
  return node.kind === 'name' && BARE_TYPE.test(node.name);
}

const setsUpPrinting = (entry: ExpressionOf<'object'>['entries'][number]): boolean =>
  'key' in entry && (entry.key === 'toJSON' || entry.key === 'toObject') && entry.value.kind === 'object';

/** `{ type: String }` and `{ toJSON: { transform } }` can only be parts of a schema. */
export function partOfSchema(node: Expression, walker: Walker): Term | undefined {
  if (node.kind !== 'object' || !(namesType(node) || node.entries.some(setsUpPrinting))) return undefined;
  const instance = new Description(writtenOf(node, walker));
  return builtinTerm('a part of a schema', { instance, isSetUp: true, members: {} }, node);
}

// `new`, with the initializers of objects, collections and arrays.
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type {
  CreationContext,
  InitializerContext,
  InitialValueContext,
} from '../../parsers/generated/CSharpParser';
import { spanOf } from '../../parsers/query-parser';
import { list } from '../../syntax/literals';
import { intrinsicCall, opaque, typedCall } from '../../syntax/nodes';
import type { Expression, NamedArgument, Spread } from '../../syntax/tree';
import { wordOf } from './literals';
import type { PartVisitor } from './parts';

const isUntyped = (node: Expression | Spread): boolean =>
  node.kind === 'call' &&
  node.first.kind === 'intrinsic' &&
  /^\((new|fill)\)$/.test(node.first.name) &&
  !node.types![0];

/** An item that is `new()` is no value until its list has a type, and only a tuple may hold such. */
export const itemList = (elements: readonly (Expression | Spread)[], at: Span): Expression =>
  elements.some(isUntyped) ? { kind: 'list', elements, isTuple: true, ...at } : list(elements, at);

export class CreationVisitor {
  constructor(private readonly expressions: PartVisitor) {}

  /** Without a type, `new()` takes that of its place, and `new { … }` makes an anonymous object. */
  visit(node: CreationContext): Expression {
    const { expressions } = this;
    const { _call: call, _filled: filled, _sizes: sizes } = node;
    const at = spanOf(node);
    const type = node._type_ ? expressions.typeOf(node._type_) : '';
    if (sizes[0] && !filled)
      return sizes[1]
        ? opaque(
            'an array that is filled later',
            at,
            sizes.map((size) => expressions.visit(size)),
          )
        : typedCall('(array)', type, [expressions.visit(sizes[0])], at);
    if (sizes[0] || node._implied || type.endsWith(']')) {
      if (call) refuse('syntax', 'an array takes its items in braces', spanOf(call));
      const whole = sizes[0] || node._implied ? `${type}[${sizes[1] ? ',' : ''}]` : type;
      return typedCall('(cast)', whole, [this.visitElements(filled)], at);
    }
    if (!type && !call)
      return intrinsicCall(
        '(anonymous)',
        filled._items.map((item) => this.visitMember(item)),
        at,
      );
    const made = typedCall('(new)', type, call ? expressions.visitArguments(call) : [], at);
    return filled
      ? typedCall('(fill)', type, [made, ...filled._items.map((item) => this.visitItem(item))], at)
      : made;
  }

  visitValue(node: InitialValueContext): Expression {
    return node._value ? this.expressions.visit(node._value) : this.visitElements(node._nested);
  }

  private visitElements(node: InitializerContext): Expression {
    return itemList(
      node._items.map((item) => this.visitValue(item)),
      spanOf(node),
    );
  }

  /** `x.Name` alone stands for `Name = x.Name`. */
  private visitMember(node: InitialValueContext): Expression | NamedArgument {
    const value = this.visitItem(node);
    if (value.kind === 'named' || value.kind === 'opaque') return value;
    return value.kind === 'member' || value.kind === 'name'
      ? { kind: 'named', name: value.name, value, ...spanOf(node) }
      : refuse('syntax', 'each member of an anonymous object needs a name', value);
  }

  private visitItem(node: InitialValueContext): Expression | NamedArgument {
    const { expressions } = this;
    const { _nested: nested, _value: written } = node;
    const at = spanOf(node);
    if (nested)
      return intrinsicCall(
        '(add)',
        nested._items.map((item) => this.visitValue(item)),
        at,
      );
    if (written._assignment?.text !== '=') return expressions.visit(written);
    const {
      _token: token,
      _items: [key],
      _suffixes: suffixes,
    } = written._first;
    const { _value: assigned } = written._assigned;
    if (!assigned || suffixes.length || !(token ?? key))
      return opaque('filling a member in place', at, [
        expressions.visitOperand(written._first),
        this.visitValue(written._assigned),
      ]);
    const value = expressions.visit(assigned);
    return key
      ? intrinsicCall('(set)', [expressions.visit(key), value], at)
      : { kind: 'named', name: wordOf(token), value, ...at };
  }
}

import type { Span } from '../ir/node';
import { asElement, isEntry, isValue, list, object } from '../syntax/literals';
import type { Expression, Property, Spread, Statement } from '../syntax/tree';

/** What the brackets and blocks that are open hold so far, innermost last. Each takes its own when it closes. */
export class Brackets {
  readonly entries: (Property | Spread)[] = [];
  readonly elements: (Expression | Spread)[] = [];
  readonly statements: Statement[] = [];

  /** Gives whether it keeps syntax nodes, as opposed to a value. */
  addEntry(entry: Property | Spread): boolean {
    this.entries.push(entry);
    return !isEntry(entry);
  }

  addElement(written: Expression | Spread): boolean {
    const element = asElement(written);
    this.elements.push(element);
    return !isValue(element);
  }

  object(from: number, at: Span): Expression {
    return object(this.entries.splice(from), at);
  }

  list(from: number, at: Span): Expression {
    return list(this.elements.splice(from), at);
  }

  /** Gives the function that forgets whatever is added from here on. */
  checkpoint(): () => void {
    const stacks = [this.entries, this.elements, this.statements];
    const lengths = stacks.map(({ length }) => length);
    return () => stacks.forEach((stack, index) => (stack.length = lengths[index]!));
  }
}

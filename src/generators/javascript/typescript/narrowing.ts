// What TypeScript has learned of variables and fields from the tests above a place.
import type { Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import type { Variable } from '../../../ir/variables';
import type { ValueTypes } from './value-types';

interface Fact {
  readonly variable: Variable;
  /** The path to one of its fields, or else nothing. */
  readonly path: string;
  /** `present`, `absent`, `constant`, or the name of a type. */
  readonly shows: string;
}

/** Forgetting only costs a check or an assertion, and keeps the time linear. */
const MAX_FACTS = 200;

const pathOf = (value: Value): string => (value.kind === 'field' ? JSON.stringify(value.path) : '');

export class Narrowing {
  /** The conditions that are written as statements, through which TypeScript cannot follow what they show. */
  protected readonly split = new Set<Value>();
  protected isInCallback = false;
  private facts: readonly Fact[] = [];

  constructor(protected readonly types: ValueTypes) {}

  protected shown(value: Value): string[] {
    if (value.kind !== 'variable' && value.kind !== 'field') return [];
    const own = pathOf(value);
    return this.facts.flatMap(({ variable, path, shows }) =>
      variable === value.variable && path === own ? shows : [],
    );
  }

  protected learn(value: Value, shows: string): void {
    if ((value.kind !== 'variable' && value.kind !== 'field') || this.shown(value).includes(shows)) return;
    this.facts = [...this.facts.slice(-MAX_FACTS), { variable: value.variable, path: pathOf(value), shows }];
  }

  forget(variables: readonly Variable[]): void {
    this.facts = this.facts.filter(({ variable }) => !variables.includes(variable));
  }

  /** The variables that the tests have shown both to hold a document and to hold none. */
  get impossible(): Variable[] {
    const showing = (what: string): Variable[] =>
      this.facts.flatMap(({ variable, path, shows }) => (shows === what && !path ? variable : []));
    return showing('absent').filter(
      (each) => each.type === 'optionalDocument' && showing('present').includes(each),
    );
  }

  forgetFields(changed: Variable): void {
    this.facts = this.facts.filter(({ variable, path }) => variable !== changed || !path);
  }

  assume(given: Value, holds: boolean): void {
    const test = this.types.written(given);
    if (test.kind !== 'computed' || this.split.has(test)) return;
    const { operator, operands } = test;
    const [first, second] = operands as [Value, Value?];
    if (operator === 'not') this.assume(first, !holds);
    else if (operator === (holds ? 'and' : 'or')) for (const each of operands) this.assume(each, holds);
    else if (operator === 'isTruthy' || operator === 'isNull') {
      const isPresent = holds === (operator === 'isTruthy');
      const holder = isPresent && this.types.chainOf(first)?.holder;
      this.learn(holder || first, isPresent ? 'present' : 'absent');
    } else if (holds && operator === 'is') this.learn(first, test.tested!);
    else if (holds && operator === 'equal' && heldType(second!) !== 'any') this.learn(first, 'constant');
  }

  /** Reads what runs only in some cases, or only where the test has come out so. */
  under(read: () => void, test?: Value, holds = true): void {
    const { facts } = this;
    if (test) this.assume(test, holds);
    read();
    this.facts = facts;
  }

  /** Reads the body of an arrow, in which TypeScript still knows what it knew of constants, or else of a function. */
  inFunction(read: () => void, isArrow: boolean): void {
    const { isInCallback } = this;
    this.under(() => {
      this.facts = this.facts.filter(({ variable, path }) => isArrow && !variable.isAssigned && !path);
      this.isInCallback = isArrow;
      read();
    });
    this.isInCallback = isInCallback;
  }
}

export interface Binding<Content> {
  /** Absent until its declaration has run. */
  content?: Content;
  isConstant?: boolean;
  /** A `var` whose declaration has not run yet. */
  isHoisted?: boolean;
  /** Declared without a value, as by `let db;`, and given none since. */
  isUnassigned?: boolean;
  /** Not the input's own: a global's or the application's, known here only so that a later assignment is noticed. */
  isOutside?: boolean;
  /** A block's variable, as a function that is lifted out of the block finds it. */
  isOutOfReach?: boolean;
}

export class Scope<Content> {
  readonly bindings = new Map<string, Binding<Content>>();

  constructor(readonly parent?: Scope<Content>) {}

  /** The nearest binding of the name, from this scope outwards. */
  find(name: string): Binding<Content> | undefined {
    return this.bindings.get(name) ?? this.parent?.find(name);
  }

  /** This scope's own binding of the name, which is made if there is none. */
  own(name: string): Binding<Content> {
    let binding = this.bindings.get(name);
    if (!binding) this.bindings.set(name, (binding = {}));
    return binding;
  }
}

import type { Variable } from '../ir/variables';
import type { Frame } from './driver/frame';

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
  /** Set once a pointer to it has been read as its value. */
  isPointedTo?: boolean;
  /** The scope that it belongs to. */
  readonly scope: Scope<Content>;
  /** The block in which it got its content, which is of no use once that has closed. */
  frame?: Frame;
  /** The one variable for all its values, where it is assigned in branches or loops. */
  variable?: Variable;
  /** The functions that have read it from outside, and that stay functions. */
  readers?: Set<Frame>;
}

export class Scope<Content> {
  readonly bindings = new Map<string, Binding<Content>>();
  /** The declared type of each name that has one. */
  types?: Map<string, string>;
  /** In a method that needs no `this` to reach them, its object's members. */
  members?: Scope<Content>;
  /** Whether a name here holds a settled value itself, and gives the output no variable. */
  holdsValues?: boolean;
  /** Set on an object's members once they have been copied into a document that is yet to be sent. */
  isFrozen?: boolean;

  /** `id` is the place of what made it, and is the same in every walk. */
  constructor(
    readonly id: number,
    readonly frame: Frame,
    readonly parent?: Scope<Content>,
  ) {}

  /** The nearest binding of the name, from this scope outwards. */
  find(name: string): Binding<Content> | undefined {
    return this.bindings.get(name) ?? this.members?.bindings.get(name) ?? this.parent?.find(name);
  }

  declareType(name: string, type: string | undefined): void {
    if (type) (this.types ??= new Map()).set(name, type);
  }

  /** This scope's own binding of the name, which is made if there is none. */
  own(name: string): Binding<Content> {
    let binding = this.bindings.get(name);
    if (!binding) this.bindings.set(name, (binding = { scope: this }));
    return binding;
  }
}
